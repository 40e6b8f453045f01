//! A Battleship bot for Discord.
//!
//! This library is the bot's binary in a form that tests and the sandbox can start. It exports no
//! more than that takes. `docs/architecture.md` is the map of what is inside.

mod ai;
mod app;
mod cli;
mod config;
mod discord;
mod game;
mod league;
mod model;
mod ops;
mod phrases;
mod referee;
mod render;
mod store;
mod sync;

pub use cli::main;
pub use config::Config;
pub use discord::run;
pub use model::Clock;
