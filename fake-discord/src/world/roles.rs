//! Roles and channels' overwrites, and the permissions that they give to a member.

use std::collections::BTreeMap;

use super::{Room, World};
use crate::permissions as may;
use crate::refusal::Refusal;

pub(crate) struct Role {
    pub name: String,
    pub permissions: u64,
}

/// Whom an overwrite is for. The role @everyone has its server's id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Role(u64),
    Member(u64),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Overwrite {
    pub allow: u64,
    pub deny: u64,
}

pub(crate) type Overwrites = BTreeMap<Subject, Overwrite>;

impl Overwrite {
    fn apply(self, permissions: u64) -> u64 {
        permissions & !self.deny | self.allow
    }

    fn merge(self, other: Self) -> Self {
        Self { allow: self.allow | other.allow, deny: self.deny | other.deny }
    }
}

impl World {
    pub fn add_role(&mut self, server: u64, name: &str, permissions: u64, members: &[u64]) -> u64 {
        let id = self.ids.next();
        let server = self.server_mut(server);
        for member in members {
            server.members.get_mut(member).expect("only a member can have a role").roles.push(id);
        }
        server.roles.insert(id, Role { name: name.to_owned(), permissions });
        self.anything_changed.send_replace(());
        id
    }

    /// The bot may give or take only the roles below its own highest. A newer role is higher.
    pub fn set_role(
        &mut self,
        server: u64,
        user: u64,
        role: u64,
        is_held: bool,
    ) -> Result<(), Refusal> {
        self.check_bot_is_in(server)?;
        let (bot, permissions) = (self.bot_id, self.member_permissions(server, self.bot_id));
        let server = self.server_mut(server);
        if !server.roles.contains_key(&role) {
            return Err(Refusal::UNKNOWN_ROLE);
        }
        if permissions & may::MANAGE_ROLES == 0
            || server.members[&bot].roles.iter().all(|&own| own <= role)
        {
            return Err(Refusal::MISSING_PERMISSIONS);
        }
        let roles = &mut server.members.get_mut(&user).ok_or(Refusal::UNKNOWN_MEMBER)?.roles;
        roles.retain(|&other| other != role);
        roles.extend(is_held.then_some(role));
        self.anything_changed.send_replace(());
        Ok(())
    }

    /// A member's permissions from their roles alone.
    pub fn member_permissions(&self, server: u64, user: u64) -> u64 {
        let server = &self.servers[&server];
        let Some(member) = server.members.get(&user) else { return 0 };
        let roles = member.roles.iter().map(|role| server.roles[role].permissions);
        let permissions = roles.fold(server.everyone, |all, more| all | more);
        if permissions & may::ADMINISTRATOR == 0 { permissions } else { may::ALL }
    }

    /// A member's permissions in a server's channel or thread. Discord applies the overwrite for
    /// @everyone, then those for the member's roles together, then the member's own.
    pub fn permissions_in(&self, room: &Room, user: u64) -> u64 {
        let Some(server) = room.place.server() else { return 0 };
        let Some(member) = self.servers[&server].members.get(&user) else { return 0 };
        if user == self.bot_id {
            return self.bot_permissions(room);
        }
        let base = self.member_permissions(server, user);
        if base & may::ADMINISTRATOR != 0 {
            return base;
        }
        let overwrites = self.overwrites(room);
        let of = |subject| overwrites.get(&subject).copied().unwrap_or_default();
        let roles = member.roles.iter().map(|role| of(Subject::Role(*role)));
        let roles = roles.fold(Overwrite::default(), Overwrite::merge);
        let steps = [of(Subject::Role(server)), roles, of(Subject::Member(user))];
        steps.into_iter().fold(base, |permissions, step| step.apply(permissions))
    }

    /// The permissions in a channel of a member who has no role and no overwrite.
    pub(super) fn everyones_permissions(&self, server: u64, room: &Room) -> u64 {
        let overwrite = self.overwrites(room).remove(&Subject::Role(server));
        overwrite.unwrap_or_default().apply(self.servers[&server].everyone)
    }

    /// The overwrites of a channel, or of a thread's parent. The bot gets one of its own where that
    /// is needed for them to add up to [`bot_permissions`](Self::bot_permissions).
    pub(super) fn overwrites(&self, room: &Room) -> Overwrites {
        let room = room.place.parent().map_or(room, |parent| &self.rooms[&parent]);
        let mut overwrites = room.overwrites.clone();
        let Some(id) = room.place.server() else { return overwrites };
        let server = &self.servers[&id];
        for member in &server.denied_external_apps {
            overwrites.entry(Subject::Member(*member)).or_default().deny |= may::USE_EXTERNAL_APPS;
        }
        let denied_to_all = overwrites.get(&Subject::Role(id)).map_or(0, |everyone| everyone.deny);
        let own =
            Overwrite { allow: denied_to_all & self.bot_permissions(room), deny: room.denied };
        if server.has_bot && own.allow | own.deny != 0 {
            overwrites.insert(Subject::Member(self.bot_id), own);
        }
        overwrites
    }
}
