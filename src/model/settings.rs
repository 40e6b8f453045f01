//! What a server's admins, and each player, have chosen.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Chat, GameOptions, Shots, Style, Terms};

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
