//! The bot as Discord sees it: commands, buttons and messages. Only this module names serenity or
//! poise.

mod account;
mod channel_check;
mod closes;
mod commands;
mod computer;
mod control;
mod delivery;
mod events;
mod exchange;
mod games_meant;
mod gateway;
mod health;
mod hindsight;
mod ids;
mod links;
mod meters;
mod monitor;
mod ownership;
mod pages;
mod phrases;
mod play;
mod records;
mod register;
mod rollback;
mod sender;
mod serve;
mod servers;
mod shares;
mod start;
mod switchboard;
mod taps;
mod timers;
mod unparsed;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use account::check;
pub use channel_check::{Outcome, Step, check_channel};
pub use closes::Closes;
pub use ownership::{adopt, other_application};
pub use start::run;

use crate::keyed_mutex::KeyedMutex;
use crate::model::{Clock, GameId, PlayerId, Shards};
use crate::referee::{CpuQueue, Referee};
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
    links: links::Links,
    health: health::Health,
    /// The turns that the computer is thinking about.
    thinking: KeyedMutex<(GameId, usize)>,
    /// Replays and reviews queue apart from the computer, so that neither holds up the other.
    replay_queue: CpuQueue,
    shares: shares::Shares,
    /// The work that a shutdown waits for.
    tasks: TaskTracker,
    stopping: CancellationToken,
}
