//! How many shots a given shot saves in the hunt for one ship.
//!
//! A diagonal lattice with one cell in every run of a ship's length meets each berth exactly once.
//! So it is best fired at likeliest cell first, and the expected length of that hunt is a simple
//! sum. A shot's value is how much it shortens the hunt on the best lattice, whether or not the
//! shot is on that lattice.

use super::packed_berth::PackedBerth;

/// The temperature of the soft minimum over lattices, in shots. Lattices close to the best still
/// count, since later answers may favour them.
const SOFTNESS: f64 = 0.25;
/// A lattice that needs this many more shots than the best is ignored.
const MOST_BEHIND: f64 = 1.5;

pub struct HuntValue {
    /// The expected number of shots to find this ship, if it were the only one.
    pub expected_shots: f64,
    /// For each square, the chance that the ship is there.
    chances: Vec<f64>,
    length: usize,
    width: usize,
    /// The chance of each berth, by [`PackedBerth::slot`].
    berth_chances: Vec<f64>,
    lattices: Vec<Lattice>,
}

/// The squares where `row + slope * column` leaves `offset` when divided by the ship's length.
struct Lattice {
    slope: usize,
    offset: usize,
    /// Its squares' chances in rising order, and the sum of those before each.
    chances: Vec<f64>,
    before: Vec<f64>,
    expected_shots: f64,
}

impl HuntValue {
    /// The `weights`, by slot, must not all be zero.
    pub fn new(berths: &[PackedBerth], weights: &[f64]) -> Self {
        let (width, length) = (berths[0].width(), berths[0].length());
        let scale = 1.0 / weights.iter().sum::<f64>();
        let berth_chances: Vec<_> = weights.iter().map(|weight| weight * scale).collect();
        let mut chances = vec![0.0; width * width];
        for berth in berths {
            berth.squares().for_each(|at| chances[at] += berth_chances[berth.slot()]);
        }
        let slopes = if length > 2 { vec![1, length - 1] } else { vec![1] };
        let lattices: Vec<_> = slopes
            .into_iter()
            .flat_map(|slope| (0..length).map(move |offset| (slope, offset)))
            .map(|(slope, offset)| Lattice::new(&chances, width, length, slope, offset))
            .collect();
        let expected_shots =
            lattices.iter().map(|lattice| lattice.expected_shots).fold(f64::MAX, f64::min);
        Self { expected_shots, chances, length, width, berth_chances, lattices }
    }

    /// The shots that firing at each of these squares would save, which is 1 at best.
    pub fn savings(&self, squares: &[usize]) -> Vec<f64> {
        let lag = |lattice: &Lattice| lattice.expected_shots - self.expected_shots;
        let lags = self.lattices.iter().map(|lattice| (lattice, lag(lattice)));
        let contenders: Vec<_> = lags.filter(|&(_, lag)| lag < MOST_BEHIND).collect();
        let before: f64 = contenders.iter().map(|(_, lag)| (-lag / SOFTNESS).exp()).sum();
        let saving = |&at: &usize| {
            let leads = contenders.iter().map(|&(lattice, lag)| self.saving(lattice, at) - lag);
            SOFTNESS * (leads.map(|lead| (lead / SOFTNESS).exp()).sum::<f64>() / before).ln()
        };
        squares.iter().map(saving).collect()
    }

    fn saving(&self, lattice: &Lattice, at: usize) -> f64 {
        let Self { length, width, .. } = *self;
        let (row, column) = (at / width, at % width);
        let past = (row + lattice.slope * column + length - lattice.offset) % length;
        if past == 0 {
            return lattice.delay(self.chances[at]);
        }

        // A shot off the lattice rules out berths, which lowers the chance of the nearest lattice
        // square in each of the four directions.
        let mut drops = [(0.0, 0.0); 4];
        let across = if lattice.slope == 1 { past } else { length - past };
        let lines = [(column, 1, 0, across), (row, width, width * width, past)];
        for (pair, (place, step, table, back)) in drops.chunks_mut(2).zip(lines) {
            let mut lost = [0.0; 2];
            for start in 0..length.min(place + 1) {
                lost[usize::from(start < back)] += self.berth_chances[table + at - start * step];
            }
            if lost[0] > 0.0 {
                let chance = self.chances[at - back * step];
                pair[0] = (chance, chance - lost[0]);
            }
            if lost[1] > 0.0 {
                let chance = self.chances[at + (length - back) * step];
                pair[1] = (chance, chance - lost[1]);
            }
        }
        let mut saving = 0.0;
        for (index, &(old, new)) in drops.iter().enumerate().filter(|(_, drop)| drop.0 > 0.0) {
            saving += lattice.delay(old) - lattice.delay(new);
            // `delay` has counted the order between two changed squares twice.
            for &(was, is) in &drops[..index] {
                saving -= old.min(was) + new.min(is) - new.min(was) - old.min(is);
            }
        }
        saving
    }
}

impl Lattice {
    fn new(board: &[f64], width: usize, length: usize, slope: usize, offset: usize) -> Self {
        let mut chances = Vec::with_capacity(board.len() / length + width);
        for column in 0..width {
            let first = (offset + (length - slope) * column) % length;
            let squares = (first..width).step_by(length).map(|row| board[row * width + column]);
            chances.extend(squares.filter(|&chance| chance > 0.0));
        }
        chances.sort_unstable_by_key(|chance| chance.to_bits());
        let mut before = Vec::with_capacity(chances.len() + 1);
        before.push(0.0);
        for (index, chance) in chances.iter().enumerate() {
            before.push(before[index] + chance);
        }
        let expected_shots = before.iter().sum();
        Self { slope, offset, chances, before, expected_shots }
    }

    /// What a square with this chance adds to the expected hunt: the shots up to and including it
    /// if the ship is there, and one more shot if the ship is on a later square.
    fn delay(&self, chance: f64) -> f64 {
        let after = self.chances.partition_point(|&other| other < chance);
        self.before[after] + chance * (self.chances.len() - after) as f64
    }
}
