//! A thread that the bot makes for one game.

use serde::{Deserialize, Serialize};

use super::ChannelId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thread {
    /// It is still to be started on the game's card.
    Wanted,
    /// It was started on the game's challenge, which stays in the `parent` channel. Discord gives
    /// such a thread the id of that message.
    OnChallenge { parent: ChannelId },
    /// It was made for a tournament's game, or for the game that this one is a rematch of.
    Standalone,
}

/// An announcement channel has threads of its own kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThreadKind {
    #[default]
    Ordinary,
    Announcement,
}
