//! The berths that each ship could have, given the answers so far and ignoring the other ships.

use super::packed_berth::{ByLength, PackedBerth};
use crate::game::{Answer, Berth, PublicView, Rules, Ship, Shot, Side, Size};

/// A board is roomy if its fleet needs at most this share of it.
const ROOMY_SHARE: f64 = 0.2;

/// A set of hits, with a bit for each in the order they were made. No fleet has over 75 cells.
pub type HitSet = u128;

/// A set of hits, and the berths in which a ship would have taken exactly those.
pub struct HitPattern {
    pub hits: HitSet,
    pub berths: Vec<PackedBerth>,
}

/// The hits that one ship may have taken, and where it would then lie.
pub struct ShipCandidates {
    pub length: usize,
    pub sunk: bool,
    /// The hits whose answers named this ship.
    pub named: HitSet,
    pub patterns: Vec<HitPattern>,
}

pub struct Candidates {
    pub size: Size,
    pub touching: bool,
    /// Whether each square has been fired at.
    pub tried: Vec<bool>,
    pub hits: Vec<Shot>,
    /// The berths left for a ship that has not been hit.
    pub open: ByLength<Vec<PackedBerth>>,
    pub ships: Vec<ShipCandidates>,
}

impl Candidates {
    pub fn of(view: &PublicView, shooter: Side) -> Self {
        let turns = view.turns().iter().filter(|turn| turn.shooter == shooter);
        Self::new(view.rules(), turns.flat_map(|turn| turn.shots.iter().copied()))
    }

    pub fn new(rules: &Rules, shots: impl IntoIterator<Item = Shot>) -> Self {
        let size = rules.size();
        let mut tried = vec![false; size.area()];
        let mut hit_at: Vec<HitSet> = vec![0; size.area()];
        let mut hits = Vec::new();
        for shot in shots {
            tried[size.index(shot.cell)] = true;
            if shot.answer.is_hit() {
                hit_at[size.index(shot.cell)] = 1 << hits.len();
                hits.push(shot);
            }
        }
        let hits_beside =
            if rules.touching() { Vec::new() } else { hits_near_each_square(size, &hits) };

        let mut open = ByLength::<Vec<PackedBerth>>::default();
        let mut ships = Vec::new();
        for class in rules.ships().chunk_by(|one, other| one.length() == other.length()) {
            let length = usize::from(class[0].length());
            let mut hit_berths = Vec::new();
            open[length] = PackedBerth::all(size, length);
            open[length].retain(|&berth| {
                if berth.squares().any(|at| tried[at] && hit_at[at] == 0) {
                    return false;
                }
                let own = berth.squares().fold(0, |own, at| own | hit_at[at]);
                if !rules.touching() && berth.squares().any(|at| hits_beside[at] & !own != 0) {
                    return false;
                }
                if own != 0 {
                    hit_berths.push((own, berth));
                }
                own == 0
            });
            ships.extend(class.iter().map(|&ship| ShipCandidates::new(ship, &hits, &hit_berths)));
        }
        Self { size, touching: rules.touching(), tried, hits, open, ships }
    }

    pub fn is_roomy(&self) -> bool {
        let footprint = |length: usize| if self.touching { length } else { 2 * (length + 1) };
        let needed: usize = self.ships.iter().map(|ship| footprint(ship.length)).sum();
        needed as f64 <= ROOMY_SHARE * self.size.area() as f64
    }

    /// The hits that each ship of `fleet` took, or `None` if that layout contradicts an answer.
    pub fn hits_taken_by(&self, fleet: &[PackedBerth]) -> Option<Vec<HitSet>> {
        let taken = self.ships.iter().zip(fleet).map(|(ship, berth)| {
            let pattern = ship.patterns.iter().find(|pattern| pattern.berths.contains(berth));
            let undamaged =
                || (ship.named == 0 && self.open[ship.length].contains(berth)).then_some(0);
            pattern.map(|pattern| pattern.hits).or_else(undamaged)
        });
        let taken: Vec<_> = taken.collect::<Option<_>>()?;
        let every_hit: HitSet = (1 << self.hits.len()) - 1;
        (taken.iter().fold(0, |all, hits| all | hits) == every_hit).then_some(taken)
    }
}

impl ShipCandidates {
    fn new(ship: Ship, hits: &[Shot], hit_berths: &[(HitSet, PackedBerth)]) -> Self {
        let named = hits_where(hits, |hit| hit.answer.ship() == Some(ship));
        let of_other_ships = hits_where(hits, |hit| hit.answer.ship().is_some()) & !named;
        let sinking = hits_where(hits, |hit| hit.answer == Answer::Sunk(ship));
        let length = usize::from(ship.length());

        let mut patterns: Vec<HitPattern> = Vec::new();
        for &(own, berth) in hit_berths {
            if own & named != named || own & of_other_ships != 0 {
                continue;
            }
            // A ship sinks on the last of its hits, and on no other.
            let is_whole = own.count_ones() as usize == length;
            if sinking != if is_whole { 1 << own.ilog2() } else { 0 } {
                continue;
            }
            match patterns.iter_mut().find(|pattern| pattern.hits == own) {
                Some(pattern) => pattern.berths.push(berth),
                None => patterns.push(HitPattern { hits: own, berths: vec![berth] }),
            }
        }
        Self { length, sunk: sinking != 0, named, patterns }
    }
}

/// For each square, the hits on it or next to it.
fn hits_near_each_square(size: Size, hits: &[Shot]) -> Vec<HitSet> {
    let near = |square: Berth| hits_where(hits, |hit| square.distance(hit.cell.into()) <= 1);
    size.cells().map(Berth::from).map(near).collect()
}

fn hits_where(hits: &[Shot], test: impl Fn(&Shot) -> bool) -> HitSet {
    hits.iter().rev().fold(0, |set, hit| set << 1 | HitSet::from(test(hit)))
}
