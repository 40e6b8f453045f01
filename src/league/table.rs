//! The leaderboards of a server: what they rank by, and over what period.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub by: Measure,
    pub period: Period,
    /// Which season, if that is the period. Without one it is the present season.
    pub season: Option<u32>,
}

/// What a player still needs for a place in a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lacking {
    pub games: u32,
    pub opponents: u32,
}

impl Table {
    pub const OPPONENTS: u32 = 3;

    /// What a place takes. An accuracy says little after a few shots, whatever the period.
    pub fn entry(self) -> Lacking {
        match (self.by, self.period) {
            (Measure::Daily, _) => Lacking::default(),
            (_, Period::Season) => Lacking { games: 5, opponents: Self::OPPONENTS },
            (Measure::Accuracy, _) => Lacking { games: 5, opponents: 0 },
            _ => Lacking::default(),
        }
    }
}

impl Lacking {
    /// Each new opponent takes a game.
    pub fn after(self, games: u32, opponents: u32) -> Self {
        let opponents = self.opponents.saturating_sub(opponents);
        Self { games: self.games.saturating_sub(games).max(opponents), opponents }
    }

    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }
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
