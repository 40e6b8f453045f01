//! The cells of one turn, whole or still being typed.

use super::command::arguments;
use super::piece::{Piece, Sense, pieces};
use super::row::row;
use super::token::{Token, Typed};
use super::unreadable::excerpt;
use super::{Term, Unreadable, Vocabulary};
use crate::game::{Berth, Cell, Size};

/// One cell or several. Their count, and any repeats, are for the game to judge.
pub fn salvo(text: &str, size: Size, words: &Vocabulary) -> Result<Vec<Cell>, Unreadable> {
    let typed = arguments(text, Term::Fire, words)?;
    let pieces = pieces(&typed, words);
    if !pieces.iter().any(Piece::is_cell) {
        return Err(Unreadable::NotACell(excerpt(text)));
    }
    cells(&pieces, pieces.len(), size)
}

/// The cells among the first `count` pieces, whose meaning may depend on those that follow.
fn cells(pieces: &[Piece], count: usize, size: Size) -> Result<Vec<Cell>, Unreadable> {
    let mut cells = Vec::new();
    for (index, piece) in pieces.iter().enumerate().take(count) {
        match (piece.term(), &pieces[..index], &pieces[index + 1..]) {
            (Some(Term::To), [.., from], [to, ..]) if from.is_cell() && to.is_cell() => {
                return Err(Unreadable::Run(from.quote_to(to)));
            }
            // A last "y" or "e" is more likely half a cell than half a sentence.
            (Some(Term::And), [_, ..], [_, ..]) => {}
            (_, [.., from], _) if from.is_cell() && piece.gap.is_link() && !is_chain(pieces) => {
                let cell = piece.cell(size)?;
                // "A1-B2, C3" can only be a list.
                if pieces.len() == 2 || Berth::between(from.cell(size)?, cell).is_some() {
                    return Err(Unreadable::Run(from.quote_to(piece)));
                }
                cells.push(cell);
            }
            _ => cells.push(piece.cell(size)?),
        }
    }
    Ok(cells)
}

/// A run has two ends, so "A1-A2-A3" is a list with dashes for commas.
fn is_chain(pieces: &[Piece]) -> bool {
    matches!(pieces, [_, second, rest @ ..]
        if !rest.is_empty() && rest.iter().all(|piece| piece.gap.marks() == second.gap.marks()))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completions {
    /// The cells typed before the last one.
    pub done: Vec<Cell>,
    /// Every cell that the unfinished last part could become, the exact match first.
    pub next: Vec<Cell>,
}

/// What a salvo that is still being typed could become. Nonsense can become nothing.
pub fn completions(text: &str, size: Size, words: &Vocabulary) -> Completions {
    let Ok(typed) = arguments(text, Term::Fire, words) else { return Completions::default() };
    let pieces = pieces(&typed, words);
    let is_open = !typed.tail.separates();
    let (done, next) = match pieces.split_last() {
        Some((last, done @ [_, ..])) if last.term() == Some(Term::And) => {
            (done, size.cells().collect())
        }
        Some((last, done)) if is_open || !last.is_cell() => {
            // Completing "A1-A5" to two cells would be a guess.
            let is_run = done.last().is_some_and(Piece::is_cell)
                && last.gap.is_link()
                && !is_chain(&pieces)
                && cells(&pieces, pieces.len(), size).is_err();
            if is_run {
                return Completions::default();
            }
            (done, candidates(&typed, last, done.last(), size))
        }
        _ => (&pieces[..], size.cells().collect()),
    };
    cells(&pieces, done.len(), size).map(|done| Completions { done, next }).unwrap_or_default()
}

fn candidates(typed: &Typed, last: &Piece, before: Option<&Piece>, size: Size) -> Vec<Cell> {
    let before = before.map(|piece| piece.sense);
    let token = &typed.tokens[last.tokens.start];
    let (letter, number, may_grow) = match (last.sense, before) {
        (Sense::Cell { letter, number, letter_first }, _) => {
            (Some(letter), Some(number), letter_first)
        }
        _ if token.letter().is_some() => (Some(token), None, false),
        (_, Some(Sense::Cell { letter_first: true, .. })) if !last.gap.separates() => {
            return Vec::new();
        }
        _ if token.digits().is_some() => (None, Some(token), typed.tail.is_empty()),
        _ => return Vec::new(),
    };
    let mut cells: Vec<_> = size
        .cells()
        .filter(|cell| letter.is_none_or(|letter| row(letter, size) == Some(cell.row())))
        .filter(|cell| number.is_none_or(|number| starts(number, cell.number(), may_grow)))
        .collect();
    cells.sort_by_key(|cell| cell.column());
    cells
}

/// Whether the digits typed so far are this number, or lead to it with one more.
fn starts(typed: &Token, number: u8, may_grow: bool) -> bool {
    typed.number().is_some_and(|typed| typed == number || (may_grow && typed == number / 10))
}
