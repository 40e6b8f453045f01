//! The card of a game outside, which can be written only through the tokens of taps and commands.
//!
//! A token edits the messages that it made or updated, until it expires. A card that no token reaches
//! is replaced by a follow-up, or brought up to date when someone taps it.

use std::time::Duration;

use serenity::all::MessageId;

use super::{LiveToken, Surface, TrackedMessage};
use crate::discord::ids;
use crate::model::{Slot, Subject, Timestamp};

/// A token that lasts this much longer can still post a turn's nudge.
const LONG_ENOUGH: Duration = Duration::from_secs(2 * 60);

impl Surface {
    /// Whether a new card is needed, and there is no token with which to post it.
    pub fn waits_for_token(&self, subject: &Subject, now: Timestamp) -> bool {
        self.needs_new_card(subject, now) && !self.may_post(subject, now)
    }

    /// Whether a later tap may have something to put right, so that the row must outlast the game.
    pub fn waits_for_tap(&self, subject: &Subject) -> bool {
        let is_behind = match &self.state.live {
            Some(live) => !live.shows(self.row.wanted_version),
            None => subject.needs_card(),
        };
        self.has_only_tokens(subject) && (is_behind || !self.state.old_messages.is_empty())
    }

    pub fn has_never_shown_turn(&self, subject: &Subject) -> bool {
        let turn = subject.game().map_or(0, |game| game.turn());
        self.has_only_tokens(subject) && self.state.shown_turn < turn
    }

    /// Whether this is a board in a place from which its game cannot be played.
    pub fn is_elsewhere(&self, subject: &Subject) -> bool {
        let channel = self.state.live.as_ref().map(|live| ids::from_channel(live.channel));
        subject.is_outside() && channel != Some(subject.place().channel)
    }

    pub fn knows(&mut self, id: MessageId) -> bool {
        self.state.knows(id)
    }

    /// Takes the token of a tap that has left this message as it was.
    pub fn take_token_for(&mut self, id: MessageId, token: LiveToken) {
        if let Some(message) = self.state.message(id) {
            message.live_token = Some(token);
        }
    }

    /// Takes a token for follow-ups, unless the present one is better. Follow-ups are drawn as replies
    /// to the token's original, so one from a card is better than one from a private message.
    pub fn take_token(&mut self, token: LiveToken, now: Timestamp) {
        let is_ample = |own: &LiveToken| own.has_follow_ups(2) && now + LONG_ENOUGH < own.expires;
        let keeps_own = self.state.live_token.as_ref().is_some_and(|own| {
            let is_better = own.follow_ups.is_some() && own.original && !token.original;
            own.token == token.token || (is_better && is_ample(own))
        });
        if token.has_follow_ups(1) && !keeps_own {
            self.state.live_token = Some(token);
        }
    }

    pub(super) fn has_only_tokens(&self, subject: &Subject) -> bool {
        self.slot() == Slot::Card && subject.is_outside()
    }

    pub(super) fn can_reach(&self, it: &TrackedMessage, subject: &Subject, now: Timestamp) -> bool {
        !self.has_only_tokens(subject) || it.has_token(now)
    }

    pub(super) fn note_turn_shown(&mut self, subject: &Subject) {
        if let Some(game) = subject.game().filter(|_| self.has_only_tokens(subject)) {
            self.state.shown_turn = self.state.shown_turn.max(game.turn());
        }
    }
}
