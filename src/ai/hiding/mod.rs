//! Where to hide from one player: in the berths that their shots reached late in finished games.

mod lateness;
mod search;
mod suspicion;

use super::packed_berth::{Adjacency, ByLength, PackedBerth};
use crate::game::Rules;
pub(super) use lateness::Lateness;
pub use search::Search;
use suspicion::Suspicion;

/// How many of a player's latest games are worth passing to [`Hiding::learn`]. It is large so that
/// being exploited is remembered for long.
pub const HIDING_MEMORY: usize = 100;
/// How much the admiral favours a berth along an edge, and one with an end at an edge.
const ALONG_EDGE: f64 = 2.3;
const END_AT_EDGE: f64 = 1.5;
/// The weight of a ship that shares a side with a shortest ship. The shots that finish one would
/// often find the other.
const BESIDE_SHORTEST: f64 = 0.05;

/// How much the admiral favours each berth for its own ships.
pub enum Hiding {
    /// For a player of whom nothing is known. Random fleets are densest in the centre, where most
    /// people look first.
    Edges,
    /// Where the player looked late. The weights are by length and [`PackedBerth::slot`].
    Learned { weights: ByLength<Vec<f64>>, shortest: usize },
    /// No berth is favoured, so there is nothing to exploit.
    Uniform,
}

impl Hiding {
    /// Learns from one player's searches, oldest first, for a game under these rules.
    pub fn learn(rules: &Rules, past: &[Search]) -> Self {
        let past = &past[past.len().saturating_sub(HIDING_MEMORY)..];
        let mut suspicion = Suspicion::default();
        match Lateness::replay(rules, past, |before, next| suspicion.watch(before, next)) {
            None => Self::Edges,
            Some(_) if suspicion.is_high() => Self::Uniform,
            Some(lateness) => {
                Self::Learned { weights: lateness.weights(1.0), shortest: lateness.shortest }
            }
        }
    }

    pub(super) fn berth_weight(&self, berth: PackedBerth) -> f64 {
        match self {
            Self::Edges => {
                let along = if berth.side_margin() == 0 { ALONG_EDGE } else { 1.0 };
                along * if berth.end_margin() == 0 { END_AT_EDGE } else { 1.0 }
            }
            Self::Learned { weights, .. } => {
                weights[berth.length()].get(berth.slot()).copied().unwrap_or(1.0)
            }
            Self::Uniform => 1.0,
        }
    }

    pub(super) fn pair_weight(&self, one: PackedBerth, other: PackedBerth) -> f64 {
        let Self::Learned { shortest, .. } = self else { return 1.0 };
        let has_shortest = one.length().min(other.length()) == *shortest;
        if has_shortest && one.adjacency(other) == Adjacency::Side { BESIDE_SHORTEST } else { 1.0 }
    }
}
