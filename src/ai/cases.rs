//! The ways to share the hits out among the ships. Named hits leave only one.

use super::chart::{Chart, HitSet};
use crate::game::Rules;

const MOST_SHIPS: usize = *Rules::SHIP_COUNT.end();

/// Cases in the making that are kept for each one wanted.
const BEAM: usize = 8;
/// About the chance of a hit. It makes cases comparable that have explained more hits or fewer.
const HIT: f64 = 0.1;
/// Stands in for no open berths at all, since the ship may yet be given a hit.
const NO_ROOM: f64 = 0.01;

#[derive(Clone)]
pub struct Case {
    /// For each ship that has been hit, an index into its wounds.
    pub wounds: [Option<u16>; MOST_SHIPS],
    /// How many cases this one stands for: those with like ships exchanged, and those thinned out.
    pub copies: f64,
    explained: HitSet,
    /// Its weight if ships were never in each other's way.
    promise: f64,
}

/// Every case, or where there are too many, a fair sample that includes the likeliest.
pub fn cases(chart: &Chart, most: usize) -> Vec<Case> {
    let named = chart.ships.iter().fold(0, |all, ship| all | ship.named);
    let mut hits: Vec<HitSet> = (0..chart.hits.len()).map(|index| 1 << index).collect();
    hits.sort_by_key(|hit| named & hit == 0);

    let mut cases =
        vec![Case { wounds: [None; MOST_SHIPS], copies: 1.0, explained: 0, promise: 1.0 }];
    for hit in hits {
        let mut next = Vec::new();
        for case in cases {
            match case.explained & hit {
                0 => case.explain(chart, hit, &mut next),
                _ => next.push(case),
            }
        }
        cases = thin(next, most * BEAM);
    }
    cases.retain(|case| {
        let mut ships = chart.ships.iter().zip(case.wounds);
        ships.all(|(ship, wound)| wound.is_some() || !chart.open[ship.length].is_empty())
    });
    thin(cases, most)
}

impl Case {
    fn explain(&self, chart: &Chart, hit: HitSet, into: &mut Vec<Self>) {
        let unhurt = || chart.ships.iter().enumerate().filter(|&(at, _)| self.wounds[at].is_none());
        for (index, ship) in unhurt() {
            let mut alike = unhurt()
                .filter(|(_, other)| (other.length, other.named) == (ship.length, ship.named));
            if alike.next().is_some_and(|(first, _)| first != index) {
                continue;
            }
            let copies = 1.0 + alike.count() as f64;
            let room = (chart.open[ship.length].len() as f64).max(NO_ROOM);
            for (number, wound) in (0..).zip(&ship.wounds) {
                if wound.hits & hit != 0 && wound.hits & self.explained == 0 {
                    let mut case = self.clone();
                    case.wounds[index] = Some(number);
                    case.explained |= wound.hits;
                    case.copies *= copies;
                    case.promise *= copies * wound.spots.len() as f64 / room;
                    case.promise /= HIT.powi(wound.hits.count_ones() as i32);
                    into.push(case);
                }
            }
        }
    }
}

/// Keeps the heavy cases, and takes light ones at even steps of weight to stand for the rest.
fn thin(mut cases: Vec<Case>, most: usize) -> Vec<Case> {
    if cases.len() <= most {
        return cases;
    }
    cases.sort_by(|one, other| other.promise.total_cmp(&one.promise));
    let mut rest: f64 = cases.iter().map(|case| case.promise).sum();
    let mut heavy = 0;
    while heavy + 1 < most && cases[heavy].promise * (most - heavy) as f64 >= rest {
        rest -= cases[heavy].promise;
        heavy += 1;
    }
    let light = cases.split_off(heavy);
    let step = light.iter().map(|case| case.promise).sum::<f64>() / (most - heavy) as f64;
    let mut gathered = step / 2.0;
    for case in light {
        gathered += case.promise;
        if gathered >= step {
            gathered -= step;
            cases.push(Case { copies: case.copies * step / case.promise, promise: step, ..case });
        }
    }
    cases
}
