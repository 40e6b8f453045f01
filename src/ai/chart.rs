//! The answers so far, as the berths that each ship could have on its own.

use super::spot::{ByLength, Contact, Spot, square};
use crate::game::{Answer, Berth, PublicView, Rules, Ship, Shot, Side, Size};

/// The share of the board that a fleet may need before its ships take longer to settle.
const ROOMY: f64 = 0.2;

/// A set of hits, with a bit for each in the order they were made. No fleet has over 75 cells.
pub type HitSet = u128;

/// The berths in which a ship would have taken just these hits.
pub struct Wound {
    pub hits: HitSet,
    pub spots: Vec<Spot>,
}

pub struct Quarry {
    pub length: usize,
    pub sunk: bool,
    /// The hits whose answers named this ship.
    pub named: HitSet,
    pub wounds: Vec<Wound>,
}

pub struct Chart {
    pub size: Size,
    pub touching: bool,
    /// Whether each square has been fired at.
    pub tried: Vec<bool>,
    pub hits: Vec<Shot>,
    /// The berths left for a ship that has not been hit.
    pub open: ByLength<Vec<Spot>>,
    pub ships: Vec<Quarry>,
}

impl Chart {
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
            tried[square(size, shot.cell)] = true;
            if shot.answer.is_hit() {
                hit_at[square(size, shot.cell)] = 1 << hits.len();
                hits.push(shot);
            }
        }
        let hits_beside = if rules.touching() { Vec::new() } else { surroundings(size, &hits) };

        let mut open = ByLength::<Vec<Spot>>::default();
        let mut ships = Vec::new();
        for class in rules.ships().chunk_by(|one, other| one.length() == other.length()) {
            let length = usize::from(class[0].length());
            let mut struck = Vec::new();
            open[length] = Spot::all(size, length);
            open[length].retain(|&spot| {
                if spot.squares().any(|at| tried[at] && hit_at[at] == 0) {
                    return false;
                }
                let own = spot.squares().fold(0, |own, at| own | hit_at[at]);
                if !rules.touching() && spot.squares().any(|at| hits_beside[at] & !own != 0) {
                    return false;
                }
                if own != 0 {
                    struck.push((own, spot));
                }
                own == 0
            });
            ships.extend(class.iter().map(|&ship| Quarry::new(ship, &hits, &struck)));
        }
        Self { size, touching: rules.touching(), tried, hits, open, ships }
    }

    pub fn is_roomy(&self) -> bool {
        let footprint = |length: usize| if self.touching { length } else { 2 * (length + 1) };
        let needed: usize = self.ships.iter().map(|ship| footprint(ship.length)).sum();
        needed as f64 <= ROOMY * self.size.area() as f64
    }

    pub fn every_hit(&self) -> HitSet {
        (1 << self.hits.len()) - 1
    }

    /// Which hits the ships took, if lying in these berths they would have given every answer.
    pub fn wounds_of(&self, fleet: &[Spot]) -> Option<Vec<HitSet>> {
        let taken = self.ships.iter().zip(fleet).map(|(ship, spot)| {
            let wound = ship.wounds.iter().find(|wound| wound.spots.contains(spot));
            let unhurt = || (ship.named == 0 && self.open[ship.length].contains(spot)).then_some(0);
            wound.map(|wound| wound.hits).or_else(unhurt)
        });
        let taken: Vec<_> = taken.collect::<Option<_>>()?;
        (taken.iter().fold(0, |all, hits| all | hits) == self.every_hit()).then_some(taken)
    }
}

impl Quarry {
    fn new(ship: Ship, hits: &[Shot], struck: &[(HitSet, Spot)]) -> Self {
        let such = |test: &dyn Fn(Answer) -> bool| -> HitSet {
            hits.iter().rev().fold(0, |set, shot| set << 1 | HitSet::from(test(shot.answer)))
        };
        let named = such(&|answer| answer.ship() == Some(ship));
        let foreign = such(&|answer| answer.ship().is_some_and(|other| other != ship));
        let sinking = such(&|answer| answer == Answer::Sunk(ship));
        let length = usize::from(ship.length());

        let mut wounds: Vec<Wound> = Vec::new();
        for &(own, spot) in struck {
            if own & named != named || own & foreign != 0 {
                continue;
            }
            // A ship sinks on the last of its hits, and on no other.
            let is_whole = own.count_ones() as usize == length;
            if sinking != if is_whole { 1 << own.ilog2() } else { 0 } {
                continue;
            }
            match wounds.iter_mut().find(|wound| wound.hits == own) {
                Some(wound) => wound.spots.push(spot),
                None => wounds.push(Wound { hits: own, spots: vec![spot] }),
            }
        }
        Self { length, sunk: sinking != 0, named, wounds }
    }
}

/// For each square, the hits on it or next to it.
fn surroundings(size: Size, hits: &[Shot]) -> Vec<HitSet> {
    let spot = |cell| Spot::new(size, Berth::from(cell));
    let near = |cell| {
        hits.iter().rev().fold(0, |set, hit| {
            set << 1 | HitSet::from(spot(hit.cell).contact(spot(cell)) != Contact::Apart)
        })
    };
    size.cells().map(near).collect()
}
