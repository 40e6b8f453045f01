//! The words and arrows between a ship's two ends.

use super::fleets::assert_mean;
use super::{each, fleets, read};
use crate::game::Preset;
use crate::game::notation::Unreadable;

#[test]
fn any_word_or_arrow_joins_two_ends_even_where_a_ship_may_have_one_cell() {
    let table = "
        a1 till a4 ¦ A1 until A4 ¦ a1 til a4 ¦ a1 'til a4 ¦ a1 thru a4 ¦ a1 through a4 ¦ a1 till 4
        ¦ from a1 to a4 ¦ A1 up to A4 ¦ a1 through to a4 inclusive ¦ between A1 and A4
        ¦ A1->A4 ¦ A1 --> A4 ¦ A1 => A4 ¦ A1>A4 ¦ A1 → A4 ¦ A1 ➡️ A4 ¦ A1⇨A4 ¦ A1 ⟹ A4 ¦ A4 ← A1
        ¦ A1 <=> A4 ¦ A1 :arrow_right: A4 ¦ Battleship A1 right till A4";
    for preset in [Preset::Quick, Preset::Russian] {
        assert_mean(table, preset, "0:A1-A4");
    }
}

#[test]
fn bullets_and_brackets_are_not_arrows() {
    assert_mean("> A1 > A3 ¦ ⇨ A1\n⇨ A3 ¦ <A1> <A3>", Preset::Russian, "6:A1 7:A3");
}

#[test]
fn a_range_needs_two_ends_in_one_line() {
    for text in each("a1 till ¦ till a5 ¦ between A1 ¦ Carrier a1 until") {
        assert_eq!(fleets::read(text, Preset::Classic), Err(Unreadable::Unfinished(text.into())));
    }
    assert_eq!(fleets::read("a1 till e5", Preset::Classic), Err(Unreadable::Diagonal));
}

#[test]
fn a_range_is_not_a_salvo() {
    for text in each("a1 till a5 ¦ A1 until A5 ¦ A1 up to A5") {
        assert_eq!(read(text, 10), Err(Unreadable::Run(text.into())));
    }
}
