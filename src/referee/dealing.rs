//! Checking that a fleet fits its board, and dealing a random layout. On a crowded board both are
//! slow searches, so they run on the CPU queue before any lock is taken.

use super::locked::Locked;
use super::{Referee, Refusal};
use crate::game::{Layout, Rules};
use crate::model::{GameOptions, PlayerId};

impl Referee {
    pub async fn rules(&self, asker: PlayerId, options: &GameOptions) -> Result<Rules, Refusal> {
        let options = options.clone();
        Ok(self.dealing_queue.run(asker, move || options.rules()).await?)
    }

    pub(super) async fn deal(
        &self,
        asker: PlayerId,
        rules: &Rules,
        count: usize,
    ) -> Result<Vec<Layout>, Refusal> {
        let mut layouts = Vec::with_capacity(count);
        for rules in std::iter::repeat_n(rules.clone(), count) {
            let deal = move || Layout::deal(&rules, &mut rand::rng());
            layouts.push(self.dealing_queue.run(asker, deal).await?);
        }
        Ok(layouts)
    }
}

impl Locked {
    /// Takes a layout that was dealt before the lock. A tournament's next game cannot be foreseen,
    /// so its layouts are dealt here instead.
    pub(super) fn next_layout(&mut self, rules: &Rules) -> Result<Layout, Refusal> {
        Ok(self.dealt.pop().map_or_else(|| Layout::deal(rules, &mut rand::rng()), Ok)?)
    }
}
