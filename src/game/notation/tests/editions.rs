//! Ships under the names that other editions give them.

use super::fleets::{assert_mean, read};
use crate::game::fixtures::{berths, rules};
use crate::game::notation::Unreadable;
use crate::game::{Class, Preset};

#[test]
fn the_fleet_of_2002_is_read_in_any_order() {
    let ships = [
        ("Carrier A1-A5", "0:A1-A5"),
        ("Battleship B1-B4", "1:B1-B4"),
        ("Destroyer C1-C3", "2:C1-C3"),
        ("Submarine D1-D3", "3:D1-D3"),
        ("Patrol Boat E1-E2", "4:E1-E2"),
    ];
    for order in 0..120 {
        let mut left = ships.to_vec();
        let picks = [order % 5, order / 5 % 4, order / 20 % 3, order / 60, 0];
        let (typed, meant): (Vec<_>, Vec<_>) = picks.map(|at| left.remove(at)).into_iter().unzip();
        for count in 1..=5 {
            assert_mean(&typed[..count].join(", "), Preset::Classic, &meant[..count].join(" "));
        }
    }
}

#[test]
fn one_ship_is_picked_by_its_length_in_every_preset() {
    let table = [
        ("Aircraft Carrier", &[5][..]),
        ("Battleship", &[4, 5]),
        ("Cruiser", &[3, 4]),
        ("Submarine", &[1, 2, 3]),
        ("Destroyer", &[2, 3]),
        ("Patrol Boat", &[1, 2]),
        ("Frigate", &[1, 2, 3, 4]),
    ];
    for preset in Preset::ALL {
        for (name, lengths) in table {
            for length in 1..=6 {
                let is_in_fleet = rules(preset).ships().iter().any(|ship| ship.length() == length);
                let text = format!("{name} A1-A{length}");
                let is_read = is_in_fleet && lengths.contains(&length);
                assert_eq!(read(&text, preset).is_ok(), is_read, "{text} in {preset:?}");
            }
        }
    }
}

#[test]
fn the_ends_may_be_written_in_any_way() {
    let table = "
        Destroyer C1-C3 ¦ destroyer c3 to c1 ¦ Destroyer C1 C3 ¦ Destroyer C1-3 ¦ C1-C3 Destroyer
        ¦ Destroyer C1 C2 C3 ¦ Destroyer (3) C1-C3 ¦ Destroyer C1 across to C3 ¦ Frigate C1 C2 C3
        ¦ C1-C3 frigate ¦ three-decker C1 right";
    assert_mean(table, Preset::Classic, "2:C1-C3");
}

#[test]
fn a_name_from_the_board_keeps_its_ship() {
    assert_mean("Destroyer C1-C3, Cruiser D1 right", Preset::Classic, "3:C1-C3 2:D1-D3");
    assert_mean("Destroyer C1-C3, Destroyer E1 right", Preset::Classic, "2:C1-C3 4:E1-E2");
    assert_mean("C1-C3, Destroyer D1-D3", Preset::Classic, "3:C1-C3 2:D1-D3");
    assert_mean("Destroyer A1 A2 A3", Preset::Russian, "3:A1-A2 6:A3");
}

#[test]
fn the_german_fleet_is_read_with_or_without_numbers() {
    let table = "
        Battleship A1-A5, Cruiser C1-C4, Cruiser C6-C9, Destroyer E1-E3, Destroyer E5-E7,
        Destroyer G1-G3, Sub G5-G6, Sub G8-G9, Sub I1-I2, Sub I4-I5
        ¦ Battleship 1 A1-A5, Cruiser 1 C1-C4, Cruiser 2 C6-C9, Destroyer 1 E1-E3, Destroyer 2 E5-E7,
        Destroyer 3 G1-G3, Sub 1 G5-G6, Sub 2 G8-G9, Sub 3 I1-I2, Sub 4 I4-I5";
    let meant = "0:A1-A5 1:C1-C4 2:C6-C9 3:E1-E3 4:E5-E7 5:G1-G3 6:G5-G6 7:G8-G9 8:I1-I2 9:I4-I5";
    assert_mean(table, Preset::German, meant);
    assert_mean("Submarine 3 A1-A2", Preset::German, "8:A1-A2");
}

#[test]
fn the_russian_fleet_has_two_cruisers_and_may_have_submarines_of_one_cell() {
    let table = "Cruiser A1-A3, Cruiser C1-C3 ¦ Cruiser 1 A1-A3, Cruiser 2 C1-C3";
    assert_mean(table, Preset::Russian, "1:A1-A3 2:C1-C3");
    let with_submarines = "Submarine J1, Submarine J3 Cruiser A1-A3, Cruiser C1-C3";
    assert_mean(with_submarines, Preset::Russian, "6:J1 7:J3 1:A1-A3 2:C1-C3");
    assert_mean("Torpedo boat J1 ¦ Submarine J1-J1 ¦ one-decker J1 down", Preset::Russian, "6:J1");
}

#[test]
fn what_no_edition_explains_is_refused_with_its_cause() {
    use Unreadable::*;
    let &[carrier, battleship, cruiser, submarine, destroyer] = rules(Preset::Classic).ships()
    else {
        panic!("the classic fleet has five ships");
    };
    let three = "Frigate A1-A3, Frigate B1-B3, Frigate C1-C3";
    for (text, cause) in [
        ("Carrier A1-A4", WrongLength(carrier)),
        ("Battleship B1-B5, Carrier A1-A4", WrongLength(carrier)),
        ("Battleship B1-B5, Carrier A1-A5", WrongLength(battleship)),
        ("Destroyer A1-A4", WrongLength(destroyer)),
        ("Patrol Boat A1-A3", WrongLength(destroyer)),
        ("Destroyer A1-A3, Cruiser B1-B3, Submarine C1-C3", WrongLength(destroyer)),
        ("Carrier A1-A5, Carrier B1-B5", Twice(carrier)),
        ("Cruiser A1 right, Cruiser B1 right", Twice(cruiser)),
        ("Destroyer C1 right, Patrol Boat E1 right", Twice(destroyer)),
        (three, Surplus(berths("C1-C3")[0], vec![cruiser, submarine])),
        ("Frigate A1-A5", UnknownShip("Frigate".into())),
        ("Destroyer 7 A1-A3", UnknownShip("Destroyer 7".into())),
        ("Frigate A1 right", Unnamed("Frigate A1 right".into())),
        ("Frigate A1", Unfinished("Frigate A1".into())),
    ] {
        assert_eq!(read(text, Preset::Classic), Err(cause), "{text:?}");
    }
    assert_eq!(read("Submarine A1", Preset::Russian), Err(Unfinished("Submarine A1".into())));
    let twice = read("Destroyer 2 A1-A2, Destroyer 2 C1-C2", Preset::Russian);
    assert!(matches!(twice, Err(Twice(ship)) if ship.class == Class::Destroyer));
}
