//! Where the ships probably are. Sums over every hypothesis about the player's habits and every
//! assignment of hits to ships, each weighted by how well it explains the answers.

use super::assignments::{Assignment, assignments};
use super::candidates::Candidates;
use super::density::density;
use super::exact;
use super::habits::{Habits, Hypothesis};
use super::overlaps::{propagate, sweeps};
use super::packed_berth::{ByLength, PackedBerth};
use super::weights::{ShipGroup, Spacing};

/// On a crowded board, up to this many layouts are enumerated exactly.
const MOST_COUNTED: usize = 100_000;
/// How far from 1 the expected number of damaged ships may be, to count as a single ship.
const ONE_SHIP_TOLERANCE: f64 = 0.05;
/// Below this a chance is rounding error.
pub const NEGLIGIBLE: f64 = 1e-6;

/// A budget of work.
#[derive(Clone, Copy)]
pub struct Effort {
    pub assignments: usize,
    /// Roughly how many updates of a berth's weight are allowed.
    pub updates: usize,
}

pub struct Belief {
    /// By length and [`PackedBerth::slot`], the chance that an undamaged ship lies there. The list
    /// is empty for a length with no undamaged ship.
    pub hidden: ByLength<Vec<f64>>,
    /// For each untried square, the chance that a damaged ship is there.
    pub damaged: Vec<f64>,
    /// The berths of the ships that have been hit and are afloat, with their weights.
    damaged_berths: Vec<(PackedBerth, f64)>,
    total: f64,
}

impl Belief {
    pub fn new(candidates: &Candidates, habits: &Habits, effort: Effort) -> Self {
        let damaged = vec![0.0; candidates.size.area()];
        let mut belief =
            Self { hidden: ByLength::default(), damaged, damaged_berths: Vec::new(), total: 0.0 };
        let (hypotheses, layouts) = habits.under_rules_of(candidates);
        let assignments = assignments(candidates, effort.assignments);
        let updates = effort.updates / (hypotheses.len() * assignments.len()).max(1);
        let affordable = updates / sweep_cost(candidates).max(1);
        let most_counted = if candidates.is_roomy() { 0 } else { MOST_COUNTED };
        let countable = (updates / candidates.ships.len()).min(most_counted);
        for hypothesis in hypotheses {
            let sweeps = sweeps(candidates, hypothesis.spacing).min(affordable);
            for assignment in &assignments {
                belief.add_assignment(candidates, hypothesis, assignment, sweeps, countable);
            }
        }
        for (fleet, weight) in layouts {
            let Some(taken) = candidates.hits_taken_by(fleet) else { continue };
            belief.total += weight;
            for (&berth, hits) in fleet.iter().zip(taken) {
                belief.add(candidates, hits != 0, &[berth], &[1.0], *weight);
            }
        }

        // On a crowded board every sampled assignment can be impossible. Fall back on density.
        if belief.total == 0.0 {
            belief.damaged = density(candidates);
            let cells: usize = candidates.ships.iter().map(|ship| ship.length).sum();
            let left = cells - candidates.hits.len();
            belief.total = (belief.damaged.iter().sum::<f64>() / left as f64).max(1.0);
        }
        let chances = belief.hidden.iter_mut().flatten().chain(&mut belief.damaged);
        chances.for_each(|chance| *chance /= belief.total);
        for (chance, &tried) in belief.damaged.iter_mut().zip(&candidates.tried) {
            *chance = if tried { 0.0 } else { *chance };
        }
        belief
    }

    /// The chance of a hit on each square.
    pub fn chances(&self, candidates: &Candidates) -> Vec<f64> {
        let mut chances = self.damaged.clone();
        let lengths = candidates.open.iter().zip(&self.hidden);
        for (berths, hidden) in lengths.filter(|(_, hidden)| !hidden.is_empty()) {
            for berth in berths {
                berth.squares().for_each(|at| chances[at] += hidden[berth.slot()]);
            }
        }
        chances.iter_mut().for_each(|chance| *chance = chance.min(1.0));
        chances
    }

    /// If about one ship is damaged and afloat, its berths and their chances.
    pub fn only_damaged_ship(&self, candidates: &Candidates) -> Option<Vec<(PackedBerth, f64)>> {
        let ships = self.damaged_berths.iter().map(|(_, weight)| weight).sum::<f64>() / self.total;
        let &(likeliest, _) =
            self.damaged_berths.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let hit = likeliest.squares().find(|&at| candidates.tried[at])?;
        let mut berths: Vec<(PackedBerth, f64)> = Vec::new();
        let crosses_hit = |(berth, _): &&(PackedBerth, f64)| berth.squares().any(|at| at == hit);
        for &(berth, weight) in self.damaged_berths.iter().filter(crosses_hit) {
            match berths.iter_mut().find(|(known, _)| *known == berth) {
                Some((_, sum)) => *sum += weight / self.total,
                None => berths.push((berth, weight / self.total)),
            }
        }
        ((ships - 1.0).abs() < ONE_SHIP_TOLERANCE).then_some(berths)
    }

    /// Drops the berths through a square, so that the rest of a salvo aims elsewhere.
    pub fn exclude(&mut self, candidates: &Candidates, square: usize) {
        self.damaged[square] = 0.0;
        self.damaged_berths.clear();
        let lengths = candidates.open.iter().zip(&mut self.hidden);
        for (berths, hidden) in lengths.filter(|(_, hidden)| !hidden.is_empty()) {
            let met = berths.iter().filter(|berth| berth.squares().any(|at| at == square));
            met.for_each(|berth| hidden[berth.slot()] = 0.0);
        }
    }

    fn add_assignment(
        &mut self,
        candidates: &Candidates,
        hypothesis: &Hypothesis,
        assignment: &Assignment,
        sweeps: usize,
        countable: usize,
    ) {
        let mut weight = hypothesis.weight * assignment.copies;
        let mut groups = Vec::new();
        let mut undamaged = ByLength::<usize>::default();
        for (ship, pattern) in candidates.ships.iter().zip(assignment.patterns) {
            match pattern.map(|pattern| &ship.patterns[usize::from(pattern)].berths) {
                None => undamaged[ship.length] += 1,
                // The other ships' candidates already avoid a sunk ship.
                Some(berths) if ship.sunk && hypothesis.spacing == Spacing::ANY => {
                    weight *= hypothesis.berth_weight(berths[0]);
                }
                Some(berths) => groups.push(hypothesis.group(1, berths)),
            }
        }
        let damaged = groups.len();
        let classes = undamaged.into_iter().zip(&candidates.open).filter(|&(ships, _)| ships > 0);
        groups.extend(classes.map(|(ships, berths)| hypothesis.group(ships, berths)));

        let spacing = if candidates.touching { hypothesis.spacing } else { Spacing::APART };
        weight *= match exact::cost(&groups) <= countable as f64 {
            true => exact::count(&mut groups, spacing),
            false => propagate(&mut groups, spacing, sweeps),
        };
        if weight.is_normal() {
            self.total += weight;
            for (index, ShipGroup { ships, berths, weights }) in groups.iter().enumerate() {
                self.add(candidates, index < damaged, berths, weights, weight * *ships as f64);
            }
        }
    }

    fn add(
        &mut self,
        candidates: &Candidates,
        damaged: bool,
        berths: &[PackedBerth],
        chances: &[f64],
        weight: f64,
    ) {
        let each = berths.iter().zip(chances);
        if damaged {
            for (berth, chance) in each {
                berth.squares().for_each(|at| self.damaged[at] += weight * chance);
                if berth.squares().any(|at| !candidates.tried[at]) {
                    self.damaged_berths.push((*berth, weight * chance));
                }
            }
        } else {
            let hidden = &mut self.hidden[berths[0].length()];
            hidden.resize(2 * self.damaged.len(), 0.0);
            each.for_each(|(berth, chance)| hidden[berth.slot()] += weight * chance);
        }
    }
}

fn sweep_cost(candidates: &Candidates) -> usize {
    let afloat = || candidates.ships.iter().filter(|ship| !ship.sunk);
    let is_afloat = |length: &usize| afloat().any(|ship| ship.length == *length);
    let lengths = || (1..candidates.open.len()).filter(is_afloat);
    let sunk: usize =
        candidates.ships.iter().filter(|ship| ship.sunk).map(|ship| ship.length).sum();
    let groups = afloat().count().min(lengths().count() + candidates.hits.len() - sunk);
    let berths: usize = lengths().map(|length| candidates.open[length].len()).sum();
    groups * (berths + groups * candidates.size.area() / 4)
}
