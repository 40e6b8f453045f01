use rand::RngExt;

use super::greyscale::{Greyscale, contrast};
use crate::game::fixtures::rng;
use crate::render::raster::Area;
use crate::render::{BracketEntrant, BracketRound, BracketTie, Fate, bracket};

/// Where the first name of the first tie is, and what is to the right of it.
const FIRST_NAME: Area = Area { x: 60, y: 122, width: 326, height: 58 };
const BESIDE: Area = Area { x: 386, width: 400, ..FIRST_NAME };

fn tie(name: &str, fate: Fate, is_playing: bool) -> BracketTie {
    let entrants = [(name, fate), ("Bo", Fate::Undecided)]
        .map(|(name, fate)| BracketEntrant { name: name.into(), fate });
    BracketTie { number: 1, entrants, score: None, is_playing }
}

fn round(ties: impl IntoIterator<Item = BracketTie>) -> BracketRound {
    BracketRound { label: "Final".into(), ties: ties.into_iter().collect() }
}

fn one(tie: BracketTie) -> Greyscale {
    Greyscale::decode(&bracket("", None, &[round([tie])]))
}

#[test]
fn waiting_playing_winning_and_being_out_differ_without_colour() {
    let rows =
        [(Fate::Undecided, false), (Fate::Undecided, true), (Fate::Won, false), (Fate::Out, false)]
            .map(|(fate, is_playing)| one(tie("Horatio", fate, is_playing)).patch(FIRST_NAME));
    for (index, one) in rows.iter().enumerate() {
        assert!(rows[..index].iter().all(|other| contrast(one, other) > 0.03), "{index}");
    }
}

#[test]
fn the_champion_is_named_on_a_banner() {
    let draw = |champion| Greyscale::decode(&bracket("", champion, &[]));
    assert!(draw(Some("Ana")).height > draw(None).height + 70);
    let banner = Area { x: 20, y: 76, width: 760, height: 72 };
    assert!(contrast(&draw(Some("Ana")).patch(banner), &draw(Some("Bo")).patch(banner)) > 0.01);
}

#[test]
fn a_name_of_twenty_letters_is_whole_and_a_longer_one_stays_in_its_place() {
    let draw = |name: &str| one(tie(name, Fate::Undecided, false));
    assert!(
        draw("Horatio of Trafalgar").patch(FIRST_NAME)
            != draw("Horatio of Trafalgas").patch(FIRST_NAME)
    );
    assert!(draw(&"W".repeat(99)).patch(BESIDE) == draw("Ana").patch(BESIDE));
}

#[test]
fn a_bracket_of_twelve_is_no_taller_than_a_phone_shows_at_full_width() {
    let rounds = [4, 4, 2, 1].map(|ties| round((0..ties).map(|_| tie("Ana", Fate::Won, false))));
    let picture = Greyscale::decode(&bracket("Cup", None, &rounds));
    assert!(picture.height * 290 <= picture.width * 350, "{}", picture.height);
}

#[test]
fn a_round_of_sixty_four_long_names_is_under_a_hundred_kilobytes() {
    let mut rng = rng(1);
    let mut entrant = || BracketEntrant {
        name: (0..32).map(|_| rng.random_range('a'..='z')).collect(),
        fate: Fate::Won,
    };
    let ties = (0..32).map(|number| BracketTie {
        number,
        entrants: [entrant(), entrant()],
        score: None,
        is_playing: true,
    });
    let bytes = bracket("Winter Cup", None, &[round(ties)]).len();
    assert!(bytes < 100_000, "{bytes} bytes");
}
