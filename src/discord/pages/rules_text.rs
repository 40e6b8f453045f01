//! A game's rules and terms in words, so that people know what they accept.

use std::time::Duration;

use super::clocks;
use super::markup::small;
use crate::game::{Firing, Hits, Preset, Rules};
use crate::model::{PublicGame, Shots, Style, Terms, TimeShare, Unrated};
use crate::phrases::{Language, say};

pub fn rules_name(language: Language, rules: &Rules) -> String {
    let phrase = match rules.preset() {
        Some(Preset::Classic) => "rules-classic",
        Some(Preset::Salvo) => "rules-salvo",
        Some(Preset::Quick) => "rules-quick",
        Some(Preset::Russian) => "rules-russian",
        Some(Preset::German) => "rules-german",
        None => "rules-house",
    };
    say!(language, phrase)
}

pub fn terms(language: Language, game: &PublicGame) -> Vec<String> {
    let share = game.pairing.and_then(|pairing| pairing.share).map(TimeShare::whole);
    let mut lines = describe(language, game.view.rules(), game.terms, game.unrated, share);
    lines.extend(
        share.map(|time| {
            small(say!(language, "terms-share", time = clocks::duration(language, time)))
        }),
    );
    lines
}

/// `time_in_all` is the most that a player can have for a whole game. A clock that long means nothing.
pub fn describe(
    language: Language,
    rules: &Rules,
    terms: Terms,
    unrated: Option<Unrated>,
    time_in_all: Option<Duration>,
) -> Vec<String> {
    let rated = match unrated {
        None => "terms-rated",
        Some(Unrated::ByChoice | Unrated::Outside) => "terms-unrated",
        Some(Unrated::Voided) => "terms-voided",
        Some(Unrated::OwnFleet) => "terms-unrated-fleet",
        Some(Unrated::SmallBoard) => "terms-unrated-board",
        Some(Unrated::DailyLimit) => "terms-unrated-enough",
    };
    let lengths: Vec<_> = rules.ships().iter().map(|ship| ship.length().to_string()).collect();
    let firing = match rules.firing() {
        Firing::Single => "firing-single",
        Firing::Again => "firing-again",
        Firing::Salvo => "firing-salvo",
    };
    let details = [
        say!(language, "terms-board", size = rules.size().get(), lengths = lengths.join(" ")),
        say!(language, firing),
        say!(language, if rules.hits() == Hits::Named { "hits-named" } else { "hits-plain" }),
        say!(language, if rules.touching() { "ships-may-touch" } else { "ships-apart" }),
    ];
    let mut headline = vec![format!("**{}**", rules_name(language, rules))];
    if time_in_all.is_none_or(|time| terms.clock.get() < time) {
        headline.push(clocks::clock_text(language, terms.clock));
        headline.extend(clocks::bank_text(language, terms));
    }
    headline.push(say!(language, rated));
    vec![headline.join(" · "), small(details.join(" · "))]
}

pub fn style_name(language: Language, style: Style) -> String {
    let phrase = match style {
        Style::Pegs => "style-pegs",
        Style::Paper => "style-paper",
        Style::Text => "style-text",
    };
    say!(language, phrase)
}

pub fn shots_name(language: Language, shots: Shots) -> String {
    let phrase = match shots {
        Shots::Post => "shots-post",
        Shots::Quiet => "shots-quiet",
        Shots::Thread => "shots-thread",
    };
    say!(language, phrase)
}

pub fn language_name(language: Language, tag: Option<&str>) -> String {
    tag.and_then(Language::for_locale)
        .map_or_else(|| say!(language, "language-of-discord"), |chosen| chosen.name().to_owned())
}
