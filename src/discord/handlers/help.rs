//! `/help`, whose two pages the home page also leads to.

use super::{Context, Handled, Request};
use crate::app::Cost;
use crate::discord::pages::{self, Page};

#[poise::command(slash_command, custom_data = Cost::Light)]
pub async fn help(context: Context<'_>) -> Handled {
    context.data().reply.privately(how_to_play(context.data())).await;
    Ok(())
}

pub fn how_to_play(Request { caller, application, .. }: &Request) -> Page {
    pages::how_to_play(caller.language(), application, caller.may_attach)
}

pub fn commands(Request { caller, application, .. }: &Request) -> Page {
    pages::commands(caller.language(), application)
}
