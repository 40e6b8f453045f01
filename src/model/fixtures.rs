//! Games for tests.

use super::{
    ChannelId, Game, GameId, GameOptions, GameRecord, Name, Place, PlayerId, Realm, Stage,
    Timestamp,
};
use crate::game::{BySide, GameState};

/// Ana against Bo, accepted.
pub fn accepted(game: GameState) -> Game {
    let name = |name: &str| Some(Name { display: name.into(), username: name.to_lowercase() });
    Game {
        id: GameId(36_i64.pow(8)),
        place: Place { realm: Realm::Server(1), channel: ChannelId(2) },
        created_at: Timestamp(0),
        host: PlayerId(3),
        guest: Some(PlayerId(4)),
        names: BySide { host: name("Ana"), guest: name("Bo") },
        preferences: BySide::default(),
        language: None,
        has_other_games: BySide::default(),
        record: GameRecord {
            stage: Stage::Accepted,
            ..GameRecord::new(game, GameOptions::default().terms(true))
        },
    }
}
