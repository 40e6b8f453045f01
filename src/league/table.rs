//! The leaderboards of a server: what they rank by, and over what period.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub by: Measure,
    pub period: Period,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// For a season, the current rating. For a week or a month, the points gained. For all time,
    /// the best rating held.
    #[default]
    Rating,
    Wins,
    Accuracy,
    /// The longest run of wins.
    Streak,
    /// The daily puzzles solved, and then the fewest misses.
    Daily,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    Season,
    Month,
    Week,
    All,
}

impl Period {
    /// How far back it goes, if it is counted in days.
    pub fn span(self) -> Option<Duration> {
        match self {
            Self::Month => Some(Duration::from_hours(30 * 24)),
            Self::Week => Some(Duration::from_hours(7 * 24)),
            Self::Season | Self::All => None,
        }
    }
}
