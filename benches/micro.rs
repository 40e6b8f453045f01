//! The work that a shot causes, piece by piece: `cargo bench --bench micro`.

// The library exports none of these modules, so they are compiled again here, tests and all.
#![allow(dead_code, unused_imports, reason = "only a little of each module is measured")]

#[path = "../src/ai/mod.rs"]
mod ai;
#[path = "../src/game/mod.rs"]
mod game;
#[path = "../src/model/terms.rs"]
mod model;
#[path = "../src/render/mod.rs"]
mod render;

use divan::{Bencher, black_box};

use crate::ai::Habits;
use crate::game::fixtures::{any_fleet, any_game, any_turn, battle, custom, rng, rules};
use crate::game::puzzle::{Kind, Puzzle};
use crate::game::{Action, GameState, Phase, Preset, Sea, Side};
use crate::model::Level;
use crate::render::{Look, Panel};

const LOOKS: [Look; 2] = [Look::Pegs, Look::Paper];
const STAGES: [Stage; 3] = [Stage::Early, Stage::Middle, Stage::Late];

fn main() {
    divan::main();
}

/// How far a game has come, in tenths.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Early = 1,
    Middle = 5,
    Late = 9,
}

/// One classic game between two captains, always the same.
fn classic(stage: Stage) -> GameState {
    let (rules, mut rng) = (rules(Preset::Classic), rng(1));
    let mut game = battle(&rules, any_fleet(&rules, &mut rng), any_fleet(&rules, &mut rng));
    let mut positions = Vec::new();
    while let Phase::Battle { to_move } = game.public().phase() {
        positions.push(game.clone());
        let cells = ai::choose(Level::Captain, game.public(), to_move, &Habits::none(), &mut rng);
        game.apply(Action::Fire(to_move, cells)).expect("the computer's move is legal");
    }
    positions.swap_remove(positions.len() * stage as usize / 10)
}

#[divan::bench_group]
mod draw {
    use super::*;

    /// With the artwork already cached, as it is for every picture but the first.
    fn picture(bencher: Bencher, game: &GameState, own: &Sea, look: Look) {
        let target = Panel::new(game.public().target(Side::Host), "Bo's waters");
        let panels = [Panel { under_fire: true, ..target }, Panel::new(own, "Ana's waters")];
        render::png(&panels, look);
        bencher.bench(|| render::png(black_box(&panels), look));
    }

    #[divan::bench(args = LOOKS)]
    fn card(bencher: Bencher, look: Look) {
        let game = classic(Stage::Middle);
        picture(bencher, &game, game.public().sea(Side::Host), look);
    }

    #[divan::bench(args = LOOKS)]
    fn private_board(bencher: Bencher, look: Look) {
        let game = classic(Stage::Middle);
        picture(bencher, &game, &game.own_sea(Side::Host, None), look);
    }

    #[divan::bench(args = LOOKS)]
    fn private_board_26x26(bencher: Bencher, look: Look) {
        let game = any_game(&custom(Preset::Classic, 26, &[5, 4, 3, 3, 2]), 400, &mut rng(1));
        picture(bencher, &game, &game.own_sea(Side::Host, None), look);
    }
}

#[divan::bench]
fn apply_a_shot(bencher: Bencher) {
    let game = classic(Stage::Middle);
    let shot = any_turn(&game, &mut rng(1)).expect("the battle is on");
    bencher.with_inputs(|| (game.clone(), shot.clone())).bench_values(|(mut game, shot)| {
        game.apply(shot).expect("the shot is legal");
        game
    });
}

#[divan::bench(args = STAGES)]
fn load_a_stored_game(bencher: Bencher, stage: Stage) {
    let record = serde_json::to_string(&classic(stage)).expect("a game can be stored");
    bencher.bench(|| {
        serde_json::from_str::<GameState>(black_box(&record)).expect("the record is sound")
    });
}

/// From Monday, which is 0, to Sunday.
#[divan::bench(args = 0..7, sample_count = 1000, sample_size = 1)]
fn make_a_puzzle(bencher: Bencher, day: usize) {
    let mut rng = rng(1);
    bencher.bench_local(|| Puzzle::generate(Kind::WEEK[day], &mut rng));
}

#[divan::bench_group(sample_count = 20)]
mod computer_move {
    use super::*;

    fn choose(bencher: Bencher, level: Level, stage: Stage) {
        let (game, habits) = (classic(stage), Habits::none());
        let Phase::Battle { to_move } = game.public().phase() else { panic!("the battle is over") };
        bencher
            .with_inputs(|| rng(1))
            .bench_refs(|rng| ai::choose(level, black_box(game.public()), to_move, &habits, rng));
    }

    #[divan::bench(args = STAGES)]
    fn cadet(bencher: Bencher, stage: Stage) {
        choose(bencher, Level::Cadet, stage);
    }

    #[divan::bench(args = STAGES)]
    fn captain(bencher: Bencher, stage: Stage) {
        choose(bencher, Level::Captain, stage);
    }

    #[divan::bench(args = STAGES)]
    fn admiral(bencher: Bencher, stage: Stage) {
        choose(bencher, Level::Admiral, stage);
    }
}
