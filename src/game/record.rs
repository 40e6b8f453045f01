//! The stored form of a game, which every later release must open.
//!
//! It is the log as it was played, with what chance decided and never a seed:
//!
//! ```json
//! {"rules": {"size": 5, "fleet": [2], "hits": "named", "touching": true, "firing": "single"},
//!  "first": "guest",
//!  "log": [{"ready": ["host", ["A1-A2"]]}, {"ready": ["guest", ["C3-D3"]]},
//!          {"fire": ["guest", ["B4"]]}, {"resign": "host"}]}
//! ```

use serde::{Deserialize, Serialize};

use super::{Action, GameState, Illegal, Rules, Side};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredState {
    rules: Rules,
    first: Side,
    log: Vec<Action>,
}

impl From<GameState> for StoredState {
    fn from(game: GameState) -> Self {
        Self { rules: game.public().rules().clone(), first: game.first(), log: game.log }
    }
}

/// Loading plays the log again, so a damaged record is an error and never an impossible game.
impl TryFrom<StoredState> for GameState {
    type Error = Illegal;

    fn try_from(record: StoredState) -> Result<Self, Illegal> {
        let mut game = Self::new(record.rules, record.first);
        record.log.into_iter().try_for_each(|action| game.apply(action))?;
        Ok(game)
    }
}
