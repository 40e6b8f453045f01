//! How one player lays out ships, as a mixture of guesses that their finished games have weighted.
//!
//! The present game's answers weight the guesses again, so a change of habit costs little.

mod evidence;
mod manner;
mod memory;
mod styles;

use super::chart::Chart;
use super::spot::Spot;
use crate::game::{Rules, Sea};
use evidence::Evidence;
pub(super) use manner::Manner;
use manner::UNIFORM;

/// How many of a player's latest games are worth passing to [`Habits::learn`].
pub const MEMORY: usize = 30;
/// The chance that a player does nothing like what they did before.
const SURPRISE: f64 = 0.03;

#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// The rules that they were learned for. Under any others they say nothing.
    rules: Option<Rules>,
    manners: Vec<Manner>,
    /// Whole fleets that may come again, and the chance of each.
    layouts: Vec<(Vec<Spot>, f64)>,
}

impl Habits {
    /// Every layout is as likely as any other.
    pub fn none() -> Self {
        Self::default()
    }

    /// How people in general place ships, corrected by one player's revealed seas, oldest first.
    /// Those may have been played under any rules.
    pub fn learn(rules: &Rules, past: &[Sea]) -> Self {
        let past = &past[past.len().saturating_sub(MEMORY)..];
        let fleets = memory::fleets(rules.size(), past);
        let layouts = memory::layouts(rules, &fleets);
        let fresh = 1.0 - layouts.iter().map(|(_, chance)| chance).sum::<f64>();

        let mut manners = Evidence::of(past).manners(rules);
        for manner in &mut manners {
            manner.weight *= 1.0 - SURPRISE;
            if let Some(likings) = &mut manner.likings {
                memory::favour(rules.size(), &fleets, likings);
            }
        }
        manners.push(Manner { weight: SURPRISE, ..UNIFORM[0].clone() });
        let empty = Chart::new(rules, []);
        for manner in &mut manners {
            manner.weight *= fresh / manner.total(&empty);
        }
        Self { rules: Some(rules.clone()), manners, layouts }
    }

    pub(super) fn manners(&self, chart: &Chart) -> &[Manner] {
        if self.suit(chart) { &self.manners } else { &UNIFORM }
    }

    pub(super) fn layouts(&self, chart: &Chart) -> &[(Vec<Spot>, f64)] {
        if self.suit(chart) { &self.layouts } else { &[] }
    }

    fn suit(&self, chart: &Chart) -> bool {
        self.rules.as_ref().is_some_and(|rules| {
            let lengths = rules.ships().iter().map(|ship| usize::from(ship.length()));
            (rules.size(), rules.touching()) == (chart.size, chart.touching)
                && lengths.eq(chart.ships.iter().map(|ship| ship.length))
        })
    }
}
