//! Seas to draw, and what comes of drawing them.

mod brackets;
mod golden;
mod graphs;
mod greyscale;
mod heat_maps;
mod pictures;
mod replays;
mod text;
mod titles;

use super::Look;
use crate::game::fixtures::{battle, berths, cells};
use crate::game::{Action, Fleet, GameState, Phase, Preset, RuleOptions, Rules, Sea, Side};

const LOOKS: [Look; 2] = [Look::Pegs, Look::Paper];

/// The guest's waters, to the public and to their owner.
struct Waters {
    public: Sea,
    own: Sea,
}

fn options(preset: Preset, size: u8) -> RuleOptions {
    RuleOptions { preset, size: Some(size), ..RuleOptions::default() }
}

/// After the host has fired `shots`, in order, at ships that lie in `fleet`.
fn waters(options: RuleOptions, fleet: &str, shots: &str) -> Waters {
    let lengths = berths(fleet).iter().map(|berth| berth.length()).collect();
    let rules = Rules::new(&RuleOptions { fleet: Some(lengths), ..options }).unwrap();
    let fleet = || Fleet::new(&rules, berths(fleet)).unwrap();
    let mut game = battle(&rules, fleet(), fleet());
    let mut shots = cells(shots);
    while !shots.is_empty() {
        let turn = shots.drain(..game.public().shots_due(Side::Host)).collect();
        game.apply(Action::Fire(Side::Host, turn)).unwrap();
        miss_back(&mut game);
    }
    let public = game.public().sea(Side::Guest).clone();
    Waters { public, own: game.own_sea(Side::Guest, None) }
}

fn miss_back(game: &mut GameState) {
    if game.public().phase() == (Phase::Battle { to_move: Side::Guest }) {
        let sea = game.own_sea(Side::Host, None);
        let empty = |&cell: &_| sea.hulls().iter().all(|hull| !hull.berth.contains(cell));
        let turn = sea.untried().filter(empty).take(game.public().shots_due(Side::Guest));
        game.apply(Action::Fire(Side::Guest, turn.collect())).unwrap();
    }
}
