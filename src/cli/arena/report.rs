//! The arena's figures, for people and as JSON.

use std::fmt;

use serde::Serialize;

use super::series::GameMeasurement;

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
    pub fn new(results: &[GameMeasurement], compared: Option<&[GameMeasurement]>) -> Self {
        let shots = |result: &GameMeasurement| f64::from(result.shots);
        let margin = |(other, own)| shots(other) - shots(own);
        let mut times: Vec<_> =
            results.iter().flat_map(|result| &result.move_ms).copied().collect();
        times.sort_unstable_by(f32::total_cmp);
        Self {
            games: results.len(),
            shots: Estimate::of(results.iter().map(shots)),
            last_game: results.last().map_or(0, |result| result.shots),
            move_ms_p50: percentile(&times, 50),
            move_ms_p99: percentile(&times, 99),
            compared: compared.map(|compared| Compared {
                shots: Estimate::of(compared.iter().map(shots)),
                margin: Estimate::of(compared.iter().zip(results).map(margin)),
            }),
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
            shots.map(|shots| GameMeasurement { shots, move_ms: vec![shots as f32] })
        };
        let report = Report::new(&results([30, 50]), Some(&results([32, 52])));
        assert_eq!(report.shots, Estimate { mean: 40.0, standard_error: 10.0 });
        assert_eq!((report.move_ms_p50, report.move_ms_p99), (30.0, 50.0));
        assert_eq!(report.compared.unwrap().margin, Estimate { mean: 2.0, standard_error: 0.0 });
    }
}
