use std::collections::HashSet;

use super::greyscale::{Greyscale, contrast, layout};
use super::{LOOKS, options, waters};
use crate::game::{Cell, Grid, Preset, Sea};
use crate::render::raster::{Area, Canvas, Colour};
use crate::render::text_style::TextStyle;
use crate::render::{Look, Panel, bracket, can_draw, heat_map, png, rating_graph};

fn sea() -> Sea {
    waters(options(Preset::Classic, 10), "A1-A3", "").public
}

#[test]
fn names_in_scripts_that_need_no_shaping_can_be_drawn() {
    for name in ["Ana", "Żółć_99", "Адмирал", "Οδυσσέας", "Jose\u{301}", "Nguyễn ★"]
    {
        assert!(can_draw(name), "{name}");
    }
}

#[test]
fn names_that_would_come_out_wrong_cannot_be_drawn() {
    for name in ["", " ", "船長", "Bo 🦀", "שלום", "مرحبا", "ລາວ", "x\u{336}", "a\u{202e}b", "a\nb"]
    {
        assert!(!can_draw(name), "{name:?}");
    }
}

#[test]
fn letters_that_cannot_be_drawn_are_left_out_of_a_title() {
    let sea = sea();
    let draw = |title| png(&[Panel::new(&sea, title)], Look::Pegs);
    assert!(draw("船長 Bo 🦀") == draw("Bo"));
    assert!(draw("Bo") != draw(""));
}

#[test]
fn text_is_cut_only_when_it_does_not_fit() {
    let text_style = TextStyle { look: Look::Pegs, size: 20, colour: Colour::hex(0) };
    let name = "Horatio Hornblower";
    assert_eq!(text_style.fit(name, text_style.width(name)), name);
    assert_eq!(text_style.fit(name, text_style.width("Horatio …")), "Horatio…");
}

#[test]
fn a_long_title_stops_short_of_the_edge() {
    let sea = sea();
    let title = layout(&sea).title;
    let margin = Area { x: title.right() + 2, width: 10, ..title };
    for look in LOOKS {
        let [long, none] = ["W".repeat(400), String::new()]
            .map(|text| Greyscale::of(&[Panel::new(&sea, text)], look));
        assert!(contrast(&long.patch(title), &none.patch(title)) > 0.1);
        assert_eq!(long.patch(margin), none.patch(margin));
    }
}

#[test]
fn the_sea_under_fire_has_a_sight_beside_its_title() {
    let sea = sea();
    let title = layout(&sea).title;
    let beside = Area { x: 0, width: title.x, ..title };
    for look in LOOKS {
        let [quiet, under_fire] = [false, true].map(|under_fire| {
            Greyscale::of(&[Panel { under_fire, ..Panel::new(&sea, "Bo") }], look).patch(beside)
        });
        assert!(contrast(&quiet, &under_fire) > 0.05, "{look:?}");
    }
}

#[test]
fn every_letter_of_seven_languages_has_a_picture_of_its_own() {
    let alphabets = [
        ("Bulgarian", "абвгдежзийклмнопрстуфхцчшщъьюяѝ„“№"),
        ("Russian", "ёыэ«»—"),
        ("German", "äöüßẞ‚‘"),
        ("French", "àâæçéèêëîïôœùûüÿ’"),
        ("Spanish", "áéíñóúü¿¡"),
        ("Portuguese", "áàâãçéêíóôõúºª"),
        ("Luxembourgish", "äéëèêâîôû'"),
    ];
    let sea = waters(options(Preset::Classic, 5), "A1-A3", "").public;
    for look in LOOKS {
        let draw = |title: &str| {
            let mut canvas = Canvas::new(80, 60, &look.theme().palette, look.theme().background);
            let text_style = TextStyle { look, size: 28, colour: look.theme().title };
            text_style.write(&mut canvas, &text_style.fit(title, 60), (10, 30));
            canvas.png()
        };
        for (language, small) in alphabets {
            let letters: HashSet<_> = small.chars().chain(small.to_uppercase().chars()).collect();
            let mut pictures = HashSet::from([draw("")]);
            for letter in letters.iter().map(char::to_string) {
                assert!(can_draw(&letter) && pictures.insert(draw(&letter)), "{language} {letter}");
            }
        }
        let titled = |title| png(&[Panel::new(&sea, title)], look);
        assert!(titled("Флотът на Zoë") != titled("Zoë"));
    }
}

#[test]
fn the_unbreakable_spaces_of_french_are_kept() {
    assert!(can_draw("Tir\u{a0}: 12\u{202f}%"));
}

#[test]
fn a_title_that_cannot_be_drawn_at_all_is_left_blank() {
    let sea = sea();
    let chances = Grid::filled(sea.size(), 0.1);
    let pictures = |title| {
        let boards = LOOKS.map(|look| png(&[Panel::new(&sea, title)], look));
        let maps = LOOKS.map(|look| heat_map(&sea, title, &chances, Cell::A1, Cell::A1, look));
        (boards, maps, rating_graph(title, &[1.0, 2.0], 1), bracket(title, None, &[]))
    };
    assert!(pictures("船長 🦀 שלום\u{202e}\n") == pictures(""));
}

#[test]
fn a_title_that_is_a_little_too_long_shrinks_and_keeps_its_end() {
    let (sea, start) = (sea(), "Maximiliane W…: d’Chancë virum Schoss op ");
    let chances = Grid::filled(sea.size(), 0.1);
    let [one, other] = ["J9", "J10"].map(|cell| {
        heat_map(&sea, &format!("{start}{cell}"), &chances, Cell::A1, Cell::A1, Look::Pegs)
    });
    assert!(one != other);
}
