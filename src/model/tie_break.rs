//! Who gets a tournament's game that ends without a winner.

use super::{Game, Interruption, TieBreak};
use crate::game::{BySide, Phase, Side};

impl Game {
    pub fn is_ready(&self, side: Side) -> bool {
        !matches!(self.view().phase(), Phase::Placing { ready } if !ready[side])
    }

    /// Who gets an open game of a tournament if it is called off now, and why.
    pub fn tie_break(&self) -> (Side, TieBreak) {
        let measures = [
            (TieBreak::GotReady, BySide::from_fn(|side| self.is_ready(side).into())),
            (TieBreak::MoreHits, BySide::from_fn(|side| self.view().tally(side).hits)),
        ];
        match measures.into_iter().find(|(_, it)| it.host != it.guest) {
            Some((reason, it)) if it.guest > it.host => (Side::Guest, reason),
            Some((reason, _)) => (Side::Host, reason),
            None => (Side::Host, TieBreak::BetterSeed),
        }
    }

    /// Whom [`Self::tie_break`] names, if this is an open game of a tournament.
    pub fn favoured(&self) -> Option<Side> {
        self.record.pairing.as_ref().filter(|_| self.is_open()).map(|_| self.tie_break().0)
    }

    /// Notes what is about to end the game, if it is a tournament's and no cause is noted yet.
    pub fn interrupt(&mut self, cause: Interruption) {
        if let Some(pairing) = &mut self.record.pairing {
            pairing.interruption.get_or_insert(cause);
        }
    }
}
