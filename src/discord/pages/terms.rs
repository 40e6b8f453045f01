//! A game's rules and terms in words, so that people know what they accept.

use std::time::Duration;

use super::small;
use crate::discord::phrases::{Voice, say};
use crate::game::{Firing, Hits, Preset, Rules};
use crate::model::{Game, Terms, Unrated};

pub fn rules_name(voice: Voice, rules: &Rules) -> String {
    let phrase = match rules.preset() {
        Some(Preset::Classic) => "rules-classic",
        Some(Preset::Salvo) => "rules-salvo",
        Some(Preset::Quick) => "rules-quick",
        Some(Preset::Russian) => "rules-russian",
        Some(Preset::German) => "rules-german",
        None => "rules-house",
    };
    say!(voice, phrase)
}

pub fn terms(voice: Voice, game: &Game) -> Vec<String> {
    describe(voice, game.public().rules(), game.record.terms, game.record.unrated)
}

pub fn describe(
    voice: Voice,
    rules: &Rules,
    terms: Terms,
    unrated: Option<Unrated>,
) -> Vec<String> {
    let rated = match unrated {
        None => "terms-rated",
        Some(Unrated::ByChoice) => "terms-unrated",
        Some(Unrated::OwnFleet) => "terms-unrated-fleet",
        Some(Unrated::SmallBoard) => "terms-unrated-board",
        Some(Unrated::Enough) => "terms-unrated-enough",
    };
    let lengths: Vec<_> = rules.ships().iter().map(|ship| ship.length().to_string()).collect();
    let firing = match rules.firing() {
        Firing::Single => "firing-single",
        Firing::Again => "firing-again",
        Firing::Salvo => "firing-salvo",
    };
    let details = [
        say!(voice, "terms-board", size = rules.size().get(), lengths = lengths.join(" ")),
        say!(voice, firing),
        say!(voice, if rules.hits() == Hits::Named { "hits-named" } else { "hits-plain" }),
        say!(voice, if rules.touching() { "ships-may-touch" } else { "ships-apart" }),
    ];
    let headline = [
        format!("**{}**", rules_name(voice, rules)),
        say!(voice, "terms-clock", time = duration(voice, terms.clock.get())),
        say!(voice, rated),
    ];
    vec![headline.join(" · "), small(details.join(" · "))]
}

/// Such as "1 hour 30 minutes".
pub fn duration(voice: Voice, time: Duration) -> String {
    let mut left = time.as_secs();
    let units = [
        ("time-days", 24 * 60 * 60),
        ("time-hours", 60 * 60),
        ("time-minutes", 60),
        ("time-seconds", 1),
    ];
    let parts = units.into_iter().filter_map(|(phrase, seconds)| {
        let count = left / seconds;
        left %= seconds;
        (count > 0).then(|| say!(voice, phrase, count = count))
    });
    parts.collect::<Vec<_>>().join(" ")
}
