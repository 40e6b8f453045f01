//! What people can do. Each action is: lock, load, apply, commit. Nothing here knows of Discord.

mod alarms;
mod challenge;
mod computer;
mod finish;
mod launch;
mod limits;
mod moves;
mod refusal;
mod sitting;
mod workshop;

use std::sync::Arc;

pub use alarms::QUARANTINE;
pub use challenge::Challenge;
pub use computer::Solo;
pub use moves::{Arrange, Move};
pub use refusal::{Error, Refusal};
pub use workshop::Workshop;

use crate::model::{Clock, GameId, Match, Person, Place, Shards};
use crate::store::{Store, SurfaceRow};

pub struct Referee {
    store: Store,
    clock: Clock,
    shards: Shards,
    workshop: Workshop,
}

/// Who acts, and from where.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    pub place: Place,
}

/// A match as it was committed, and the surfaces that are now behind it.
pub struct Change {
    pub game: Arc<Match>,
    pub surfaces: Vec<SurfaceRow>,
}

impl From<Match> for Change {
    /// No change at all.
    fn from(game: Match) -> Self {
        Self { game: Arc::new(game), surfaces: Vec::new() }
    }
}

impl Referee {
    pub fn new(store: Store, clock: Clock, shards: Shards) -> Self {
        Self { store, clock, shards, workshop: Workshop::default() }
    }

    pub async fn game(&self, id: GameId) -> Result<Match, Error> {
        Ok(self.store.game(id).await?.ok_or(Refusal::NoSuchGame)?)
    }
}
