//! What a player repeats: whole layouts, their mirror images, single berths and favourite cells.

use super::hypothesis::BerthWeights;
use crate::ai::packed_berth::PackedBerth;
use crate::game::{Rules, Size};

/// The chances that a new player's second layout is their first again, or a mirror image of it.
const REPEAT_PRIOR: f64 = 0.1;
const MIRROR_PRIOR: f64 = 0.02;
/// The weight of a game relative to the one after it.
const DECAY: f64 = 0.9;
/// Kinds of player: the shares of their ships that reuse an old berth and that cover old cells, and
/// the prior chance of that kind.
const REUSE_RATES: [([f64; 2], f64); 8] = [
    ([0.0, 0.0], 0.75),
    ([0.15, 0.0], 0.06),
    ([0.45, 0.0], 0.04),
    ([0.8, 0.0], 0.03),
    ([0.0, 0.4], 0.05),
    ([0.0, 0.9], 0.03),
    ([0.25, 0.65], 0.02),
    ([0.7, 0.25], 0.02),
];

/// The past layouts and their mirror images, each with its chance of being used next.
pub fn layouts(rules: &Rules, fleets: &[Vec<PackedBerth>]) -> Vec<(Vec<PackedBerth>, f64)> {
    let lengths = || rules.ships().iter().map(|ship| usize::from(ship.length()));
    let fits = |fleet: &&Vec<PackedBerth>| fleet.iter().map(|berth| berth.length()).eq(lengths());
    let fleets: Vec<_> = fleets.iter().filter(fits).collect();
    let image = |fleet: &[PackedBerth], symmetry| -> Vec<_> {
        fleet.iter().map(|berth| berth.mirrored(symmetry)).collect()
    };
    let recency = |index: usize| DECAY.powi((fleets.len() - 1 - index) as i32);

    let (mut again, mut mirrored, mut games) = (REPEAT_PRIOR, MIRROR_PRIOR, 1.0);
    for (index, fleet) in fleets.iter().enumerate().skip(1) {
        let is_old = |symmetry| fleets[..index].contains(&&image(fleet, symmetry));
        games += recency(index);
        if is_old(0) {
            again += recency(index);
        } else if (1..8).any(is_old) {
            mirrored += recency(index);
        }
    }

    let total: f64 = (0..fleets.len()).map(recency).sum();
    let mut layouts: Vec<(Vec<PackedBerth>, f64)> = Vec::new();
    for (index, fleet) in fleets.iter().enumerate() {
        for symmetry in 0..8 {
            let rate = if symmetry == 0 { again } else { mirrored / 7.0 };
            let (layout, chance) = (image(fleet, symmetry), rate / games * recency(index) / total);
            match layouts.iter_mut().find(|(known, _)| *known == layout) {
                Some((_, sum)) => *sum += chance,
                None => layouts.push((layout, chance)),
            }
        }
    }
    layouts
}

/// Shifts weight to berths and cells used before, as far as doing so predicts the past fleets.
pub fn favour_reused(size: Size, fleets: &[Vec<PackedBerth>], berth_weights: &mut BerthWeights) {
    let mut past = PastBerths { ships: Vec::new(), times_covered: vec![0.0; size.area()] };
    let berths: Vec<_> =
        (1..berth_weights.len()).map(|length| PackedBerth::all(size, length)).collect();
    let mut weights = REUSE_RATES.map(|(_, prior)| prior);
    for (index, fleet) in fleets.iter().enumerate() {
        if fleets[..index].contains(fleet) {
            continue;
        }
        for &berth in fleet.iter().filter(|berth| !berth_weights[berth.length()].is_empty()) {
            let usual = berth_weights[berth.length()][berth.slot()];
            let predicted = past.predictor(&berths[berth.length() - 1])(berth, usual);
            for (weight, (shares, _)) in weights.iter_mut().zip(REUSE_RATES) {
                *weight *= blend(usual, predicted, shares);
            }
            let total: f64 = weights.iter().sum();
            weights.iter_mut().for_each(|weight| *weight /= total);
        }
        past.ships.extend(fleet);
        fleet.iter().flat_map(|berth| berth.squares()).for_each(|at| past.times_covered[at] += 1.0);
    }

    let shares = [0, 1].map(|kind| {
        weights.iter().zip(REUSE_RATES).map(|(weight, (shares, _))| weight * shares[kind]).sum()
    });
    let lengths = berth_weights[1..].iter_mut().zip(&berths);
    for (berth_weights, berths) in lengths.filter(|(weights, _)| !weights.is_empty()) {
        let predictor = past.predictor(berths);
        for &berth in berths {
            let usual = berth_weights[berth.slot()];
            berth_weights[berth.slot()] = blend(usual, predictor(berth, usual), shares);
        }
    }
}

fn blend(usual: f64, [berth, cells]: [f64; 2], shares: [f64; 2]) -> f64 {
    usual + shares[0] * (berth - usual) + shares[1] * (cells - usual)
}

/// Where ships have been.
struct PastBerths {
    ships: Vec<PackedBerth>,
    times_covered: Vec<f64>,
}

impl PastBerths {
    /// A function from a berth and its usual chance to two predictions: by past berths, and by past
    /// cells. Without past ships to go by, a prediction is the usual chance.
    fn predictor(&self, berths: &[PackedBerth]) -> impl Fn(PackedBerth, f64) -> [f64; 2] {
        let length = berths[0].length();
        let old: Vec<_> = self.ships.iter().filter(|berth| berth.length() == length).collect();
        let cell_weight = |berth: PackedBerth| {
            berth.squares().map(|at| self.times_covered[at]).sum::<f64>().powi(2)
        };
        let total: f64 = berths.iter().map(|&berth| cell_weight(berth)).sum();
        move |berth, usual| {
            let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { usual };
            let times = old.iter().filter(|&&&other| other == berth).count();
            [share(times as f64, old.len() as f64), share(cell_weight(berth), total)]
        }
    }
}
