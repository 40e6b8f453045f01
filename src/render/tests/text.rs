use super::{options, waters};
use crate::game::fixtures::cells;
use crate::game::{Preset, ShipId, Size};
use crate::render::{Panel, text};

#[track_caller]
fn assert_begins(panel: &Panel, lines: &[&str]) {
    assert_eq!(text(panel).lines().take(lines.len()).collect::<Vec<_>>(), lines);
}

#[test]
fn the_owner_sees_ships_where_the_public_sees_only_shots() {
    let waters = waters(options(Preset::Classic, 6), "A1-A4 C6-E6 E1-E2", "A2 E1 E2 F4 C3");
    #[rustfmt::skip]
    assert_begins(&Panel::new(&waters.own, ""), &[
        "  1 2 3 4 5 6",
        "A <=X===> · ·",
        "B · · · · · ·",
        "C · ·[O]· · ^",
        "D · · · · · H",
        "E # # · · · v",
        "F · · · O · ·",
    ]);
    #[rustfmt::skip]
    assert_begins(&Panel::new(&waters.public, ""), &[
        "  1 2 3 4 5 6",
        "A · X · · · ·",
        "B · · · · · ·",
        "C · ·[O]· · ·",
        "D · · · · · ·",
        "E # # · · · ·",
        "F · · · O · ·",
    ]);
}

#[test]
fn the_last_salvo_is_bracketed_and_the_next_is_marked() {
    let sea = waters(options(Preset::Salvo, 5), "A2-A4 C1-C2 E1", "A1 A2 B5").public;
    #[rustfmt::skip]
    assert_begins(&Panel { aim: &cells("A3 B2"), ..Panel::new(&sea, "") }, &[
        "  1 2 3 4 5",
        "A[O X]+ · ·",
        "B · + · ·[O]",
    ]);
}

#[test]
fn the_water_around_a_wreck_is_blank_where_ships_may_not_touch() {
    let sea = waters(options(Preset::Russian, 5), "E1-E3 A3", "A3").public;
    #[rustfmt::skip]
    assert_begins(&Panel::new(&sea, ""), &[
        "  1 2 3 4 5",
        "A ·  [#]  ·",
        "B ·       ·",
        "C · · · · ·",
    ]);
}

#[test]
fn the_ship_being_moved_stands_out() {
    let sea = waters(options(Preset::Classic, 5), "A1-A3 B2-B3", "").own;
    #[rustfmt::skip]
    assert_begins(&Panel { selected: Some(ShipId(1)), ..Panel::new(&sea, "") }, &[
        "  1 2 3 4 5",
        "A <===> · ·",
        "B · @=@ · ·",
    ]);
}

#[test]
fn a_wide_board_has_no_gaps_and_marks_every_fifth_column() {
    let sea = waters(options(Preset::Classic, 26), "A11-A14", "A12 B1 B26").own;
    #[rustfmt::skip]
    assert_begins(&Panel::new(&sea, ""), &[
        "           11111111112222222",
        "  12345678901234567890123456",
        "A ····:····:<X=>:····:····:·",
        "B<O···:····:····:····:····:o",
    ]);
}

#[test]
fn no_board_is_too_wide_for_a_phone_or_too_long_for_a_message() {
    for size in Size::MIN..=Size::MAX {
        let corner = Size::new(size).unwrap().last().to_string();
        let sea = waters(options(Preset::Classic, size), "A1-A3", &corner).own;
        let text = text(&Panel::new(&sea, ""));
        assert!(text.lines().all(|line| line.chars().count() <= 32), "{text}");
        assert!(text.chars().count() <= 900, "{text}");
    }
}
