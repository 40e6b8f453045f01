use rand::RngExt;

use super::greyscale::{Greyscale, contrast};
use crate::game::fixtures::rng;
use crate::render::bracket::BracketLayout;
use crate::render::raster::Area;
use crate::render::{BracketEntrant, BracketTie, bracket};

fn player(seed: u8, name: &str) -> BracketEntrant {
    BracketEntrant::Player { seed, name: name.to_owned() }
}

fn tie(name: &str, winner: Option<usize>, playing: bool) -> BracketTie {
    BracketTie { entrants: [player(1, name), player(2, "Bo")], winner, playing }
}

/// Two semi-finals, of which this is the first.
fn four(first: BracketTie) -> Greyscale {
    let last = BracketTie {
        entrants: [BracketEntrant::Unknown, BracketEntrant::Unknown],
        winner: None,
        playing: false,
    };
    Greyscale::decode(&bracket("", &[vec![first, tie("Cy", None, false)], vec![last]]))
}

#[test]
fn ties_stay_in_the_picture_and_clear_of_each_other() {
    for rounds in 1..=6 {
        let layout = BracketLayout::new(1 << (rounds - 1), rounds, true);
        let mut taken = vec![layout.banner];
        for round in 0..rounds {
            for index in 0..1 << (rounds - 1 - round) {
                let tie = layout.tie(round, index).grown(4);
                assert!(tie.x > 0 && tie.right() < 800 && tie.bottom() < layout.height);
                let apart = |other: &Area| {
                    other.right() <= tie.x || other.bottom() <= tie.y || tie.bottom() <= other.y
                };
                assert!(taken.iter().all(apart), "{rounds} rounds: {round}, {index}");
                taken.push(tie);
            }
        }
    }
}

#[test]
fn waiting_playing_winning_and_losing_differ_without_colour() {
    let area = BracketLayout::new(2, 2, false).tie(0, 0);
    let row = Area { height: area.height / 2, ..area }.grown(4);
    let rows = [(None, false), (None, true), (Some(0), false), (Some(1), false)]
        .map(|(winner, playing)| four(tie("Horatio", winner, playing)).patch(row));
    for (index, one) in rows.iter().enumerate() {
        assert!(rows[..index].iter().all(|other| contrast(one, other) > 0.03), "{index}");
    }
}

#[test]
fn the_winner_of_the_final_is_named_on_a_banner() {
    let banner = BracketLayout::new(1, 1, true).banner;
    let draw = |winner| Greyscale::decode(&bracket("", &[vec![tie("Ana", winner, false)]]));
    assert!(draw(Some(0)).height > draw(None).height + banner.height);
    assert!(contrast(&draw(Some(0)).patch(banner), &draw(Some(1)).patch(banner)) > 0.01);
}

#[test]
fn a_long_name_stays_in_its_tie_and_an_undrawable_one_gives_way_to_the_seed() {
    let area = BracketLayout::new(2, 2, false).tie(0, 0);
    let beside = Area { x: area.right() - 4, width: 100, ..area };
    let draw = |name: &str| four(tie(name, None, false));
    assert!(draw(&"W".repeat(99)).patch(beside) == draw("Ana").patch(beside));
    assert!(draw("船長🦀").patch(area) == draw("#1").patch(area));
}

#[test]
fn a_bracket_of_sixty_four_long_names_is_under_a_hundred_kilobytes() {
    let mut rng = rng(1);
    let mut name = || (0..32).map(|_| rng.random_range('a'..='z')).collect::<String>();
    let mut left: Vec<_> = (1..=64).map(|seed| player(seed, &name())).collect();
    let mut rounds = Vec::new();
    while left.len() > 1 {
        let pairs = left.as_chunks::<2>().0.iter().cloned();
        rounds.push(
            pairs
                .map(|entrants| BracketTie { entrants, winner: Some(0), playing: false })
                .collect(),
        );
        left = left.into_iter().step_by(2).collect();
    }
    let bytes = bracket("Winter Cup", &rounds).len();
    assert!(bytes < 100_000, "{bytes} bytes");
}

#[test]
fn a_winner_who_is_not_in_the_tie_and_no_rounds_at_all_are_harmless() {
    let draw = |winner| bracket("", &[vec![tie("Ana", winner, false)]]);
    assert!(draw(Some(2)) == draw(None));
    assert!(Greyscale::decode(&bracket("Cup", &[])).height < 100);
}
