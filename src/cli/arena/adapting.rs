//! Runs of games against an admiral who adapts. Each game depends on those before it in its run, so
//! only whole runs are played in parallel.

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::series::{GameMeasurement, PLACING, Series, progress_bar};
use super::shooters::Shooter;
use crate::ai::{self, HIDING_MEMORY, Habits, Hiding, Search};
use crate::game::Side;
use crate::model::Level;

/// Plays the series `runs` times, each as a new opponent. The results are listed run after run.
pub fn play_runs(
    series: &Series,
    runs: usize,
    shooter: Shooter,
    learn: bool,
) -> anyhow::Result<Vec<GameMeasurement>> {
    let bar = progress_bar(runs * series.games)?;
    let runs = (0..runs).into_par_iter().map(|run| play_run(series, run, shooter, learn, &bar));
    Ok(runs.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

fn play_run(
    series: &Series,
    run: usize,
    shooter: Shooter,
    learn: bool,
    bar: &ProgressBar,
) -> anyhow::Result<Vec<GameMeasurement>> {
    let rules = &series.rules;
    let (mut searches, mut seas, mut results) = (Vec::new(), Vec::new(), Vec::new());
    for game in 0..series.games {
        let (number, shooter) = (run * series.games + game, shooter.in_game(game));
        let hiding = Hiding::learn(rules, &searches);
        let fleet = ai::lay_out(Level::Admiral, rules, &hiding, &mut series.rng(number, PLACING))?;
        // The hiding follows from finished games alone, so an exploiter could work it out too.
        let habits = || match learn {
            true => Habits::learn(rules, &seas, &searches),
            false if shooter.can_exploit() => Habits::exploiting(rules, &hiding),
            false => Habits::none(),
        };
        let (result, finished) = series.play_game(number, shooter, &fleet, habits)?;
        results.push(result);
        searches.extend(Search::of(&finished, Side::Host));
        seas.push(finished.own_sea(Side::Guest, None));
        if searches.len() > HIDING_MEMORY {
            searches.remove(0);
            seas.remove(0);
        }
        bar.inc(1);
    }
    Ok(results)
}
