//! Between serenity's ids and people, and the bot's own.

use serenity::all::{self as serenity, GuildId, User, UserId};

use crate::model::{ChannelId, Name, Person, PlayerId, Realm, RoleId};

pub fn user(player: PlayerId) -> UserId {
    UserId::new(player.0.cast_unsigned().max(1))
}

pub fn from_user(user: UserId) -> PlayerId {
    PlayerId(user.get().cast_signed())
}

pub fn channel(channel: ChannelId) -> serenity::ChannelId {
    serenity::ChannelId::new(channel.0.cast_unsigned().max(1))
}

pub fn from_channel(channel: serenity::ChannelId) -> ChannelId {
    ChannelId(channel.get().cast_signed())
}

pub fn role(role: RoleId) -> serenity::RoleId {
    serenity::RoleId::new(role.0.cast_unsigned().max(1))
}

pub fn from_role(role: serenity::RoleId) -> RoleId {
    RoleId(role.get().cast_signed())
}

pub fn guild(realm: Realm) -> Option<GuildId> {
    match realm {
        Realm::Server(id) => Some(GuildId::new(id.cast_unsigned().max(1))),
        Realm::Direct(_) | Realm::Outside => None,
    }
}

pub fn from_guild(guild: GuildId) -> Realm {
    Realm::Server(guild.get().cast_signed())
}

pub fn person(user: &User, nick: Option<&str>) -> Person {
    let display = nick.unwrap_or(user.display_name()).to_owned();
    Person { id: from_user(user.id), name: Name { display, username: user.name.clone() } }
}
