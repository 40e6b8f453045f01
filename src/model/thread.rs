//! A thread that the bot makes for one game.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Game, Shots};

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

impl Game {
    /// Whether the game is played in a thread that the bot made, and may therefore archive.
    pub fn is_in_own_thread(&self) -> bool {
        match (self.record.thread, &self.record.pairing) {
            (Some(thread), _) => thread != Thread::Wanted,
            // Schema 1 has no `thread`. A tournament's game that got none was made quiet.
            (None, Some(pairing)) => {
                !pairing.wants_thread && self.record.terms.shots == Shots::Post
            }
            (None, None) => false,
        }
    }

    /// The channel that holds the challenge, if the game has moved to a thread on it.
    pub fn parent_channel(&self) -> Option<ChannelId> {
        let Some(Thread::OnChallenge { parent }) = self.record.thread else { return None };
        Some(parent)
    }
}
