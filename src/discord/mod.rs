//! The bot as Discord sees it: commands, buttons and messages. Only this module names serenity or
//! poise.

mod caller;
pub mod control;
pub mod delivery;
pub mod gateway;
mod handlers;
mod ids;
mod operator;
mod pages;
pub mod rest;
mod start;

pub use gateway::Closes;

#[cfg(test)]
pub use handlers::Commands;
pub use operator::{Outcome, Step, adopt, check, check_channel, other_application};
pub use start::run;

use crate::app::Bot;
