//! Games outside: in a chat between people, or in a server that has not added the bot. The bot can
//! write there only through the token of someone's tap or command.

use std::time::Duration;

use super::{Game, Place, Realm, ShardKey, Timestamp};
use crate::game::Side;

/// How long an interaction's token is used: a minute short of Discord's fifteen.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

impl Game {
    pub fn is_outside(&self) -> bool {
        self.place.realm == Realm::Outside
    }

    /// Whether the game can be played from a place. A move on a game outside must be made in its own
    /// channel, since only that brings a token with which to tell the opponent.
    pub fn can_be_played_from(&self, place: Place) -> bool {
        !self.is_outside() || place.channel == self.place.channel
    }

    /// The server that the game's channel is in, whether or not the bot is a member.
    pub fn server(&self) -> Option<i64> {
        match self.place.realm {
            Realm::Server(id) => Some(id),
            Realm::Direct(_) | Realm::Outside => self.record.outside.server,
        }
    }

    /// Picks the shard that carries the taps in the game's channel.
    pub fn channel_shard_key(&self) -> ShardKey {
        self.server().map_or(self.place.realm.shard_key(), ShardKey::of)
    }

    /// Notes the ways to reach the players that an act in this place has shown.
    pub fn note_reach(&mut self, side: Side, place: Place, has_installed: bool, now: Timestamp) {
        if self.is_outside() {
            self.record.outside.takes_dms[side] |= has_installed;
            if self.can_be_played_from(place) {
                self.record.outside.token_at = Some(now);
            }
        }
    }

    /// Once every token has expired, nobody can be pinged outside. Those who can be reached are sent
    /// a DM instead, and the ping of the others waits for the next tap.
    pub fn notify_by_dm_if_tokens_have_expired(&mut self, now: Timestamp) {
        if self.record.outside.token_at.is_none_or(|at| now < at + TOKEN_LIFE) {
            return;
        }
        let record = &mut self.record;
        for side in Side::BOTH.into_iter().filter(|&side| record.outside.takes_dms[side]) {
            record.to_notify_by_dm[side] |= std::mem::take(&mut record.to_ping[side]);
        }
    }
}
