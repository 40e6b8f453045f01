//! Whether a player is at a game, and where to notify them if they are not.

use std::time::Duration;

use super::{Act, Alarm, Chat, Game, PlayerId, Timestamp};
use crate::game::{BySide, Ending, Side};

/// A player is present for this long after they act in a game.
pub(super) const PRESENT_FOR: Duration = Duration::from_secs(60);
/// For this long, they are taken to be still looking at it.
const LOOKING_FOR: Duration = Duration::from_secs(15);

impl Game {
    /// A player who acts no longer needs a notification that has yet to be sent.
    pub fn note_act(&mut self, side: Side, act: Act) {
        self.record.last_acts[side] = Some(act);
        self.record.to_ping[side] = false;
        self.record.to_notify_by_dm[side] = false;
    }

    /// Whether an act would add little to the last one. That holds for the taps with which a quick
    /// player aims, since the shot that follows is noted anyway.
    pub fn has_recent_act_like(&self, side: Side, act: Act) -> bool {
        let is_like = |last: Act| last.chat == act.chat && act.at < last.at + PRESENT_FOR / 2;
        self.awaits(side) && self.record.last_acts[side].is_some_and(is_like)
    }

    pub fn has_acted_since(&self, player: PlayerId, time: Timestamp) -> bool {
        let last = self.side_of(player).and_then(|side| self.record.last_acts[side]);
        last.is_some_and(|last| last.at > time)
    }

    pub fn is_away(&self, side: Side, now: Timestamp) -> bool {
        self.record.last_acts[side].is_none_or(|last| last.at + PRESENT_FOR <= now)
    }

    pub fn last_chat(&self, side: Side) -> Chat {
        self.record.last_acts[side].map_or(Chat::Channel, |last| last.chat)
    }

    /// Starts the clock on a turn. Its player is notified now if they are away, and otherwise once
    /// they have not moved for a while.
    pub fn begin_turn(&mut self, to_move: Side, now: Timestamp) {
        self.start_timer(now);
        self.record.pairing.iter_mut().for_each(|pairing| pairing.start_share(to_move, now));
        let is_away = self.is_away(to_move, now);
        self.notify(|_, side| side == to_move && is_away);
        self.record.nudges = true;
        self.record.timer.last_alarm = is_away.then_some(Alarm::Nudge);
    }

    /// No nudge can follow an ending, so it notifies everyone who may not be looking.
    pub fn notify_of_ending(&mut self, ending: Ending, now: Timestamp) {
        self.notify(|game, side| {
            ending == (Ending::OutOfTime { winner: side.other() })
                || game.record.last_acts[side].is_none_or(|last| last.at + LOOKING_FOR <= now)
        });
    }

    /// Asks for a new message that notifies these sides, since an edit notifies nobody. It replaces
    /// any such request that is still waiting.
    pub fn notify(&mut self, sides: impl Fn(&Self, Side) -> bool) {
        let chats = BySide::from_fn(|side| self.chat_to_notify(side).filter(|_| sides(self, side)));
        self.record.to_ping = BySide::from_fn(|side| chats[side] == Some(Chat::Channel));
        self.record.to_notify_by_dm = BySide::from_fn(|side| chats[side] == Some(Chat::Dm));
        self.record.reposts += 1;
    }

    fn chat_to_notify(&self, side: Side) -> Option<Chat> {
        let preferences = &self.preferences[side];
        let chat = match preferences.notify {
            // Such a game has only its card.
            _ if self.is_in_dms() => Chat::Channel,
            Some(Chat::Dm) if self.record.outside.takes_dms[side] => Chat::Dm,
            _ if self.is_outside() => Chat::Channel,
            preferred => preferred.unwrap_or(self.last_chat(side)),
        };
        let is_person = self.player(side).is_some() && !self.is_computer(side);
        (is_person && preferences.pings).then_some(chat)
    }
}
