//! The one excuse for a stale message: the bot cannot know that it exists.
//!
//! Each needs evidence of its own: Discord lost every answer that named it, or a kill cut its post
//! short. Forgetting a message, or never getting round to it, leaves neither.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use fake_discord::{FakeDiscord, Message};
use serde_json::Value;
use sqlx::Row;

use super::stored;
use crate::harness::Database;

/// A call that was on its way at a kill lands within this.
const IN_FLIGHT: Duration = Duration::from_secs(1);

pub struct Excuses {
    discord: Arc<FakeDiscord>,
    /// The messages that the bot had a record of after some kill.
    known: HashSet<u64>,
    /// The posts that were begun and not finished at a kill, by game, slot and ticket, with the time
    /// in which each can have landed.
    cut_short: BTreeMap<(i64, i64, i64), Range<Instant>>,
}

impl Excuses {
    pub fn new(discord: Arc<FakeDiscord>) -> Self {
        Self { discord, known: HashSet::new(), cut_short: BTreeMap::new() }
    }

    pub async fn note_kill(&mut self, killed: Instant, database: &Database) {
        let rows = stored::rows(database, "SELECT subject, slot, notes FROM surfaces").await;
        let (since_1970, now) = (SystemTime::UNIX_EPOCH.elapsed().unwrap(), Instant::now());
        for row in rows {
            let notes: String = row.get("notes");
            self.known.extend(notes.split('"').filter_map(|text| text.parse::<u64>().ok()));
            let notes: Value = serde_json::from_str(&notes).unwrap();
            let tickets = notes["tickets"].as_array().into_iter().flatten();
            for post in tickets.filter(|ticket| ticket["message"].is_null()) {
                let taken = Duration::from_millis(post["taken"].as_u64().unwrap());
                let begun = now - since_1970.saturating_sub(taken) - Duration::from_millis(20);
                let key = (row.get("subject"), row.get("slot"), post["number"].as_i64().unwrap());
                if begun < killed {
                    self.cut_short.insert(key, begun..killed + IN_FLIGHT);
                }
            }
        }
    }

    /// Why the bot never learned a message's id, if it did not. `place` is 0 for the channel, then
    /// the host's DMs and the guest's. A post that was cut short excuses one message at most.
    pub fn claim(&mut self, game: i64, place: usize, message: &Message) -> Option<&'static str> {
        if message.edits > 0 || self.known.contains(&message.id) {
            return None;
        }
        if self.discord.withheld(message.id) {
            return Some("stray messages whose id was in a lost answer");
        }
        let slot = 1 << place;
        let mut posts = self.cut_short.range((game, slot, 0)..(game, slot + 1, 0));
        let (&post, _) = posts.find(|(_, time)| time.contains(&message.shown_at))?;
        self.cut_short.remove(&post).map(|_| "stray messages posted at a kill")
    }
}
