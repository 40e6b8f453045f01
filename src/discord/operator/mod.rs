//! What the operator's subcommands, and the start, ask of Discord.

mod account;
mod channel_check;
mod ownership;

pub use account::{Account, check};
pub use channel_check::{Outcome, Step, check_channel};
pub use ownership::{adopt, other_application, verify};
