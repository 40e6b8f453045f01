//! Changing a draft: nudging, rotating and placing ships.

use super::picture::{assert_shows, dealt};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::fixtures::{berths, rng};
use crate::game::{Berth, Direction, GameState, Layout, Misplaced, Preset, Rules, Ship, Side};

struct Draft {
    rules: Rules,
    layout: Layout,
}

impl Draft {
    fn new(preset: Preset, picture: &str) -> Self {
        let (rules, layout) = dealt(preset, picture);
        Self { rules, layout }
    }

    fn ship(&self, letter: char) -> Ship {
        self.rules.ships()[letter as usize - 'a' as usize]
    }

    fn berth(&self, letter: char) -> Berth {
        self.layout.ships(&self.rules).find(|&(ship, _)| ship == self.ship(letter)).unwrap().1
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Layout, &Rules) -> Result<(), Misplaced>,
    ) -> Result<(), Misplaced> {
        let before = self.layout.clone();
        let outcome = change(&mut self.layout, &self.rules);
        assert!(outcome.is_ok() || self.layout == before, "a refusal changed the layout");
        assert!(self.layout.to_fleet(&self.rules).is_ok(), "the layout is illegal");
        outcome
    }

    fn nudge(&mut self, letter: char, direction: Direction) -> Result<(), Misplaced> {
        let ship = self.ship(letter);
        self.change(|layout, rules| layout.nudge(rules, ship, direction))
    }

    fn rotate(&mut self, letter: char) -> Result<(), Misplaced> {
        let ship = self.ship(letter);
        self.change(|layout, rules| layout.rotate(rules, ship))
    }

    fn place(&mut self, letters: &str, at: &str) -> Result<(), Misplaced> {
        let typed: Vec<_> =
            letters.chars().map(|letter| self.ship(letter)).zip(berths(at)).collect();
        self.change(|layout, rules| layout.place(rules, &typed, &mut rng(0)))
    }

    #[track_caller]
    fn assert_shows(&self, picture: &str) {
        let game = GameState::new(self.rules.clone(), Side::Host);
        assert_shows(&game.own_sea(Side::Host, Some(&self.layout)), picture);
    }
}

const FLEET: &str = "
    aaa..
    .....
    bb...
    .....
    ....c";

#[test]
fn a_nudge_moves_one_cell_or_hops_over_a_ship() {
    let mut draft = Draft::new(Preset::Classic, FLEET);
    for direction in [Right, Down, Down] {
        draft.nudge('a', direction).unwrap();
    }
    draft.assert_shows(
        ".....
         .....
         bb...
         .aaa.
         ....c",
    );
}

#[test]
fn a_nudge_is_refused_at_the_edge_and_where_ships_would_touch() {
    let mut draft = Draft::new(Preset::Russian, FLEET);
    assert_eq!(draft.nudge('a', Left), Err(Misplaced::OffBoard(draft.ship('a'))));
    assert_eq!(draft.nudge('c', Right), Err(Misplaced::OffBoard(draft.ship('c'))));
    assert_eq!(draft.nudge('b', Up), Err(Misplaced::Touch(draft.ship('a'), draft.ship('b'))));
}

#[test]
fn a_ship_turns_about_its_first_cell_or_as_near_as_there_is_room() {
    let mut draft = Draft::new(Preset::Classic, FLEET);
    for letter in ['b', 'a', 'c'] {
        draft.rotate(letter).unwrap();
    }
    draft.assert_shows(
        ".a...
         .a...
         ba...
         b....
         ....c",
    );
}

#[test]
fn a_ship_with_no_room_to_turn_stays() {
    let mut draft = Draft::new(Preset::Classic, "aaaaa ..... bbbbb ..... .....");
    assert_eq!(draft.rotate('a'), Err(Misplaced::Blocked(draft.ship('a'))));
}

#[test]
fn only_the_dealt_ships_in_the_way_move_aside() {
    let mut draft = Draft::new(Preset::Russian, FLEET);
    draft.place("a", "B1-B3").unwrap();
    assert_eq!([draft.berth('a'), draft.berth('c')], *berths("B1-B3 E5"));
    assert!(draft.berth('b').distance(draft.berth('a')) > 1);
}

#[test]
fn a_ship_that_the_player_placed_gives_way_only_when_typed_again() {
    let mut draft = Draft::new(Preset::Russian, FLEET);
    let (a, b, c) = (draft.ship('a'), draft.ship('b'), draft.ship('c'));
    draft.place("b", "C1-C2").unwrap();
    draft.nudge('c', Up).unwrap();
    assert_eq!(draft.place("a", "A1-C1"), Err(Misplaced::Overlap(b, a)));
    assert_eq!(draft.place("a", "A5-C5"), Err(Misplaced::Touch(c, a)));
    draft.place("ab", "A1-C1 A3-A4").unwrap();
    draft.assert_shows(
        "a.bb.
         a....
         a....
         ....c
         .....",
    );
}

#[test]
fn typed_ships_must_fit_the_board_and_each_other() {
    let mut draft = Draft::new(Preset::Classic, FLEET);
    let (a, b) = (draft.ship('a'), draft.ship('b'));
    assert_eq!(draft.place("a", "A1-A4"), Err(Misplaced::WrongLength(a)));
    assert_eq!(draft.place("a", "A4-A6"), Err(Misplaced::OffBoard(a)));
    assert_eq!(draft.place("ab", "B1-B3 A2-B2"), Err(Misplaced::Overlap(a, b)));
}

#[test]
fn one_ship_cannot_be_placed_in_two_berths() {
    let mut draft = Draft::new(Preset::Classic, FLEET);
    assert_eq!(draft.place("aa", "A1-A3 B1-B3"), Err(Misplaced::Incomplete));
}

#[test]
fn a_ship_that_leaves_no_room_for_the_rest_is_refused() {
    let mut draft = Draft::new(Preset::Russian, "aaaaa ..... bbbbb ..... ccccc");
    assert_eq!(draft.place("a", "B1-B5"), Err(Misplaced::NoRoom));
    draft.place("a", "A3-E3").unwrap();
    assert_eq!(draft.berth('b').heading(), draft.berth('a').heading());
}

#[test]
fn a_ship_is_sent_to_start_at_a_cell_or_slides_back_or_turns() {
    for (cell, berth) in [("D2", "D2-D4"), ("D5", "D3-D5"), ("E3", "E2-E4")] {
        let mut draft = Draft::new(Preset::Classic, "aaa.. ..... ..... ..... ....b");
        let (ship, cell) = (draft.ship('a'), cell.parse().unwrap());
        draft.nudge('b', Left).and_then(|()| draft.nudge('b', Right)).unwrap();
        draft.change(|layout, rules| layout.send(rules, ship, cell, &mut rng(1))).unwrap();
        assert_eq!(draft.berth('a').to_string(), berth);
    }
    let mut draft = Draft::new(Preset::Classic, "aaaaa ..... ..... ..... ...b.");
    let (ship, cell) = (draft.ship('a'), "E1".parse().unwrap());
    draft.nudge('b', Right).unwrap();
    draft.change(|layout, rules| layout.send(rules, ship, cell, &mut rng(1))).unwrap();
    assert_eq!(draft.berth('a').to_string(), "A1-E1");
}

#[test]
fn the_moves_on_offer_are_those_that_work() {
    for seed in 0..20 {
        let (rng, rules) = (&mut rng(seed), crate::game::fixtures::rules(Preset::Russian));
        let mut layout = Layout::deal(&rules, rng).unwrap();
        for &ship in rules.ships() {
            let moves = layout.moves(&rules, ship);
            for way in Direction::ALL {
                assert_eq!(
                    layout.clone().nudge(&rules, ship, way).is_ok(),
                    moves.directions.contains(&way)
                );
            }
            let cell = moves.cells[seed as usize % moves.cells.len()];
            layout.send(&rules, ship, cell, rng).unwrap();
            assert!(layout.ships(&rules).any(|(it, berth)| it == ship && berth.contains(cell)));
        }
    }
}
