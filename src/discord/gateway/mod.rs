//! The connection to Discord's gateway: one session for each shard, and a new one when it ends.
//!
//! serenity's `Client` is not used. It falls back to Discord's own address, identifies every five
//! seconds for ever, and takes over a minute to notice a connection that has died silently.

mod events;
mod fatal_closes;
mod identifies;
mod reachability;
mod register_commands;
mod servers;
mod session;
mod shard;
mod unparsed;

use std::sync::Arc;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use events::Listener;
pub use fatal_closes::FatalCloses;
pub use identifies::GatewayInfo;
pub use reachability::Links;
pub use register_commands::{learn_commands, register_commands};
pub use servers::follow_servers;

use identifies::Identifies;
use shard::Shard;

/// serenity's socket and HTTP client log whole events and requests, even in their warnings.
pub const LOGS_WITH_SECRETS: &[&str] = &["serenity::gateway::ws", "serenity::http::"];

pub struct Gateway {
    shards: JoinSet<anyhow::Result<()>>,
    stopping: CancellationToken,
}

impl Gateway {
    pub fn connect(links: &Arc<Links>, listener: Listener, info: GatewayInfo) -> Self {
        let (listener, identifies) = (Arc::new(listener), Arc::new(Identifies::new(info)));
        let (mut shards, stopping) = (JoinSet::new(), CancellationToken::new());
        for id in links.app.shards.own() {
            let shard = Shard {
                id,
                links: Arc::clone(links),
                listener: Arc::clone(&listener),
                identifies: Arc::clone(&identifies),
                stopping: stopping.clone(),
            };
            shards.spawn(shard.stay_connected());
        }
        Self { shards, stopping }
    }

    /// Returns when a shard has failed in a way that reconnecting cannot fix.
    pub async fn failure(&mut self) -> Option<anyhow::Error> {
        self.shards.join_next().await?.map_or_else(|panic| Some(panic.into()), Result::err)
    }

    pub async fn disconnect(self) {
        let Self { mut shards, stopping } = self;
        stopping.cancel();
        while shards.join_next().await.is_some() {}
    }
}
