//! Where each of the gateway's events goes. They arrive on its threads, and the work that they call
//! for is done on the bot's.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use parking_lot::Mutex;
use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, Context, EventHandler, Guild, Interaction,
    InteractionId, Ready, ResumedEvent, UnavailableGuild,
};
use tokio::runtime::Handle;

use super::commands::Commands;
use super::delivery::Page;
use super::exchange::Exchange;
use super::phrases::say;
use super::switchboard::Input;
use super::{Bot, ids, meters};
use crate::referee::Error;

/// How many interactions are remembered, to spot one that is delivered twice.
const REMEMBERED: usize = 2048;

pub(super) struct Listener {
    bot: Arc<Bot>,
    commands: Arc<Commands>,
    home: Handle,
    seen: Mutex<VecDeque<InteractionId>>,
}

#[serenity::async_trait]
impl EventHandler for Listener {
    async fn ready(&self, context: Context, ready: Ready) {
        let (bot, shard) = (Arc::clone(&self.bot), context.shard_id.0);
        tracing::info!(shard, servers = ready.guilds.len(), "connected");
        self.connected(shard);
        let listed: Vec<_> = ready.guilds.iter().map(|guild| ids::from_guild(guild.id)).collect();
        self.spawn(async move {
            if let Err(fault) = bot.call_the_roll(shard, &listed).await {
                tracing::warn!(%fault, "cannot look for servers that have removed the bot");
            }
        });
    }

    async fn resume(&self, context: Context, _: ResumedEvent) {
        self.connected(context.shard_id.0);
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
        let exchange = Exchange::new(Arc::clone(&self.bot), &interaction);
        let Some(exchange) = exchange.filter(|_| self.is_new(interaction.id())) else { return };
        self.bot.presence.heard_from(exchange.actor.place.realm);
        let commands = Arc::clone(&self.commands);
        self.spawn(async move { exchange.serve(&commands, &context, &interaction).await });
    }
}

impl Listener {
    /// The bot's work is done on the runtime that calls this.
    pub fn new(bot: Arc<Bot>, commands: Commands) -> Self {
        Self { bot, commands: commands.into(), home: Handle::current(), seen: Mutex::default() }
    }

    fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.bot.tasks.spawn_on(work, &self.home);
    }

    fn connected(&self, shard: u32) {
        self.bot.presence.reconnected(shard);
        let bot = Arc::clone(&self.bot);
        // The timer loop tries again, and reports a failure.
        self.spawn(async move { drop(bot.beat().await) });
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

impl Exchange {
    /// Whatever happens, the interaction is answered, and in time.
    async fn serve(&self, commands: &Commands, context: &Context, interaction: &Interaction) {
        let work = async {
            let since = Instant::now();
            let routed = AssertUnwindSafe(self.route(commands, context, interaction));
            let outcome = routed.catch_unwind().await;
            meters::interaction(interaction, &outcome, since);
            match outcome {
                Ok(Ok(())) => {}
                Ok(Err(error)) => self.explain(error).await,
                Err(_) => self.whisper(Page::from(say!(self.voice(), "fault"))).await,
            }
        };
        // It is large, and each future around it would hold a copy.
        let work = Box::pin(work);
        match interaction {
            Interaction::Autocomplete(_) => work.await,
            _ => self.reply.in_time(&self.bot.sender, work).await,
        }
    }

    async fn route(
        &self,
        commands: &Commands,
        context: &Context,
        interaction: &Interaction,
    ) -> Result<(), Error> {
        let mut input = Input::default();
        let id = match interaction {
            Interaction::Component(tap) => match &tap.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    values.first().map_or("", String::as_str)
                }
                ComponentInteractionDataKind::ChannelSelect { values } => {
                    input.channels = values.iter().copied().map(ids::from_channel).collect();
                    &tap.data.custom_id
                }
                _ => &tap.data.custom_id,
            },
            Interaction::Modal(form) => {
                let mut fields = form.data.components.iter().flat_map(|row| &row.components);
                let typed = fields.find_map(|field| match field {
                    ActionRowComponent::InputText(field) => field.value.as_deref(),
                    _ => None,
                });
                input.typed = Some(typed.unwrap_or_default());
                &form.data.custom_id
            }
            _ => {
                let Some(shards) = self.bot.presence.manager() else { return Ok(()) };
                return commands.run(context, &shards, self, interaction).await;
            }
        };
        self.tap(id, input).await
    }
}
