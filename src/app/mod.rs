//! What keeps games going.

mod computer;
pub mod queues;
mod timers;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::discord::{delivery, gateway, rest};
use crate::model::{Clock, GameId, PlayerId, Shards};
use crate::ops::health;
use crate::referee::Referee;
use crate::store::Store;
use crate::sync::{CpuQueue, KeyedMutex};

/// What every interaction and every background task shares. No game lives here.
pub struct Bot {
    pub user: PlayerId,
    pub shards: Shards,
    pub clock: Clock,
    pub store: Store,
    pub referee: Referee,
    pub sender: rest::Sender,
    pub refresher: delivery::Refresher,
    pub links: gateway::Links,
    pub health: health::Health,
    /// The turns that the computer is thinking about.
    pub thinking: KeyedMutex<(GameId, usize)>,
    /// Replays and reviews queue apart from the computer, so that neither holds up the other.
    pub replay_queue: CpuQueue,
    pub shares: queues::Shares,
    /// The work that a shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}
