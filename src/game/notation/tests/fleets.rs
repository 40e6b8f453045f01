//! Ships and their positions.

use super::each;
use crate::game::fixtures::{berths, custom, rules};
use crate::game::notation::{Term, Unreadable, Vocabulary, fleet};
use crate::game::{Class, Direction, Preset, Rules};

/// As `0:A1-A5 4:E1-E2`, by the ships' places in the fleet.
pub(super) fn read_in(text: &str, rules: &Rules, words: &Vocabulary) -> Result<String, Unreadable> {
    let ships = fleet(text, rules, words)?.into_iter();
    Ok(ships.map(|(ship, berth)| format!("{}:{berth}", ship.id.0)).collect::<Vec<_>>().join(" "))
}

pub(super) fn read(text: &str, preset: Preset) -> Result<String, Unreadable> {
    read_in(text, &rules(preset), &Vocabulary::english())
}

#[track_caller]
pub(super) fn assert_mean(table: &str, preset: Preset, expected: &str) {
    for text in each(table) {
        assert_eq!(read(text, preset).as_deref(), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_ship_is_placed_by_a_direction_or_by_its_ends() {
    let across = "
        Carrier A1 right ¦ carrier a1 across ¦ CARRIER A1 H ¦ carrier a1 horizontal ¦ Carrier A5 left
        ¦ Carrier A1-A5 ¦ Carrier: a1 to a5 ¦ Carrier A5-A1 ¦ Carrier A1 A5 ¦ Carrier A1-5 ¦ A1-A5
        ¦ carrier a1h ¦ Carrier, A1, right ¦ carrier right a1 ¦ Carrier 1A–5A ¦ Carrier A-1 - A-5
        ¦ the aircraft carrier from A1 to A5 ¦ Carrier at A1 to the right ¦ Carrier (5) A1→A5
        ¦ Carrier A1 A2 A3 A4 A5 ¦ A1-A5 Carrier ¦ **Carrier** `А1`…`А5`";
    assert_mean(across, Preset::Classic, "0:A1-A5");
    let down = "Carrier A1 down ¦ carrier a1 v ¦ Carrier E1 up ¦ carrier 1a v ¦ Carrier A1..E1";
    assert_mean(down, Preset::Classic, "0:A1-E1");
}

#[test]
fn a_direction_may_be_shortened_or_lead_to_the_last_cell() {
    assert_mean("carrier a1 horiz. ¦ Carrier A1 across to A5", Preset::Classic, "0:A1-A5");
    assert_mean(
        "carrier a1 vert ¦ carrier down a1 to e1 ¦ Carrier from E1 up to A1",
        Preset::Classic,
        "0:A1-E1",
    );
    for text in each("Carrier A1 down to A5 ¦ Carrier A5 right to A1 ¦ Carrier A1 down to") {
        assert_eq!(read(text, Preset::Classic), Err(Unreadable::Unfinished(text.into())));
    }
}

#[test]
fn a_numbered_list_is_read_without_its_numbers() {
    let table = "1. Carrier A1-A5\n2. Destroyer E1 right ¦ 1) A1-A5\n2) E1-E2";
    assert_mean(table, Preset::Classic, "0:A1-A5 4:E1-E2");
}

#[test]
fn a_whole_fleet_needs_no_names() {
    let table = "
        A1-A5, B1-B4, C1-C3, D1-D3, E1-E2 ¦ A1-A5;B1-B4;C1-C3;D1-D3;E1-E2
        ¦ A1-A5\nB1-B4\nC1-C3\nD1-D3\nE1-E2 ¦ A1-A5 B1-B4 C1-C3 D1-D3 and E1-E2
        ¦ a1 h b1 h c1 h d1 h e1 h ¦ a1-5 b1-4 c1-3 d1-3 e1-2 ¦ A1 A5, B1 B4, C1 C3, D1 D3, E1 E2
        ¦ - A1-A5 - B1-B4 - C1-C3 - D1-D3 - E1-E2";
    assert_mean(table, Preset::Classic, "0:A1-A5 1:B1-B4 2:C1-C3 3:D1-D3 4:E1-E2");
    assert_mean("E1-E2, C1-C3, cruiser D1-D3", Preset::Classic, "4:E1-E2 3:C1-C3 2:D1-D3");
    assert_mean("A1 A3 J10-J10", Preset::Russian, "6:A1 7:A3 8:J10");
}

#[test]
fn h_is_a_row_or_a_direction_by_where_it_stands() {
    assert_mean("cruiser h1 h sub h 4 h H7-H8", Preset::Classic, "2:H1-H3 3:H4-H6 4:H7-H8");
    assert_mean("destroyer 2 h1 h ¦ destroyer 2 1h h", Preset::Russian, "4:H1-H2");
}

#[test]
fn repeated_ships_go_by_number_or_in_turn() {
    let second =
        "Destroyer 2 C3-C4 ¦ destroyer #2: c3 right ¦ destroyer2 c 3-c 4 ¦ Destroyer 2 3C-4C";
    assert_mean(second, Preset::Russian, "4:C3-C4");
    assert_mean("Destroyer 2C-3C ¦ Destroyer C2-C3", Preset::Russian, "3:C2-C3");
    assert_mean("Patrol Boat 3 A1 ¦ patrolboat 3 a1 down ¦ A1 patrol 3", Preset::Russian, "8:A1");
    assert_mean("patrol A1, patrol 1 A3, patrol A5", Preset::Russian, "7:A1 6:A3 8:A5");
}

#[test]
fn the_patrol_boat_is_the_destroyer_where_no_ship_has_one_cell() {
    assert_mean("Patrol Boat E1-E2 ¦ patrol-boat e1 right", Preset::Classic, "4:E1-E2");
}

#[test]
fn another_language_s_words_are_read_beside_english() {
    let words = Vocabulary::english()
        .with("Porte-avions", Term::Ship(Class::Carrier))
        .with("Großes Schiff", Term::Ship(Class::Carrier))
        .with("Тяжёлый крейсер", Term::Ship(Class::Carrier))
        .with("Uçak gemisi", Term::Ship(Class::Carrier))
        .with("à droite", Term::Toward(Direction::Right))
        .with("вправо", Term::Toward(Direction::Right))
        .with("horizontale", Term::Toward(Direction::Right))
        .with("à", Term::To);
    let table = "
        porte avions A1 a droite ¦ PORTE‑AVIONS A1 à A5 ¦ GROSSES SCHIFF a1 a a5 ¦ UCAK GEMİSİ A1 h
        ¦ тяжелый КРЕЙСЕР А1 вправо ¦ Carrier A1 À DROITE";
    let classic = rules(Preset::Classic);
    for text in each(table) {
        assert_eq!(read_in(text, &classic, &words).as_deref(), Ok("0:A1-A5"), "{text:?}");
    }
    let two = read_in("carrier A1 horizontal E1-E2", &classic, &words);
    assert_eq!(two.as_deref(), Ok("0:A1-A5 4:E1-E2"));
}

#[test]
fn a_refusal_names_its_cause() {
    use Unreadable::*;
    let &[carrier, _, cruiser, submarine, destroyer] = rules(Preset::Classic).ships() else {
        panic!("the classic fleet has five ships");
    };
    let berth = |text| berths(text)[0];
    let six = "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2, F1-F3";
    for (text, cause) in [
        ("Carrier A1-E5", Diagonal),
        ("Carrier A1-A4", WrongLength(carrier)),
        ("Carrier A8 right", Overhang(carrier)),
        ("Carrier A1 up", Overhang(carrier)),
        ("Carrier A8-A12", OffBoard("A12".into())),
        ("Carrier В1 down", NotLatin("В1".into())),
        ("Carrier AA1 down", NotACell("AA1".into())),
        ("Carrier A1 sideways", NotACell("sideways".into())),
        ("Canoe A1-A2", UnknownShip("Canoe".into())),
        ("Cruiser 2 A1-A3", UnknownShip("Cruiser 2".into())),
        ("Destroyer A1-A2, Patrol Boat B1-B2", Twice(destroyer)),
        (six, Surplus(berth("F1-F3"), vec![cruiser, submarine])),
        ("A1-A6", NoSuchLength(berth("A1-A6"))),
        ("A1 right", Unnamed("A1 right".into())),
        ("Carrier", Unfinished("Carrier".into())),
        ("Carrier A1", Unfinished("Carrier A1".into())),
        ("Destroyer A1, B1-B4", Unfinished("Destroyer A1".into())),
        ("", Unfinished(String::new())),
    ] {
        assert_eq!(read(text, Preset::Classic), Err(cause), "{text:?}");
    }
    assert_eq!(read("Carrier A1-A5", Preset::Quick), Err(UnknownShip("Carrier".into())));
}

#[test]
fn a_position_with_something_left_over_is_refused() {
    let rules = custom(Preset::Classic, 26, &[3, 2, 1, 1]);
    let table = "
        Cruiser A1 right down ¦ Cruiser A1-A3 down ¦ Cruiser A1 0 right ¦ Patrol Boat A1 0
        ¦ Patrol Boat 2 A ¦ Patrol Boat A1.5 ¦ Destroyer A1-A2-A3 ¦ Destroyer A1-A2² ¦ A1-A2-A3";
    for text in each(table) {
        assert!(read_in(text, &rules, &Vocabulary::english()).is_err(), "{text:?}");
    }
}
