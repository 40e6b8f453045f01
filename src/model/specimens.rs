//! Matches for tests.

use super::{
    ChannelId, GameId, GameOptions, Match, Name, Place, PlayerId, Realm, Record, Stage, Timestamp,
};
use crate::game::{BySide, Game};

/// Ana against Bo, accepted.
pub fn accepted(game: Game) -> Match {
    let name = |name: &str| Some(Name { display: name.into(), username: name.to_lowercase() });
    Match {
        id: GameId(36_i64.pow(8)),
        place: Place { realm: Realm::Server(1), channel: ChannelId(2) },
        created_at: Timestamp(0),
        host: PlayerId(3),
        guest: Some(PlayerId(4)),
        names: BySide { host: name("Ana"), guest: name("Bo") },
        preferences: BySide::default(),
        language: None,
        record: Record {
            stage: Stage::Accepted,
            ..Record::new(game, GameOptions::default().terms(true))
        },
    }
}
