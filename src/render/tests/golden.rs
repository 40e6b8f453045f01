//! The main pictures, pixel by pixel. After a change that is meant, write them again with
//! `UPDATE_GOLDEN=1 cargo test --lib golden`, and look at them.

use std::path::PathBuf;
use std::{env, fs};

use super::greyscale::Greyscale;
use super::{Waters, options, waters};
use crate::game::fixtures::cells;
use crate::game::puzzle::Puzzle;
use crate::game::{Preset, ShipId};
use crate::render::{Look, Panel, png, png_with_banner, puzzle_png};

const CLASSIC: &str = "B2-B6 D8-G8 E2-E4 H3-J3 J6-J7";
const RUSSIAN: &str = "A1-A4 C1-C3 E1-E3 G1-G2 I1-I2 A7-A8 C6 E8 G6 J10";

fn battle(waters: &Waters, aim: &str, look: Look) -> Vec<u8> {
    let aim = &cells(aim);
    let target = Panel { under_fire: true, aim, ..Panel::new(&waters.public, "Bo’s fleet") };
    png(&[target, Panel::new(&waters.own, "Your fleet")], look)
}

fn pictures() -> Vec<(&'static str, Vec<u8>)> {
    let shots = "A9 J6 J7 F6 E3 C1 H9 B4 B5 I3";
    let [classic, salvo, fifteen, widest] =
        [(Preset::Classic, 10), (Preset::Salvo, 10), (Preset::Classic, 15), (Preset::Classic, 26)]
            .map(|(preset, size)| waters(options(preset, size), CLASSIC, shots));
    let russian = waters(options(Preset::Russian, 10), RUSSIAN, "C6 H9 G1 G2 F5 C2 B2");
    let smallest = waters(options(Preset::Classic, 5), "A1-A3 C4-D4", "C2 A2 E5");
    let alone = |waters: &Waters| {
        png(&[Panel { under_fire: true, ..Panel::new(&waters.public, "Bo’s fleet") }], Look::Pegs)
    };
    let unhit = waters(options(Preset::Classic, 10), CLASSIC, "").own;
    let placing = Panel { selected: Some(ShipId(2)), ..Panel::new(&unhit, "Your fleet") };
    let both = [Panel::new(&classic.own, "Ana’s fleet"), Panel::new(&classic.own, "Bo’s fleet")];
    let puzzle = r#"{"fleet": ["B2-B5", "D1-F1", "D4-D5", "G3-G4", "A7", "E7", "G7"], "given": ["B3", "F5"],
        "rules": {"size": 7, "fleet": [4, 3, 2, 2, 1, 1, 1], "hits": "plain", "touching": false, "firing": "again"}}"#;
    let puzzle =
        serde_json::from_str::<Puzzle>(puzzle).unwrap().view(&cells("D4 D5 A1 B4")).unwrap();
    vec![
        ("puzzle", puzzle_png(&puzzle, "2027-01-05", Look::Pegs)),
        ("puzzle-on-paper", puzzle_png(&puzzle, "2027-01-05", Look::Paper)),
        ("classic", battle(&classic, "", Look::Pegs)),
        ("salvo-on-paper", battle(&salvo, "B3 D3 G5", Look::Paper)),
        ("russian", battle(&russian, "", Look::Pegs)),
        ("size-5", battle(&smallest, "", Look::Pegs)),
        ("size-15", alone(&fifteen)),
        ("size-26", alone(&widest)),
        ("placing", png(&[placing], Look::Pegs)),
        ("ending", png_with_banner(&both, "★ Ana wins ★", Look::Pegs)),
        ("ending-on-paper", png_with_banner(&both, "★ Ana wins ★", Look::Paper)),
    ]
}

#[test]
fn the_main_pictures_are_the_golden_ones() {
    for (name, bytes) in pictures() {
        let file = format!("{name}.png");
        let path: PathBuf = [env!("CARGO_MANIFEST_DIR"), "tests", "golden", &file].iter().collect();
        if env::var_os("UPDATE_GOLDEN").is_some() {
            fs::write(&path, &bytes).unwrap();
        }
        let [new, golden] = [bytes, fs::read(path).unwrap()].map(|it| Greyscale::decode(&it));
        assert_eq!((new.width, new.height), (golden.width, golden.height), "{name}");
        // Another processor may round a few pixels of an edge differently.
        let changed = new.colours.iter().zip(&golden.colours).filter(|(new, old)| new != old);
        assert!(changed.count() < 20, "{name} has changed");
    }
}
