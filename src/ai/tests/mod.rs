mod chances;
mod hiding;
mod learning;
mod levels;
mod reviews;

use super::{Habits, choose, play_one_sided};
use crate::game::fixtures::rng;
use crate::game::{Fleet, GameState, Rules, Side};
use crate::model::Level;

const LEVELS: [Level; 3] = [Level::Cadet, Level::Captain, Level::Admiral];

/// The host sinks the fleet. An illegal shot fails the test.
fn play(level: Level, rules: &Rules, fleet: &Fleet, habits: &Habits, seed: u64) -> GameState {
    let rng = &mut rng(seed);
    play_one_sided(rules, fleet, |view| choose(level, view, Side::Host, habits, rng)).unwrap()
}

fn shots(game: &GameState) -> f64 {
    f64::from(game.public().tally(Side::Host).shots)
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}
