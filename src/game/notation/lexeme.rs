//! Groups tokens into lexemes: the cells and known words that salvos and fleets are made of.

use std::ops::Range;

use super::row::row;
use super::token::{Gap, Token, Tokenized};
use super::{Term, Unreadable, Vocabulary};
use crate::game::{Cell, Size};

#[derive(Clone, Copy, Debug)]
pub(super) enum LexemeKind<'a> {
    /// A letter and a number in either order, which may be off the board.
    Cell {
        letter: &'a Token,
        number: &'a Token,
        letter_first: bool,
    },
    Term(Term),
    /// A word or a number that is part of neither.
    Other(&'a Token),
}

pub(super) struct Lexeme<'a> {
    pub kind: LexemeKind<'a>,
    pub gap: &'a Gap,
    pub tokens: Range<usize>,
    typed: &'a Tokenized<'a>,
}

impl Lexeme<'_> {
    pub fn term(&self) -> Option<Term> {
        if let LexemeKind::Term(term) = self.kind { Some(term) } else { None }
    }

    pub fn is_cell(&self) -> bool {
        matches!(self.kind, LexemeKind::Cell { .. })
    }

    pub fn cell(&self, size: Size) -> Result<Cell, Unreadable> {
        let LexemeKind::Cell { letter, number, .. } = self.kind else {
            return Err(Unreadable::NotACell(self.typed.quote_around(self.tokens.clone())));
        };
        let row = row(letter, size).ok_or_else(|| Unreadable::NotLatin(self.quote_to(self)))?;
        let cell = number.number().and_then(|number| Cell::new(row, number.checked_sub(1)?));
        cell.filter(|&cell| size.contains(cell))
            .ok_or_else(|| Unreadable::OffBoard(self.quote_to(self)))
    }

    /// Its words joined without spaces, as a [`Vocabulary`] stores them.
    pub fn letters(&self) -> String {
        self.typed.tokens[self.tokens.clone()].iter().filter_map(Token::word).collect()
    }

    /// The text from this lexeme to the end of a later one.
    pub fn quote_to(&self, last: &Self) -> String {
        self.typed.quote(self.tokens.start..last.tokens.end)
    }
}

pub(super) fn lexemes<'a>(typed: &'a Tokenized<'a>, words: &Vocabulary) -> Vec<Lexeme<'a>> {
    let mut lexemes: Vec<Lexeme> = Vec::new();
    let mut start = 0;
    while let tokens @ [first, ..] = &typed.tokens[start..] {
        let term = words.find(tokens, Term::is_position_word);
        let before = lexemes.last().map(|lexeme| lexeme.kind);
        // A one-letter filler, such as the Russian "с", is a row if a number follows it.
        let is_word = term.is_some_and(|(term, _)| term != Term::Filler);
        let (kind, taken) = match (cell(tokens, before, is_word), term) {
            (Some(cell), _) => (cell, 2),
            (None, Some((term, taken))) => (LexemeKind::Term(term), taken),
            (None, None) => (LexemeKind::Other(first), 1),
        };
        lexemes.push(Lexeme { kind, gap: &first.gap, tokens: start..start + taken, typed });
        start += taken;
    }
    lexemes
}

/// The first two tokens as a cell, unless one of them belongs with something else.
fn cell<'a>(
    tokens: &'a [Token],
    before: Option<LexemeKind>,
    is_word: bool,
) -> Option<LexemeKind<'a>> {
    let [first, second, rest @ ..] = tokens else { return None };
    let letter_first = first.letter().is_some();
    let (letter, number) = if letter_first { (first, second) } else { (second, first) };
    letter.letter().and(number.digits())?;

    // The second token may belong to a cell with the third instead, as the 2 does in "B 2C".
    let is_like_first = |third: &&Token| match letter_first {
        true => third.letter().is_some(),
        false => third.digits().is_some(),
    };
    let joins_third = rest.first().filter(is_like_first).is_some_and(|third| third.gap.is_empty());
    let inner = &second.gap;
    let pairs_with_next = joins_third && !inner.is_empty();

    let is_ambiguous = match before {
        // The number in "Destroyer 2 C3" is the ship's.
        Some(LexemeKind::Term(term)) if term.is_ship() && !letter_first => {
            inner.is_spaced() || joins_third
        }
        // "A1 2B" is two cells, but "A1 2 B" may be A12 and a typo.
        Some(LexemeKind::Cell { letter_first: was, .. }) if was != letter_first => {
            !first.gap.separates()
                || (inner.is_spaced() && !first.gap.is_list_separator())
                || pairs_with_next
        }
        _ => pairs_with_next && (is_word || !letter_first),
    };
    let cell = LexemeKind::Cell { letter, number, letter_first };
    (!is_ambiguous && !inner.ends_line()).then_some(cell)
}
