//! Plays the games on all cores. Each has its own random numbers, so their order does not matter.

use std::time::Instant;

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::fleets::Fleets;
use crate::ai::{self, Habits, MEMORY};
use crate::game::{Fleet, PublicView, Rules, Sea, Side};
use crate::model::Level;

/// Each game has two streams of random numbers.
const PLACING: u64 = 0;
const FIRING: u64 = 1;
/// How many games' fleets are in memory at once.
const BATCH: usize = 1_024;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Shooter {
    Cadet,
    Captain,
    Admiral,
    /// The baseline: counts each ship's berths on its own
    Density,
}

pub struct Series {
    pub rules: Rules,
    pub fleets: Fleets,
    pub games: usize,
    pub seed: u64,
}

pub struct GameMeasurement {
    pub shots: u32,
    pub move_ms: Vec<f32>,
}

impl Series {
    pub fn play(&self, shooter: Shooter, learn: bool) -> anyhow::Result<Vec<GameMeasurement>> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(self.games as u64).with_style(style);
        let bar = bar.with_finish(ProgressFinish::AndClear);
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
                let past = learn.then(|| &seas[..game - oldest]);
                self.play_game(game, shooter, &fleets[game - oldest], past).inspect(|_| bar.inc(1))
            });
            results.extend(batch.collect::<Result<Vec<_>, _>>()?);
        }
        Ok(results)
    }

    fn play_game(
        &self,
        game: usize,
        shooter: Shooter,
        fleet: &Fleet,
        past: Option<&[Sea]>,
    ) -> anyhow::Result<GameMeasurement> {
        let rng = &mut self.rng(game, FIRING);
        let mut habits = None;
        let mut move_ms = Vec::new();
        let finished = ai::play_one_sided(&self.rules, fleet, |view| {
            let began = Instant::now();
            let learn = || past.map_or_else(Habits::none, |past| Habits::learn(&self.rules, past));
            let habits = habits.get_or_insert_with(learn);
            let cells = match shooter {
                Shooter::Cadet => ai::choose(Level::Cadet, view, Side::Host, habits, rng),
                Shooter::Captain => ai::choose(Level::Captain, view, Side::Host, habits, rng),
                Shooter::Admiral => ai::choose(Level::Admiral, view, Side::Host, habits, rng),
                Shooter::Density => ai::choose_by_density(view, Side::Host, rng),
            };
            move_ms.push(began.elapsed().as_secs_f32() * 1e3);
            cells
        })?;
        Ok(GameMeasurement { shots: finished.public().tally(Side::Host).shots, move_ms })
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
    fn rng(&self, game: usize, stream: u64) -> Xoshiro256PlusPlus {
        let base = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64();
        Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(2 * game as u64 + stream))
    }
}
