//! A language's words for what people type.

use std::time::Duration;

use super::{Voice, say};
use crate::discord::pages;
use crate::game::notation::{Term, Vocabulary};
use crate::game::{Class, Direction};

const fn unit(seconds: u64) -> Term {
    Term::Unit(Duration::from_secs(seconds))
}

/// Each phrase lists its words between commas.
const WORDS: [(&str, Term); 11] = [
    ("words-right", Term::Toward(Direction::Right)),
    ("words-left", Term::Toward(Direction::Left)),
    ("words-down", Term::Toward(Direction::Down)),
    ("words-up", Term::Toward(Direction::Up)),
    ("words-to", Term::To),
    ("words-and", Term::And),
    ("words-from", Term::Filler),
    ("words-seconds", unit(1)),
    ("words-minutes", unit(60)),
    ("words-hours", unit(60 * 60)),
    ("words-days", unit(24 * 60 * 60)),
];

pub(super) fn of(voice: Voice) -> Vocabulary {
    let lists = WORDS.map(|(phrase, term)| (say!(voice, phrase), term));
    let ships = Class::ALL.map(|class| (pages::class_name(voice, class), Term::Ship(class)));
    lists.iter().chain(&ships).fold(Vocabulary::english(), |known, (words, term)| {
        words.split(',').fold(known, |known, word| known.with(word.trim(), *term))
    })
}
