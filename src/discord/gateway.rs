//! The connection to Discord's gateway.
//!
//! After some closes serenity spins on the dead socket without yielding, until its next heartbeat
//! fails. That must hold up neither the bot's work nor another shard, so the gateway has a runtime
//! of its own, with a thread for each shard.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serenity::all::{GatewayError, GatewayIntents, ShardManager, ShardManagerOptions};
use tokio::runtime::{Builder, Runtime};

use super::Bot;
use super::commands::Commands;
use super::events::Listener;

/// How long the shards get to say goodbye, one after another. The rest are hung up on.
const FAREWELL: Duration = Duration::from_secs(2);
const NUDGE_EVERY: Duration = Duration::from_millis(500);

pub(super) struct Gateway {
    shards: Arc<ShardManager>,
    refusals: BoxStream<'static, Result<(), GatewayError>>,
    threads: Threads,
}

impl Gateway {
    /// serenity's `Client` is not used, because it falls back to Discord's own gateway address.
    pub fn connect(bot: &Arc<Bot>, url: String, commands: Commands) -> anyhow::Result<Self> {
        let options = ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![Arc::new(Listener::new(Arc::clone(bot), commands))],
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: *bot.shards.own().start(),
            shard_init: bot.shards.count(),
            shard_total: bot.shards.total(),
            ws_url: Arc::new(url.into()),
            http: Arc::new(bot.sender.http()),
            intents: GatewayIntents::GUILDS,
            presence: None,
        };
        let runtime = Builder::new_multi_thread()
            .worker_threads(bot.shards.count() as usize)
            .thread_name("gateway")
            .enable_all()
            .build()?;
        let (shards, refusals) = {
            let _there = runtime.enter();
            ShardManager::new(options)
        };
        let threads = Threads(Some(runtime));
        bot.presence.watch(&shards);
        shards.initialize().context("cannot start the shards")?;
        Ok(Self { shards, refusals: refusals.boxed(), threads })
    }

    /// Keeps the shards running, and returns when the gateway has turned the bot away.
    pub async fn tend(&mut self) -> Option<GatewayError> {
        loop {
            match tokio::time::timeout(NUDGE_EVERY, self.refusals.next()).await {
                Ok(refusal) => return refusal?.err(),
                Err(_) => self.threads.nudge(),
            }
        }
    }

    pub async fn disconnect(&mut self) {
        tokio::time::timeout(FAREWELL, self.shards.shutdown_all()).await.ok();
        self.threads.stop();
    }
}

/// A runtime that is not waited for when it stops.
struct Threads(Option<Runtime>);

impl Threads {
    /// Wakes a sleeping thread, which takes over the sockets if the one that had them now spins.
    fn nudge(&self) {
        if let Some(runtime) = &self.0 {
            runtime.spawn(async {});
        }
    }

    fn stop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.stop();
    }
}
