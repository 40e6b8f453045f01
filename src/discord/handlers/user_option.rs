//! A user whom a command's option names, as this server knows them.

use serenity::all::{PartialMember, User};

use super::Context;
use crate::discord::ids;
use crate::model::Person;

pub fn person(context: Context<'_>, user: &User) -> Person {
    ids::person(user, member(context, user).and_then(|member| member.nick.as_deref()))
}

pub fn member<'a>(context: Context<'a>, user: &User) -> Option<&'a PartialMember> {
    let poise::Context::Application(command) = context else { return None };
    command.interaction.data.resolved.members.get(&user.id)
}
