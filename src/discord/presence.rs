//! Where the bot is: which shards are connected, and which servers have removed it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::{ConnectionStage, ShardManager};
use tokio::time::Instant;

use super::Bot;
use crate::model::{Realm, Shards};
use crate::store::Fault;

const HEARTBEAT: Duration = Duration::from_secs(1);
/// Calling games off cannot be undone, so a server that a new session does not list gets this long
/// to show up after all.
const ROLL_CALL: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Presence {
    manager: OnceLock<Weak<ShardManager>>,
    /// Each connected shard, and its last heartbeat on this connection.
    connected: Mutex<HashMap<u32, Option<Instant>>>,
    /// Servers whose games are to be called off, and from when.
    departed: Mutex<HashMap<Realm, Instant>>,
}

impl Presence {
    pub fn watch(&self, manager: &Arc<ShardManager>) {
        self.manager.get_or_init(|| Arc::downgrade(manager));
    }

    pub fn manager(&self) -> Option<Arc<ShardManager>> {
        self.manager.get()?.upgrade()
    }

    /// Makes the shard's next heartbeat count any gap before it.
    pub fn reconnected(&self, shard: u32) {
        self.connected.lock().insert(shard, None);
    }

    pub fn connected_shards(&self) -> usize {
        self.connected.lock().len()
    }

    pub fn is_connected(&self, shards: Shards) -> bool {
        self.connected_shards() == shards.count() as usize
    }

    pub fn removed_from(&self, server: Realm) {
        self.departed.lock().insert(server, Instant::now());
    }

    pub fn heard_from(&self, server: Realm) {
        self.departed.lock().remove(&server);
    }

    /// Asks serenity, which sends no event for most of the ways that a connection ends.
    async fn look(&self) -> HashMap<u32, Option<Instant>> {
        let Some(manager) = self.manager() else { return HashMap::new() };
        let runners = manager.runners.lock().await;
        let up = runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        let mut connected = self.connected.lock();
        *connected =
            up.map(|(shard, _)| (shard.0, connected.get(&shard.0).copied().flatten())).collect();
        connected.clone()
    }
}

impl Bot {
    /// Writes the heartbeats that are due, which records any outage that has just ended.
    pub(super) async fn beat(&self) -> Result<(), Fault> {
        for (shard, last) in self.presence.look().await {
            if last.is_none_or(|last| last.elapsed() >= HEARTBEAT) {
                self.store.heartbeat(shard, last.is_none(), self.clock.now()).await?;
                self.presence
                    .connected
                    .lock()
                    .entry(shard)
                    .and_modify(|beat| *beat = Some(Instant::now()));
            }
        }
        Ok(())
    }

    /// Finds the servers that removed the bot while it was away: those with games, but not `listed`.
    pub(super) async fn call_the_roll(&self, shard: u32, listed: &[Realm]) -> Result<(), Fault> {
        let busy = self.store.busy_servers(self.shards, shard).await?;
        let missing = busy.into_iter().filter(|server| !listed.contains(server));
        self.presence
            .departed
            .lock()
            .extend(missing.map(|server| (server, Instant::now() + ROLL_CALL)));
        Ok(())
    }

    /// Calls off the games in servers that have removed the bot.
    pub(super) async fn leave(&self) -> Result<(), Fault> {
        let departed = self.presence.departed.lock().clone();
        for (server, _) in departed.into_iter().filter(|&(_, from)| from <= Instant::now()) {
            self.referee.abandon(server).await?;
            self.presence.departed.lock().remove(&server);
        }
        Ok(())
    }
}
