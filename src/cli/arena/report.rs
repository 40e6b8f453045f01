//! The arena's figures, for people and as JSON.

use std::fmt;

use serde::Serialize;

use super::series::{GameMeasurement, OPENING};

/// The text shows this many of a run's first games.
const GAMES_SHOWN: usize = 6;

#[derive(Serialize)]
pub struct Report {
    games: usize,
    #[serde(flatten)]
    shots: Estimate,
    /// The shots in the last game, which shows the effect of learning.
    last_game: u32,
    move_ms_p50: f32,
    move_ms_p99: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    compared: Option<Compared>,
    /// With several runs, the figures of the first game of each, of the second, and so on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_game: Vec<NthGame>,
}

#[derive(Serialize)]
struct NthGame {
    shots: Estimate,
    opening_hits: Estimate,
}

#[derive(Serialize)]
struct Compared {
    #[serde(flatten)]
    shots: Estimate,
    /// How many more shots the other level needed, fleet by fleet.
    margin: Estimate,
}

#[derive(Debug, PartialEq, Serialize)]
struct Estimate {
    mean: f64,
    /// Zero for a single game, which shows no spread.
    standard_error: f64,
}

impl Report {
    /// The games of a run depend on each other, so with several runs the standard errors come from
    /// the means of whole runs.
    pub fn new(
        results: &[GameMeasurement],
        compared: Option<&[GameMeasurement]>,
        runs: usize,
    ) -> Self {
        let length = results.len() / runs;
        let estimate = |values: Vec<f64>| {
            let groups = values.chunks(if runs > 1 { length } else { 1 });
            Estimate::of(groups.map(|group| group.iter().sum::<f64>() / group.len() as f64))
        };
        let shots = |result: &GameMeasurement| f64::from(result.shots);
        let margin = |(other, own)| shots(other) - shots(own);
        let nth_game = |game: usize| {
            let games = results[game..].iter().step_by(length);
            NthGame {
                shots: Estimate::of(games.clone().map(shots)),
                opening_hits: Estimate::of(games.map(|result| f64::from(result.opening_hits))),
            }
        };
        let mut times: Vec<_> =
            results.iter().flat_map(|result| &result.move_ms).copied().collect();
        times.sort_unstable_by(f32::total_cmp);
        Self {
            games: results.len(),
            shots: estimate(results.iter().map(shots).collect()),
            last_game: results.last().map_or(0, |result| result.shots),
            move_ms_p50: percentile(&times, 50),
            move_ms_p99: percentile(&times, 99),
            compared: compared.map(|compared| Compared {
                shots: estimate(compared.iter().map(shots).collect()),
                margin: estimate(compared.iter().zip(results).map(margin).collect()),
            }),
            by_game: if runs > 1 { (0..length).map(nth_game).collect() } else { Vec::new() },
        }
    }
}

impl Estimate {
    fn of(values: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = values.len() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
        Self { mean, standard_error: (squares / (count - 1.0).max(1.0) / count).sqrt() }
    }
}

fn percentile(sorted: &[f32], percent: usize) -> f32 {
    let rank = (sorted.len() * percent).div_ceil(100);
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or_default()
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.standard_error)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "games      {}", self.games)?;
        writeln!(f, "shots      {} (mean and standard error)", self.shots)?;
        if let Some(Compared { shots, margin }) = &self.compared {
            writeln!(f, "compared   {shots}, a margin of {margin}")?;
        }
        for (number, game) in (1..=GAMES_SHOWN).zip(&self.by_game) {
            let NthGame { shots, opening_hits: hits } = game;
            writeln!(f, "game {number}     {shots} shots, {hits} hits in the first {OPENING}")?;
        }
        writeln!(f, "last game  {} shots", self.last_game)?;
        write!(f, "a move     {:.2} ms at p50, {:.2} ms at p99", self.move_ms_p50, self.move_ms_p99)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_paired_fleet_by_fleet() {
        let results = |shots: [u32; 2]| {
            shots.map(|shots| GameMeasurement {
                shots,
                opening_hits: 0,
                move_ms: vec![shots as f32],
            })
        };
        let report = Report::new(&results([30, 50]), Some(&results([32, 52])), 1);
        assert_eq!(report.shots, Estimate { mean: 40.0, standard_error: 10.0 });
        assert_eq!((report.move_ms_p50, report.move_ms_p99), (30.0, 50.0));
        assert_eq!(report.compared.unwrap().margin, Estimate { mean: 2.0, standard_error: 0.0 });
    }

    #[test]
    fn several_runs_take_their_standard_error_from_the_means_of_runs() {
        let results = [30, 50, 40, 60].map(|shots| GameMeasurement {
            shots,
            opening_hits: 0,
            move_ms: Vec::new(),
        });
        let report = Report::new(&results, None, 2);
        assert_eq!(report.shots, Estimate { mean: 45.0, standard_error: 5.0 });
        assert_eq!(report.by_game[1].shots, Estimate { mean: 55.0, standard_error: 5.0 });
    }
}
