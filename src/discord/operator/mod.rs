//! What the operator's subcommands, and the start, ask of Discord.

mod account;
mod channel_check;
mod database_owner;

pub use account::{Account, check};
pub use channel_check::{Outcome, Step, check_channel};
pub use database_owner::{adopt, other_application, verify};
