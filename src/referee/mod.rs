//! What people can do. Each action is: lock, load, apply, commit. Nothing here knows of Discord.

mod aiming;
mod alarms;
mod challenge;
mod change;
mod computer;
mod daily;
mod dealing;
mod departure;
mod finish;
mod learning;
mod limits;
mod locked;
mod moves;
mod new_game;
mod outside;
mod presence;
mod recount;
mod refusal;
mod rematch;
mod rollback;
mod rulings;
mod seasons;
mod settings;
mod sharing;
mod threads;
mod ties;
mod tournament;

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;

pub use aiming::Gather;
pub use alarms::Reachability;
pub use challenge::Challenge;
pub use change::{Change, Committed};
pub use computer::Solo;
pub use daily::Solving;
pub use moves::{Arrange, Move};
pub use refusal::{Error, Refusal};
pub use tournament::NewTournament;

use crate::model::{
    ChannelId, Clock, Game, GameId, Person, Place, Realm, RoleId, Shards, ThreadKind,
};
use crate::store::Store;
use crate::sync::{CpuQueue, KeyedMutex};
use refusal::Result;

pub struct Referee {
    store: Store,
    clock: Clock,
    shards: Shards,
    changes: UnboundedSender<Change>,
    computer_queue: CpuQueue,
    learned: learning::Learned,
    /// Dealing has a queue of its own, so that it does not wait for the computer's moves.
    dealing_queue: CpuQueue,
    recounts: KeyedMutex<Realm>,
    making_puzzle: tokio::sync::Mutex<()>,
}

/// Who acts, and from where.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    pub place: Place,
    /// The channel that the place is a thread of.
    pub parent: Option<ChannelId>,
    /// The server that the place is in, if that has not added the bot.
    pub outside_server: Option<i64>,
    /// Discord shows the bot's answers here to the actor alone, even those that are meant for everyone.
    pub is_hidden: bool,
    /// The actor has added the app to their account, so the bot can send them DMs.
    pub has_installed: bool,
    /// The kind of thread that the bot can make in that place, if any.
    pub threads: Option<ThreadKind>,
    pub locale: String,
    pub server_locale: Option<String>,
    pub roles: Vec<RoleId>,
    pub manages_server: bool,
    pub manages_events: bool,
    /// The action arrived over a link that had stalled, so it may have been sent much earlier.
    pub link_stalled: bool,
}

impl Referee {
    /// Every commit is announced on `changes`.
    pub fn new(
        store: Store,
        clock: Clock,
        shards: Shards,
        changes: UnboundedSender<Change>,
    ) -> Self {
        let (computer_queue, dealing_queue) =
            (CpuQueue::with_at_least(1), CpuQueue::with_at_least(1));
        let (learned, recounts, making_puzzle) = Default::default();
        Self {
            store,
            clock,
            shards,
            changes,
            computer_queue,
            learned,
            dealing_queue,
            recounts,
            making_puzzle,
        }
    }

    /// Announces a game without changing it, so that it can be shown again.
    pub fn unchanged(&self, game: impl Into<Arc<Game>>) -> Committed {
        Committed::new(game.into(), Vec::new(), self.changes.clone())
    }

    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.store.game(id).await?.ok_or(Refusal::NoSuchGame)?)
    }
}
