//! The bot as Discord sees it. Only this module names serenity or poise.
//!
//! Imports point one way: `gateway` → `handlers` → `delivery` → `pages`, and `delivery` → `rest`.

mod application;
mod audience;
mod caller;
mod control;
mod delivery;
mod gateway;
mod handlers;
mod ids;
mod members;
mod operator;
mod pages;
mod rest;
mod start;
mod tasks;

pub use gateway::{FatalCloses, LOGS_WITH_SECRETS};
#[cfg(test)]
pub use handlers::Commands;
pub use operator::{Outcome, Step, adopt, check, check_channel, other_application};
pub use start::run;
