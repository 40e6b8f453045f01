//! Glicko-2 ratings. Each game is a rating period, and so is each idle week.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use crate::game::Tally;
use crate::model::Timestamp;

pub type Rating = Glicko2Rating;

const WEEK: Duration = Duration::from_hours(7 * 24);
/// A rating with this deviation or more is provisional.
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// Bounds the loops below. Ten idle years make any rating as uncertain as it gets in practice.
const MOST_IDLE_WEEKS: usize = 520;

/// One player's record in one season of one server.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    /// As it was straight after the last game.
    pub rating: Rating,
    pub best: f64,
    /// The best rating that was not provisional.
    pub best_settled: Option<f64>,
    pub wins: u32,
    pub losses: u32,
    /// Of classic games only, since accuracy depends on the rules.
    pub tally: Tally,
    pub streak: u32,
    pub best_streak: u32,
    pub played_at: Timestamp,
}

impl Standing {
    pub fn newcomer(now: Timestamp) -> Self {
        Self { played_at: now, ..Self::default() }
    }

    /// The standing after a game against someone whose standing before it was `opponent`.
    pub fn after(self, opponent: &Self, won: bool, tally: Tally, now: Timestamp) -> Self {
        self.with(period(self.rating_at(now), &[(opponent.rating_at(now), won)]), won, tally, now)
    }

    /// The same for a game of which only the `gain` in rating is known, and not the opponent.
    pub(super) fn after_gain(self, gain: f64, won: bool, tally: Tally, now: Timestamp) -> Self {
        let against_an_equal = self.after(&self, won, tally, now).rating;
        self.with(Rating { rating: self.rating.rating + gain, ..against_an_equal }, won, tally, now)
    }

    fn with(self, rating: Rating, won: bool, tally: Tally, now: Timestamp) -> Self {
        let settled = (rating.deviation < PROVISIONAL_DEVIATION).then_some(rating.rating);
        let (shots, hits) = (self.tally.shots + tally.shots, self.tally.hits + tally.hits);
        let streak = if won { self.streak + 1 } else { 0 };
        Self {
            rating,
            best: self.best.max(rating.rating),
            best_settled: self.best_settled.into_iter().chain(settled).reduce(f64::max),
            wins: self.wins + u32::from(won),
            losses: self.losses + u32::from(!won),
            tally: Tally { shots, hits },
            streak,
            best_streak: self.best_streak.max(streak),
            played_at: now,
        }
    }

    /// When the rating becomes provisional again, if the player stays idle.
    pub fn settled_until(&self) -> Timestamp {
        let settled = self.idle_ratings().take_while(|idle| idle.deviation < PROVISIONAL_DEVIATION);
        self.played_at + WEEK * settled.count() as u32
    }

    fn rating_at(&self, now: Timestamp) -> Rating {
        let weeks = now.since(self.played_at).as_secs() / WEEK.as_secs();
        self.idle_ratings().take(weeks as usize + 1).last().unwrap_or(self.rating)
    }

    /// The rating after 0, 1, 2, … idle weeks.
    fn idle_ratings(&self) -> impl Iterator<Item = Rating> {
        std::iter::successors(Some(self.rating), |rating| Some(decay_deviation(rating)))
            .take(MOST_IDLE_WEEKS)
    }
}

fn period(rating: Rating, games: &[(Rating, bool)]) -> Rating {
    let outcome = |won| if won { Outcomes::WIN } else { Outcomes::LOSS };
    let games: Vec<_> = games.iter().map(|&(opponent, won)| (opponent, outcome(won))).collect();
    glicko2_rating_period(&rating, &games, &Glicko2Config::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, volatility: 0.06 }
    }

    #[test]
    fn the_worked_example_in_glickmans_paper_is_reproduced() {
        let games = [
            (rating(1400., 30.), true),
            (rating(1550., 100.), false),
            (rating(1700., 300.), false),
        ];
        let after = period(rating(1500., 200.), &games);
        // The paper rounds at every step, which costs it a hundredth of a point.
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_first_win_between_newcomers_is_worth_162_points() {
        let new = Standing::newcomer(Timestamp(0));
        assert_eq!(
            new.after(&new, true, Tally::default(), Timestamp(0)).rating.rating.round(),
            1662.
        );
        assert_eq!(
            new.after(&new, false, Tally::default(), Timestamp(0)).rating.rating.round(),
            1338.
        );
    }

    #[test]
    fn idle_weeks_make_a_rating_provisional_again() {
        let standing = Standing { rating: rating(1600., 108.), ..Standing::newcomer(Timestamp(0)) };
        // Each week adds (0.06 × 173.7178)² to the variance, and 110² − 108² takes five of those.
        assert_eq!(standing.settled_until(), Timestamp(0) + WEEK * 5);
        assert!(standing.rating_at(Timestamp(-1) + WEEK * 5).deviation < PROVISIONAL_DEVIATION);
        assert!(standing.rating_at(Timestamp(0) + WEEK * 5).deviation >= PROVISIONAL_DEVIATION);
    }
}
