//! The bot as Discord sees it: commands, buttons and messages. Only this module names serenity or
//! poise.

mod commands;
mod computer;
mod control;
mod delivery;
mod exchange;
mod games_meant;
mod gateway;
mod health;
mod hindsight;
mod ids;
mod meters;
mod monitor;
mod operator;
mod pages;
mod play;
mod records;
mod register;
mod rest;
mod rollback;
mod serve;
mod shares;
mod start;
mod switchboard;
mod taps;
mod timers;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use gateway::Closes;

use crate::model::{Clock, GameId, PlayerId, Shards};
use crate::referee::Referee;
use crate::store::Store;
use crate::sync::{CpuQueue, KeyedMutex};

#[cfg(test)]
pub use commands::Commands;
pub use operator::{Outcome, Step, adopt, check, check_channel, other_application};
pub use start::run;

/// What every interaction and every background task shares. No game lives here.
struct Bot {
    user: PlayerId,
    shards: Shards,
    clock: Clock,
    store: Store,
    referee: Referee,
    sender: rest::Sender,
    refresher: delivery::Refresher,
    links: gateway::Links,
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
