//! `/preferences`.

use super::choices::Chosen;
use super::{Context, Handled, Request};
use crate::discord::pages;
use crate::model::{Chat, Preferences, Style};
use crate::phrases::Language;

#[poise::command(slash_command)]
pub async fn preferences(
    context: Context<'_>,
    style: Option<Chosen<Option<Style>>>,
    language: Option<Chosen<Option<Language>>>,
    pings: Option<bool>,
    challenges: Option<bool>,
    notify: Option<Chosen<Option<Chat>>>,
    confirm: Option<bool>,
) -> Handled {
    let Request { app, caller, reply, .. } = context.data();
    let language = language.map(|chosen| chosen.0.map(|language| language.tag().to_owned()));
    let change = |old: &Preferences| Preferences {
        style: style.as_ref().map_or(old.style, |style| style.0),
        language: language.as_ref().unwrap_or(&old.language).clone(),
        pings: pings.unwrap_or(old.pings),
        notify: notify.as_ref().map_or(old.notify, |notify| notify.0),
        challenges: challenges.unwrap_or(old.challenges),
        confirm: confirm.unwrap_or(old.confirm),
    };
    let old = &caller.profile().await?.preferences;
    // Only looking stores nothing.
    let new = match change(old) == *old {
        true => old.clone(),
        false => app.referee.set_preferences(caller.player(), |own| *own = change(own)).await?,
    };
    reply.privately(pages::preferences(caller.language_for(new.language.as_deref()), &new)).await;
    Ok(())
}
