//! The command's own words before a shot or a ship.

use super::{each, fleets, read};
use crate::game::fixtures::cells;
use crate::game::notation::{Unreadable, Vocabulary, completions, duration};
use crate::game::{Preset, Size};

#[test]
fn the_command_before_a_shot_is_skipped() {
    let table = "
        FIRE A1 ¦ Shot: A1 ¦ /fire A1 ¦ fire at A1 ¦ /fire at:A1 ¦ at:A1 ¦ cell:A1 ¦ !shoot 1a
        ¦ **Fire!** a 1 ¦ my shot on square A-1 ¦ fire - A1 ¦ ＦＩＲＥ Ａ１ ¦ fire :a::one: ¦ fire\nA1";
    for text in each(table) {
        assert_eq!(read(text, 10), Ok(cells("A1")), "{text:?}");
    }
}

#[test]
fn the_command_before_a_salvo_or_each_of_its_shots_is_skipped() {
    let table = "
        salvo: A1 B2 ¦ Shots: a1, b2 ¦ Shot: A1 Shot: B2 ¦ FIRE A1\nFIRE B2 ¦ fire at A1 and at B2
        ¦ Salvo:\n1. A1\n2. B2 ¦ 1. fire A1\n2. fire B2";
    for text in each(table) {
        assert_eq!(read(text, 10), Ok(cells("A1 B2")), "{text:?}");
    }
}

#[test]
fn the_command_before_a_fleet_or_each_of_its_ships_is_skipped() {
    let table = "
        place Carrier A1 right, Battleship B1-B4 ¦ Fleet: A1-A5, B1-B4 ¦ my fleet - A1-A5 B1-B4
        ¦ /place ships:Carrier A1-A5 Battle ship B1-B4 ¦ Fleet: A1-A5 Carrier B1-B4 Battleship
        ¦ PLACE carrier a1 h PLACE the battleship b1 h ¦ Ships:\n1. A1-A5\n2. B1-B4";
    fleets::assert_mean(table, Preset::Classic, "0:A1-A5 1:B1-B4");
}

#[test]
fn a_mistake_after_the_command_is_still_refused() {
    use Unreadable::*;
    for (text, cause) in [
        ("fire", NotACell("fire".into())),
        ("fire at 7", NotACell("fire at 7".into())),
        ("fireA1", NotACell("fireA1".into())),
        ("AT1", NotACell("AT1".into())),
        ("fire K5", OffBoard("K5".into())),
        ("fire A B2", NotACell("A".into())),
        ("Shot 2: B7", NotACell("2".into())),
        ("don't fire A1", NotACell("don't".into())),
        ("A1 fire", NotACell("fire".into())),
        ("fire from A1 to A5", Run("A1 to A5".into())),
    ] {
        assert_eq!(read(text, 10), Err(cause), "{text:?}");
    }
    assert_eq!(fleets::read("place", Preset::Classic), Err(Unfinished("place".into())));
    assert_eq!(fleets::read("ship A1 right", Preset::Classic), Err(Unnamed("A1 right".into())));
    let canoe = fleets::read("place Canoe A1-A2", Preset::Classic);
    assert_eq!(canoe, Err(UnknownShip("Canoe".into())));
}

#[test]
fn another_command_s_word_is_refused() {
    assert_eq!(read("place A1", 10), Err(Unreadable::NotACell("place".into())));
    assert_eq!(
        fleets::read("fire A1", Preset::Russian),
        Err(Unreadable::UnknownShip("fire".into()))
    );
    assert!(duration("fire 5 min", &Vocabulary::english()).is_err());
}

#[test]
fn a_shot_is_completed_after_the_command() {
    let complete = |text| completions(text, Size::new(10).unwrap(), &Vocabulary::english());
    for (text, clean) in [("fire ", ""), ("fire a", "a"), ("Salvo: a1 b1", "a1 b1")] {
        assert_eq!(complete(text), complete(clean), "{text:?}");
    }
}
