//! Where each of the gateway's events goes. They arrive on the gateway's threads, and are handled
//! on the bot's main thread.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{Context, Event, Interaction, InteractionId, ShardManager, UnknownEvent};
use tokio::runtime::Handle;
use tokio::sync::mpsc::UnboundedSender;

use super::reachability::Links;
use super::servers::ServerEvent;
use super::unparsed;
use crate::discord::application::Application;
use crate::discord::delivery::Responder;
use crate::discord::handlers::{self, Arrival, Commands, Framework, Request};
use crate::discord::ids;
use crate::ops::metrics::{self, During};
use crate::phrases::{Language, say};

/// How many interactions are remembered, to spot one that is delivered twice.
const REMEMBERED: usize = 2048;

pub struct Listener {
    links: Arc<Links>,
    application: Arc<Application>,
    commands: Arc<Commands>,
    servers: UnboundedSender<ServerEvent>,
    runtime: Handle,
    seen: Mutex<VecDeque<InteractionId>>,
}

impl Listener {
    /// The bot's work is done on the runtime that calls this.
    pub fn new(
        links: Arc<Links>,
        application: Arc<Application>,
        commands: Commands,
        servers: UnboundedSender<ServerEvent>,
    ) -> Self {
        let (commands, runtime) = (commands.into(), Handle::current());
        Self { links, application, commands, servers, runtime, seen: Mutex::default() }
    }

    pub fn receive(&self, event: Event, context: Context, manager: &Arc<ShardManager>) {
        let shard = context.shard_id.0;
        let framework = || Framework {
            commands: Arc::clone(&self.commands),
            context,
            manager: Arc::clone(manager),
        };
        match event {
            Event::InteractionCreate(event) => self.serve(event.interaction, framework()),
            Event::Resumed(_) => self.resumed(shard),
            Event::Ready(event) => {
                let listed = event.ready.guilds.iter().map(|guild| guild.id).collect();
                self.pass_on(ServerEvent::NewSession { shard, listed });
            }
            Event::GuildCreate(event) => {
                self.welcome(event.guild.system_channel_id.map(|system_channel| Arrival {
                    server: event.guild.id,
                    system_channel,
                    joined_at: event.guild.joined_at,
                    locale: event.guild.preferred_locale.clone(),
                }));
                let channels = event.guild.channels.into_keys().map(ids::from_channel).collect();
                self.pass_on(match event.guild.unavailable {
                    true => ServerEvent::Unavailable(event.guild.id),
                    false => ServerEvent::Available(event.guild.id, channels),
                });
            }
            Event::GuildDelete(event) => self.pass_on(match event.guild.unavailable {
                true => ServerEvent::Unavailable(event.guild.id),
                false => ServerEvent::Removed(event.guild.id),
            }),
            Event::ChannelDelete(event) => {
                let channel = ids::from_channel(event.channel.id);
                self.pass_on(ServerEvent::ChannelDeleted(event.channel.guild_id, channel));
            }
            Event::Unknown(event) => self.receive_unparsed(&event, shard, framework()),
            _ => {}
        }
    }

    fn receive_unparsed(&self, event: &UnknownEvent, shard: u32, framework: Framework) {
        let (name, data) = (event.kind.as_str(), &event.value);
        let pass_on = |event: Option<ServerEvent>| event.map(|event| self.pass_on(event));
        let read = match name {
            "INTERACTION_CREATE" => unparsed::interaction(data).map(|it| self.serve(it, framework)),
            "RESUMED" => return self.resumed(shard),
            "READY" => pass_on(unparsed::new_session(shard, data)),
            "GUILD_CREATE" => {
                self.welcome(unparsed::arrival(data));
                pass_on(unparsed::server_created(data))
            }
            "GUILD_DELETE" => pass_on(unparsed::server_deleted(data)),
            "CHANNEL_DELETE" => pass_on(unparsed::channel_deleted(data)),
            _ => None,
        };
        if read.is_none() {
            // The event itself is not logged: it may hold a token or a fleet.
            metrics::unreadable_event();
            self.links.app.health.warn("cannot read an event from Discord", &name);
            if name == "INTERACTION_CREATE" {
                self.apologise(data);
            }
        }
    }

    fn resumed(&self, shard: u32) {
        tracing::info!(shard, "resumed");
        self.links.connected(shard);
    }

    fn pass_on(&self, event: ServerEvent) {
        if let ServerEvent::NewSession { shard, listed } = &event {
            tracing::info!(shard, servers = listed.len(), "connected");
            self.links.connected(*shard);
        }
        self.servers.send(event).ok();
    }

    fn serve(&self, interaction: Interaction, framework: Framework) {
        let link_stalled = self.links.is_stalled(framework.context.shard_id.0);
        let Links { app, delivery, .. } = &*self.links;
        if !self.is_new(interaction.id()) {
            return;
        }
        let (app, application, delivery) =
            (app.clone(), self.application.clone(), delivery.clone());
        self.spawn(async move {
            let request = Request::new(app, application, delivery, &interaction, link_stalled);
            if let Some(request) = request.await {
                handlers::serve(&request, &framework, &interaction).await
            }
        });
    }

    fn welcome(&self, arrival: Option<Arrival>) {
        let Some(arrival) = arrival.filter(|it| it.is_recent(self.links.app.clock.now())) else {
            return;
        };
        let (links, application) = (self.links.clone(), self.application.clone());
        self.spawn(async move {
            let Links { app, delivery, .. } = &*links;
            if let Err(fault) =
                handlers::welcome(app, &delivery.sender, &application, arrival).await
            {
                app.health.fault(During::Refresh, "cannot welcome a server", &fault);
            }
        });
    }

    /// Tells whoever made an interaction that cannot be read that it was the bot's fault.
    fn apologise(&self, interaction: &Value) {
        const ANSWERED_WITH_A_MESSAGE: [u64; 3] = [2, 3, 5];
        if let Ok(id) = InteractionId::deserialize(&interaction["id"])
            && let Some(token) = interaction["token"].as_str()
            && ANSWERED_WITH_A_MESSAGE.iter().any(|&kind| interaction["type"] == kind)
        {
            let responder = Responder::new(self.links.delivery.sender.clone(), id, token);
            let text = say!(Language::first_of([interaction["locale"].as_str()]), "fault");
            self.spawn(async move { responder.apologise(text).await });
        }
    }

    fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.links.app.tasks.spawn_on(work, &self.runtime);
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock();
        if seen.contains(&id) {
            return false;
        }
        seen.truncate(REMEMBERED - 1);
        seen.push_front(id);
        true
    }
}
