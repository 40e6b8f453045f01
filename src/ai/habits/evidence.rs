//! How well each style explains a player's past fleets.
//!
//! Each ship is scored by the chance of its berth among those that the rest of its fleet left free.
//! That needs no count of whole layouts, so games under any rules can be weighed together.

use std::collections::BTreeMap;

use super::hypothesis::{BerthWeights, Hypothesis};
use super::styles::{HEADING_BIASES, REGIONS, SPACINGS};
use crate::ai::packed_berth::{Adjacency, PackedBerth};
use crate::game::{Mark, Rules, Sea, Size};

/// The weight of a game relative to the one after it, since habits change.
const DECAY: f64 = 0.96;
/// A spacing less likely than this gets no hypothesis of its own.
const LEAST_SPACING_SHARE: f64 = 0.02;
const MOST_SPACINGS: usize = 4;
/// Counts of side contacts and of corner contacts stop at one less than this.
const CONTACT_CAP: usize = 4;

type ByRegion = [f64; REGIONS.len()];
type ByBias = [ByRegion; HEADING_BIASES.len()];

/// The log-likelihood of each style, by spacing, heading bias and region.
pub struct Evidence([ByBias; SPACINGS.len()]);

impl Evidence {
    pub fn of(past: &[Sea]) -> Self {
        let mut evidence = Self(Default::default());
        let mut tables = BTreeMap::new();
        let mut seen = Vec::new();
        for (age, sea) in (0..).zip(past.iter().rev()) {
            let (size, fleet) = (sea.size(), PackedBerth::fleet(sea));
            // A repeated layout is handled by `repeats`, and is no new evidence of style.
            if seen.contains(&fleet) {
                continue;
            }
            let touching = size.cells().all(|cell| sea.mark(cell) != Mark::Clear);
            for (index, berth) in fleet.iter().enumerate() {
                let key = (size.get(), berth.length());
                let table = tables.entry(key).or_insert_with(|| table(size, berth.length()));
                evidence.add(&fleet, index, touching, table, DECAY.powi(age));
            }
            seen.push(fleet);
        }
        evidence
    }

    fn add(
        &mut self,
        fleet: &[PackedBerth],
        ship: usize,
        touching: bool,
        table: &[(PackedBerth, ByRegion)],
        weight: f64,
    ) {
        let mut free = BTreeMap::new();
        let mut chosen = None;
        for (berth, berth_weights) in table {
            let others = fleet.iter().enumerate().filter(|&(index, _)| index != ship);
            let mut contacts = [0; 4];
            others.for_each(|(_, &other)| contacts[berth.adjacency(other) as usize] += 1);
            let [side, corner] = [Adjacency::Side, Adjacency::Corner]
                .map(|adjacency| contacts[adjacency as usize].min(CONTACT_CAP - 1) as i32);
            if contacts[Adjacency::Overlap as usize] == 0 && (touching || side + corner == 0) {
                let kind = (berth.is_down(), side, corner);
                let sums: &mut ByRegion = free.entry(kind).or_default();
                sums.iter_mut().zip(berth_weights).for_each(|(sum, weight)| *sum += weight);
                chosen = chosen.or((*berth == fleet[ship]).then_some((kind, berth_weights)));
            }
        }
        let Some((kind, berth_weights)) = chosen else { return };

        for (bias, &(down, _)) in HEADING_BIASES.iter().enumerate() {
            let down = if fleet[ship].length() == 1 { 1.0 } else { down };
            let chances = SPACINGS.map(|(spacing, _)| -> ByRegion {
                let factor = |(is_down, side, corner): (bool, i32, i32)| {
                    let heading = if is_down { down } else { 1.0 };
                    spacing.side.powi(side) * spacing.corner.powi(corner) * heading
                };
                let mut totals = ByRegion::default();
                for (&kind, sums) in &free {
                    let factor = factor(kind);
                    totals.iter_mut().zip(sums).for_each(|(total, sum)| *total += factor * sum);
                }
                let own = factor(kind);
                std::array::from_fn(|at| own * berth_weights[at] / totals[at])
            });
            for (scores, with_spacing) in self.0.iter_mut().zip(&chances) {
                for (region, score) in scores[bias].iter_mut().enumerate() {
                    // Each contact is seen from both its ships, so spacing counts by half.
                    *score += weight * (with_spacing[region] * chances[0][region]).ln() / 2.0;
                }
            }
        }
    }

    /// A hypothesis for each likely spacing, with berth weights averaged over the other styles.
    pub fn hypotheses(&self, rules: &Rules) -> Vec<Hypothesis> {
        let top = self.0.iter().flatten().flatten().copied().fold(f64::MIN, f64::max);
        let mut chances = self.0;
        for (by_bias, (_, spacing)) in chances.iter_mut().zip(SPACINGS) {
            for (by_region, (_, bias)) in by_bias.iter_mut().zip(HEADING_BIASES) {
                for (chance, (_, region)) in by_region.iter_mut().zip(REGIONS) {
                    *chance = (*chance - top).exp() * spacing * bias * region;
                }
            }
        }
        if !rules.touching() {
            let (first, rest) = chances.split_at_mut(1);
            for other in rest {
                let pairs = first[0].iter_mut().flatten().zip(other.iter_mut().flatten());
                pairs.for_each(|(sum, chance)| *sum += std::mem::take(chance));
            }
        }

        let weights = chances.map(|by_bias| by_bias.iter().flatten().sum::<f64>());
        let mut kept: Vec<_> = (0..SPACINGS.len()).collect();
        kept.sort_by(|&one, &other| weights[other].total_cmp(&weights[one]));
        let least = LEAST_SPACING_SHARE * weights.iter().sum::<f64>();
        kept.retain(|&spacing| weights[spacing] > least);
        kept.truncate(MOST_SPACINGS);
        let total: f64 = kept.iter().map(|&spacing| weights[spacing]).sum();

        let mut berth_weights = vec![BerthWeights::default(); kept.len()];
        for class in rules.ships().chunk_by(|one, other| one.length() == other.length()) {
            let length = usize::from(class[0].length());
            let table = table(rules.size(), length);
            for (berth_weights, &spacing) in berth_weights.iter_mut().zip(&kept) {
                berth_weights[length] = average(rules.size(), &table, &chances[spacing]);
            }
        }
        let hypothesis = |(spacing, berth_weights): (usize, _)| Hypothesis {
            weight: weights[spacing] / total,
            spacing: SPACINGS[spacing].0,
            berth_weights,
        };
        kept.into_iter().zip(berth_weights).map(hypothesis).collect()
    }
}

/// Every berth, with its weight in each region.
fn table(size: Size, length: usize) -> Vec<(PackedBerth, ByRegion)> {
    let berth_weights = |berth| REGIONS.map(|(region, _)| region.berth_weight(berth));
    PackedBerth::all(size, length).into_iter().map(|berth| (berth, berth_weights(berth))).collect()
}

/// The chance of each berth, by slot, averaged over heading biases and regions with these weights.
fn average(size: Size, table: &[(PackedBerth, ByRegion)], weights: &ByBias) -> Vec<f64> {
    let total: f64 = weights.iter().flatten().sum();
    let mut sums = [ByRegion::default(); 2];
    for (berth, berth_weights) in table {
        let sums = &mut sums[usize::from(berth.is_down())];
        sums.iter_mut().zip(berth_weights).for_each(|(sum, weight)| *sum += weight);
    }
    let mut scales = [ByRegion::default(); 2];
    for (by_region, (down, _)) in weights.iter().zip(HEADING_BIASES) {
        for (region, weight) in by_region.iter().enumerate() {
            let scale = weight / total / (sums[0][region] + down * sums[1][region]);
            scales[0][region] += scale;
            scales[1][region] += scale * down;
        }
    }
    let mut chances = vec![0.0; 2 * size.area()];
    for (berth, berth_weights) in table {
        let scales = &scales[usize::from(berth.is_down())];
        chances[berth.slot()] =
            berth_weights.iter().zip(scales).map(|(weight, scale)| weight * scale).sum();
    }
    chances
}
