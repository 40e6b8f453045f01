//! Time in words: a game's deadline and banks, and the clocks that have names.

use std::time::Duration;

use super::Scene;
use super::markup::{countdown, small};
use crate::game::{Phase, Side, notation};
use crate::model::{MoveClock, Terms};
use crate::phrases::{Language, say};

const NAMED_CLOCKS: [(&str, MoveClock); 3] = [
    ("clock-blitz", MoveClock::BLITZ),
    ("clock-evening", MoveClock::EVENING),
    ("clock-daily", MoveClock::DAILY),
];

/// Each named clock's label, such as "blitz · 30 seconds a move", and its English name.
pub fn named_clocks(language: Language) -> impl Iterator<Item = (String, String)> {
    NAMED_CLOCKS.into_iter().map(move |(name, clock)| {
        let label = format!("{} · {}", say!(language, name), clock_text(language, clock));
        (label, say!(Language::english(), name))
    })
}

/// The clock that is typed by its name, or by its label, which some clients send for a suggestion.
pub fn clock_named(language: Language, typed: &str) -> Option<MoveClock> {
    let typed = typed.split('·').next()?;
    NAMED_CLOCKS.into_iter().find(|(name, _)| is_phrase(language, name, typed)).map(|it| it.1)
}

/// Whether typed text says that there is to be no bank.
pub fn means_no_bank(language: Language, typed: &str) -> bool {
    typed.trim() == "0" || is_phrase(language, "bank-none", typed)
}

fn is_phrase(language: Language, phrase: &str, typed: &str) -> bool {
    let is_it = |language: Language| notation::is_same_word(&say!(language, phrase), typed);
    typed.chars().count() <= notation::LIMIT && (is_it(language) || is_it(Language::english()))
}

pub fn clock_text(language: Language, clock: MoveClock) -> String {
    say!(language, "terms-clock", time = duration(language, clock.get()))
}

pub fn bank_text(language: Language, terms: Terms) -> Option<String> {
    terms.bank.0.map(|bank| say!(language, "terms-bank", time = duration(language, bank.get())))
}

/// When the game's time runs out.
pub fn deadline(scene: &Scene) -> String {
    let (game, when) = (scene.game, countdown(scene.game.deadline));
    let has_bank_to_come =
        matches!(game.view.phase(), Phase::Battle { to_move } if !game.banks[to_move].is_zero());
    let round_ends_first = game.pairing.is_some_and(|it| it.timer.deadline <= game.deadline);
    match game.bank_running {
        _ if round_ends_first => say!(scene.language, "deadline", when),
        Some(side) => say!(scene.language, "deadline-of-bank", name = scene.name(side), when),
        None if has_bank_to_come => say!(scene.language, "deadline-before-bank", when),
        None => say!(scene.language, "deadline", when),
    }
}

/// What is left of each bank that is not running, and of each player's time in a tournament's game.
pub fn reserves(scene: &Scene) -> Vec<String> {
    banks(scene).into_iter().chain(shares(scene)).collect()
}

fn shares(scene: &Scene) -> Option<String> {
    let share = scene.game.pairing?.share?;
    let each = Side::BOTH.map(|side| {
        let seconds = share.left(side).as_secs().max(1);
        let unit = if seconds < 10 * 60 { 1 } else { 60 };
        format!(
            "**{}** {}",
            scene.name(side),
            duration(scene.language, Duration::from_secs(seconds / unit * unit))
        )
    });
    Some(small(say!(scene.language, "time-left", times = each.join(" · "))))
}

fn banks(scene: &Scene) -> Option<String> {
    let (game, language) = (scene.game, scene.language);
    let is_listed = |&side: &Side| !game.is_computer(side) && game.bank_running != Some(side);
    let banks = Side::BOTH.into_iter().filter(is_listed).map(|side| {
        let left = match game.banks[side] {
            Duration::ZERO => say!(language, "bank-none"),
            left => duration(language, left.max(Duration::from_secs(1))),
        };
        format!("**{}** {left}", scene.name(side))
    });
    let banks = banks.collect::<Vec<_>>().join(" · ");
    (game.terms.bank.0.is_some() && !banks.is_empty())
        .then(|| small(say!(language, "bank-left", banks)))
}

/// Such as "1 hour 30 minutes".
pub fn duration(language: Language, time: Duration) -> String {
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
        (count > 0).then(|| say!(language, phrase, count))
    });
    parts.collect::<Vec<_>>().join(" ")
}
