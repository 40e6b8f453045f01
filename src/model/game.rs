//! A game: its state, together with who plays it, where, and on what terms.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Act, BankUse, BoardKind, ChannelId, GameId, Level, Name, Pairing, Place, PlayerId, Preferences,
    Realm, Shots, Slot, Terms, Thread, Timer, Timestamp, Unrated,
};
use crate::game::{BySide, Cell, Ending, GameState, Layout, Phase, PublicView, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    pub created_at: Timestamp,
    pub host: PlayerId,
    /// `None` while a challenge is open to anyone.
    pub guest: Option<PlayerId>,
    pub names: BySide<Option<Name>>,
    pub preferences: BySide<Preferences>,
    /// The language that the server has chosen.
    pub language: Option<String>,
    /// Whether each player has another game or challenge open.
    pub has_other_games: BySide<bool>,
    pub record: GameRecord,
}

/// The part of a game that is stored as JSON. It names sides, never people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    /// Counts changes, so that an out-of-date message can be recognised.
    pub version: u32,
    /// Numbers the requests to notify someone. A request for nobody withdraws the one before.
    #[serde(rename = "summons")]
    pub reposts: u32,
    /// Whom the latest request is for: by a new card that pings them, or by a new board in their DMs.
    #[serde(rename = "summoned")]
    pub to_ping: BySide<bool>,
    #[serde(default)]
    pub to_notify_by_dm: BySide<bool>,
    #[serde(default)]
    pub last_acts: BySide<Option<Act>>,
    /// Whether this turn has a nudge. The first release pinged as each turn began, so a turn that it
    /// began has none, unless the game is quiet.
    #[serde(default)]
    pub nudges: bool,
    pub timer: Timer,
    /// Who has offered to call the game off.
    pub call_off: Option<Side>,
    /// Who has withdrawn such an offer in this turn. They cannot make another until the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_off_withdrawn: Option<Side>,
    /// The cells that the player to move has chosen, and not yet fired.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gathered: Vec<Cell>,
    /// What each player last typed into a form, if that was refused.
    #[serde(default)]
    pub refused_text: BySide<Option<TypedText>>,
    #[serde(default, skip_serializing_if = "BankUse::is_untouched")]
    pub bank_use: BankUse,
    pub stage: Stage,
    pub terms: Terms,
    pub unrated: Option<Unrated>,
    pub pairing: Option<Pairing>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<Thread>,
    /// The channel that the game's own is a thread of, as far as anyone has acted there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<ChannelId>,
    #[serde(default, skip_serializing_if = "Outside::is_blank")]
    pub outside: Outside,
    /// The challenge was made by `Play anyone`, so its host wants anyone in the server to find it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_for_whole_server: bool,
    /// The Discord locales last seen, for messages that answer no interaction.
    pub locales: BySide<Option<String>>,
    pub server_locale: Option<String>,
    #[serde(rename = "game")]
    pub state: GameState,
    /// The computer's level, if it is the guest.
    pub computer: Option<Level>,
    pub drafts: BySide<Option<Draft>>,
    pub ended_at: Option<Timestamp>,
    pub ratings: Option<BySide<RatingChange>>,
    pub rematch: Option<GameId>,
    /// If this game is a rematch, how often each player had beaten the other before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<BySide<u32>>,
    /// What has been posted to the game's channel from outside its server.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<Recap>,
    /// The turn that a restored backup took the game back to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rolled_back: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Challenge,
    Accepted,
    Declined,
    Withdrawn,
    Lapsed,
}

/// What is kept of a game outside, besides what every game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outside {
    /// The server that the game's channel is in, if any.
    pub server: Option<i64>,
    /// Whether each player has shown that the bot can send them a DM.
    pub takes_dms: BySide<bool>,
    /// When a player last acted in the game's own channel, and so left a token there.
    pub token_at: Option<Timestamp>,
}

impl Outside {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// A way to look back at a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recap {
    Replay,
    Review,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedText(pub String);

/// Hides the text, so that a log line cannot leak a fleet.
impl fmt::Debug for TypedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TypedText(..)")
    }
}

/// A layout that its player is still arranging.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub layout: Layout,
    /// Counts changes, so that `Ready` takes the draft that was shown and no other.
    pub revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
    pub provisional: bool,
}

impl RatingChange {
    /// What everyone has before their first rated game of a season.
    const STARTING_RATING: f64 = 1500.0;

    /// Whether this is the player's first rating. No game leaves a rating exactly at the start.
    pub fn is_first(self) -> bool {
        self.before == Self::STARTING_RATING
    }

    /// The difference between the two ratings after rounding, as people see them.
    pub fn gain(self) -> i64 {
        (self.after.round() - self.before.round()) as i64
    }
}

impl GameRecord {
    pub fn new(state: GameState, terms: Terms) -> Self {
        Self {
            version: 0,
            unrated: terms.unrated(state.public().rules()),
            pairing: None,
            locales: BySide::default(),
            server_locale: None,
            reposts: 1,
            to_ping: BySide { host: false, guest: true },
            to_notify_by_dm: BySide::default(),
            last_acts: BySide::default(),
            nudges: false,
            thread: None,
            timer: Timer::default(),
            call_off: None,
            call_off_withdrawn: None,
            gathered: Vec::new(),
            refused_text: BySide::default(),
            bank_use: BankUse::default(),
            parent: None,
            outside: Outside::default(),
            is_for_whole_server: false,
            score: None,
            shared: Vec::new(),
            stage: Stage::Challenge,
            terms,
            state,
            computer: None,
            drafts: BySide::default(),
            ended_at: None,
            ratings: None,
            rematch: None,
            rolled_back: None,
        }
    }
}

impl Game {
    pub fn players(&self) -> BySide<Option<PlayerId>> {
        BySide::from_fn(|side| self.player(side))
    }

    pub fn player(&self, side: Side) -> Option<PlayerId> {
        BySide { host: Some(self.host), guest: self.guest }[side]
            .filter(|&player| player != PlayerId::ERASED)
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side) == Some(player))
    }

    pub fn is_computer(&self, side: Side) -> bool {
        side == Side::Guest && self.record.computer.is_some()
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_computer(Side::Guest) && self.awaits(Side::Guest)
    }

    /// Such a game is against the computer, so only its host ever sees its card.
    pub fn is_in_dms(&self) -> bool {
        self.place.realm == Realm::Direct(self.host)
    }

    pub fn view(&self) -> &PublicView {
        self.record.state.public()
    }

    /// How many turns have been played.
    pub fn turn(&self) -> usize {
        self.view().turns().len()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.view().phase() {
            Phase::Over(ending) => Some(ending),
            Phase::Placing { .. } | Phase::Battle { .. } => None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.record.stage, Stage::Challenge | Stage::Accepted) && self.ending().is_none()
    }

    /// Whether the game is played in a thread that the bot made, and may therefore archive.
    pub fn is_in_own_thread(&self) -> bool {
        match (self.record.thread, &self.record.pairing) {
            (Some(thread), _) => thread != Thread::Wanted,
            // The first release stored no `thread`. A tournament's game that got none was made quiet.
            (None, Some(pairing)) => {
                !pairing.wants_thread && self.record.terms.shots == Shots::Post
            }
            (None, None) => false,
        }
    }

    /// The channel that holds the challenge, if the game has moved to a thread on it.
    pub fn parent_channel(&self) -> Option<ChannelId> {
        let Some(Thread::OnChallenge { parent }) = self.record.thread else { return None };
        Some(parent)
    }

    /// The lasting message in a player's DMs that shows their ships.
    pub fn dm_board(&self, side: Side) -> Slot {
        if self.is_in_dms() { Slot::Card } else { Slot::Board(side, BoardKind::Dm) }
    }

    /// Every message that shows a player's ships.
    pub fn boards(&self, side: Side) -> [Slot; 2] {
        [self.dm_board(side), Slot::Board(side, BoardKind::Ephemeral)]
    }

    /// Whose private message a slot is, if anyone's.
    pub fn owner_of(&self, slot: Slot) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.boards(side).contains(&slot))
    }

    /// Whether the game is waiting for this side to act.
    pub fn awaits(&self, side: Side) -> bool {
        match (self.record.stage, self.view().phase()) {
            (Stage::Challenge, _) => side == Side::Guest,
            (Stage::Accepted, Phase::Placing { ready }) => !ready[side],
            (Stage::Accepted, Phase::Battle { to_move }) => side == to_move,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RatingChange;

    #[test]
    fn a_rating_loads_exactly_as_it_was_stored() {
        for step in 1..1_000 {
            let after = 1500.0 + f64::from(step) / 7.0;
            let change = RatingChange { before: 1.111111111111111e50, after, provisional: false };
            let stored = serde_json::to_string(&change).unwrap();
            assert_eq!(serde_json::from_str::<RatingChange>(&stored).unwrap(), change);
        }
    }
}
