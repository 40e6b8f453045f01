//! What keeps games going when nobody taps anything: the timer loop, the computer's turn, and the
//! queues for costly work. Nothing here knows of Discord.

mod computer;
mod queues;
mod timers;

use std::sync::Arc;

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use computer::start_computer_turn;
pub use queues::{Cost, Queues};
pub use timers::{Connection, run_timers};

use crate::model::{Clock, PlayerId, Shards};
use crate::ops::Health;
use crate::referee::Referee;
use crate::store::Store;

/// What handlers and background loops share. It has no methods, and no game lives here.
pub struct App {
    /// The bot's own account, which plays as the computer.
    pub bot_user: PlayerId,
    pub shards: Shards,
    pub clock: Clock,
    pub store: Store,
    pub referee: Referee,
    pub health: Arc<Health>,
    pub queues: Queues,
    /// Tells the loop that does servers' stored tasks, which so needs no query of its own while idle.
    pub task_is_due: Notify,
    /// The work that a shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}
