//! Plays the games on all cores. Each has its own random numbers, so their order does not matter.

use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::fleets::Fleets;
use super::shooters::Shooter;
use crate::ai::{self, Habits, MEMORY};
use crate::game::{Fleet, GameState, PublicView, Rules, Sea, Side};

/// Each game has two streams of random numbers.
pub const PLACING: u64 = 0;
const FIRING: u64 = 1;
/// How many games' fleets are in memory at once.
const BATCH: usize = 1_024;
/// How many shots count as a game's opening.
pub const OPENING: usize = 10;

pub struct Series {
    pub rules: Rules,
    pub fleets: Fleets,
    pub games: usize,
    pub seed: u64,
}

pub struct GameMeasurement {
    pub shots: u32,
    pub opening_hits: u32,
    pub move_ms: Vec<f32>,
}

impl Series {
    pub fn play(&self, shooter: Shooter, learn: bool) -> anyhow::Result<Vec<GameMeasurement>> {
        let bar = progress_bar(self.games)?;
        let mut results = Vec::with_capacity(self.games);
        for start in (0..self.games).step_by(BATCH) {
            let (oldest, end) = (start.saturating_sub(MEMORY), self.games.min(start + BATCH));
            let fleet = |game| self.fleets.get(game, &self.rules, &mut self.rng(game, PLACING));
            let fleets: Vec<_> =
                (oldest..end).into_par_iter().map(fleet).collect::<Result<_, _>>()?;
            let studied = if learn { &fleets[..] } else { &[] };
            let seas: Vec<_> =
                studied.par_iter().map(|fleet| self.revealed(fleet)).collect::<Result<_, _>>()?;

            let batch = (start..end).into_par_iter().map(|game| {
                let habits = || match learn {
                    true => Habits::learn(&self.rules, &seas[..game - oldest], &[]),
                    false => Habits::none(),
                };
                let played =
                    self.play_game(game, shooter.in_game(game), &fleets[game - oldest], habits);
                played.map(|(result, _)| result).inspect(|_| bar.inc(1))
            });
            results.extend(batch.collect::<Result<Vec<_>, _>>()?);
        }
        Ok(results)
    }

    /// Learning counts toward the time of the first move.
    pub fn play_game(
        &self,
        game: usize,
        shooter: Shooter,
        fleet: &Fleet,
        learn: impl Fn() -> Habits,
    ) -> anyhow::Result<(GameMeasurement, GameState)> {
        let rng = &mut self.rng(game, FIRING);
        let mut habits = None;
        let mut move_ms = Vec::new();
        let finished = ai::play_one_sided(&self.rules, fleet, |view| {
            let began = Instant::now();
            let cells = shooter.aim(view, habits.get_or_insert_with(&learn), rng);
            move_ms.push(began.elapsed().as_secs_f32() * 1e3);
            cells
        })?;
        let turns = finished.public().turns().iter().filter(|turn| turn.shooter == Side::Host);
        let opening = turns.flat_map(|turn| &turn.shots).take(OPENING);
        let opening_hits = opening.filter(|shot| shot.answer.is_hit()).count() as u32;
        let shots = finished.public().tally(Side::Host).shots;
        Ok((GameMeasurement { shots, opening_hits, move_ms }, finished))
    }

    /// The fleet as revealed after a game. That does not depend on the play, so games that learn
    /// from earlier fleets can still run in parallel.
    fn revealed(&self, fleet: &Fleet) -> anyhow::Result<Sea> {
        let sweep = |view: &PublicView| {
            view.target(Side::Host).untried().take(view.shots_due(Side::Host)).collect()
        };
        Ok(ai::play_one_sided(&self.rules, fleet, sweep)?.own_sea(Side::Guest, None))
    }

    /// The seed is scrambled first, so that neighbouring seeds share no games.
    pub fn rng(&self, game: usize, stream: u64) -> Xoshiro256PlusPlus {
        let base = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(2 * game as u64 + stream))
    }
}

pub fn progress_bar(games: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    Ok(ProgressBar::new(games as u64).with_style(style).with_finish(ProgressFinish::AndClear))
}
