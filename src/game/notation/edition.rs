//! The lengths that other editions and countries give to each ship's name.

use crate::game::{Class, Rules};

/// The lengths that a class has in any edition or language. A length that belongs to just one word
/// is in the [`Vocabulary`](super::Vocabulary).
fn class_lengths(class: Class) -> &'static [u8] {
    match class {
        Class::Carrier => &[5],
        // 5 in the German game.
        Class::Battleship => &[4, 5],
        // 4 in the French and German games.
        Class::Cruiser => &[3, 4],
        // 2 in the German game, and 1 in many paper games.
        Class::Submarine => &[1, 2, 3],
        // 3 in the German game and in Hasbro's of 2002.
        Class::Destroyer => &[2, 3],
        // 2 in Hasbro's game of 2002.
        Class::PatrolBoat => &[1, 2],
    }
}

/// The lengths in this fleet that a name may stand for, shortest first.
pub(super) fn lengths(class: Option<Class>, word_lengths: &[u8], rules: &Rules) -> Vec<u8> {
    let is_in_fleet = |length: u8| rules.ships_of_length(length).next().is_some();
    // The Spanish paper game has a Carrier of 4, but if this fleet has one of 5, that is likelier a
    // typo.
    let is_own_carrier = class == Some(Class::Carrier) && is_in_fleet(Class::Carrier.length());
    let is_given = |length: &u8| {
        class.is_some_and(|class| class_lengths(class).contains(length))
            || (word_lengths.contains(length) && !is_own_carrier)
    };
    Rules::SHIP_LENGTH.filter(is_given).filter(|&length| is_in_fleet(length)).collect()
}
