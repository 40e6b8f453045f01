//! What a server's admins, and each player, have chosen.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GameOptions, Style};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Where games may be started, threads included. None listed means everywhere.
    pub channels: Vec<ChannelId>,
    pub defaults: GameOptions,
    /// A language's tag. Without one, the server's Discord locale decides.
    pub language: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub style: Option<Style>,
    /// A language's tag. Without one, the player's Discord locale decides.
    pub language: Option<String>,
    pub pings: bool,
    /// Whether others may challenge the player by name.
    pub challenges: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { style: None, language: None, pings: true, challenges: true }
    }
}
