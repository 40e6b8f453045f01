//! Which row a letter means, if that is unambiguous.

use super::token::Token;
use crate::game::Size;

/// Cyrillic and Greek letters, each with the Latin letter that it looks like, and the lowest other
/// row number that it could mean to someone counting rows in their own alphabet. On a board with
/// that row the letter is ambiguous. The counts skip Ё and Й, as boards often do. A letter that is
/// ambiguous on every board, such as В (B, or row 3), is left out.
const LOOK_ALIKES: [(char, char, Option<u8>); 12] = [
    ('а', 'a', None),
    ('е', 'e', Some(6)),
    ('і', 'i', Some(10)),
    ('ј', 'j', Some(11)),
    ('н', 'h', Some(13)),
    ('с', 'c', Some(17)),
    ('α', 'a', None),
    ('β', 'b', None),
    ('ε', 'e', None),
    ('ι', 'i', None),
    ('ο', 'o', None),
    ('ρ', 'p', Some(17)),
];

/// Counts from zero. A Latin letter's row may be off the board.
pub(super) fn row(token: &Token, size: Size) -> Option<u8> {
    // Turkish keyboards make İ of a plain i. Other accented letters, such as Ç and Ñ, have places
    // of their own in their alphabets.
    let letter = token.letter().filter(|&letter| !token.accented || letter == 'i')?;
    let index = |latin: char| latin as u8 - b'a';
    if letter.is_ascii_lowercase() {
        return Some(index(letter));
    }
    let &(_, latin, counted_row) = LOOK_ALIKES.iter().find(|(other, ..)| *other == letter)?;
    let is_sure = counted_row.is_none_or(|counted_row| counted_row > size.get());
    Some(index(latin)).filter(|&row| is_sure && row < size.get())
}
