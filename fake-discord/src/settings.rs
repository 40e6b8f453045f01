//! The figures that a test may bend.

use std::{ops::Range, time::Duration};

use crate::gateway::{DAILY_IDENTIFIES, DAY};

pub(crate) const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const ACK_DEADLINE: Duration = Duration::from_secs(3);
const GLOBAL_RATE: u32 = 50;

/// How a [`FakeDiscord`](crate::FakeDiscord) behaves. The default is Discord's own figures, with
/// no delay.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The number of shards that `GET /gateway/bot` recommends.
    pub shards: u32,
    /// How long an interaction's token works.
    pub token_life: Duration,
    /// How long the bot has to acknowledge an interaction.
    pub ack_deadline: Duration,
    /// Calls a second, not counting those made through an interaction's token.
    pub global_rate: Option<u32>,
    /// Whether each channel and each token has rate limits of its own.
    pub route_limits: bool,
    /// Whether to keep attachments' bytes and old versions of messages. Turn off for load runs.
    pub keep_files: bool,
    /// The port on 127.0.0.1, or 0 for any free one.
    pub port: u16,
    /// Each call takes a random time in this range, and each gateway frame to the bot half of such a
    /// time. See [`REAL_DELAY`](crate::REAL_DELAY).
    pub delay: Range<Duration>,
    /// The id of the application and of the bot's user, or `None` for a new one.
    pub application_id: Option<u64>,
    /// Whether public follow-ups share a limit of 30 a minute in each channel.
    pub follow_up_limit: bool,
    /// Whether the application has Activities, and so an entry point among its commands.
    pub activities: bool,
    /// How many identifies are left at the start.
    pub identifies_left: u64,
    /// How long after the start there are 1,000 identifies again.
    pub identifies_reset_after: Duration,
    /// Whether callbacks are answered with a body even without `with_response`.
    pub callback_bodies: bool,
    /// Whether people can install the application to their own accounts.
    pub user_installs: bool,
}

impl Settings {
    /// Discord without its rate limits, for tests that play faster than people do.
    pub fn unlimited() -> Self {
        Self { global_rate: None, route_limits: false, follow_up_limit: false, ..Self::default() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shards: 1,
            token_life: TOKEN_LIFE,
            ack_deadline: ACK_DEADLINE,
            global_rate: Some(GLOBAL_RATE),
            route_limits: true,
            keep_files: true,
            port: 0,
            delay: Duration::ZERO..Duration::ZERO,
            application_id: None,
            follow_up_limit: true,
            activities: false,
            identifies_left: DAILY_IDENTIFIES,
            identifies_reset_after: DAY,
            callback_bodies: false,
            user_installs: true,
        }
    }
}
