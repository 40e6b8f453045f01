//! Queues for costly work, with a bound for each person, so that nobody can slow the bot for others.

use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::model::{GameId, PlayerId};
use crate::referee::Refusal;
use crate::sync::{CpuQueue, KeyGuard, KeyedMutex};

/// How many requests one person may have in their queue.
const LONGEST_QUEUE: usize = 10;
/// A person can see a heavy job's answer, and ask again, just before that job releases its lock.
/// So one more job may wait this long.
const HEAVY_WAIT: Duration = Duration::from_millis(500);
/// With two, one person's long replay never keeps another's waiting.
const REPLAY_THREADS: usize = 2;

#[derive(Clone, Copy)]
pub enum Cost {
    /// Quick, such as a move or `/help`. It never waits.
    Light,
    /// Reads many rows or deals fleets. A person's are served one after another.
    Queued,
    /// Takes seconds or megabytes. A person has one at a time.
    Heavy,
}

pub struct Queues {
    queued: KeyedMutex<PlayerId>,
    heavy: KeyedMutex<PlayerId>,
    /// One export is in memory at a time, whoever it is for.
    pub exports: Semaphore,
    /// Replays and reviews. They queue apart from the computer, so that neither holds up the other.
    pub replays: CpuQueue,
    /// The turns that the computer is working on.
    pub(super) computer_turns: KeyedMutex<(GameId, usize)>,
}

impl Default for Queues {
    fn default() -> Self {
        Self {
            queued: KeyedMutex::default(),
            heavy: KeyedMutex::default(),
            exports: Semaphore::new(1),
            replays: CpuQueue::with_at_least(REPLAY_THREADS),
            computer_turns: KeyedMutex::default(),
        }
    }
}

impl Queues {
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
