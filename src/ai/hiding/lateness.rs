//! How late a player's shots reach each berth, averaged over their games.

use super::search::Search;
use crate::ai::packed_berth::{ByLength, PackedBerth};
use crate::game::{Rules, Size};

/// The weight of a game relative to the one after it.
const DECAY: f64 = 0.99;
/// The average includes this many games that show nothing, so that one game proves little.
const PRIOR_GAMES: f64 = 1.5;
/// A berth's weight is the exponential of its lateness times this.
const SHARPNESS: f64 = 200.0;
/// The latest berths all get the same weight, so that the fleet stays random however well the player
/// is known. There are this many for each shortest ship, which is usually found last and so gains
/// most from a very late berth.
const FEWEST_CHOICES: usize = 4;
/// For a longer ship they are this share of its berths.
const SHARE_OF_CHOICES: f64 = 0.25;

pub struct Lateness {
    size: Size,
    /// The length of the shortest ships, and how many there are.
    pub(super) shortest: usize,
    shortest_ships: usize,
    /// Every berth of each length in the fleet. The lists for other lengths are empty.
    pub(super) berths: ByLength<Vec<PackedBerth>>,
    /// For each of those, the weighted sum of [`Search::time_to_reach`].
    sums: ByLength<Vec<f64>>,
    games: f64,
}

impl Lateness {
    /// Goes through the searches on a board of this size, oldest first, and is `None` if there are
    /// none. `visit` is given each one after the first, together with what was known before it.
    pub fn replay(
        rules: &Rules,
        past: &[Search],
        mut visit: impl FnMut(&Self, &Search),
    ) -> Option<Self> {
        let mut searches = past.iter().filter(|search| search.size == rules.size());
        let first = searches.next()?;
        let mut lateness = Self::new(rules);
        lateness.add(first);
        for search in searches {
            visit(&lateness, search);
            lateness.add(search);
        }
        Some(lateness)
    }

    fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let mut ships = ByLength::<usize>::default();
        rules.ships().iter().for_each(|ship| ships[usize::from(ship.length())] += 1);
        let shortest = ships.iter().take_while(|&&count| count == 0).count();
        let berths: ByLength<_> = std::array::from_fn(|length| match ships[length] {
            0 => Vec::new(),
            _ => PackedBerth::all(size, length),
        });
        let sums = berths.each_ref().map(|berths| vec![0.0; berths.len()]);
        Self { size, shortest, shortest_ships: ships[shortest], berths, sums, games: 0.0 }
    }

    fn add(&mut self, search: &Search) {
        self.games = DECAY * self.games + 1.0;
        for (sum, &berth) in self.sums.iter_mut().flatten().zip(self.berths.iter().flatten()) {
            *sum = DECAY * *sum + search.time_to_reach(berth);
        }
    }

    /// How much a player who hides favours each berth, by length and [`PackedBerth::slot`]. The
    /// weights of a length average 1. The admiral hides with a `strength` of 1.
    pub fn weights(&self, strength: f64) -> ByLength<Vec<f64>> {
        let scale = strength * SHARPNESS / (self.games + PRIOR_GAMES);
        std::array::from_fn(|length| {
            let (berths, sums) = (&self.berths[length], &self.sums[length]);
            if berths.is_empty() {
                return Vec::new();
            }
            let late_enough = self.late_enough(length);
            let mut weights = vec![0.0; 2 * self.size.area()];
            for (berth, sum) in berths.iter().zip(sums) {
                weights[berth.slot()] = (scale * (sum - late_enough).min(0.0)).exp();
            }
            let mean = weights.iter().sum::<f64>() / berths.len() as f64;
            weights.iter_mut().for_each(|weight| *weight /= mean);
            weights
        })
    }

    /// The sum above which a later berth of this length gets no more weight.
    fn late_enough(&self, length: usize) -> f64 {
        let mut sums = self.sums[length].clone();
        let choices = match length == self.shortest {
            true => FEWEST_CHOICES * self.shortest_ships,
            false => FEWEST_CHOICES.max((SHARE_OF_CHOICES * sums.len() as f64) as usize),
        };
        let last_choice = choices.min(sums.len()) - 1;
        *sums.select_nth_unstable_by(last_choice, |one, other| other.total_cmp(one)).1
    }

    /// How many times likelier the fleet of `search` is if it was hidden than if it was random.
    pub fn odds_of_hiding(&self, search: &Search, strength: f64) -> f64 {
        let weights = self.weights(strength);
        search.fleet.iter().filter_map(|ship| weights[ship.length()].get(ship.slot())).product()
    }
}
