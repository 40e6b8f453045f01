//! Each person's share of the costly work, so that nobody can slow the bot for everyone else.

use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::discord::control::{Control, GameAction};
use crate::model::{PlayerId, TournamentAction};
use crate::referee::Refusal;
use crate::sync::{KeyGuard, KeyedMutex};

/// How many requests one person may have in their queue.
const LONGEST_QUEUE: usize = 10;
/// A person sees a heavy job's answer a moment before the bot learns that it has arrived. So one
/// more job may wait this long for it.
const HEAVY_WAIT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Cost {
    /// A move, which never waits.
    Light,
    /// Reads many rows or deals fleets. A person's are served one after another.
    Queued,
    /// Takes seconds or megabytes. A person has one at a time.
    Heavy,
}

impl Cost {
    /// `path` is the command's name, and then its subcommand's.
    pub fn of_command(path: &str) -> Self {
        match path {
            "fire" | "fleet" | "resign" | "help" => Self::Light,
            "replay" | "review" | "privacy export" => Self::Heavy,
            _ => Self::Queued,
        }
    }

    pub fn of_control(control: &Control) -> Self {
        match control {
            Control::Game(_, GameAction::Replay | GameAction::Review(_)) | Control::DeleteData => {
                Self::Heavy
            }
            Control::Game(_, GameAction::Accept | GameAction::Shuffle | GameAction::Rematch)
            | Control::Tournament(_, TournamentAction::Start)
            | Control::Leaderboard { .. }
            | Control::History { .. } => Self::Queued,
            _ => Self::Light,
        }
    }
}

pub struct Shares {
    queued: KeyedMutex<PlayerId>,
    heavy: KeyedMutex<PlayerId>,
    /// One export is in memory at a time, whoever it is for.
    pub exports: Semaphore,
}

impl Default for Shares {
    fn default() -> Self {
        Self {
            queued: KeyedMutex::default(),
            heavy: KeyedMutex::default(),
            exports: Semaphore::new(1),
        }
    }
}

impl Shares {
    /// Waits for the person's turn, which lasts until the result is dropped.
    pub async fn admit(
        &self,
        person: PlayerId,
        cost: Cost,
    ) -> Result<Option<KeyGuard<PlayerId>>, Refusal> {
        let turn = match cost {
            Cost::Light => return Ok(None),
            Cost::Queued => self.queued.lock_unless_crowded(person, LONGEST_QUEUE).await,
            Cost::Heavy => {
                timeout(HEAVY_WAIT, self.heavy.lock_unless_crowded(person, 2)).await.ok().flatten()
            }
        };
        turn.map(Some).ok_or(Refusal::Busy)
    }
}
