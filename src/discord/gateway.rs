//! The connection to Discord's gateway. It has a thread of its own, because serenity spins without
//! yielding on a socket that Discord has closed for good, and that must not hold up the bot's work.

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

/// How long the shards get to say goodbye. One that spins never does.
const FAREWELL: Duration = Duration::from_secs(2);

pub(super) struct Gateway {
    shards: Arc<ShardManager>,
    refusals: BoxStream<'static, Result<(), GatewayError>>,
    _thread: Detached,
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
            .worker_threads(1)
            .thread_name("gateway")
            .enable_all()
            .build()?;
        let (shards, refusals) = {
            let _there = runtime.enter();
            ShardManager::new(options)
        };
        let thread = Detached(Some(runtime));
        bot.presence.watch(&shards);
        shards.initialize().context("cannot start the shards")?;
        Ok(Self { shards, refusals: refusals.boxed(), _thread: thread })
    }

    /// Returns when the gateway has turned the bot away.
    pub async fn refusal(&mut self) -> Option<GatewayError> {
        self.refusals.next().await?.err()
    }

    pub async fn disconnect(&mut self) {
        tokio::time::timeout(FAREWELL, self.shards.shutdown_all()).await.ok();
    }
}

/// A runtime that is not waited for when it is dropped.
struct Detached(Option<Runtime>);

impl Drop for Detached {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}
