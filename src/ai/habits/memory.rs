//! What a player does again: whole layouts, their mirror images, single berths and favourite cells.

use super::manner::Likings;
use crate::ai::spot::Spot;
use crate::game::{Rules, Sea, Size};

/// The chances that a new player's second layout is their first again, or a mirror image of it.
const AGAIN: f64 = 0.1;
const MIRRORED: f64 = 0.02;
/// What a game counts for against the one after it.
const FADING: f64 = 0.9;
/// The shares of ships that go to an old berth and that go over old cells, and how common that is.
const LOYALTIES: [([f64; 2], f64); 8] = [
    ([0.0, 0.0], 0.75),
    ([0.15, 0.0], 0.06),
    ([0.45, 0.0], 0.04),
    ([0.8, 0.0], 0.03),
    ([0.0, 0.4], 0.05),
    ([0.0, 0.9], 0.03),
    ([0.25, 0.65], 0.02),
    ([0.7, 0.25], 0.02),
];

/// The fleets that were laid out on a board of this size, oldest first.
pub fn fleets(size: Size, past: &[Sea]) -> Vec<Vec<Spot>> {
    let seas = past.iter().filter(|sea| sea.size() == size && !sea.hulls().is_empty());
    seas.map(|sea| sea.hulls().iter().map(|hull| Spot::new(size, hull.berth)).collect()).collect()
}

/// The old layouts and their images, each with its chance of being the next.
pub fn layouts(rules: &Rules, fleets: &[Vec<Spot>]) -> Vec<(Vec<Spot>, f64)> {
    let lengths = || rules.ships().iter().map(|ship| usize::from(ship.length()));
    let fits = |fleet: &&Vec<Spot>| fleet.iter().map(|spot| spot.length()).eq(lengths());
    let fleets: Vec<_> = fleets.iter().filter(fits).collect();
    let image = |fleet: &[Spot], symmetry| -> Vec<_> {
        fleet.iter().map(|spot| spot.mirrored(symmetry)).collect()
    };
    let recency = |index: usize| FADING.powi((fleets.len() - 1 - index) as i32);

    let (mut again, mut mirrored, mut games) = (AGAIN, MIRRORED, 1.0);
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
    let mut layouts: Vec<(Vec<Spot>, f64)> = Vec::new();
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

/// Moves chance to old berths and cells, as far as that would have foretold each past fleet.
pub fn favour(size: Size, fleets: &[Vec<Spot>], likings: &mut Likings) {
    let mut trail = Trail { ships: Vec::new(), heat: vec![0.0; size.area()] };
    let spots: Vec<_> = (1..likings.len()).map(|length| Spot::all(size, length)).collect();
    let mut weights = LOYALTIES.map(|(_, prior)| prior);
    for (index, fleet) in fleets.iter().enumerate() {
        if fleets[..index].contains(fleet) {
            continue;
        }
        for &spot in fleet.iter().filter(|spot| !likings[spot.length()].is_empty()) {
            let usual = likings[spot.length()][spot.slot()];
            let foretold = trail.foresight(&spots[spot.length() - 1])(spot, usual);
            for (weight, (shares, _)) in weights.iter_mut().zip(LOYALTIES) {
                *weight *= blend(usual, foretold, shares);
            }
            let total: f64 = weights.iter().sum();
            weights.iter_mut().for_each(|weight| *weight /= total);
        }
        trail.ships.extend(fleet);
        fleet.iter().flat_map(|spot| spot.squares()).for_each(|at| trail.heat[at] += 1.0);
    }

    let shares = [0, 1].map(|kind| {
        weights.iter().zip(LOYALTIES).map(|(weight, (shares, _))| weight * shares[kind]).sum()
    });
    for (likings, spots) in likings[1..].iter_mut().zip(&spots).filter(|(l, _)| !l.is_empty()) {
        let foresight = trail.foresight(spots);
        for &spot in spots {
            let usual = likings[spot.slot()];
            likings[spot.slot()] = blend(usual, foresight(spot, usual), shares);
        }
    }
}

fn blend(usual: f64, [berth, cells]: [f64; 2], shares: [f64; 2]) -> f64 {
    usual + shares[0] * (berth - usual) + shares[1] * (cells - usual)
}

/// Where ships have been.
struct Trail {
    ships: Vec<Spot>,
    heat: Vec<f64>,
}

impl Trail {
    /// The chance of one of these berths by old berths, and by old cells. Where there are none to
    /// go by it is the usual one.
    fn foresight(&self, spots: &[Spot]) -> impl Fn(Spot, f64) -> [f64; 2] {
        let length = spots[0].length();
        let old: Vec<_> = self.ships.iter().filter(|spot| spot.length() == length).collect();
        let warmth = |spot: Spot| spot.squares().map(|at| self.heat[at]).sum::<f64>().powi(2);
        let total: f64 = spots.iter().map(|&spot| warmth(spot)).sum();
        move |spot, usual| {
            let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { usual };
            let times = old.iter().filter(|&&&other| other == spot).count();
            [share(times as f64, old.len() as f64), share(warmth(spot), total)]
        }
    }
}
