//! Discord's own markup, for what the bot says.

use crate::model::{ChannelId, PlayerId, Timestamp};

pub fn mention(player: PlayerId) -> String {
    format!("<@{}>", player.0)
}

/// Discord shows it as "in 5 minutes", in each reader's own language.
pub fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.seconds())
}

/// Discord's small grey text.
pub fn small(line: impl std::fmt::Display) -> String {
    format!("-# {line}")
}

/// A question mark says that it is provisional.
pub fn rating(rating: f64, provisional: bool) -> String {
    format!("{}{}", rating.round(), if provisional { "?" } else { "" })
}

pub fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{}>", channel.0)).collect::<Vec<_>>().join(" ")
}
