//! Where the computer puts its own ships.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::hiding::Hiding;
use super::packed_berth::PackedBerth;
use crate::game::{Fleet, GameState, Layout, Misplaced, Rules, Side};
use crate::model::Level;

/// How many times the admiral redraws each ship's berth.
const ROUNDS: usize = 4;

/// The cadet and the captain keep a random fleet. The admiral redraws it by the weights of `hiding`,
/// which must have been learned for these rules.
pub fn lay_out(
    level: Level,
    rules: &Rules,
    hiding: &Hiding,
    rng: &mut impl Rng,
) -> Result<Fleet, Misplaced> {
    let dealt = Layout::deal(rules, rng)?;
    if level != Level::Admiral {
        return dealt.to_fleet(rules);
    }
    let sea = GameState::new(rules.clone(), Side::Host).own_sea(Side::Host, Some(&dealt));
    let mut berths: Vec<_> = sea.hulls().iter().map(|hull| hull.berth).collect();
    let pack = |berth| PackedBerth::new(rules.size(), berth);
    for index in (0..berths.len()).cycle().take(ROUNDS * berths.len()) {
        let lifted = berths.remove(index);
        let free = rules.free_berths(lifted.length(), &berths);
        let others: Vec<_> = berths.iter().map(|&berth| pack(berth)).collect();
        let chosen = free.choose_weighted(rng, |&berth| {
            let berth = pack(berth);
            let pairs = others.iter().map(|&other| hiding.pair_weight(berth, other));
            hiding.berth_weight(berth) * pairs.product::<f64>()
        });
        berths.insert(index, chosen.copied().unwrap_or(lifted));
    }
    Fleet::new(rules, berths)
}
