//! Follows which servers the bot is in, which of them are down, and which channels they have.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::GuildId;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::discord::ids;
use crate::discord::rest::{self, Body, Call, Failure, Sender};
use crate::model::{ChannelId, Realm};
use crate::ops::metrics::During;
use crate::store::Fault;

/// A new session is told of each server within this time, unless that is down or has removed the bot.
const TIME_TO_ARRIVE: Duration = Duration::from_secs(5);
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(30);
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// What the gateway says of servers. It is acted on in the order that it came in.
pub enum ServerEvent {
    NewSession { shard: u32, listed: Vec<GuildId> },
    Available(GuildId, Vec<ChannelId>),
    Unavailable(GuildId),
    Removed(GuildId),
    ChannelDeleted(GuildId, ChannelId),
}

/// A server with an open game or tournament, which a new session has not heard of yet.
#[derive(Clone, Copy)]
struct Awaited {
    listed: bool,
    until: Instant,
}

struct Servers {
    app: Arc<App>,
    sender: Arc<Sender>,
    awaited: HashMap<GuildId, Awaited>,
}

pub async fn follow_servers(
    app: Arc<App>,
    sender: Arc<Sender>,
    mut events: UnboundedReceiver<ServerEvent>,
) {
    let mut servers = Servers { app: app.clone(), sender, awaited: HashMap::new() };
    while !events.is_closed() {
        let event = timeout(LOOK_EVERY, events.recv()).await.ok().flatten();
        while let Some(event) = &event
            && let Err(fault) = servers.apply(event).await
        {
            app.health.fault(During::Timer, "cannot note a change in a server", &fault);
            sleep(LOOK_EVERY).await;
        }
        // A server's arrival may still be in the queue.
        if events.is_empty()
            && let Err(fault) = servers.look_for_missing().await
        {
            app.health.fault(During::Timer, "cannot look for missing servers", &fault);
        }
    }
}

impl Servers {
    async fn apply(&mut self, event: &ServerEvent) -> Result<(), Fault> {
        let now = self.app.clock.now();
        match *event {
            ServerEvent::NewSession { shard, ref listed } => {
                let until = Instant::now() + TIME_TO_ARRIVE;
                let busy = self.app.store.active_servers(self.app.shards, shard).await?;
                for server in busy.into_iter().filter_map(ids::guild) {
                    self.awaited
                        .insert(server, Awaited { listed: listed.contains(&server), until });
                }
            }
            ServerEvent::Available(server, ref channels) => {
                self.awaited.remove(&server);
                let realm = ids::from_guild(server);
                self.app.store.end_server_outage(realm, now).await?;
                self.forget_deleted_channels(realm, channels).await?;
            }
            ServerEvent::Unavailable(server) => {
                self.awaited.remove(&server);
                self.stop_clocks_in(server).await?;
            }
            ServerEvent::Removed(server) => {
                self.leave(server).await?;
                self.awaited.remove(&server);
            }
            ServerEvent::ChannelDeleted(server, deleted) => {
                let realm = ids::from_guild(server);
                self.app.referee.forget_channel(realm, deleted).await?;
            }
        }
        Ok(())
    }

    /// Takes deleted channels out of a server's settings. One that is not `listed` may be newer than
    /// the list, so Discord is asked about it.
    async fn forget_deleted_channels(
        &self,
        server: Realm,
        listed: &[ChannelId],
    ) -> Result<(), Fault> {
        let chosen = self.app.store.settings(server).await?.channels;
        for channel in chosen.into_iter().filter(|it| !listed.is_empty() && !listed.contains(it)) {
            let look = self.sender.send(Call::Channel(ids::channel(channel)), Body::default());
            if let Ok(Err(Failure::Gone)) = timeout(rest::TIMEOUT, look).await {
                self.app.referee.forget_channel(server, channel).await?;
            }
        }
        Ok(())
    }

    /// Calling games off cannot be undone. So it takes both a session that does not list the server,
    /// and Discord's word that the bot is not in it.
    async fn look_for_missing(&mut self) -> Result<(), Fault> {
        let overdue = self.awaited.iter().filter(|(_, awaited)| awaited.until <= Instant::now());
        let overdue: Vec<_> = overdue.map(|(&server, awaited)| (server, awaited.listed)).collect();
        for &(server, _) in &overdue {
            self.stop_clocks_in(server).await?;
        }
        for (server, listed) in overdue {
            match if listed { Some(true) } else { self.is_member(server).await } {
                Some(true) => {}
                Some(false) => self.leave(server).await?,
                None => {
                    let until = Instant::now() + ASK_AGAIN_AFTER;
                    self.awaited.insert(server, Awaited { listed, until });
                    continue;
                }
            }
            self.awaited.remove(&server);
        }
        Ok(())
    }

    async fn is_member(&self, server: GuildId) -> Option<bool> {
        let asking = self.sender.send_unlogged(Call::Server(server), Body::default());
        match timeout(rest::TIMEOUT, asking).await.ok()? {
            Ok(_) => Some(true),
            Err(failed) if failed.is_not_a_member() => Some(false),
            Err(failed) => {
                self.app
                    .health
                    .warn("cannot find out whether a server has removed the bot", &failed);
                None
            }
        }
    }

    async fn stop_clocks_in(&self, server: GuildId) -> Result<(), Fault> {
        if self.app.store.begin_server_outage(ids::from_guild(server), self.app.clock.now()).await?
        {
            tracing::warn!(%server, "a server is unavailable, so its clocks are stopped");
        }
        Ok(())
    }

    async fn leave(&self, server: GuildId) -> Result<(), Fault> {
        tracing::info!(%server, "a server has removed the bot");
        self.app.referee.call_off_server(ids::from_guild(server)).await?;
        self.app.store.end_server_outage(ids::from_guild(server), self.app.clock.now()).await
    }
}
