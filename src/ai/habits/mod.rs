//! How one player lays out ships: a mixture of hypotheses, weighted by their finished games.
//!
//! The current game's answers reweight the hypotheses, so a player who changes habits gains little.

mod evidence;
mod hiders;
mod hypothesis;
mod repeats;
mod styles;

use super::candidates::Candidates;
use super::hiding::{Hiding, Search};
use super::packed_berth::PackedBerth;
use crate::game::{Rules, Sea};
use evidence::Evidence;
pub(super) use hypothesis::Hypothesis;
use hypothesis::UNIFORM;

/// How many of a player's latest games are worth passing to [`Habits::learn`].
pub const MEMORY: usize = 30;
/// The chance that a player does nothing like what they did before.
const CHANGE_CHANCE: f64 = 0.03;

/// A layout that may be used again, and the chance that it is.
type PastLayout = (Vec<PackedBerth>, f64);

#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// The rules that these habits were learned for. Under other rules they are ignored.
    rules: Option<Rules>,
    hypotheses: Vec<Hypothesis>,
    layouts: Vec<PastLayout>,
}

impl Habits {
    /// Every layout is as likely as any other.
    pub fn none() -> Self {
        Self::default()
    }

    /// How people in general place ships, corrected by one player's revealed seas, oldest first.
    /// Those may have been played under any rules. `searches` are the shots that the player has been
    /// under, also oldest first, which they may be hiding from.
    pub fn learn(rules: &Rules, past: &[Sea], searches: &[Search]) -> Self {
        let past = &past[past.len().saturating_sub(MEMORY)..];
        let seas = past.iter().filter(|sea| sea.size() == rules.size() && !sea.hulls().is_empty());
        let fleets: Vec<_> = seas.map(PackedBerth::fleet).collect();
        let layouts = repeats::layouts(rules, &fleets);

        let mut hypotheses = Evidence::of(past).hypotheses(rules);
        for hypothesis in &mut hypotheses {
            hypothesis.weight *= 1.0 - CHANGE_CHANCE;
            repeats::favour_reused(rules.size(), &fleets, &mut hypothesis.berth_weights);
        }
        let searches = &searches[searches.len().saturating_sub(MEMORY)..];
        let ways = hiders::ways_to_hide(rules, searches);
        let hides: f64 = ways.iter().map(|(chance, _)| chance).sum();
        let spacing = hypotheses.first().map_or(UNIFORM.spacing, |likeliest| likeliest.spacing);
        hypotheses.iter_mut().for_each(|hypothesis| hypothesis.weight *= 1.0 - hides);
        for (chance, berth_weights) in ways {
            let weight = chance * (1.0 - CHANGE_CHANCE);
            hypotheses.push(Hypothesis { weight, spacing, berth_weights });
        }
        Self::new(rules, hypotheses, layouts)
    }

    /// The habits of an admiral who lays out ships by `hiding`, for measuring the worst case.
    pub fn exploiting(rules: &Rules, hiding: &Hiding) -> Self {
        let mut hypothesis = Hypothesis { weight: 1.0 - CHANGE_CHANCE, ..UNIFORM };
        for (length, weights) in hypothesis.berth_weights.iter_mut().enumerate().skip(1) {
            weights.resize(2 * rules.size().area(), 0.0);
            for berth in PackedBerth::all(rules.size(), length) {
                weights[berth.slot()] = hiding.berth_weight(berth);
            }
        }
        Self::new(rules, vec![hypothesis], Vec::new())
    }

    /// Adds the hypothesis that the player has changed, and normalises the weights.
    fn new(rules: &Rules, mut hypotheses: Vec<Hypothesis>, layouts: Vec<PastLayout>) -> Self {
        hypotheses.push(Hypothesis { weight: CHANGE_CHANCE, ..UNIFORM });
        let fresh = 1.0 - layouts.iter().map(|(_, chance)| chance).sum::<f64>();
        let empty = Candidates::new(rules, []);
        for hypothesis in &mut hypotheses {
            hypothesis.weight *= fresh / hypothesis.total(&empty);
        }
        Self { rules: Some(rules.clone()), hypotheses, layouts }
    }

    /// The hypotheses and past layouts that apply to this game.
    pub(super) fn under_rules_of(&self, candidates: &Candidates) -> (&[Hypothesis], &[PastLayout]) {
        let applies = self.rules.as_ref().is_some_and(|rules| {
            let lengths = rules.ships().iter().map(|ship| usize::from(ship.length()));
            (rules.size(), rules.touching()) == (candidates.size, candidates.touching)
                && lengths.eq(candidates.ships.iter().map(|ship| ship.length))
        });
        if applies { (&self.hypotheses, &self.layouts) } else { (const { &[UNIFORM] }, &[]) }
    }
}
