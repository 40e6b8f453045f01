//! Commands and buttons.

mod challenge;
mod choice;
mod commands;
mod firing;
mod fleet;
mod games;
mod history;
mod leaderboard;
mod options;
mod placing;
mod privacy;
mod registration;
mod replay;
mod review;
mod router;
mod serve;
mod setup;
mod stale_button;
mod suggestions;
mod tournament;
mod which_game;

pub use commands::Commands;
use commands::{Command, Context};
pub use serve::Framework;
