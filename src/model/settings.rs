//! What a server's admins, and each player, have chosen.

use serde::{Deserialize, Serialize};
use time::{Date, Month, UtcDateTime};

use super::{ChannelId, Chat, GameOptions, RoleId, Shots, Style, Terms, Timestamp};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Where games may be started, threads included. None listed means everywhere.
    pub channels: Vec<ChannelId>,
    pub defaults: GameOptions,
    /// Whether the default for `shots` is the only one allowed.
    pub lock: bool,
    /// A language's tag. Without one, the server's Discord locale decides.
    pub language: Option<String>,
    pub referees: Option<RoleId>,
    /// Where champions and rulings are posted.
    pub announcements: Option<ChannelId>,
    pub champion_role: Option<RoleId>,
    /// Without one, a season lasts until an admin ends it.
    pub seasons: Option<SeasonLength>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeasonLength {
    Monthly,
    Quarterly,
}

impl SeasonLength {
    /// The start of the next month or quarter, in UTC.
    pub fn next_end(self, now: Timestamp) -> Option<Timestamp> {
        let now = UtcDateTime::from_unix_timestamp(now.seconds()).ok()?;
        let months = if self == Self::Monthly { 1 } else { 3 };
        let next = now.month().nth_next(months - (u8::from(now.month()) - 1) % months);
        let year = now.year() + i32::from(next == Month::January);
        let start = Date::from_calendar_date(year, next, 1).ok()?.midnight();
        Some(Timestamp(start.as_utc().unix_timestamp() * 1000))
    }
}

impl Settings {
    pub fn locked_shots(&self) -> Option<Shots> {
        self.lock.then(|| self.defaults.shots.unwrap_or_default())
    }

    /// For terms that nobody chose just now, such as a rematch's.
    pub fn apply_lock(&self, terms: &mut Terms) {
        terms.shots = self.locked_shots().unwrap_or(terms.shots);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub style: Option<Style>,
    /// A language's tag. Without one, the player's Discord locale decides.
    pub language: Option<String>,
    pub pings: bool,
    /// Where to notify the player. Without one, it is where they last acted in that game.
    pub notify: Option<Chat>,
    /// Whether others may challenge the player by name.
    pub challenges: bool,
    /// Whether a cell on the keypad waits for `Fire`.
    pub confirm: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            style: None,
            language: None,
            pings: true,
            notify: None,
            challenges: true,
            confirm: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_season_ends_as_the_next_month_or_quarter_begins() {
        let [december, january, february, april] =
            [1_796_083_200, 1_798_761_600, 1_801_440_000, 1_806_537_600]
                .map(|it| Timestamp(it * 1000));
        let ends = |now| {
            [SeasonLength::Monthly, SeasonLength::Quarterly].map(|it| it.next_end(now).unwrap())
        };
        assert_eq!(ends(december), [january, january]);
        assert_eq!(ends(Timestamp(january.0 - 1)), [january, january]);
        assert_eq!(ends(january), [february, april]);
    }
}
