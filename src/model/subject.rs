//! The game or tournament that a message shows, and what delivery needs to know about it.

use std::sync::Arc;

use super::{Game, Place, Shots, Stage, SubjectId, Tournament, TurnRange};
use crate::game::PublicView;

#[derive(Clone)]
pub enum Subject {
    Game(Arc<Game>),
    Tournament(Arc<Tournament>),
}

impl From<Arc<Game>> for Subject {
    fn from(game: Arc<Game>) -> Self {
        Self::Game(game)
    }
}

impl From<Arc<Tournament>> for Subject {
    fn from(tournament: Arc<Tournament>) -> Self {
        Self::Tournament(tournament)
    }
}

impl Subject {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Tournament(_) => None,
        }
    }

    pub fn id(&self) -> SubjectId {
        match self {
            Self::Game(game) => game.id.into(),
            Self::Tournament(tournament) => tournament.id.into(),
        }
    }

    pub fn place(&self) -> Place {
        match self {
            Self::Game(game) => game.place,
            Self::Tournament(tournament) => tournament.place,
        }
    }

    pub fn version(&self) -> u32 {
        match self {
            Self::Game(game) => game.record.version,
            Self::Tournament(tournament) => tournament.record.version,
        }
    }

    /// How many messages that notify have been asked for. A tournament has its card, and a second
    /// for its champion.
    pub fn reposts(&self) -> u32 {
        match self {
            Self::Game(game) => game.record.reposts,
            Self::Tournament(tournament) => 1 + u32::from(tournament.champion().is_some()),
        }
    }

    pub fn is_open(&self) -> bool {
        match self {
            Self::Game(game) => game.is_open(),
            Self::Tournament(tournament) => tournament.is_open(),
        }
    }

    pub fn is_outside(&self) -> bool {
        self.game().is_some_and(Game::is_outside)
    }

    /// A declined, withdrawn or lapsed challenge, or a cancelled tournament, is not reposted when
    /// its card is gone.
    pub fn needs_card(&self) -> bool {
        match self {
            Self::Game(game) => matches!(game.record.stage, Stage::Challenge | Stage::Accepted),
            Self::Tournament(tournament) => !tournament.record.cancelled,
        }
    }

    /// The game's view, if all of its turns stay in the channel.
    pub fn posted_turns(&self) -> Option<&PublicView> {
        self.game().filter(|game| game.record.terms.shots != Shots::Quiet).map(Game::view)
    }

    /// The turns for a message that does not continue from an earlier card.
    pub fn recent(&self) -> TurnRange {
        self.game().map_or(TurnRange::Opening, |game| TurnRange::recent(game.view()))
    }

    pub fn is_latest(&self, range: TurnRange) -> bool {
        self.game().is_none_or(|game| range.is_latest(game.view()))
    }
}
