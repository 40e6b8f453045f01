//! The connection to Discord's gateway, and where each event goes.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context as _;
use futures_util::{FutureExt, Stream};
use parking_lot::Mutex;
use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, Context, EventHandler, GatewayError,
    GatewayIntents, Guild, Interaction, InteractionId, Ready, ResumedEvent, ShardManager,
    ShardManagerOptions, UnavailableGuild,
};

use super::commands::Commands;
use super::delivery::Page;
use super::exchange::Exchange;
use super::phrases::say;
use super::switchboard::Input;
use super::{Bot, ids};
use crate::referee::Error;

/// How many interactions are remembered, to spot one that is delivered twice.
const REMEMBERED: usize = 2048;

/// Connects this process's shards. The stream yields when the gateway has turned the bot away.
///
/// serenity's `Client` is not used, because it falls back to Discord's own gateway address.
pub(super) fn connect(
    bot: &Arc<Bot>,
    url: String,
    commands: Commands,
) -> anyhow::Result<(Arc<ShardManager>, impl Stream<Item = Result<(), GatewayError>> + use<>)> {
    let handler = Arc::new(Handler { bot: Arc::clone(bot), commands, seen: Mutex::default() });
    let (manager, refusals) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: vec![handler],
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: *bot.shards.own().start(),
        shard_init: bot.shards.count(),
        shard_total: bot.shards.total(),
        ws_url: Arc::new(url.into()),
        http: Arc::new(bot.sender.http()),
        intents: GatewayIntents::GUILDS,
        presence: None,
    });
    bot.presence.watch(&manager);
    manager.initialize().context("cannot start the shards")?;
    Ok((manager, refusals))
}

struct Handler {
    bot: Arc<Bot>,
    commands: Commands,
    seen: Mutex<VecDeque<InteractionId>>,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, servers = ready.guilds.len(), "connected");
        self.connected(&context).await;
        let listed: Vec<_> = ready.guilds.iter().map(|guild| ids::from_guild(guild.id)).collect();
        if let Err(fault) = self.bot.call_the_roll(context.shard_id.0, &listed).await {
            tracing::warn!(%fault, "cannot look for servers that have removed the bot");
        }
    }

    async fn resume(&self, context: Context, _: ResumedEvent) {
        self.connected(&context).await;
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.bot.presence.heard_from(ids::from_guild(guild.id));
    }

    /// With `unavailable` it is an outage of the server, and no removal.
    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        if !guild.unavailable {
            self.bot.presence.removed_from(ids::from_guild(guild.id));
        }
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let _unfinished = self.bot.tasks.token();
        let exchange = Exchange::new(Arc::clone(&self.bot), &interaction);
        let Some(exchange) = exchange.filter(|_| self.is_new(interaction.id())) else { return };
        self.bot.presence.heard_from(exchange.actor.place.realm);
        let work = async {
            let since = Instant::now();
            let served = AssertUnwindSafe(self.serve(&context, &exchange, &interaction));
            let outcome = served.catch_unwind().await;
            super::meters::interaction(&interaction, &outcome, since);
            match outcome {
                Ok(Ok(())) => {}
                Ok(Err(error)) => exchange.explain(error).await,
                Err(_) => exchange.whisper(Page::from(say!(exchange.voice(), "fault"))).await,
            }
        };
        match interaction {
            Interaction::Autocomplete(_) => work.await,
            _ => exchange.reply.in_time(&self.bot.sender, work).await,
        }
    }
}

impl Handler {
    async fn connected(&self, context: &Context) {
        self.bot.presence.reconnected(context.shard_id.0);
        // The timer loop tries again, and reports a failure.
        self.bot.beat().await.ok();
    }

    async fn serve(
        &self,
        context: &Context,
        exchange: &Exchange,
        interaction: &Interaction,
    ) -> Result<(), Error> {
        match interaction {
            Interaction::Component(tap) => match &tap.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    exchange.tap(values.first().map_or("", String::as_str), Input::default()).await
                }
                ComponentInteractionDataKind::ChannelSelect { values } => {
                    let channels = values.iter().copied().map(ids::from_channel).collect();
                    exchange.tap(&tap.data.custom_id, Input { channels, typed: None }).await
                }
                _ => exchange.tap(&tap.data.custom_id, Input::default()).await,
            },
            Interaction::Modal(form) => {
                let typed =
                    form.data.components.iter().flat_map(|row| &row.components).find_map(|field| {
                        match field {
                            ActionRowComponent::InputText(input) => input.value.as_deref(),
                            _ => None,
                        }
                    });
                exchange
                    .tap(
                        &form.data.custom_id,
                        Input { typed: Some(typed.unwrap_or_default()), channels: Vec::new() },
                    )
                    .await
            }
            _ => match self.bot.presence.manager() {
                Some(manager) => self.commands.run(context, &manager, exchange, interaction).await,
                None => Ok(()),
            },
        }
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
