//! Which commands a person is offered in a place.

use serde_json::{Value, json};

use super::{Client, Impossible};
use crate::{
    check::{SLASH_COMMAND, USER_COMMAND, id, list, plain},
    permissions::{ADMINISTRATOR, USE_APPLICATION_COMMANDS},
    world::{Context, Owners},
};

impl<'a> Client<'a> {
    /// The slash commands and the user commands that this person is offered here.
    pub fn commands(&self) -> impl Iterator<Item = &'a Value> {
        let usable = |owners| !self.world.remaining(owners).is_empty();
        (self.world.commands.iter())
            .filter(|command| command["type"] == SLASH_COMMAND || command["type"] == USER_COMMAND)
            .filter(move |command| self.check_offered(command).is_ok_and(usable))
    }

    pub(super) fn registered(&self, kind: u8, name: &str) -> Option<&'a Value> {
        self.world
            .commands
            .iter()
            .find(|command| command["type"] == kind && command["name"] == name)
    }

    /// Returns the installations that offer the command.
    pub(super) fn check_offered(&self, command: &Value) -> Result<Owners, Impossible> {
        let slash = if command["type"] == SLASH_COMMAND { "/" } else { "" };
        let name = format!("{slash}{}", plain(&command["name"]));
        let supports = |field: &str, value: u8| {
            let listed = list(&command[field]);
            listed.is_empty() || listed.contains(&json!(value))
        };
        let context = self.world.rooms[&self.channel].place.context();
        if !supports("contexts", context as u8) {
            let places = match context {
                Context::Server => "servers",
                Context::BotDm => "DMs",
                Context::Chat => "chats",
            };
            return Err(format!("{name} is not offered in {places}"));
        }
        let Owners { server, user } = self.world.installs(self.user, self.channel);
        let owners = Owners {
            server: server.filter(|_| supports("integration_types", Owners::SERVER_INSTALL)),
            user: user.filter(|_| supports("integration_types", Owners::USER_INSTALL)),
        };
        if owners.is_empty() {
            return Err(format!("{name} is not offered, since no installation here has it"));
        }
        if !self.has_permissions_for(command) {
            return Err(format!("{name} needs a permission that they lack"));
        }
        Ok(owners)
    }

    fn has_permissions_for(&self, command: &Value) -> bool {
        let Some(server) = self.server else { return true };
        let needed = USE_APPLICATION_COMMANDS
            | match id(&command["default_member_permissions"]) {
                _ if self.world.servers[&server].shows_every_command => 0,
                Some(0) => ADMINISTRATOR,
                asked => asked.unwrap_or(0),
            };
        self.world.permissions_in(&self.world.rooms[&self.channel], self.user) & needed == needed
    }
}
