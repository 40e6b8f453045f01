//! Random games with illegal actions mixed in, played by the game and by the naive rules at once.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::naive::{Call, Foul, House, Naive, Square};
use crate::game::fixtures::{any_fleet, any_rules, any_turn, rng};
use crate::game::{
    Action, Answer, Berth, Cell, Firing, Fleet, GameState, Heading, Hits, Illegal, Phase, Rules,
    Side,
};

#[test]
fn the_game_agrees_with_the_naive_rules_on_every_answer_and_refusal() {
    let (mut refusals, mut endings) = (HashSet::new(), HashSet::new());
    for seed in 0..150 {
        let rng = &mut rng(seed);
        let (rules, first) = (any_rules(rng), *Side::BOTH.choose(rng).unwrap());
        let (mut game, mut naive) = (GameState::new(rules.clone(), first), naive(&rules, first));
        let mut steps_after_the_end = 0;
        for _ in 0..400 {
            let action = any_action(&game, rng);
            let context = format!("seed {seed}: {action:?}");
            let (turns, expected) = (game.public().turns().len(), play(&mut naive, &action));
            match (game.apply(action.clone()), expected) {
                (Ok(()), Ok(calls)) => {
                    let shots = game.public().turns()[turns..].iter().flat_map(|turn| &turn.shots);
                    assert!(shots.map(|shot| call(shot.answer)).eq(calls), "{context}");
                }
                (Err(illegal), Err(fouls)) => {
                    assert!(is_among(illegal, &fouls), "{context}: {illegal:?}, not {fouls:?}");
                    refusals.insert(discriminant(&illegal));
                }
                (got, expected) => panic!("{context}: {got:?}, not {expected:?}"),
            }
            assert_same_state(&game, &naive, &context);
            if let Phase::Over(ending) = game.public().phase() {
                endings.insert(discriminant(&ending));
                steps_after_the_end += 1;
            }
            if steps_after_the_end == 3 {
                break;
            }
        }
    }
    assert_eq!((refusals.len(), endings.len()), (9, 4), "every kind should have come up");
}

fn any_action(game: &GameState, rng: &mut impl Rng) -> Action {
    let rules = game.public().rules();
    let side = *Side::BOTH.choose(rng).unwrap();
    match (rng.random_range(0..1000), any_turn(game, rng)) {
        (0..2, _) => Action::Resign(side),
        (2..4, _) => Action::TimeOut(side),
        (4..5, _) => Action::CallOff,
        (5..15, _) | (600.., None) => Action::Ready(side, careless_fleet(rules, rng)),
        (300..600, None) => Action::Ready(side, any_fleet(rules, rng)),
        (300.., Some(turn)) => turn,
        (200..300, Some(Action::Fire(side, mut cells))) => {
            cells[0] = *cells.choose(rng).unwrap();
            Action::Fire(side, cells)
        }
        _ => {
            Action::Fire(side, (0..rng.random_range(0..4)).map(|_| any_cell(rules, rng)).collect())
        }
    }
}

/// On the board or just off it.
fn any_cell(rules: &Rules, rng: &mut impl Rng) -> Cell {
    let last = rules.size().get().min(25);
    Cell::new(rng.random_range(0..=last), rng.random_range(0..=last)).unwrap()
}

/// Ships dropped anywhere, now and then of the wrong length, or left out.
fn careless_fleet(rules: &Rules, rng: &mut impl Rng) -> Fleet {
    let berths = rules.ships().iter().filter_map(|ship| {
        let length = ship.length() + u8::from(rng.random_ratio(1, 20));
        Berth::new(any_cell(rules, rng), *Heading::BOTH.choose(rng)?, length)
            .filter(|_| rng.random_ratio(19, 20))
    });
    serde_json::from_value(serde_json::json!(berths.collect::<Vec<_>>())).unwrap()
}

fn naive(rules: &Rules, first: Side) -> Naive {
    let house = House {
        width: rules.size().get().into(),
        lengths: rules.ships().iter().map(|ship| ship.length().into()).collect(),
        may_touch: rules.touching(),
        names_hits: rules.hits() == Hits::Named,
        salvo: rules.firing() == Firing::Salvo,
        again_after_hit: rules.firing() == Firing::Again,
    };
    Naive::new(house, first as usize)
}

fn square(cell: Cell) -> Square {
    (cell.row().into(), cell.column().into())
}

fn play(naive: &mut Naive, action: &Action) -> Result<Vec<Call>, Vec<Foul>> {
    match action {
        Action::Fire(side, cells) => {
            return naive.fire(*side as usize, &Vec::from_iter(cells.iter().copied().map(square)));
        }
        Action::Ready(side, fleet) => {
            let berths: Vec<Berth> = serde_json::from_value(serde_json::json!(fleet)).unwrap();
            let ships = berths.into_iter().map(|berth| berth.cells().map(square).collect());
            naive.ready(*side as usize, ships.collect())?;
        }
        Action::Resign(side) | Action::TimeOut(side) => naive.stop(Some(*side as usize))?,
        Action::CallOff => naive.stop(None)?,
    }
    Ok(Vec::new())
}

fn call(answer: Answer) -> Call {
    match answer {
        Answer::Miss => Call::Miss,
        Answer::Hit(ship) => Call::Hit(ship.map(|ship| ship.id.index())),
        Answer::Sunk(ship) => Call::Sunk(ship.id.index()),
    }
}

fn is_among(illegal: Illegal, fouls: &[Foul]) -> bool {
    fouls.contains(&match illegal {
        Illegal::Over => Foul::Over,
        Illegal::AlreadyReady => Foul::AlreadyReady,
        Illegal::Misplaced(_) => Foul::BadFleet,
        Illegal::NotStarted => Foul::NotStarted,
        Illegal::OutOfTurn => Foul::NotYourTurn,
        Illegal::ShotCount { .. } => Foul::WrongCount,
        Illegal::OffBoard(_) => Foul::OffBoard,
        Illegal::AlreadyFired(shot) => Foul::FiredBefore(square(shot.cell)),
        Illegal::Repeated(cell) => Foul::Repeated(square(cell)),
    })
}

fn assert_same_state(game: &GameState, naive: &Naive, context: &str) {
    let view = game.public();
    assert_eq!(matches!(view.phase(), Phase::Over(_)), naive.is_over, "{context}");
    match view.phase() {
        Phase::Placing { ready } => {
            let expected = naive.fleets.each_ref().map(Option::is_some);
            assert_eq!([ready.host, ready.guest], expected, "{context}");
            assert!(!naive.has_started(), "{context}");
        }
        Phase::Battle { to_move } => {
            assert_eq!(to_move as usize, naive.to_move, "{context}");
            assert_eq!(view.shots_due(to_move), naive.shots_due(naive.to_move), "{context}");
            assert_eq!(view.sea(to_move).afloat(), naive.afloat(naive.to_move), "{context}");
        }
        Phase::Over(ending) => {
            assert_eq!(ending.winner().map(|side| side as usize), naive.winner, "{context}");
        }
    }
}
