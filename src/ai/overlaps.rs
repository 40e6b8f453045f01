//! Estimates the effect of ships blocking each other, by belief propagation between pairs of ships.
//!
//! The message from one ship to another is the chance that it leaves each of the other's berths
//! free. The result is exact for two ships, and close for more unless the board is crowded.

use super::candidates::Candidates;
use super::packed_berth::PackedBerth;
use super::triples;
use super::weights::{ShipGroup, Spacing};

/// Messages are kept above zero, so that they can be divided out again.
const LEAST_MESSAGE: f64 = 1e-9;
/// Up to this many berths, a direct sum is quicker than building a summed-area table.
const MOST_SUMMED_DIRECTLY: usize = 3;
/// Later sweeps average the new message with the old, or on a crowded board it would oscillate.
const UNDAMPED_SWEEPS: usize = 2;

/// How many sweeps [`propagate`] needs to converge.
pub fn sweeps(candidates: &Candidates, spacing: Spacing) -> usize {
    match candidates.is_roomy() {
        true if spacing == Spacing::ANY => 2,
        true => 3,
        false => 6,
    }
}

/// Replaces each group's weights with the chance of each berth for one of its ships. Returns the
/// total weight of all layouts (the Bethe approximation).
pub fn propagate(groups: &mut [ShipGroup], spacing: Spacing, sweeps: usize) -> f64 {
    let count = if sweeps == 0 { 0 } else { groups.len() };
    let mut received: Vec<_> = groups.iter().map(|to| vec![1.0; count * to.berths.len()]).collect();
    let (mut source, mut fresh, mut sums) = (Vec::new(), Vec::new(), SummedAreas::default());
    for sweep in 0..sweeps {
        for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
            let senders = groups[from].ships - usize::from(from == to);
            if senders == 0 {
                continue;
            }
            let ShipGroup { berths, weights, .. } = &groups[from];
            let reverse = &received[from][to * berths.len()..];
            source.clear();
            source.extend(weights.iter().zip(reverse).map(|(weight, reverse)| weight / reverse));
            sums.message(berths, &source, groups[to].berths, spacing, &mut fresh);

            let message = &mut received[to][from * fresh.len()..];
            for ((weight, old), &new) in groups[to].weights.iter_mut().zip(message).zip(&fresh) {
                let new = if sweep < UNDAMPED_SWEEPS { new } else { (new + *old) / 2.0 }
                    .max(LEAST_MESSAGE);
                let change = new / *old;
                *weight *= if senders == 1 { change } else { change.powi(senders as i32) };
                *old = new;
            }
        }
    }

    let ships: Vec<_> = groups.iter().map(|group| group.ships).collect();
    let mut log_total = 0.0;
    for (to, ShipGroup { weights, .. }) in groups.iter_mut().enumerate() {
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        log_total += ships[to] as f64 * total.ln();
        for (from, message) in received[to].chunks(weights.len()).enumerate() {
            let pairs = ships[to] * (ships[from] - usize::from(from == to));
            let without: f64 = weights.iter().zip(message).map(|(weight, m)| weight / m).sum();
            log_total += pairs as f64 / 2.0 * without.ln();
        }
    }
    log_total.exp() * if sweeps > 0 { triples::correct(groups, spacing) } else { 1.0 }
}

/// Summed-area tables of one ship's chances by its first cell, across and down.
#[derive(Default)]
struct SummedAreas(Vec<[f64; 2]>);

impl SummedAreas {
    /// For each of the `targets`, the mean spacing weight between it and a ship in one of `berths`.
    fn message(
        &mut self,
        berths: &[PackedBerth],
        weights: &[f64],
        targets: &[PackedBerth],
        spacing: Spacing,
        into: &mut Vec<f64>,
    ) {
        let scale = 1.0 / weights.iter().sum::<f64>();
        into.clear();
        if berths.len().min(targets.len()) <= MOST_SUMMED_DIRECTLY {
            let sum = |target| -> f64 {
                let each = berths.iter().zip(weights);
                each.map(|(berth, weight)| weight * spacing.weight(berth.adjacency(target))).sum()
            };
            return into.extend(targets.iter().map(|&target| scale * sum(target)));
        }
        let (width, reach) = (berths[0].width(), berths[0].length() - 1);
        self.fill(width, berths, weights);
        let within = |target, rows, columns| scale * self.near(target, reach, rows, columns);
        match spacing {
            Spacing::ANY => into.extend(targets.iter().map(|&berth| 1.0 - within(berth, 0, 0))),
            Spacing::APART => into.extend(targets.iter().map(|&berth| 1.0 - within(berth, 1, 1))),
            Spacing { side, corner } => into.extend(targets.iter().map(|&berth| {
                let (over, around) = (within(berth, 0, 0), within(berth, 1, 1));
                let beside = within(berth, 1, 0) + within(berth, 0, 1) - over;
                1.0 - around + corner * (around - beside) + side * (beside - over)
            })),
        }
    }

    fn fill(&mut self, width: usize, berths: &[PackedBerth], weights: &[f64]) {
        let stride = width + 1;
        self.0.clear();
        self.0.resize(stride * stride, [0.0; 2]);
        for (berth, &weight) in berths.iter().zip(weights) {
            let at = (usize::from(berth.top) + 1) * stride + usize::from(berth.left) + 1;
            self.0[at][usize::from(berth.is_down())] = weight;
        }
        for row in 1..stride {
            let (above, here) = self.0[(row - 1) * stride..][..2 * stride].split_at_mut(stride);
            let mut run = [0.0; 2];
            for (sum, above) in here.iter_mut().zip(above) {
                run = [run[0] + sum[0], run[1] + sum[1]];
                *sum = [run[0] + above[0], run[1] + above[1]];
            }
        }
    }

    /// The total weight of the berths within `rows` rows and `columns` columns of the target.
    #[inline]
    fn near(&self, target: PackedBerth, reach: usize, rows: usize, columns: usize) -> f64 {
        let width = target.width();
        let top = usize::from(target.top).saturating_sub(rows);
        let left = usize::from(target.left).saturating_sub(columns);
        let below = (usize::from(target.bottom) + rows + 1).min(width) * (width + 1);
        let right = (usize::from(target.right) + columns + 1).min(width);
        let block = |heading: usize, top: usize, left: usize| {
            let (above, sum) = (top * (width + 1), |at: usize| self.0[at][heading]);
            sum(below + right) - sum(below + left) - sum(above + right) + sum(above + left)
        };
        block(0, top, left.saturating_sub(reach)) + block(1, top.saturating_sub(reach), left)
    }
}
