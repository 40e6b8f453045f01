//! Tokens grouped into cells and known words: what salvos and fleets are made of.

use std::ops::Range;

use super::row::row;
use super::token::{Gap, Token, Typed};
use super::{Term, Unreadable, Vocabulary};
use crate::game::{Cell, Size};

#[derive(Clone, Copy, Debug)]
pub(super) enum Sense<'a> {
    /// A letter and a number in either order, which may be off the board.
    Cell {
        letter: &'a Token,
        number: &'a Token,
        letter_first: bool,
    },
    Term(Term),
    /// A word or a number that is part of neither.
    Stray(&'a Token),
}

pub(super) struct Piece<'a> {
    pub sense: Sense<'a>,
    pub gap: &'a Gap,
    pub tokens: Range<usize>,
    typed: &'a Typed<'a>,
}

impl Piece<'_> {
    pub fn term(&self) -> Option<Term> {
        if let Sense::Term(term) = self.sense { Some(term) } else { None }
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.sense, Sense::Cell { .. })
    }

    pub fn cell(&self, size: Size) -> Result<Cell, Unreadable> {
        let Sense::Cell { letter, number, .. } = self.sense else {
            return Err(Unreadable::NotACell(self.typed.quote_around(self.tokens.clone())));
        };
        let row = row(letter, size).ok_or_else(|| Unreadable::NotLatin(self.quote_to(self)))?;
        let cell = number.number().and_then(|number| Cell::new(row, number.checked_sub(1)?));
        cell.filter(|&cell| size.contains(cell))
            .ok_or_else(|| Unreadable::OffBoard(self.quote_to(self)))
    }

    /// Its words run together, as a [`Vocabulary`] keeps them.
    pub fn letters(&self) -> String {
        self.typed.tokens[self.tokens.clone()].iter().filter_map(Token::word).collect()
    }

    /// The text from this piece to the end of a later one.
    pub fn quote_to(&self, last: &Self) -> String {
        self.typed.quote(self.tokens.start..last.tokens.end)
    }
}

pub(super) fn pieces<'a>(typed: &'a Typed<'a>, words: &Vocabulary) -> Vec<Piece<'a>> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut start = 0;
    while let tokens @ [first, ..] = &typed.tokens[start..] {
        let term = words.find(tokens, Term::is_of_place);
        let before = pieces.last().map(|piece| piece.sense);
        // A filler of one letter, such as the Russian "с", never takes a row from its number.
        let is_word = term.is_some_and(|(term, _)| term != Term::Filler);
        let (sense, taken) = match (cell(tokens, before, is_word), term) {
            (Some(cell), _) => (cell, 2),
            (None, Some((term, taken))) => (Sense::Term(term), taken),
            (None, None) => (Sense::Stray(first), 1),
        };
        pieces.push(Piece { sense, gap: &first.gap, tokens: start..start + taken, typed });
        start += taken;
    }
    pieces
}

/// The first two tokens as a cell, unless one of them belongs with something else.
fn cell<'a>(tokens: &'a [Token], before: Option<Sense>, is_word: bool) -> Option<Sense<'a>> {
    let [first, second, rest @ ..] = tokens else { return None };
    let letter_first = first.letter().is_some();
    let (letter, number) = if letter_first { (first, second) } else { (second, first) };
    letter.letter().and(number.digits())?;

    // The gap to a third token that the second could make a cell with instead.
    let rival = rest.first().filter(|third| match letter_first {
        true => third.letter().is_some(),
        false => third.digits().is_some(),
    });
    let (inner, rival) = (&second.gap, rival.map(|third| &third.gap));
    let is_outbid = rival.is_some_and(Gap::is_empty) && !inner.is_empty();

    let is_doubtful = match before {
        // The number in "Destroyer 2 C3" is the ship's.
        Some(Sense::Term(term)) if term.is_ship() && !letter_first => {
            inner.is_spaced() || rival.is_some_and(Gap::is_empty)
        }
        // "A1 2B" is two cells, but "A1 2 B" may be A12 and a slip.
        Some(Sense::Cell { letter_first: was, .. }) if was != letter_first => {
            !first.gap.separates() || (inner.is_spaced() && !first.gap.is_break()) || is_outbid
        }
        _ => is_outbid && (is_word || !letter_first),
    };
    (!is_doubtful && !inner.ends_line()).then_some(Sense::Cell { letter, number, letter_first })
}
