//! Watches how hidden ships fare, to notice a player who looks first where they used to look last.
//!
//! It runs CUSUM tests between two rates at which ships are found. Both are relative to the rate for
//! a random ship under the same shots, so a test does not depend on the player's skill, and works for
//! games that ended early.

use super::lateness::Lateness;
use super::search::Search;

/// The rate when hiding works.
const WORKING_RATE: f64 = 0.5;
/// The rates when it is exploited. The shortest ships have a test of their own, since they have few
/// berths to choose from, and a player may aim for those alone.
const EXPLOITED_RATE: f64 = 1.5;
const EXPLOITED_RATE_OF_SHORTEST: f64 = 5.0;
/// Above this log-likelihood ratio the admiral stops hiding.
const LIMIT: f64 = 4.0;
/// The most that one game takes off, so that playing badly once does not buy another easy game.
const MOST_RELIEF: f64 = 1.0;
/// For how many games the admiral then does not hide. An exploiter saves about 15 shots each time
/// that it tries again, so the pause is long.
const PAUSE: usize = 50;

#[derive(Default)]
pub struct Suspicion {
    /// The evidence of exploiting, from all ships and from the shortest.
    evidence: [f64; 2],
    games_paused: usize,
}

impl Suspicion {
    pub fn watch(&mut self, before: &Lateness, search: &Search) {
        if self.games_paused > 0 {
            self.games_paused -= 1;
            return;
        }
        for (total, new) in self.evidence.iter_mut().zip(evidence(before, search)) {
            *total = (*total + new.max(-MOST_RELIEF)).max(0.0);
            if *total > LIMIT {
                // At the limit, one more bad game is enough to start the next pause.
                (*total, self.games_paused) = (LIMIT, PAUSE);
            }
        }
    }

    pub fn is_high(&self) -> bool {
        self.games_paused > 0
    }
}

/// One game's log-likelihood ratios. Nothing records whether a fleet was hidden, so every ship counts
/// that lay in a berth which hiding favours, whoever put it there.
fn evidence(before: &Lateness, search: &Search) -> [f64; 2] {
    let weights = before.weights(1.0);
    let (mut of_all, mut of_shortest) = (0.0, 0.0);
    for &ship in &search.fleet {
        if weights[ship.length()].get(ship.slot()).is_some_and(|&weight| weight > 1.0) {
            let found = f64::from(search.found(ship));
            let expected = search.expected_finds(ship, &before.berths[ship.length()]);
            let log_ratio =
                |rate: f64| found * (rate / WORKING_RATE).ln() - expected * (rate - WORKING_RATE);
            of_all += log_ratio(EXPLOITED_RATE);
            if ship.length() == before.shortest {
                of_shortest += log_ratio(EXPLOITED_RATE_OF_SHORTEST);
            }
        }
    }
    [of_all, of_shortest]
}
