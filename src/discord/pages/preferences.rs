//! A player's preferences, as they stand.

use super::Page;
use super::markup::small;
use super::rules_text::{language_name, style_name};
use crate::model::{Chat, Preferences};
use crate::phrases::{Language, say};

pub fn preferences(language: Language, preferences: &Preferences) -> Page {
    let Preferences { style, pings, notify, challenges, confirm, .. } = *preferences;
    let style =
        style.map_or_else(|| say!(language, "style-of-the-game"), |own| style_name(language, own));
    let chosen = language_name(language, preferences.language.as_deref());
    let challenges =
        if challenges { "preferences-challenges" } else { "preferences-no-challenges" };
    let pings = match notify {
        _ if !pings => "preferences-no-pings",
        None => "preferences-notify-auto",
        Some(Chat::Channel) => "preferences-notify-channel",
        Some(Chat::Dm) => "preferences-notify-dm",
    };
    Page::lines([
        say!(language, "preferences-title"),
        say!(language, "preferences-style", style),
        say!(language, "preferences-language", language = chosen),
        say!(language, pings),
        say!(language, challenges),
        say!(language, if confirm { "preferences-confirm" } else { "preferences-no-confirm" }),
        small(say!(language, "machine-translated")),
    ])
}
