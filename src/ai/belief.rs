//! Where the ships probably are: each way of placing them, and each way of sharing out the hits,
//! weighted by how well it explains the answers.

use super::cases::{Case, cases};
use super::census;
use super::chart::Chart;
use super::crowd::{settle, sweeps};
use super::density::density;
use super::habits::{Habits, Manner};
use super::spot::{ByLength, Spot};
use super::weights::{Spacing, Squadron};

/// On a board that is not roomy, up to so many layouts are counted one by one.
const MOST_COUNTED: usize = 100_000;
/// How far from one the expected number of wounded ships may be, to be chased as one.
const LONE: f64 = 0.05;
/// Below this a chance is rounding error.
pub const TRACE: f64 = 1e-6;

/// A budget of work.
#[derive(Clone, Copy)]
pub struct Effort {
    pub cases: usize,
    /// How many times, about, a berth's weight may be brought up to date.
    pub updates: usize,
}

pub struct Belief {
    /// By [`Spot::slot`], the chance that a ship which has not been hit lies there. It is empty for
    /// a length of which there is none.
    pub hidden: ByLength<Vec<f64>>,
    /// For each untried square, the chance of a ship that has been hit before.
    pub wounded: Vec<f64>,
    /// The berths of the ships that have been hit and are afloat, with their weights.
    struck: Vec<(Spot, f64)>,
    total: f64,
}

impl Belief {
    pub fn new(chart: &Chart, habits: &Habits, effort: Effort) -> Self {
        let wounded = vec![0.0; chart.size.area()];
        let mut belief =
            Self { hidden: ByLength::default(), wounded, struck: Vec::new(), total: 0.0 };
        let manners = habits.manners(chart);
        let cases = cases(chart, effort.cases);
        let updates = effort.updates / (manners.len() * cases.len()).max(1);
        let affordable = updates / sweep_cost(chart).max(1);
        let countable =
            if chart.is_roomy() { 0 } else { (updates / chart.ships.len()).min(MOST_COUNTED) };
        for manner in manners {
            let sweeps = sweeps(chart, manner.spacing).min(affordable);
            cases.iter().for_each(|case| belief.weigh(chart, manner, case, sweeps, countable));
        }
        for (fleet, weight) in habits.layouts(chart) {
            let Some(wounds) = chart.wounds_of(fleet) else { continue };
            belief.total += weight;
            for (&spot, hits) in fleet.iter().zip(wounds) {
                belief.add(chart, hits != 0, &[spot], &[1.0], *weight);
            }
        }

        // On a tight board, every case in a sample can turn out to be impossible.
        if belief.total == 0.0 {
            belief.wounded = density(chart);
            let left = chart.ships.iter().map(|ship| ship.length).sum::<usize>() - chart.hits.len();
            belief.total = (belief.wounded.iter().sum::<f64>() / left as f64).max(1.0);
        }
        let chances = belief.hidden.iter_mut().flatten().chain(&mut belief.wounded);
        chances.for_each(|chance| *chance /= belief.total);
        for (chance, &tried) in belief.wounded.iter_mut().zip(&chart.tried) {
            *chance = if tried { 0.0 } else { *chance };
        }
        belief
    }

    /// The chance of a hit on each square.
    pub fn chances(&self, chart: &Chart) -> Vec<f64> {
        let mut chances = self.wounded.clone();
        for (spots, hidden) in chart.open.iter().zip(&self.hidden).filter(|(_, h)| !h.is_empty()) {
            for spot in spots {
                spot.squares().for_each(|at| chances[at] += hidden[spot.slot()]);
            }
        }
        chances.iter_mut().for_each(|chance| *chance = chance.min(1.0));
        chances
    }

    /// The berths of the ship that has been hit, with their chances, if there is about one such.
    pub fn lone_quarry(&self, chart: &Chart) -> Option<Vec<(Spot, f64)>> {
        let ships = self.struck.iter().map(|(_, weight)| weight).sum::<f64>() / self.total;
        let &(likeliest, _) = self.struck.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let hit = likeliest.squares().find(|&at| chart.tried[at])?;
        let mut berths: Vec<(Spot, f64)> = Vec::new();
        for &(spot, weight) in &self.struck {
            match berths.iter_mut().find(|(known, _)| *known == spot) {
                Some((_, sum)) => *sum += weight / self.total,
                None if spot.squares().any(|at| at == hit) => {
                    berths.push((spot, weight / self.total))
                }
                None => {}
            }
        }
        ((ships - 1.0).abs() < LONE).then_some(berths)
    }

    /// Sets aside what a shot at this square will find, so that the rest of a salvo looks elsewhere.
    pub fn spend(&mut self, chart: &Chart, square: usize) {
        self.wounded[square] = 0.0;
        self.struck.clear();
        for (spots, hidden) in
            chart.open.iter().zip(&mut self.hidden).filter(|(_, h)| !h.is_empty())
        {
            let met = spots.iter().filter(|spot| spot.squares().any(|at| at == square));
            met.for_each(|spot| hidden[spot.slot()] = 0.0);
        }
    }

    fn weigh(
        &mut self,
        chart: &Chart,
        manner: &Manner,
        case: &Case,
        sweeps: usize,
        countable: usize,
    ) {
        let mut weight = manner.weight * case.copies;
        let mut squadrons = Vec::new();
        let mut unhurt = ByLength::<usize>::default();
        for (ship, wound) in chart.ships.iter().zip(case.wounds) {
            match wound.map(|wound| &ship.wounds[usize::from(wound)].spots) {
                None => unhurt[ship.length] += 1,
                // The chart has already kept the others off a wreck.
                Some(spots) if ship.sunk && manner.spacing == Spacing::ANY => {
                    weight *= manner.liking(spots[0]);
                }
                Some(spots) => squadrons.push(manner.squadron(1, spots)),
            }
        }
        let hurt = squadrons.len();
        let classes = unhurt.into_iter().zip(&chart.open).filter(|&(ships, _)| ships > 0);
        squadrons.extend(classes.map(|(ships, spots)| manner.squadron(ships, spots)));

        let spacing = if chart.touching { manner.spacing } else { Spacing::APART };
        weight *= match census::cost(&squadrons) <= countable as f64 {
            true => census::count(&mut squadrons, spacing),
            false => settle(&mut squadrons, spacing, sweeps),
        };
        if weight.is_normal() {
            self.total += weight;
            for (index, Squadron { ships, spots, weights }) in squadrons.iter().enumerate() {
                self.add(chart, index < hurt, spots, weights, weight * *ships as f64);
            }
        }
    }

    fn add(&mut self, chart: &Chart, hurt: bool, spots: &[Spot], chances: &[f64], weight: f64) {
        let each = spots.iter().zip(chances);
        if hurt {
            for (spot, chance) in each {
                spot.squares().for_each(|at| self.wounded[at] += weight * chance);
                if spot.squares().any(|at| !chart.tried[at]) {
                    self.struck.push((*spot, weight * chance));
                }
            }
        } else {
            let hidden = &mut self.hidden[spots[0].length()];
            hidden.resize(2 * self.wounded.len(), 0.0);
            each.for_each(|(spot, chance)| hidden[spot.slot()] += weight * chance);
        }
    }
}

fn sweep_cost(chart: &Chart) -> usize {
    let afloat = || chart.ships.iter().filter(|ship| !ship.sunk);
    let is_afloat = |length: &usize| afloat().any(|ship| ship.length == *length);
    let lengths = || (1..chart.open.len()).filter(is_afloat);
    let sunk: usize = chart.ships.iter().filter(|ship| ship.sunk).map(|ship| ship.length).sum();
    let squadrons = afloat().count().min(lengths().count() + chart.hits.len() - sunk);
    let berths: usize = lengths().map(|length| chart.open[length].len()).sum();
    squadrons * (berths + squadrons * chart.size.area() / 4)
}
