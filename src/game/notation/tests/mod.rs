//! Tables of what people type, and properties that hold for any text.

mod any_text;
mod cells;
mod commands;
mod editions;
mod fleets;
mod options;
mod ranges;
mod salvos;

use super::{Unreadable, Vocabulary, salvo};
use crate::game::{Cell, Size};

fn read(text: &str, width: u8) -> Result<Vec<Cell>, Unreadable> {
    salvo(text, Size::new(width).unwrap(), &Vocabulary::english())
}

/// The spellings of a table, which has ` ¦ ` between them.
fn each(table: &str) -> impl Iterator<Item = &str> {
    table.split('¦').map(str::trim)
}
