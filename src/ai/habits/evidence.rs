//! How well each style explains a player's past fleets.
//!
//! Each ship is scored by the chance of its berth among those that the rest of its fleet left free.
//! That needs no count of whole layouts, so games under any rules can be weighed together.

use std::collections::BTreeMap;

use super::manner::{Likings, Manner};
use super::styles::{LEANS, REGIONS, SPACINGS};
use crate::ai::spot::{Contact, Spot};
use crate::game::{Mark, Rules, Sea, Size};

/// What a game counts for against the one after it, since people change.
const FADING: f64 = 0.96;
/// A spacing less likely than this is not worth a guess of its own.
const UNLIKELY: f64 = 0.02;
const MOST_SPACINGS: usize = 4;
/// Contacts of one kind are counted up to one less than this.
const CONTACTS: usize = 4;

type ByRegion = [f64; REGIONS.len()];

/// The logarithm of the likelihood, by spacing, lean and region.
pub struct Evidence([[ByRegion; LEANS.len()]; SPACINGS.len()]);

impl Evidence {
    pub fn of(past: &[Sea]) -> Self {
        let mut evidence = Self([[[0.0; REGIONS.len()]; LEANS.len()]; SPACINGS.len()]);
        let mut tables = BTreeMap::new();
        let mut seen: Vec<Vec<Spot>> = Vec::new();
        for (age, sea) in (0..).zip(past.iter().rev()) {
            let size = sea.size();
            let fleet: Vec<_> =
                sea.hulls().iter().map(|hull| Spot::new(size, hull.berth)).collect();
            // A layout that is used again is remembered whole, and is no news about style.
            if seen.contains(&fleet) {
                continue;
            }
            let touching = size.cells().all(|cell| sea.mark(cell) != Mark::Clear);
            for (index, spot) in fleet.iter().enumerate() {
                let key = (size.get(), spot.length());
                let table = tables.entry(key).or_insert_with(|| table(size, spot.length()));
                evidence.add(&fleet, index, touching, table, FADING.powi(age));
            }
            seen.push(fleet);
        }
        evidence
    }

    fn add(
        &mut self,
        fleet: &[Spot],
        ship: usize,
        touching: bool,
        table: &[(Spot, ByRegion)],
        weight: f64,
    ) {
        let mut free = BTreeMap::new();
        let mut chosen = None;
        for (spot, likings) in table {
            let others = fleet.iter().enumerate().filter(|&(index, _)| index != ship);
            let mut contacts = [0; 4];
            others.for_each(|(_, &other)| contacts[spot.contact(other) as usize] += 1);
            let [side, corner] = [Contact::Side, Contact::Corner]
                .map(|contact| contacts[contact as usize].min(CONTACTS - 1) as i32);
            if contacts[Contact::Overlap as usize] == 0 && (touching || side + corner == 0) {
                let kind = (spot.is_down(), side, corner);
                let sums: &mut ByRegion = free.entry(kind).or_default();
                sums.iter_mut().zip(likings).for_each(|(sum, liking)| *sum += liking);
                chosen = chosen.or((*spot == fleet[ship]).then_some((kind, likings)));
            }
        }
        let Some((kind, likings)) = chosen else { return };

        for (lean, &(down, _)) in LEANS.iter().enumerate() {
            let down = if fleet[ship].length() == 1 { 1.0 } else { down };
            let chances = SPACINGS.map(|(spacing, _)| {
                let factor = |(is_down, side, corner): (bool, i32, i32)| {
                    spacing.side.powi(side)
                        * spacing.corner.powi(corner)
                        * if is_down { down } else { 1.0 }
                };
                let mut totals = ByRegion::default();
                for (&kind, sums) in &free {
                    let factor = factor(kind);
                    totals.iter_mut().zip(sums).for_each(|(total, sum)| *total += factor * sum);
                }
                let own = factor(kind);
                std::array::from_fn::<_, { REGIONS.len() }, _>(|at| own * likings[at] / totals[at])
            });
            for (scores, with_spacing) in self.0.iter_mut().zip(&chances) {
                for (region, score) in scores[lean].iter_mut().enumerate() {
                    // Each contact is seen from both its ships, so spacing counts by half.
                    *score += weight * (with_spacing[region] * chances[0][region]).ln() / 2.0;
                }
            }
        }
    }

    /// A guess for each likely spacing, with the berths that such a player likes on average.
    pub fn manners(&self, rules: &Rules) -> Vec<Manner> {
        let top = self.0.iter().flatten().flatten().copied().fold(f64::MIN, f64::max);
        let mut chances = self.0;
        for (by_lean, (_, spacing)) in chances.iter_mut().zip(SPACINGS) {
            for (by_region, (_, lean)) in by_lean.iter_mut().zip(LEANS) {
                for (chance, (_, region)) in by_region.iter_mut().zip(REGIONS) {
                    *chance = (*chance - top).exp() * spacing * lean * region;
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

        let weights = chances.map(|by_lean| by_lean.iter().flatten().sum::<f64>());
        let mut kept: Vec<_> = (0..SPACINGS.len()).collect();
        kept.sort_by(|&one, &other| weights[other].total_cmp(&weights[one]));
        kept.retain(|&spacing| weights[spacing] > UNLIKELY * weights.iter().sum::<f64>());
        kept.truncate(MOST_SPACINGS);
        let total: f64 = kept.iter().map(|&spacing| weights[spacing]).sum();

        let mut likings = vec![Likings::default(); kept.len()];
        for class in rules.ships().chunk_by(|one, other| one.length() == other.length()) {
            let length = usize::from(class[0].length());
            let table = table(rules.size(), length);
            for (likings, &spacing) in likings.iter_mut().zip(&kept) {
                likings[length] = average(rules.size(), &table, &chances[spacing]);
            }
        }
        let manner = |(spacing, likings): (usize, _)| Manner {
            weight: weights[spacing] / total,
            spacing: SPACINGS[spacing].0,
            likings: Some(likings),
        };
        kept.into_iter().zip(likings).map(manner).collect()
    }
}

/// Every berth, with each region's liking for it.
fn table(size: Size, length: usize) -> Vec<(Spot, ByRegion)> {
    let likings = |spot| REGIONS.map(|(region, _)| region.liking(spot));
    Spot::all(size, length).into_iter().map(|spot| (spot, likings(spot))).collect()
}

/// The chance of each berth, by slot, over leans and regions of these weights.
fn average(size: Size, table: &[(Spot, ByRegion)], weights: &[ByRegion; LEANS.len()]) -> Vec<f64> {
    let total: f64 = weights.iter().flatten().sum();
    let mut sums = [ByRegion::default(); 2];
    for (spot, likings) in table {
        let sums = &mut sums[usize::from(spot.is_down())];
        sums.iter_mut().zip(likings).for_each(|(sum, liking)| *sum += liking);
    }
    let mut scales = [ByRegion::default(); 2];
    for (by_region, (down, _)) in weights.iter().zip(LEANS) {
        for (region, weight) in by_region.iter().enumerate() {
            let scale = weight / total / (sums[0][region] + down * sums[1][region]);
            scales[0][region] += scale;
            scales[1][region] += scale * down;
        }
    }
    let mut chances = vec![0.0; 2 * size.area()];
    for (spot, likings) in table {
        let scales = &scales[usize::from(spot.is_down())];
        chances[spot.slot()] =
            likings.iter().zip(scales).map(|(liking, scale)| liking * scale).sum();
    }
    chances
}
