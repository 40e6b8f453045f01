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
        let days = |days: u64| Some(Duration::from_secs(days * 24 * 60 * 60));
        match self {
            Self::Month => days(30),
            Self::Week => days(7),
            Self::Season | Self::All => None,
        }
    }
}
