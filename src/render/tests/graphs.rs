use rand::RngExt;

use super::greyscale::Greyscale;
use crate::game::fixtures::rng;
use crate::render::graph::gridlines;
use crate::render::rating_graph;

fn graph(ratings: &[f64]) -> Vec<u8> {
    rating_graph("", ratings, 0)
}

/// How far down the white tag with the last rating begins.
fn tag_top(ratings: &[f64]) -> i32 {
    let picture = Greyscale::decode(&graph(ratings));
    (0..picture.height).find(|&y| picture.tone(picture.width - 26, y) > 250).unwrap()
}

#[test]
fn the_scale_is_a_few_even_steps_that_enclose_every_rating() {
    let mut rng = rng(1);
    for spread in [0.0, 0.4, 7.0, 33.0, 180.0, 900.0, 40_000.0].repeat(30) {
        let ratings = [(); 3].map(|()| 1500.0 + spread * rng.random_range(-1.0..1.0));
        let gridlines = gridlines(&ratings);
        assert!((3..=8).contains(&gridlines.len()), "{gridlines:?}");
        assert!(gridlines.windows(2).all(|pair| pair[1] - pair[0] == gridlines[1] - gridlines[0]));
        let scale = f64::from(gridlines[0])..=f64::from(gridlines[gridlines.len() - 1]);
        assert!(ratings.iter().all(|rating| scale.contains(rating)), "{ratings:?}: {gridlines:?}");
    }
    assert_eq!(gridlines(&[1500.0, 1500.0]), [1480, 1490, 1500, 1510, 1520]);
}

#[test]
fn the_last_rating_is_tagged_at_its_own_height() {
    let tops = [1600.0, 1500.0, 1400.0].map(|last| tag_top(&[1400.0, 1600.0, last]));
    assert!(tops[0] + 100 < tops[1] && tops[1] + 100 < tops[2], "{tops:?}");
    assert_eq!(tag_top(&[1500.0; 500]), tops[1]);
    assert_eq!(tag_top(&[1500.0]), tops[1]);
}

#[test]
fn ratings_that_make_no_sense_are_left_out_or_held_in_bounds() {
    assert!(graph(&[1.0, f64::NAN, 9.0]) == graph(&[1.0, 9.0]));
    assert!(graph(&[f64::INFINITY]) == graph(&[]));
    assert!(tag_top(&[f64::MIN, f64::MAX]) < tag_top(&[f64::MAX, f64::MIN]));
}

#[test]
fn the_games_are_numbered_back_from_the_last_that_was_played() {
    let ratings = [1500.0, 1662.0];
    assert!(rating_graph("", &ratings, 1) == graph(&ratings));
    assert!(rating_graph("", &ratings, 300) != graph(&ratings));
}
