use super::greyscale::{Greyscale, cell, contrast, layout};
use super::{LOOKS, options, waters};
use crate::game::fixtures::{any_game, any_rules, cells, rng};
use crate::game::{Hits, Preset, RuleOptions, ShipId, Side, Size};
use crate::render::raster::Area;
use crate::render::{Look, Panel, SIDE_BY_SIDE, picture, png};

#[test]
fn every_mark_differs_from_every_other_without_colour() {
    for (look, size) in LOOKS.into_iter().flat_map(|look| [(look, 10), (look, 26)]) {
        let sea = waters(options(Preset::Classic, size), "B2-B4 D2-D3", "B2 D2 D3 F2 H2 J9").public;
        let aim = cells("F6");
        let picture = Greyscale::of(&[Panel { aim: &aim, ..Panel::new(&sea, "") }], look);
        let marks = [
            ("untried", "H6"),
            ("miss", "F2"),
            ("hit", "B2"),
            ("sunk", "D2"),
            ("latest miss", "J9"),
            ("aim", "F6"),
        ];
        for (index, (one, here)) in marks.iter().enumerate() {
            for (other, there) in &marks[..index] {
                let share =
                    contrast(&picture.patch(cell(&sea, here)), &picture.patch(cell(&sea, there)));
                assert!(share > 0.06, "{look:?} at {size}: {one} is like {other} ({share})");
            }
        }
    }
}

#[test]
fn a_cell_known_to_be_empty_is_marked_more_faintly_than_a_miss() {
    let after = |shots| waters(options(Preset::Russian, 10), "A1-A3 E5", shots).public;
    for look in LOOKS {
        let [untried, clear, miss] = ["J9", "E5 J9", "E6 J9"].map(|shots| {
            let sea = after(shots);
            Greyscale::of(&[Panel::new(&sea, "")], look).patch(cell(&sea, "E6"))
        });
        assert_ne!(clear, untried);
        assert!(contrast(&clear, &untried) < contrast(&miss, &untried) / 2.0, "{look:?}");
    }
}

#[test]
fn a_sinking_with_plain_hits_changes_no_cell_but_its_own() {
    let plain = || RuleOptions { hits: Some(Hits::Plain), ..options(Preset::Classic, 10) };
    let sunk = waters(plain(), "A1-A3 E4-E5", "E4 E5 J9").public;
    let afloat = waters(plain(), "E4-E6 A1-A2", "E4 E5 J9").public;
    for look in LOOKS {
        let patches = |name| {
            [&sunk, &afloat].map(|sea| {
                Greyscale::of(&[Panel::new(sea, "")], look).patch(cell(sea, name).grown(-3))
            })
        };
        let ([one, other], [sinking, hit]) = (patches("E4"), patches("E5"));
        assert_eq!(one, other, "{look:?}");
        assert!(contrast(&sinking, &hit) > 0.15, "{look:?}");
    }
}

#[test]
fn a_ship_shows_to_its_owner_and_stands_out_when_selected() {
    let waters = waters(options(Preset::Classic, 10), "B2-E2 G4-G6", "");
    for look in LOOKS {
        let draw = |panel| Greyscale::of(&[panel], look);
        let public = draw(Panel::new(&waters.public, ""));
        let own = draw(Panel::new(&waters.own, ""));
        let moving = draw(Panel { selected: Some(ShipId(0)), ..Panel::new(&waters.own, "") });
        for name in ["B2", "C2", "D2", "E2", "G4", "G5", "G6"] {
            let area = cell(&waters.own, name);
            assert!(contrast(&public.patch(area), &own.patch(area)) > 0.05, "{look:?} {name}");
            assert_eq!(moving.patch(area) != own.patch(area), name.ends_with('2'));
        }
    }
}

#[test]
fn the_fleet_strip_changes_for_a_sinking_and_not_for_a_hit() {
    for look in LOOKS {
        let [calm, hit, sunk] = ["", "D2", "D2 D3"].map(|shots| {
            let sea = waters(options(Preset::Classic, 10), "B2-B4 D2-D3", shots).public;
            Greyscale::of(&[Panel::new(&sea, "")], look).patch(layout(&sea).fleet_strip)
        });
        assert_eq!(calm, hit);
        assert!(contrast(&calm, &sunk) > 0.01, "{look:?}");
    }
}

#[test]
fn the_largest_fleet_stays_inside_its_strip() {
    let fleet: Vec<_> = ('A'..='O').map(|row| format!("{row}1-{row}5")).collect();
    let many = waters(options(Preset::Classic, 15), &fleet.join(" "), "").public;
    let one = waters(options(Preset::Classic, 15), "A1", "").public;
    let fleet_strip = layout(&many).fleet_strip;
    for look in LOOKS {
        let [many, one] = [&many, &one].map(|sea| Greyscale::of(&[Panel::new(sea, "")], look));
        assert_ne!(many.patch(fleet_strip), one.patch(fleet_strip));
        for x in [fleet_strip.x - 10, fleet_strip.right()] {
            let beside = Area { x, width: 10, ..fleet_strip };
            assert_eq!(many.patch(beside), one.patch(beside));
        }
    }
}

#[test]
fn two_boards_go_side_by_side_until_they_are_too_wide() {
    for size in Size::MIN..=Size::MAX {
        let sea = waters(options(Preset::Classic, size), "A1-A3 C1-D1", "A1 E5").own;
        for look in LOOKS {
            let picture = Greyscale::of(&[Panel::new(&sea, "Ana"), Panel::new(&sea, "Bo")], look);
            assert!(picture.width <= 800);
            assert_eq!(picture.width > picture.height, size <= SIDE_BY_SIDE, "{size}");
        }
    }
}

#[test]
fn a_view_gives_the_same_bytes_whatever_was_drawn_in_between() {
    let mut rng = rng(1);
    let games: Vec<_> = (0..6).map(|_| any_game(&any_rules(&mut rng), 40, &mut rng)).collect();
    let draw_all = || {
        let pictures = games.iter().flat_map(|game| {
            let (own, target) = (game.own_sea(Side::Host, None), game.public().target(Side::Host));
            LOOKS.map(|look| png(&[Panel::new(&own, "Ana"), Panel::new(target, "Bo")], look))
        });
        pictures.collect::<Vec<_>>()
    };
    assert!(draw_all() == draw_all());
}

#[test]
fn a_classic_card_is_under_fifteen_kilobytes() {
    let shots = "A1 B3 C5 D7 E9 F2 G4 H6 I8 J10 A2 A3 A4 A5 C1 C2 E4 F7 H1 J3";
    let fleet = "A1-A5 C1-C4 E1-E3 G7-I7 J1-J2";
    let sea = waters(options(Preset::Classic, 10), fleet, shots).public;
    for look in LOOKS {
        let target = Panel { under_fire: true, ..Panel::new(&sea, "Bo") };
        assert!(png(&[target, Panel::new(&sea, "Ana")], look).len() < 15_000, "{look:?}");
    }
}

#[test]
fn no_panels_and_aim_off_the_board_draw_nothing() {
    assert_eq!(Greyscale::of(&[], Look::Pegs).width, 1);
    let (sea, aim) = (waters(options(Preset::Classic, 5), "A1-A2", "").public, cells("A6 Z26"));
    let panel = Panel::new(&sea, "");
    assert!(png(&[Panel { aim: &aim, ..panel.clone() }], Look::Pegs) == png(&[panel], Look::Pegs));
}

#[test]
fn the_sea_under_fire_has_cells_of_24_pixels_at_360_wide_and_at_350_high() {
    let sea = waters(options(Preset::Classic, 10), "A1-A3", "").public;
    let panels = [Panel { under_fire: true, ..Panel::new(&sea, "Bo") }, Panel::new(&sea, "Ana")];
    let (picture, layouts) = (Greyscale::of(&panels, Look::Pegs), picture::arrange(&panels));
    assert!(layouts[0].cell * 360 >= 24 * picture.width);
    assert!(layouts[0].cell * 350 >= 24 * picture.height);
    assert!(layouts[1].board.x > layouts[0].board.right() && layouts[1].cell * 2 < layouts[0].cell);
}

#[test]
fn a_named_hit_shows_which_ship_it_was_and_a_plain_one_does_not() {
    let fleets = ["E4-E8 A1-A3 C1-C3", "A1-A5 E4-E6 C1-C3", "A1-A5 C1-C3 E4-E6"];
    for (look, hits) in LOOKS.into_iter().flat_map(|it| [(it, Hits::Named), (it, Hits::Plain)]) {
        let [carrier, cruiser, submarine] = fleets.map(|fleet| {
            let options = RuleOptions { hits: Some(hits), ..options(Preset::Classic, 10) };
            let sea = waters(options, fleet, "E5 J9").public;
            Greyscale::of(&[Panel::new(&sea, "")], look).patch(cell(&sea, "E5"))
        });
        for (one, other) in [(&carrier, &cruiser), (&cruiser, &submarine)] {
            assert_eq!(contrast(one, other) > 0.02, hits == Hits::Named, "{look:?}");
        }
    }
}

#[test]
fn every_fleet_is_listed_beside_or_under_its_sea() {
    let fleet: Vec<_> = ('A'..='L').map(|row| format!("{row}1-{row}5")).collect();
    let fleet = fleet.join(" ") + " A7-A11 B7-B11 C7-C11";
    let sea = waters(options(Preset::Classic, 12), &fleet, "").public;
    for under_fire in [false, true] {
        let panels = [Panel { under_fire, ..Panel::new(&sea, "") }, Panel::new(&sea, "")];
        let picture = Greyscale::of(&panels, Look::Pegs);
        for layout in picture::arrange(&panels) {
            let is_ink = |tone: &u8| *tone > 200;
            assert!(picture.patch(layout.fleet_strip).iter().any(is_ink), "{:?}", layout.share);
        }
    }
}
