//! The connection to Discord's gateway, and where each event goes.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock, Weak};

use anyhow::Context as _;
use futures_util::{FutureExt, Stream};
use parking_lot::Mutex;
use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, Context, EventHandler, GatewayError,
    GatewayIntents, Interaction, InteractionId, Ready, ShardManager, ShardManagerOptions,
};

use super::Bot;
use super::commands::Commands;
use super::delivery::Page;
use super::exchange::Exchange;
use super::phrases::say;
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
    let handler = Arc::new(Handler {
        bot: Arc::clone(bot),
        commands,
        manager: OnceLock::new(),
        seen: Mutex::default(),
    });
    let (manager, refusals) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: vec![handler.clone()],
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
    handler.manager.get_or_init(|| Arc::downgrade(&manager));
    manager.initialize().context("cannot start the shards")?;
    Ok((manager, refusals))
}

struct Handler {
    bot: Arc<Bot>,
    commands: Commands,
    manager: OnceLock<Weak<ShardManager>>,
    seen: Mutex<VecDeque<InteractionId>>,
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, servers = ready.guilds.len(), "connected");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let _unfinished = self.bot.tasks.token();
        let exchange = Exchange::new(Arc::clone(&self.bot), &interaction);
        let Some(exchange) = exchange.filter(|_| self.is_new(interaction.id())) else { return };
        let work = async {
            match AssertUnwindSafe(self.serve(&context, &exchange, &interaction))
                .catch_unwind()
                .await
            {
                Ok(Ok(())) => {}
                Ok(Err(error)) => exchange.explain(error).await,
                Err(_) => exchange.whisper(Page::from(say!(exchange.voice, "fault"))).await,
            }
        };
        match interaction {
            Interaction::Autocomplete(_) => work.await,
            _ => exchange.reply.in_time(&self.bot.sender, work).await,
        }
    }
}

impl Handler {
    async fn serve(
        &self,
        context: &Context,
        exchange: &Exchange,
        interaction: &Interaction,
    ) -> Result<(), Error> {
        match interaction {
            Interaction::Component(tap) => match &tap.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    exchange.tap(values.first().map_or("", String::as_str), None).await
                }
                _ => exchange.tap(&tap.data.custom_id, None).await,
            },
            Interaction::Modal(form) => {
                let typed =
                    form.data.components.iter().flat_map(|row| &row.components).find_map(|field| {
                        match field {
                            ActionRowComponent::InputText(input) => input.value.as_deref(),
                            _ => None,
                        }
                    });
                exchange.tap(&form.data.custom_id, Some(typed.unwrap_or_default())).await
            }
            _ => match self.manager.get().and_then(Weak::upgrade) {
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
