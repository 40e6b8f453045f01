//! A strict stand-in for Discord: a real gateway and REST server on loopback.
//!
//! A test acts as people and asserts on what they see. Whatever the bot does wrong on the way is a
//! *breach*, and fails the test when the server is dropped.
//!
//! ```no_run
//! # async fn example() {
//! use fake_discord::{FakeDiscord, Settings};
//!
//! let discord = FakeDiscord::start(Settings::default()).await;
//! // Start the bot here, with `discord.url()` and `discord.token()`.
//! discord.ready().await;
//!
//! let guild = discord.guild("Harbour");
//! let (general, ana) = (guild.channel("general"), guild.member("Ana"));
//! let poll = ana.slash(&general, "poll", &[("question", "Tea?")]).await;
//! assert!(ana.click(poll.message(), "Yes").await.is_private());
//! # }
//! ```

mod answer;
mod check;
mod client;
mod fault;
mod gateway;
mod message;
mod network;
mod page;
pub mod permissions;
mod refusal;
mod rest;
mod server;
mod settings;
mod stage;
mod stats;
mod world;

pub use answer::{Answer, Choice, Field, Form, Unanswered};
pub use fault::{Fault, Route};
pub use message::{Attachment, Button, Menu, MenuKind, MenuOption, Message, Row};
pub use network::REAL_DELAY;
pub use server::FakeDiscord;
pub use settings::Settings;
pub use stage::{Channel, Guild, User};
pub use stats::Stats;
pub use twilight_model::channel::message::{Embed, component::ButtonStyle};
