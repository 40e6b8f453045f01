//! Where the computer puts its own ships.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::packed_berth::PackedBerth;
use crate::game::{Fleet, GameState, Layout, Misplaced, Rules, Side};
use crate::model::Level;

/// How many times the admiral redraws each ship's berth.
const ROUNDS: usize = 4;
/// How much the admiral favours a berth along an edge, and one with an end at an edge.
const ALONG_EDGE: f64 = 2.3;
const END_AT_EDGE: f64 = 1.5;

/// The cadet and the captain keep a random fleet. Random fleets are densest in the centre, where
/// opponents look first, so the admiral favours the edges, but too mildly to be exploited.
pub fn lay_out(level: Level, rules: &Rules, rng: &mut impl Rng) -> Result<Fleet, Misplaced> {
    let dealt = Layout::deal(rules, rng)?;
    if level != Level::Admiral {
        return dealt.to_fleet(rules);
    }
    let sea = GameState::new(rules.clone(), Side::Host).own_sea(Side::Host, Some(&dealt));
    let mut berths: Vec<_> = sea.hulls().iter().map(|hull| hull.berth).collect();
    for index in (0..berths.len()).cycle().take(ROUNDS * berths.len()) {
        let lifted = berths.remove(index);
        let free = rules.free_berths(lifted.length(), &berths);
        let chosen =
            free.choose_weighted(rng, |&berth| edge_weight(PackedBerth::new(rules.size(), berth)));
        berths.insert(index, chosen.copied().unwrap_or(lifted));
    }
    Fleet::new(rules, berths)
}

fn edge_weight(berth: PackedBerth) -> f64 {
    let along = if berth.side_margin() == 0 { ALONG_EDGE } else { 1.0 };
    along * if berth.end_margin() == 0 { END_AT_EDGE } else { 1.0 }
}
