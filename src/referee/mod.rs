//! What people can do. Each action is: lock, load, apply, commit. Nothing here knows of Discord.

mod alarms;
mod challenge;
mod computer;
mod dealing;
mod departure;
mod finish;
mod knockout;
mod limits;
mod locked;
mod moves;
mod new_game;
mod refusal;
mod rollback;
mod settings;
mod tournament;

use std::sync::Arc;

pub use alarms::Reachability;
pub use challenge::Challenge;
pub use computer::Solo;
pub use moves::{Arrange, Move};
pub use refusal::{Error, Refusal};
pub use tournament::NewTournament;

use crate::model::{ChannelId, Clock, Game, GameId, Person, Place, Shards};
use crate::store::{Store, SurfaceRow};
use crate::sync::CpuQueue;

pub struct Referee {
    store: Store,
    clock: Clock,
    shards: Shards,
    /// For the computer's moves.
    computer_queue: CpuQueue,
    /// Apart from those, which take longer.
    dealing_queue: CpuQueue,
}

/// Who acts, and from where.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    pub place: Place,
    /// The channel that the place is a thread of.
    pub parent: Option<ChannelId>,
    pub locale: String,
    pub server_locale: Option<String>,
    pub manages_server: bool,
    pub manages_events: bool,
    /// The action came over a link that had stalled, so it may be older than it seems.
    pub held_up: bool,
}

/// A game or a tournament as it was committed, and the surfaces that are now behind it.
pub struct Change<T: ?Sized = Game> {
    pub subject: Arc<T>,
    pub surfaces: Vec<SurfaceRow>,
}

impl From<Game> for Change {
    /// No change at all.
    fn from(game: Game) -> Self {
        Self { subject: Arc::new(game), surfaces: Vec::new() }
    }
}

impl Referee {
    pub fn new(store: Store, clock: Clock, shards: Shards) -> Self {
        let (computer_queue, dealing_queue) =
            (CpuQueue::with_at_least(1), CpuQueue::with_at_least(1));
        Self { store, clock, shards, computer_queue, dealing_queue }
    }

    pub async fn game(&self, id: GameId) -> Result<Game, Error> {
        Ok(self.store.game(id).await?.ok_or(Refusal::NoSuchGame)?)
    }
}
