//! Finds the cheapest way to sink a damaged ship, by searching every order of shots.

use std::collections::BTreeMap;

use super::packed_berth::PackedBerth;

/// A bit set of berths, or of the squares that they cover.
type Set = u64;

/// Here a square is an index among the untried squares that the ship may be on.
struct Search {
    /// For each berth, its untried squares and its chance.
    berths: Vec<(Set, f64)>,
    /// For each square, the berths through it.
    through: Vec<Set>,
    miss_costs: Vec<f64>,
    memo: BTreeMap<(Set, Set), f64>,
}

/// For each of the `squares`, the expected cost of all misses if it is fired at first and the rest
/// is played perfectly. They must be the untried squares of the `berths`, in rising order. The
/// berths must all cross one square, which keeps them and their squares under 64.
pub fn costs(berths: &[(PackedBerth, f64)], squares: &[usize], miss_costs: Vec<f64>) -> Vec<f64> {
    let mut through = vec![0; squares.len()];
    let mut sets = Vec::new();
    for (index, &(berth, chance)) in berths.iter().enumerate() {
        let mut own = 0;
        for at in berth.squares().filter_map(|at| squares.binary_search(&at).ok()) {
            through[at] |= 1 << index;
            own |= 1 << at;
        }
        sets.push((own, chance));
    }
    let mut search = Search { berths: sets, through, miss_costs, memo: BTreeMap::new() };
    let all = (1 << berths.len()) - 1;
    (0..squares.len()).map(|at| search.after(all, 0, at)).collect()
}

impl Search {
    /// The expected cost of firing at `at` next, given the berths still possible and the hits.
    fn after(&mut self, possible: Set, hits: Set, at: usize) -> f64 {
        let Self { berths, through, .. } = &*self;
        let (missed, hit) = (possible & !through[at], hits | 1 << at);
        let miss: f64 = members(missed).map(|berth| berths[berth].1).sum();
        let afloat = subset(possible & through[at], |berth| berths[berth].0 & !hit != 0);
        miss * self.miss_costs[at] + self.best(missed, hits) + self.best(afloat, hit)
    }

    fn best(&mut self, possible: Set, hits: Set) -> f64 {
        if possible.count_ones() < 2 {
            return 0.0;
        }
        if let Some(&cost) = self.memo.get(&(possible, hits)) {
            return cost;
        }
        let open = members(possible).fold(0, |set, berth| set | self.berths[berth].0) & !hits;
        // Skip a square if another is in all of its possible berths, and in more.
        let is_dominated = |at: usize| {
            let own = self.through[at] & possible;
            let mut others = members(open).map(|other| self.through[other] & possible);
            others.any(|other| own & !other == 0 && own != other)
        };
        let choices = subset(open, |at| !is_dominated(at));
        let costs = members(choices).map(|at| self.after(possible, hits, at));
        let cost = costs.reduce(f64::min).unwrap_or(0.0);
        self.memo.insert((possible, hits), cost);
        cost
    }
}

fn subset(set: Set, keep: impl Fn(usize) -> bool) -> Set {
    members(set).filter(|&member| keep(member)).fold(0, |kept, member| kept | 1 << member)
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
