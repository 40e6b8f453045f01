//! Finds the cheapest way to sink a damaged ship, by searching every order of shots.

use std::collections::BTreeMap;

use super::packed_berth::PackedBerth;

/// A bit set of berths, or of the squares that they cover.
type Set = u64;

pub struct Finishing {
    /// The untried squares that the ship may be on.
    pub squares: Vec<usize>,
    /// For each berth, its untried squares and its chance.
    berths: Vec<(Set, f64)>,
    /// For each square, the berths through it.
    through: Vec<Set>,
}

struct Search<'a> {
    finishing: &'a Finishing,
    miss_costs: &'a [f64],
    memo: BTreeMap<(Set, Set), f64>,
}

impl Finishing {
    /// The berths must all cross one square, which keeps them and their squares under 64.
    pub fn new(berths: &[(PackedBerth, f64)], tried: &[bool]) -> Self {
        let untried = |berth: PackedBerth| berth.squares().filter(|&at| !tried[at]);
        let mut squares: Vec<_> = berths.iter().flat_map(|&(berth, _)| untried(berth)).collect();
        squares.sort_unstable();
        squares.dedup();
        let mut through = vec![0; squares.len()];
        let mut sets = Vec::new();
        for (index, &(berth, chance)) in berths.iter().enumerate() {
            let mut own = 0;
            for at in untried(berth).filter_map(|at| squares.binary_search(&at).ok()) {
                through[at] |= 1 << index;
                own |= 1 << at;
            }
            sets.push((own, chance));
        }
        Self { squares, berths: sets, through }
    }

    /// For each square, the expected cost of all misses if it is fired at first and the rest is
    /// played perfectly. `miss_costs` has the cost of a miss on each square.
    pub fn costs(&self, miss_costs: &[f64]) -> Vec<f64> {
        let mut search = Search { finishing: self, miss_costs, memo: BTreeMap::new() };
        let all = (1 << self.berths.len()) - 1;
        (0..self.squares.len()).map(|at| search.after(all, 0, at)).collect()
    }
}

impl Search<'_> {
    /// The expected cost of firing at `at` next, given the berths still possible and the hits.
    fn after(&mut self, possible: Set, hits: Set, at: usize) -> f64 {
        let Finishing { berths, through, .. } = self.finishing;
        let (missed, hit) = (possible & !through[at], hits | 1 << at);
        let miss: f64 = members(missed).map(|berth| berths[berth].1).sum();
        let afloat = members(possible & through[at]).filter(|&berth| berths[berth].0 & !hit != 0);
        let afloat = afloat.fold(0, |set, berth| set | 1 << berth);
        miss * self.miss_costs[at] + self.best(missed, hits) + self.best(afloat, hit)
    }

    fn best(&mut self, possible: Set, hits: Set) -> f64 {
        if possible.count_ones() < 2 {
            return 0.0;
        }
        if let Some(&cost) = self.memo.get(&(possible, hits)) {
            return cost;
        }
        let Finishing { berths, through, .. } = self.finishing;
        let open = members(possible).fold(0, |set, berth| set | berths[berth].0) & !hits;
        // Skip a square if another is in all of its possible berths, and in more.
        let is_dominated = |at: usize| {
            let own = through[at] & possible;
            members(open)
                .any(|other| own & !through[other] == 0 && own != through[other] & possible)
        };
        let choices = members(open).filter(|&at| !is_dominated(at));
        let cost = choices.map(|at| self.after(possible, hits, at)).reduce(f64::min).unwrap_or(0.0);
        self.memo.insert((possible, hits), cost);
        cost
    }
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
