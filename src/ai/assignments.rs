//! The ways to assign the hits to ships. If hits name their ship there is only one.

use super::candidates::{Candidates, HitSet};
use crate::game::Rules;

const MOST_SHIPS: usize = *Rules::SHIP_COUNT.end();

/// How many partial assignments the beam search keeps for each one that it returns.
const BEAM_FACTOR: usize = 8;
/// Divided out once for each hit explained, so that partial assignments are comparable.
const TYPICAL_HIT_CHANCE: f64 = 0.1;
/// Used in place of zero open berths, since the ship may still be assigned a hit.
const LEAST_OPEN_BERTHS: f64 = 0.01;

#[derive(Clone)]
pub struct Assignment {
    /// For each ship that has been hit, an index into its hit patterns.
    pub patterns: [Option<u16>; MOST_SHIPS],
    /// How many assignments this one represents: those that swap identical ships, and those dropped
    /// by [`downsample`].
    pub copies: f64,
    explained: HitSet,
    /// Its weight, ignoring overlaps between ships.
    estimate: f64,
}

/// Every assignment or, if there are more than `most`, a weighted sample with the likeliest in it.
pub fn assignments(candidates: &Candidates, most: usize) -> Vec<Assignment> {
    let named = candidates.ships.iter().fold(0, |all, ship| all | ship.named);
    let mut hits: Vec<HitSet> = (0..candidates.hits.len()).map(|index| 1 << index).collect();
    hits.sort_by_key(|hit| named & hit == 0);

    let mut assignments =
        vec![Assignment { patterns: [None; MOST_SHIPS], copies: 1.0, explained: 0, estimate: 1.0 }];
    for hit in hits {
        let mut next = Vec::new();
        for assignment in assignments {
            match assignment.explained & hit {
                0 => assignment.explain(candidates, hit, &mut next),
                _ => next.push(assignment),
            }
        }
        assignments = downsample(next, most * BEAM_FACTOR);
    }
    assignments.retain(|assignment| {
        let mut ships = candidates.ships.iter().zip(assignment.patterns);
        ships.all(|(ship, pattern)| pattern.is_some() || !candidates.open[ship.length].is_empty())
    });
    downsample(assignments, most)
}

impl Assignment {
    /// Adds to `into` each way to extend this assignment by giving `hit` to an undamaged ship.
    fn explain(&self, candidates: &Candidates, hit: HitSet, into: &mut Vec<Self>) {
        let undamaged =
            || candidates.ships.iter().enumerate().filter(|&(at, _)| self.patterns[at].is_none());
        for (index, ship) in undamaged() {
            let mut alike = undamaged()
                .filter(|(_, other)| (other.length, other.named) == (ship.length, ship.named));
            if alike.next().is_some_and(|(first, _)| first != index) {
                continue;
            }
            let copies = 1.0 + alike.count() as f64;
            let open_berths = (candidates.open[ship.length].len() as f64).max(LEAST_OPEN_BERTHS);
            for (number, pattern) in (0..).zip(&ship.patterns) {
                if pattern.hits & hit != 0 && pattern.hits & self.explained == 0 {
                    let mut assignment = self.clone();
                    assignment.patterns[index] = Some(number);
                    assignment.explained |= pattern.hits;
                    assignment.copies *= copies;
                    assignment.estimate *= copies * pattern.berths.len() as f64 / open_berths;
                    assignment.estimate /=
                        TYPICAL_HIT_CHANCE.powi(pattern.hits.count_ones() as i32);
                    into.push(assignment);
                }
            }
        }
    }
}

/// Systematic resampling: keeps the heavy assignments, and picks light ones at even steps of weight
/// to represent the rest.
fn downsample(mut assignments: Vec<Assignment>, most: usize) -> Vec<Assignment> {
    if assignments.len() <= most {
        return assignments;
    }
    assignments.sort_by(|one, other| other.estimate.total_cmp(&one.estimate));
    let mut rest: f64 = assignments.iter().map(|assignment| assignment.estimate).sum();
    let mut heavy = 0;
    while heavy + 1 < most && assignments[heavy].estimate * (most - heavy) as f64 >= rest {
        rest -= assignments[heavy].estimate;
        heavy += 1;
    }
    let light = assignments.split_off(heavy);
    let step =
        light.iter().map(|assignment| assignment.estimate).sum::<f64>() / (most - heavy) as f64;
    let mut gathered = step / 2.0;
    for assignment in light {
        gathered += assignment.estimate;
        if gathered >= step {
            gathered -= step;
            assignments.push(Assignment {
                copies: assignment.copies * step / assignment.estimate,
                estimate: step,
                ..assignment
            });
        }
    }
    assignments
}
