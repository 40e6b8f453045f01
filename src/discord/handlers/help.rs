//! `/help`.

use super::{Context, Handled, Request};
use crate::app::Cost;
use crate::phrases::say;

#[poise::command(slash_command, custom_data = Cost::Light)]
pub async fn help(context: Context<'_>) -> Handled {
    let Request { caller, reply, .. } = context.data();
    reply.privately(say!(caller.language(), "help")).await;
    Ok(())
}
