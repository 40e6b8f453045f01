//! Turns, answers, refusals and endings.

use super::picture::{fire, game, shell};
use crate::game::Answer::{Hit, Miss, Sunk};
use crate::game::Side::{Guest, Host};
use crate::game::fixtures::{any_fleet, cells, rng, rules};
use crate::game::{
    Action, Ending, GameState, Hits, Illegal, Misplaced, Phase, Preset, Shot, Side, Tally,
};

const FLEET: &str = "
    aaa..
    .....
    b...c
    b....
    .....";

fn refusal(game: &mut GameState, shooter: Side, at: &str) -> Illegal {
    let before = game.clone();
    let refusal = game.apply(Action::Fire(shooter, cells(at))).unwrap_err();
    assert_eq!(*game, before);
    refusal
}

#[test]
fn a_hit_names_its_ship_and_the_turn_passes() {
    let mut game = game(Preset::Classic, Hits::Named, FLEET);
    let destroyer = game.public().rules().ships()[1];
    assert_eq!(fire(&mut game, Host, "C1"), [Hit(Some(destroyer))]);
    assert_eq!(fire(&mut game, Guest, "B1"), [Miss]);
    assert_eq!(fire(&mut game, Host, "D1"), [Sunk(destroyer)]);
    assert_eq!(game.public().phase(), Phase::Battle { to_move: Guest });
    assert_eq!(game.public().tally(Host), Tally { shots: 2, hits: 2 });
    assert_eq!(game.public().tally(Guest), Tally { shots: 1, hits: 0 });
}

#[test]
fn an_extra_shot_follows_each_hit_and_only_a_sinking_is_named() {
    let mut game = game(Preset::Russian, Hits::Plain, FLEET);
    let destroyer = game.public().rules().ships()[1];
    assert_eq!(fire(&mut game, Host, "C1"), [Hit(None)]);
    assert_eq!(fire(&mut game, Host, "D1"), [Sunk(destroyer)]);
    assert_eq!(fire(&mut game, Host, "E5"), [Miss]);
    assert_eq!(refusal(&mut game, Host, "A1"), Illegal::OutOfTurn);
}

#[test]
fn a_sunk_ship_costs_its_owner_one_shot_of_the_salvo() {
    let mut game = game(Preset::Salvo, Hits::Plain, FLEET);
    let destroyer = game.public().rules().ships()[1];
    assert_eq!(fire(&mut game, Host, "D1 E1 C1"), [Hit(None), Miss, Sunk(destroyer)]);
    assert_eq!(refusal(&mut game, Guest, "A1 A2 A3"), Illegal::ShotCount { due: 2, called: 3 });
    fire(&mut game, Guest, "A1 A2");
    assert_eq!(game.public().shots_due(Host), 3);
}

#[test]
fn one_bad_cell_refuses_the_whole_salvo() {
    let mut game = game(Preset::Salvo, Hits::Named, FLEET);
    let size = game.public().rules().size();
    fire(&mut game, Host, "B1 B2 B3");
    fire(&mut game, Guest, "B1 B2 B3");
    let old = Shot { cell: cells("B2")[0], answer: Miss };
    assert_eq!(refusal(&mut game, Host, "A1 A2 B2"), Illegal::AlreadyFired(old));
    assert_eq!(refusal(&mut game, Host, "A1 A2 A1"), Illegal::Repeated(cells("A1")[0]));
    assert_eq!(refusal(&mut game, Host, "A1 A2 A6"), Illegal::OffBoard(size));
    assert_eq!(refusal(&mut game, Host, ""), Illegal::ShotCount { due: 3, called: 0 });
}

#[test]
fn a_salvo_never_needs_more_cells_than_are_left() {
    let mut game = game(Preset::Salvo, Hits::Named, "aaaaa bbbbb ccccc ..... .....");
    for salvo in
        ["A1 A2 A3", "B1 B2 B3", "C1 C2 C3", "D1 D2 D3", "E1 E2 E3", "A4 B4 C4", "D4 E4 D5"]
    {
        fire(&mut game, Host, salvo);
        fire(&mut game, Guest, salvo);
    }
    fire(&mut game, Host, "E5 A5 B5");
    fire(&mut game, Guest, "E5");
    assert_eq!((game.public().sea(Host).afloat(), game.public().shots_due(Host)), (3, 1));
    fire(&mut game, Host, "C5");
    assert_eq!(game.public().phase(), Phase::Over(Ending::Sunk { winner: Host }));
}

#[test]
fn the_last_sinking_ends_the_game() {
    let mut game = game(Preset::Classic, Hits::Named, FLEET);
    shell(&mut game, "A1 A2 A3 C1 D1 C5");
    assert_eq!(game.public().phase(), Phase::Over(Ending::Sunk { winner: Host }));
    assert_eq!(refusal(&mut game, Guest, "E5"), Illegal::Over);
    assert_eq!(game.apply(Action::Resign(Host)), Err(Illegal::Over));
}

#[test]
fn giving_up_counts_only_after_the_first_shot() {
    for (action, ending) in [
        (Action::Resign(Host), Ending::Resigned { winner: Guest }),
        (Action::TimeOut(Guest), Ending::OutOfTime { winner: Host }),
        (Action::CallOff, Ending::CalledOff),
    ] {
        let mut early = game(Preset::Classic, Hits::Named, FLEET);
        let mut late = early.clone();
        fire(&mut late, Host, "E5");
        early.apply(action.clone()).unwrap();
        late.apply(action).unwrap();
        assert_eq!(early.public().phase(), Phase::Over(Ending::CalledOff));
        assert_eq!(late.public().phase(), Phase::Over(ending));
    }
}

#[test]
fn the_battle_starts_when_both_have_a_fleet_for_these_rules() {
    let (classic, rng) = (rules(Preset::Classic), &mut rng(1));
    let mut game = GameState::new(classic.clone(), Guest);
    let foreign = Action::Ready(Host, any_fleet(&rules(Preset::Quick), rng));
    assert_eq!(game.apply(foreign), Err(Misplaced::Incomplete.into()));

    game.apply(Action::Ready(Host, any_fleet(&classic, rng))).unwrap();
    let again = Action::Ready(Host, any_fleet(&classic, rng));
    assert_eq!(game.apply(again), Err(Illegal::AlreadyReady));
    assert_eq!(refusal(&mut game, Guest, "A1"), Illegal::NotStarted);

    game.apply(Action::Ready(Guest, any_fleet(&classic, rng))).unwrap();
    assert_eq!(game.public().phase(), Phase::Battle { to_move: Guest });
}
