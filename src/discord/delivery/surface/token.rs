//! An interaction's token, as a surface keeps it.

use serde::{Deserialize, Serialize};
use serenity::all::InteractionId;

use crate::discord::rest::InteractionToken;
use crate::model::{TOKEN_LIFE, Timestamp};

/// A token that still works, and whether the message is its `@original`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveToken {
    pub(super) token: InteractionToken,
    /// Missing from the tokens that the first release stored.
    #[serde(default)]
    pub(super) interaction: Option<InteractionId>,
    pub(super) expires: Timestamp,
    pub(super) original: bool,
    /// How many more follow-ups a card may post through it, where Discord limits them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) follow_ups: Option<u8>,
}

impl LiveToken {
    pub fn new(
        interaction: InteractionId,
        token: InteractionToken,
        original: bool,
        now: Timestamp,
    ) -> Self {
        let (interaction, expires) = (Some(interaction), now + TOKEN_LIFE);
        Self { token, interaction, expires, original, follow_ups: None }
    }

    pub fn limited_to(self, follow_ups: Option<u8>) -> Self {
        Self { follow_ups, ..self }
    }

    pub(super) fn has_follow_ups(&self, count: u8) -> bool {
        self.follow_ups.is_none_or(|left| left >= count)
    }

    /// Counts a follow-up, and returns the token as that message will hold it.
    pub(super) fn spend(&mut self) -> Self {
        self.follow_ups = self.follow_ups.map(|left| left.saturating_sub(1));
        Self { original: false, ..self.clone() }
    }

    /// For a follow-up that met a rate limit, and so was not made.
    pub(super) fn refund(&mut self) {
        self.follow_ups = self.follow_ups.map(|left| left + 1);
    }
}
