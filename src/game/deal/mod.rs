//! Random layouts, as close to uniform as the fleet's fit allows.
//!
//! A fleet with plenty of room is drawn uniformly, by rejection sampling. A tight one is placed
//! ship by ship, which is nearly uniform. One that barely fits is packed by a search. Those two are
//! then reshuffled and mirrored.

mod packing;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Berth, Cell, Rules, Ship, Size};

const UNIFORM_TRIES: usize = 2_000;
const SHIP_BY_SHIP_TRIES: usize = 40;
const RESHUFFLE_ROUNDS: usize = 20;

/// Whether [`fleet`] is sure to find a layout. The answer is the same every time.
pub(super) fn is_possible(rules: &Rules) -> bool {
    fixed_seed_layout(rules).is_some()
}

/// A berth for each ship, in the fleet's order.
pub(super) fn fleet(rules: &Rules, rng: &mut impl Rng) -> Option<Vec<Berth>> {
    (0..UNIFORM_TRIES).find_map(|_| uniform(rules, rng)).or_else(|| {
        let mut berths = around(rules, &[], rng).or_else(|| fixed_seed_layout(rules))?;
        reshuffle(rules, &mut berths, rng);
        mirror(rules.size(), &berths, rng)
    })
}

/// A berth for each ship, with the `fixed` ones left where they are.
pub(super) fn around(
    rules: &Rules,
    fixed: &[(Ship, Berth)],
    rng: &mut impl Rng,
) -> Option<Vec<Berth>> {
    let mut ships = (0..SHIP_BY_SHIP_TRIES)
        .find_map(|_| ship_by_ship(rules, fixed, rng))
        .or_else(|| packing::search(rules, fixed, rng))?;
    ships.sort_by_key(|(ship, _)| ship.id);
    Some(ships.into_iter().map(|(_, berth)| berth).collect())
}

fn fixed_seed_layout(rules: &Rules) -> Option<Vec<Berth>> {
    around(rules, &[], &mut Xoshiro256PlusPlus::seed_from_u64(0))
}

/// Gives up on the whole fleet at the first clash: retrying only the last ship is not uniform.
fn uniform(rules: &Rules, rng: &mut impl Rng) -> Option<Vec<Berth>> {
    let width = rules.size().get();
    let mut berths: Vec<Berth> = Vec::with_capacity(rules.ships().len());
    for ship in rules.ships() {
        let line = rng.random_range(0..width);
        let start = rng.random_range(0..=width - ship.length());
        let end = start + ship.length() - 1;
        let berth = match rng.random() {
            true => Berth::between(Cell::new(line, start)?, Cell::new(line, end)?)?,
            false => Berth::between(Cell::new(start, line)?, Cell::new(end, line)?)?,
        };
        if berths.iter().any(|&other| rules.clash(berth, other)) {
            return None;
        }
        berths.push(berth);
    }
    Some(berths)
}

fn ship_by_ship(
    rules: &Rules,
    fixed: &[(Ship, Berth)],
    rng: &mut impl Rng,
) -> Option<Vec<(Ship, Berth)>> {
    let mut ships = fixed.to_vec();
    for ship in missing(rules, fixed) {
        let taken: Vec<_> = ships.iter().map(|&(_, berth)| berth).collect();
        ships.push((ship, *rules.free_berths(ship.length(), &taken).choose(rng)?));
    }
    Some(ships)
}

fn missing(rules: &Rules, fixed: &[(Ship, Berth)]) -> impl Iterator<Item = Ship> {
    rules.ships().iter().copied().filter(|ship| fixed.iter().all(|(other, _)| other != ship))
}

/// Moves each ship in turn to a random free berth, which reduces the bias of the first placement.
fn reshuffle(rules: &Rules, berths: &mut [Berth], rng: &mut impl Rng) {
    for index in (0..berths.len()).cycle().take(RESHUFFLE_ROUNDS * berths.len()) {
        let others = [&berths[..index], &berths[index + 1..]].concat();
        if let Some(&berth) = rules.free_berths(berths[index].length(), &others).choose(rng) {
            berths[index] = berth;
        }
    }
}

/// Applies one of the square's eight symmetries.
fn mirror(size: Size, berths: &[Berth], rng: &mut impl Rng) -> Option<Vec<Berth>> {
    let [flip_rows, flip_columns, transpose]: [bool; 3] = rng.random();
    let flip = |wanted, line| if wanted { size.get() - 1 - line } else { line };
    let image = |cell: Cell| {
        let (row, column) = (flip(flip_rows, cell.row()), flip(flip_columns, cell.column()));
        if transpose { Cell::new(column, row) } else { Cell::new(row, column) }
    };
    berths.iter().map(|berth| Berth::between(image(berth.first())?, image(berth.last())?)).collect()
}
