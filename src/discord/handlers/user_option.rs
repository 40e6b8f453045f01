//! A user whom a command or a menu names, as this server knows them.

use serenity::all::{CommandDataResolved, PartialMember, User};

use super::Context;
use crate::discord::caller::Caller;
use crate::discord::ids;
use crate::model::Person;

#[derive(Clone, Copy)]
pub struct Named<'a> {
    pub user: &'a User,
    pub member: Option<&'a PartialMember>,
}

impl<'a> Named<'a> {
    pub fn new(user: &'a User, resolved: &'a CommandDataResolved) -> Self {
        Self { user, member: resolved.members.get(&user.id) }
    }

    pub fn in_command(context: Context<'a>, user: &'a User) -> Self {
        match context {
            poise::Context::Application(it) => Self::new(user, &it.interaction.data.resolved),
            poise::Context::Prefix(_) => Self { user, member: None },
        }
    }

    pub fn person(self, caller: &Caller) -> Person {
        let member = self.member.filter(|_| caller.server().is_some());
        ids::person(self.user, member.and_then(|member| member.nick.as_deref()))
    }
}
