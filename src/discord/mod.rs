//! The bot as Discord sees it: commands, buttons and messages. Only this module names serenity or
//! poise.

mod commands;
mod control;
mod delivery;
mod exchange;
mod gates;
mod gateway;
mod ids;
mod pages;
mod phrases;
mod play;
mod presence;
mod sender;
mod start;
mod taps;
mod timers;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use start::run;

use crate::model::{Clock, PlayerId, Shards};
use crate::referee::Referee;
use crate::store::Store;

/// What every interaction and every background task shares. No game lives here.
struct Bot {
    user: PlayerId,
    shards: Shards,
    clock: Clock,
    store: Store,
    referee: Referee,
    sender: sender::Sender,
    refresher: delivery::Refresher,
    presence: presence::Presence,
    /// The work that a shutdown waits for.
    tasks: TaskTracker,
    stopping: CancellationToken,
}
