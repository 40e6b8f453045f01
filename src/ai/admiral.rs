//! The admiral's aim: finish what has been hit, and hunt for the ship that will be found last.

use super::belief::Belief;
use super::chart::Chart;
use super::cover::Cover;

pub type Knobs = [f64; 12];
pub const KNOBS: Knobs = [2.0, 0.4, 0.0, 0.4, 1.0, 0.1, 0.5, 0.0, 0.5, 0.0, 0.0, 0.0];

/// Below this a chance is rounding error.
const TRACE: f64 = 1e-6;

/// A score for each square. The highest is the shot to take.
pub fn scores(chart: &Chart, belief: &Belief, k: &Knobs) -> Vec<f64> {
    let chances = belief.chances(chart);
    let most = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    let hidden: Vec<_> =
        chances.iter().zip(&belief.wounded).map(|(all, hurt)| all - hurt).collect();
    let best = most(&chances);
    if best > 1.0 - TRACE {
        return chances;
    }
    let finishing = most(&belief.wounded) > most(&hidden).min(0.15);
    let bar = best * if finishing { 0.6 } else { 0.4 };
    let squares: Vec<_> = (0..chances.len()).filter(|&at| chances[at] > bar).collect();
    if squares.len() < 2 {
        return chances;
    }

    let mut covers = Vec::new();
    for (spots, weights) in chart.open.iter().zip(&belief.hidden) {
        let ships: f64 = weights.iter().sum();
        if ships > TRACE {
            covers.push((ships, Cover::new(spots, weights)));
        }
    }
    let ships: f64 = covers.iter().map(|(ships, _)| ships).sum();
    let claim = |(ships, cover): &(f64, Cover)| ships * cover.hunt.powf(k[0]);
    let claims: f64 = covers.iter().map(claim).sum();
    let alone = 1.0 / ships.max(1.0);
    let mix = |one: f64, many: f64| many + (one - many) * alone;

    let mut worth = vec![0.0; squares.len()];
    for entry @ (_, cover) in &covers {
        let share = claim(entry) / claims;
        let top = most(&cover.chances);
        let greed = mix(k[7], k[1]);
        let savings = (share > 0.05)
            .then(|| cover.savings(&squares, mix(k[4], k[2]), mix(k[5], k[3]).max(0.02)));
        for (index, &at) in squares.iter().enumerate() {
            let plain = cover.chances[at] / top;
            let saving = savings.as_ref().map_or(plain, |savings| savings[index]);
            worth[index] += share * (saving + greed * (plain - saving));
        }
    }

    let mut scores = vec![f64::MIN; chances.len()];
    for (&at, worth) in squares.iter().zip(worth) {
        scores[at] = match finishing {
            true => (belief.wounded[at] + k[8] * hidden[at]) / (1.0 - k[6] * worth.min(1.0)),
            false => worth + k[9] * (1.0 - alone) * chances[at] / best + belief.wounded[at] / best,
        };
    }
    scores
}
