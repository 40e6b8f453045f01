//! A game's part in a tournament: its round, its time, and what came of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Format, ThreadKind, Timer, Timestamp, TournamentId};
use crate::game::{BySide, Side};

/// The game's host is the better seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub tournament: TournamentId,
    pub name: String,
    #[serde(default)]
    pub format: Format,
    /// How many rounds there are before this one, and after it.
    #[serde(default)]
    pub rounds_before: u32,
    pub rounds_left: u32,
    /// Runs out with the `share` of whoever is awaited. Without shares, it runs out with the round.
    pub timer: Timer,
    #[serde(default)]
    pub share: Option<TimeShare>,
    /// The game is to be played in a thread that has not been made yet.
    pub wants_thread: bool,
    #[serde(default)]
    pub thread_kind: ThreadKind,
    /// There is none if the tie is one game.
    #[serde(default)]
    pub best_of: Option<u8>,
    /// The games of the tie that each side has won, with this one once it is over.
    #[serde(default)]
    pub wins: BySide<u8>,
    /// Whom the game went to, once it is over. The fields below are set then too.
    pub goes_on: Option<Side>,
    #[serde(default)]
    pub interruption: Option<Interruption>,
    #[serde(default)]
    pub tie_break: Option<TieBreak>,
    /// The tie has no further game.
    #[serde(default)]
    pub decides_tie: bool,
    #[serde(default)]
    pub is_loser_out: bool,
}

/// Each player's half of the round, which runs whenever the game waits for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeShare {
    whole_ms: u64,
    left_ms: BySide<u64>,
}

/// What ended a game, other than its shots or a player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Interruption {
    Resigned(Side),
    Agreed,
    RoundOver,
    Cancelled,
    Kicked(Side),
    Awarded(Side),
}

/// The first thing that tells the players of a game without a winner apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    GotReady,
    MoreHits,
    BetterSeed,
}

impl TimeShare {
    pub fn half_of(round: Duration) -> Self {
        let whole_ms = round.as_millis() as u64 / 2;
        Self { whole_ms, left_ms: BySide::from_fn(|_| whole_ms) }
    }

    pub fn whole(self) -> Duration {
        Duration::from_millis(self.whole_ms)
    }

    /// As it was when that side last acted.
    pub fn left(self, side: Side) -> Duration {
        Duration::from_millis(self.left_ms[side])
    }
}

impl Pairing {
    pub fn start_share(&mut self, side: Side, now: Timestamp) {
        if let Some(share) = self.share {
            self.timer = Timer::new(now, share.left(side));
        }
    }

    /// Stores how much time a side has left. That is never more than before, even if an outage has
    /// pushed the deadline back.
    pub fn stop_share(&mut self, side: Side, now: Timestamp) {
        if let Some(share) = &mut self.share {
            let left = self.timer.deadline.since(now).as_millis() as u64;
            share.left_ms[side] = share.left_ms[side].min(left);
        }
    }
}
