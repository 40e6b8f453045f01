//! Parses the cells of one turn, and completes a turn that is still being typed.

use super::command::arguments;
use super::lexeme::{Lexeme, LexemeKind, lexemes};
use super::row::row;
use super::token::Tokenized;
use super::unreadable::excerpt;
use super::{Term, Unreadable, Vocabulary};
use crate::game::{Berth, Cell, Size};

/// One cell or several. The game checks their count and any repeats.
pub fn salvo(text: &str, size: Size, words: &Vocabulary) -> Result<Vec<Cell>, Unreadable> {
    let typed = arguments(text, Term::Fire, words)?;
    let lexemes = lexemes(&typed, words);
    if !lexemes.iter().any(Lexeme::is_cell) {
        return Err(Unreadable::NotACell(excerpt(text)));
    }
    cells(&lexemes, lexemes.len(), size)
}

/// The cells among the first `count` lexemes. Later lexemes serve only as context.
fn cells(lexemes: &[Lexeme], count: usize, size: Size) -> Result<Vec<Cell>, Unreadable> {
    let mut cells = Vec::new();
    for (index, lexeme) in lexemes.iter().enumerate().take(count) {
        match (lexeme.term(), &lexemes[..index], &lexemes[index + 1..]) {
            (Some(Term::To), [.., from], [to, ..]) if from.is_cell() && to.is_cell() => {
                return Err(Unreadable::Run(from.quote_to(to)));
            }
            // A final "y" or "e" is more likely an unfinished cell than the word "and".
            (Some(Term::And), [_, ..], [_, ..]) => {}
            (_, [.., from], _) if from.is_cell() && lexeme.gap.means_to() && !is_chain(lexemes) => {
                let cell = lexeme.cell(size)?;
                // "A1-B2, C3" can only be a list.
                if lexemes.len() == 2 || Berth::between(from.cell(size)?, cell).is_some() {
                    return Err(Unreadable::Run(from.quote_to(lexeme)));
                }
                cells.push(cell);
            }
            _ => cells.push(lexeme.cell(size)?),
        }
    }
    Ok(cells)
}

/// Whether one separator joins three or more items. "A1-A2-A3" is then a list, and not a run.
fn is_chain(lexemes: &[Lexeme]) -> bool {
    matches!(lexemes, [_, second, rest @ ..]
        if !rest.is_empty() && rest.iter().all(|lexeme| lexeme.gap.marks() == second.gap.marks()))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completions {
    /// The cells typed before the last one.
    pub done: Vec<Cell>,
    /// Every cell that the unfinished last part could become, the exact match first.
    pub next: Vec<Cell>,
}

/// Completions for a salvo that is still being typed. Invalid text has none.
pub fn completions(text: &str, size: Size, words: &Vocabulary) -> Completions {
    let Ok(typed) = arguments(text, Term::Fire, words) else { return Completions::default() };
    let lexemes = lexemes(&typed, words);
    let is_open = !typed.tail.separates();
    let anywhere = || size.cells().collect();
    let (done, next) = match lexemes.split_last() {
        Some((last, done @ [_, ..])) if last.term() == Some(Term::And) => (done, anywhere()),
        Some((last, done)) if is_open || !last.is_cell() => {
            // Completing "A1-A5" to two cells would be a guess.
            let is_run = done.last().is_some_and(Lexeme::is_cell)
                && last.gap.means_to()
                && !is_chain(&lexemes)
                && cells(&lexemes, lexemes.len(), size).is_err();
            if is_run {
                return Completions::default();
            }
            (done, candidates(&typed, last, done.last(), size))
        }
        _ => (&lexemes[..], anywhere()),
    };
    cells(&lexemes, done.len(), size).map(|done| Completions { done, next }).unwrap_or_default()
}

fn candidates(typed: &Tokenized, last: &Lexeme, before: Option<&Lexeme>, size: Size) -> Vec<Cell> {
    let before = before.map(|lexeme| lexeme.kind);
    let token = &typed.tokens[last.tokens.start];
    let (letter, number, may_grow) = match (last.kind, before) {
        (LexemeKind::Cell { letter, number, letter_first }, _) => {
            (Some(letter), Some(number), letter_first)
        }
        _ if token.letter().is_some() => (Some(token), None, false),
        (_, Some(LexemeKind::Cell { letter_first: true, .. })) if !last.gap.separates() => {
            return Vec::new();
        }
        _ if token.digits().is_some() => (None, Some(token), typed.tail.is_empty()),
        _ => return Vec::new(),
    };
    // The digits typed so far are the cell's number, or lead to it with one more.
    let leads_to = |typed: u8, number: u8| typed == number || (may_grow && typed == number / 10);
    let is_offered = |cell: &Cell| {
        letter.is_none_or(|letter| row(letter, size) == Some(cell.row()))
            && number.is_none_or(|typed| typed.number().is_some_and(|n| leads_to(n, cell.number())))
    };
    let mut cells: Vec<_> = size.cells().filter(is_offered).collect();
    cells.sort_by_key(|cell| cell.column());
    cells
}
