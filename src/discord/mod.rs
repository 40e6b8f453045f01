//! The bot as Discord sees it: commands, buttons and messages. Only this module names serenity or
//! poise.

mod closes;
mod commands;
mod computer;
mod control;
mod delivery;
mod events;
mod exchange;
mod gates;
mod gateway;
mod hindsight;
mod ids;
mod meters;
mod monitor;
mod pages;
mod phrases;
mod play;
mod presence;
mod records;
mod sender;
mod start;
mod switchboard;
mod taps;
mod timers;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use closes::Closes;
pub use start::{check, run};

use crate::model::{Clock, GameId, PlayerId, Shards};
use crate::referee::{Referee, Workshop};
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
    /// The turns that the computer is thinking about.
    thinking: gates::Gates<(GameId, usize)>,
    /// Replays and reviews queue apart from the computer, so that neither holds up the other.
    studio: Workshop,
    /// The work that a shutdown waits for.
    tasks: TaskTracker,
    stopping: CancellationToken,
}
