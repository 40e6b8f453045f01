//! A player's preferences, as they stand.

use super::Page;
use super::markup::small;
use super::rules_text::{language_name, style_name};
use crate::model::Preferences;
use crate::phrases::{Language, say};

pub fn preferences(language: Language, preferences: &Preferences) -> Page {
    let Preferences { style, pings, challenges, .. } = *preferences;
    let style =
        style.map_or_else(|| say!(language, "style-of-the-game"), |own| style_name(language, own));
    let chosen = language_name(language, preferences.language.as_deref());
    let challenges =
        if challenges { "preferences-challenges" } else { "preferences-no-challenges" };
    Page::lines([
        say!(language, "preferences-title"),
        say!(language, "preferences-style", style),
        say!(language, "preferences-language", language = chosen),
        say!(language, if pings { "preferences-pings" } else { "preferences-no-pings" }),
        say!(language, challenges),
        small(say!(language, "machine-translated")),
    ])
}
