use super::greyscale::{Greyscale, cell, contrast};
use super::{LOOKS, options, waters};
use crate::game::{Cell, Grid, Preset, Sea};
use crate::render::{Look, heat_map};

fn sea(size: u8) -> Sea {
    waters(options(Preset::Classic, size), "B2-B4 D2-D3", "B2 E5").public
}

fn draw(sea: &Sea, chances: &Grid<f64>, marked: [&str; 2], look: Look) -> Greyscale {
    let [fired, best] = marked.map(|name| name.parse().unwrap());
    Greyscale::decode(&heat_map(sea, "Bo", chances, fired, best, look))
}

#[test]
fn a_likelier_cell_stands_out_more_without_colour() {
    let (sea, names) = (sea(10), ["H1", "H2", "H3", "H4", "H5", "H6"]);
    let mut chances = Grid::filled(sea.size(), 0.0);
    for (name, step) in names.into_iter().zip(0u8..) {
        chances[name.parse().unwrap()] = f64::from(step) * 0.04;
    }
    for look in LOOKS {
        let picture = draw(&sea, &chances, ["A1", "A9"], look);
        let tones = names.map(|name| picture.patch(cell(&sea, name).grown(-4))[0]);
        let apart = tones.map(|tone| tone.abs_diff(picture.tone(0, 0)));
        assert!(apart.is_sorted_by(|less, more| less + 15 < *more), "{look:?}: {apart:?}");
    }
}

#[test]
fn numbers_are_written_only_where_they_can_be_read() {
    for (size, numbered) in [(5, true), (15, true), (16, false)] {
        let sea = sea(size);
        let picture = draw(&sea, &Grid::filled(sea.size(), 0.2), ["A1", "A2"], Look::Pegs);
        let patch = picture.patch(cell(&sea, "D4").grown(-2));
        assert_eq!(patch.iter().any(|&tone| tone != patch[0]), numbered, "{size}");
    }
}

#[test]
fn the_shot_and_the_best_cell_are_told_apart_even_when_they_are_one() {
    for (look, size) in LOOKS.into_iter().flat_map(|look| [(look, 10), (look, 26)]) {
        let sea = sea(size);
        let patches = [["A1", "A9"], ["H8", "A9"], ["A1", "H8"], ["H8", "H8"]].map(|marked| {
            let picture = draw(&sea, &Grid::filled(sea.size(), 0.2), marked, look);
            picture.patch(cell(&sea, "H8").grown(10))
        });
        for (index, one) in patches.iter().enumerate() {
            for other in &patches[..index] {
                assert!(contrast(one, other) > 0.05, "{look:?} at {size}: {index}");
            }
        }
    }
}

#[test]
fn chances_that_are_senseless_missing_or_for_tried_cells_count_for_nothing() {
    let (large, small) = (sea(10), sea(5));
    let off_the_board = Cell::new(25, 25).unwrap();
    let draw = |chances| heat_map(&large, "", &chances, Cell::A1, off_the_board, Look::Paper);
    let zeros = Grid::filled(large.size(), 0.0);
    let mut odd = Grid::filled(small.size(), f64::NAN);
    odd[Cell::A1] = -1.0;
    odd["B2".parse().unwrap()] = 1.0;
    assert!(draw(odd) == draw(zeros));
}
