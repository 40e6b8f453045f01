//! Cells, salvos and their completions.

use crate::WORDS;
use crate::game::notation::{LIMIT, completions, salvo};
use crate::game::{Cell, Size};

pub fn check(text: &str) {
    let [small, large] = [10, 26].map(|width| read(text, Size::new(width).unwrap()));
    if let (Some(small), Some(large)) = (small, large) {
        assert_eq!(small, large, "the board's size changes what {text:?} means");
    }
}

fn read(text: &str, size: Size) -> Option<Vec<Cell>> {
    let offered = completions(text, size, &WORDS);
    assert!(offered.done.iter().chain(&offered.next).all(|&cell| size.contains(cell)), "{text:?}");

    let cells = salvo(text, size, &WORDS).ok()?;
    assert!(!cells.is_empty() && cells.iter().all(|&cell| size.contains(cell)), "{text:?}");
    let completed: Vec<_> = offered.done.iter().chain(offered.next.first()).copied().collect();
    assert!(offered.done == cells || completed == cells, "{text:?} completes to {offered:?}");

    let clean = cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let mut spellings = vec![clean, format!(" **{text}** "), text.to_ascii_uppercase()];
    // Emoji's names, between colons, and a list's numbers are beyond the second reader.
    if text.is_ascii() && text.matches(':').count() < 2 {
        let is_numbered = text.contains(['.', ')']) && text.contains(['\n', '\r', '\x0B', '\x0C']);
        if !is_numbered {
            assert_spelled(text, &cells);
        }
        spellings.push(text.chars().map(full_width).collect());
    }
    for spelling in spellings.iter().filter(|spelling| spelling.chars().count() <= LIMIT) {
        assert_eq!(salvo(spelling, size, &WORDS).as_ref(), Ok(&cells), "{text:?} as {spelling:?}");
    }
    Some(cells)
}

/// A second reader: the cells are the text's lone letters and its numbers, in order.
fn assert_spelled(text: &str, cells: &[Cell]) {
    let runs = |of: fn(&char) -> bool| text.split(move |c| !of(&c)).filter(|run| !run.is_empty());
    let letters = runs(char::is_ascii_alphabetic).filter_map(|word| word.parse::<char>().ok());
    let rows = cells.iter().map(|cell| cell.letter());
    assert!(letters.map(|c| c.to_ascii_uppercase()).eq(rows), "{text:?} is read as {cells:?}");
    let numbers = runs(char::is_ascii_digit).map(|number| number.parse().ok());
    let columns = cells.iter().map(|cell| Some(cell.number()));
    assert!(numbers.eq(columns), "{text:?} is read as {cells:?}");
}

fn full_width(c: char) -> char {
    char::from_u32(u32::from(c) + 0xFEE0).filter(|_| c.is_ascii_graphic()).unwrap_or(c)
}
