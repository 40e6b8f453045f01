//! The words that the parsers know, in English and in any language that is added.

use std::time::Duration;

use super::fold::{Folded, fold};
use super::token::Token;
use crate::game::{Class, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Ship(Class),
    /// What some edition calls a ship of this length. A word may have several lengths.
    ShipOfLength(u8),
    Toward(Direction),
    /// Between the two ends of a ship.
    To,
    /// Before the two ends of a ship, as in "between A1 and A5".
    Between,
    /// Between the items of a list.
    And,
    /// A word that a position ignores, such as "from".
    Filler,
    /// A word for the command that fires, or for its option.
    Fire,
    /// A word for the command that places ships, or for its option.
    Place,
    Unit(Duration),
    /// A number of units in words, such as the "an" of "an hour".
    Count(u8),
    /// As in "half an hour".
    Half,
}

impl Term {
    pub(super) fn is_ship(self) -> bool {
        matches!(self, Self::Ship(_) | Self::ShipOfLength(_))
    }

    pub(super) fn is_position_word(self) -> bool {
        self.is_ship()
            || matches!(self, Self::Toward(_) | Self::To | Self::Between | Self::And | Self::Filler)
    }

    pub(super) fn is_time_word(self) -> bool {
        matches!(self, Self::And | Self::Unit(_) | Self::Count(_) | Self::Half)
    }
}

const ENGLISH: [(Term, &str); 33] = [
    (Term::ShipOfLength(5), "dreadnought battlecruiser flagship five-decker"),
    (Term::ShipOfLength(4), "dreadnought battlecruiser flagship frigate tanker four-decker"),
    (Term::ShipOfLength(3), "frigate corvette three-decker"),
    (Term::ShipOfLength(2), "frigate corvette minesweeper torpedo-boat gunboat two-decker"),
    (Term::ShipOfLength(1), "frigate minesweeper torpedo-boat gunboat one-decker single-decker"),
    (Term::Ship(Class::Carrier), "carrier aircraft-carrier"),
    (Term::Ship(Class::Battleship), "battleship"),
    (Term::Ship(Class::Cruiser), "cruiser"),
    (Term::Ship(Class::Submarine), "submarine sub u-boat"),
    (Term::Ship(Class::Destroyer), "destroyer"),
    (Term::Ship(Class::PatrolBoat), "patrol-boat patrol patrol-ship patrol-craft pt-boat"),
    (Term::Toward(Direction::Right), "right rightward rightwards across east"),
    (Term::Toward(Direction::Down), "down downward downwards south"),
    (Term::Toward(Direction::Right), "horizontal horizontally horiz hor h"),
    (Term::Toward(Direction::Down), "vertical vertically vert ver v"),
    (Term::Toward(Direction::Left), "left leftward leftwards west"),
    (Term::Toward(Direction::Up), "up upward upwards north"),
    (Term::To, "to till til until untill through thru toward towards arrow-right"),
    (Term::To, "up-to up-till up-til up-until through-to thru-to"),
    (Term::Between, "between"),
    (Term::And, "and"),
    (Term::Filler, "the my at on in from going facing inclusive"),
    (Term::Fire, "fire firing open-fire shoot shooting shot shots salvo volley attack strike bomb"),
    (Term::Fire, "aim target targets guess move at cell cells square squares"),
    (Term::Place, "place placing placement put set deploy move"),
    (Term::Place, "position positions fleet ship ships"),
    (Term::Unit(Duration::from_secs(1)), "s sec secs second seconds"),
    (Term::Unit(Duration::from_mins(1)), "m min mins minute minutes"),
    (Term::Unit(Duration::from_hours(1)), "h hr hrs hour hours"),
    (Term::Unit(Duration::from_hours(24)), "d day days"),
    (Term::Unit(Duration::from_hours(7 * 24)), "w wk wks week weeks"),
    (Term::Half, "half"),
    (Term::Count(1), "a an"),
];

const ENGLISH_COUNTS: &str = "one two three four five six seven eight nine ten eleven twelve";

/// Words are matched without regard to case, accents, or the spaces and hyphens inside them.
#[derive(Clone, Debug)]
pub struct Vocabulary(Vec<KnownWord>);

#[derive(Clone, Debug)]
struct KnownWord {
    letters: String,
    is_one_word: bool,
    term: Term,
}

impl Vocabulary {
    pub fn english() -> Self {
        let words =
            ENGLISH.iter().flat_map(|&(term, words)| words.split(' ').map(move |w| (w, term)));
        let counts = ENGLISH_COUNTS.split(' ').zip((1..).map(Term::Count));
        words.chain(counts).fold(Self(Vec::new()), |known, (word, term)| known.with(word, term))
    }

    /// Adds a word or a phrase. It may mean one thing in a position and another in a time, as "h"
    /// does. Otherwise the meaning added last wins.
    #[must_use]
    pub fn with(mut self, word: &str, term: Term) -> Self {
        let mut known = KnownWord { letters: String::new(), is_one_word: true, term };
        for folded in word.chars().flat_map(fold) {
            match folded {
                Folded::Letter(letter) => known.letters.push(letter),
                Folded::Mark(_) => known.is_one_word = false,
                _ => {}
            }
        }
        self.0.push(known);
        self
    }

    /// The lengths that editions give to the ship with these letters.
    pub(super) fn lengths(&self, letters: &str) -> Vec<u8> {
        let length = |known: &KnownWord| match known.term {
            Term::ShipOfLength(length) if known.letters == letters => Some(length),
            _ => None,
        };
        self.0.iter().filter_map(length).collect()
    }

    /// The longest wanted term that the tokens start with, and how many of them it takes.
    pub(super) fn find(
        &self,
        tokens: &[Token],
        wanted: impl Fn(Term) -> bool,
    ) -> Option<(Term, usize)> {
        let mut phrase = String::new();
        let mut found = None;
        for (index, token) in tokens.iter().enumerate() {
            let Some(word) = token.word() else { break };
            // "vertical E1" is not the Italian "verticale" and a 1.
            let is_row = token.letter().is_some()
                && tokens.get(index + 1).is_some_and(|next| next.digits().is_some());
            if index > 0 && (is_row || token.gap.is_list_separator()) {
                break;
            }
            phrase += word;
            // "A nd" is a row and a typo, not "and". Only a phrase, such as "à droite", may have a
            // lone letter.
            let has_lone_letter =
                index > 0 && tokens[..=index].iter().any(|token| token.letter().is_some());
            let is_allowed = |known: &&KnownWord| !(has_lone_letter && known.is_one_word);
            let spelled = self.0.iter().filter(|known| known.letters == phrase);
            let known = spelled.filter(is_allowed).rfind(|known| wanted(known.term));
            found = known.map(|known| (known.term, index + 1)).or(found);
        }
        found
    }
}
