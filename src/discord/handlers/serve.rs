//! Serving one interaction, whatever its kind.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, Context, Interaction, ShardManager,
};

use super::commands::Commands;
use super::router::Input;
use crate::discord::caller::Exchange;
use crate::discord::ids;
use crate::discord::pages::Page;
use crate::ops::metrics;
use crate::phrases::say;
use crate::referee::Error;

/// What poise needs to run a command.
pub struct Framework {
    pub commands: Arc<Commands>,
    pub context: Context,
    pub manager: Arc<ShardManager>,
}

impl Exchange {
    /// Whatever happens, the interaction is answered, and in time.
    pub async fn serve(&self, framework: &Framework, interaction: &Interaction) {
        let work = async {
            let since = Instant::now();
            let routed = AssertUnwindSafe(self.route(framework, interaction));
            let outcome = routed.catch_unwind().await;
            metrics::interaction(interaction, &outcome, since);
            match outcome {
                Ok(Ok(())) => {}
                Ok(Err(error)) => self.explain(error).await,
                Err(_) => self.reply_privately(Page::from(say!(self.language(), "fault"))).await,
            }
        };
        // It is large, and each future around it would hold a copy.
        let work = Box::pin(work);
        match interaction {
            Interaction::Autocomplete(_) => work.await,
            _ => self.reply.in_time(&self.bot.sender, work).await,
        }
    }

    async fn route(&self, framework: &Framework, interaction: &Interaction) -> Result<(), Error> {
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
                let Framework { commands, context, manager } = framework;
                return commands.run(context, manager, self, interaction).await;
            }
        };
        self.tap(id, input).await
    }
}
