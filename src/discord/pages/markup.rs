//! Discord's own markup, for what the bot says.

use crate::model::{ChannelId, PlayerId, PublicGame, RoleId, Timestamp};

pub fn mention(player: PlayerId) -> String {
    format!("<@{}>", player.0)
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{}>", role.0)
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

/// A digit as an emoji.
pub fn keycap(digit: u8) -> String {
    format!("{digit}\u{fe0f}\u{20e3}")
}

/// A link that Discord draws as the channel's name. It also leads to a chat, which a mention does not.
pub fn channel_link(server: Option<i64>, channel: ChannelId) -> String {
    let server = server.map_or("@me".into(), |id| id.to_string());
    format!("https://discord.com/channels/{server}/{}", channel.0)
}

pub fn game_channel(game: &PublicGame) -> String {
    match game.is_outside {
        true => channel_link(game.server, game.place.channel),
        false => channel_list(&[game.place.channel]),
    }
}

pub fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{}>", channel.0)).collect::<Vec<_>>().join(" ")
}
