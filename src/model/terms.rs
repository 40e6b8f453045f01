//! What a challenge proposes besides the rules.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    #[default]
    Pegs,
    Paper,
    Text,
}

/// How the channel hears of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shots {
    /// Each turn is a new message.
    #[default]
    Post,
    /// The card is edited in place.
    Quiet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub style: Style,
    pub shots: Shots,
    pub rated: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { style: Style::default(), shots: Shots::default(), rated: true }
    }
}
