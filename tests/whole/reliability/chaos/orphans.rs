//! The one excuse for a stale message: the bot cannot know that it exists.
//!
//! The excuse needs evidence from outside the bot, for that very message. Forgetting a message, or
//! never getting round to it, leaves none.

use std::time::{Duration, Instant};

use fake_discord::{FakeDiscord, Message};
use sqlx::Row;

use super::stored;
use crate::harness::Database;

/// How long the bot may take from a post to its note of it.
const TIME_TO_NOTE: Duration = Duration::from_secs(1);
/// A call that was on its way at a kill lands within this.
const IN_FLIGHT: Duration = Duration::from_millis(250);

pub struct Kill {
    at: Instant,
    /// All that the next process found written about messages.
    notes: String,
}

impl Kill {
    pub async fn new(at: Instant, database: &Database) -> Self {
        let rows = stored::rows(database, "SELECT notes FROM surfaces").await;
        Self { at, notes: rows.iter().map(|row| row.get::<String, _>("notes")).collect() }
    }

    fn cut_off(&self, message: &Message) -> bool {
        (self.at - TIME_TO_NOTE..self.at + IN_FLIGHT).contains(&message.shown_at)
    }
}

/// Why the bot never learned a message's id, if it did not.
pub fn excuse(message: &Message, discord: &FakeDiscord, kills: &[Kill]) -> Option<&'static str> {
    let id = message.id.to_string();
    if message.edits > 0 || kills.iter().any(|kill| kill.notes.contains(&id)) {
        None
    } else if discord.withheld(message.id) {
        Some("duplicates whose id was in a lost answer")
    } else {
        kills.iter().any(|kill| kill.cut_off(message)).then_some("duplicates posted at a kill")
    }
}
