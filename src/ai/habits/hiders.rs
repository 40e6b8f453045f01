//! Notices a player who puts ships where the admiral's shots came late in earlier games.

use super::hypothesis::BerthWeights;
use crate::ai::hiding::{Lateness, Search};
use crate::game::Rules;

/// How sharply a player may hide, relative to the admiral, and the prior chance of that. The first
/// is a player who does not hide.
const STRENGTHS: [(f64, f64); 3] = [(0.0, 0.94), (0.2, 0.03), (0.7, 0.03)];
/// The chance that a player's strength is drawn afresh between two games.
const CHANGE_CHANCE: f64 = 0.1;
/// A strength less likely than this gets no hypothesis.
const LEAST_CHANCE: f64 = 0.1;
/// The most weight that hiding takes from the other habits. A player who just likes the edges also
/// seems to hide, and is described better by those.
const MOST_SHARE: f64 = 0.7;

/// The likely ways in which the player hides from these searches, each with its chance.
pub fn ways_to_hide(rules: &Rules, searches: &[Search]) -> Vec<(f64, BerthWeights)> {
    let mut chances = STRENGTHS.map(|(_, prior)| prior);
    let lateness = Lateness::replay(rules, searches, |before, search| {
        for (chance, (strength, _)) in chances.iter_mut().zip(STRENGTHS).skip(1) {
            *chance *= before.odds_of_hiding(search, strength);
        }
        let total: f64 = chances.iter().sum();
        for (chance, (_, prior)) in chances.iter_mut().zip(STRENGTHS) {
            *chance = (1.0 - CHANGE_CHANCE) * *chance / total + CHANGE_CHANCE * prior;
        }
    });
    let Some(lateness) = lateness else { return Vec::new() };
    let likely = chances.into_iter().zip(STRENGTHS).skip(1).filter(|way| way.0 > LEAST_CHANCE);
    likely
        .map(|(chance, (strength, _))| (MOST_SHARE * chance, lateness.weights(strength)))
        .collect()
}
