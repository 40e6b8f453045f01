//! When and where a player last did something in a game.

use serde::{Deserialize, Serialize};

use super::{Place, Realm, Timestamp};

/// The two places that a game can be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chat {
    Channel,
    Dm,
}

/// A tap or a command that was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub at: Timestamp,
    pub chat: Chat,
}

impl Act {
    pub fn new(place: Place, at: Timestamp) -> Self {
        let chat = if let Realm::Direct(_) = place.realm { Chat::Dm } else { Chat::Channel };
        Self { at, chat }
    }
}
