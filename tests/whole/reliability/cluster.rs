//! The bot as it is deployed: one process on SQLite, or two on PostgreSQL.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use fake_discord::{FakeDiscord, Settings};

use crate::harness::{Bot, Database};

pub struct Cluster {
    /// First, so that they stop before Discord does.
    bots: Vec<Bot>,
    pub discord: Arc<FakeDiscord>,
    pub database: Database,
}

impl Cluster {
    /// `rate` is shared out between the processes as their `DISCORD_RATE`.
    pub async fn start(database: Database, settings: Settings, rate: Option<u32>) -> Self {
        let shards = if database.is_sqlite() { 1 } else { 2 };
        let discord = Arc::new(FakeDiscord::start(Settings { shards, ..settings }).await);
        let bot = |shard| {
            Bot::binary(&[
                ("DISCORD_TOKEN", discord.token()),
                ("DISCORD_API_URL", discord.url()),
                ("DISCORD_RATE", rate.map_or(String::new(), |rate| (rate / shards).to_string())),
                ("DATABASE_URL", database.url()),
                ("SHARDS", format!("{shard}/{shards}")),
            ])
        };
        let bots = (0..shards).map(bot).collect();
        discord.ready().await;
        Self { bots, discord, database }
    }

    pub fn processes(&self) -> usize {
        self.bots.len()
    }

    pub async fn kill(&mut self, process: usize) {
        self.bots[process].stop().await;
    }

    /// Counts sessions, since Discord may not have noticed yet that the old one is dead.
    pub async fn revive(&mut self, process: usize) {
        let before = self.discord.stats().identifies;
        self.bots[process].resume();
        for _ in 0..3000 {
            if self.discord.stats().identifies > before {
                return self.discord.ready().await;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("process {process} did not come back");
    }
}

/// Without a server it says so, past the test runner's capture.
pub async fn postgres_or_skip(what: &str) -> Option<Database> {
    let database = Database::postgres().await;
    if database.is_none() {
        writeln!(std::io::stderr(), "skipped {what}: TEST_POSTGRES_URL is not set").ok();
    }
    database
}
