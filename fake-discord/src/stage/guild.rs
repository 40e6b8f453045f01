//! A server.

use super::{Channel, User, handle};
use crate::world::{Place, Shared};

#[derive(Clone)]
pub struct Guild {
    shared: Shared,
    id: u64,
}

handle!(Guild);

impl Guild {
    /// Makes a text channel.
    pub fn channel(&self, name: &str) -> Channel {
        let id = self.shared.lock().add_room(name, Place::Text { server: self.id });
        Channel::new(&self.shared, id)
    }

    /// Makes a person, who joins this server.
    pub fn member(&self, name: &str) -> User {
        self.newcomer(name, false)
    }

    /// Makes a bot other than the one under test.
    pub fn other_bot(&self, name: &str) -> User {
        self.newcomer(name, true)
    }

    /// Has someone from another server join this one.
    pub fn add(&self, user: &User) {
        self.shared.lock().join(self.id, user.id());
    }

    /// Has a member leave.
    pub fn remove(&self, user: &User) {
        self.shared.lock().leave(self.id, user.id());
    }

    /// Offers every command to every member, as admins can under Integrations.
    pub fn show_every_command(&self) {
        self.shared.lock().server_mut(self.id).shows_every_command = true;
    }

    pub fn set_nick(&self, user: &User, nick: &str) {
        let mut world = self.shared.lock();
        let member = world.server_mut(self.id).members.get_mut(&user.id());
        member.expect("only a member has a nick").nick = Some(nick.to_owned());
    }

    /// Gives a member more [`permissions`](crate::permissions).
    pub fn grant(&self, user: &User, permissions: u64) {
        let mut world = self.shared.lock();
        let member = world.server_mut(self.id).members.get_mut(&user.id());
        member.expect("only a member has permissions").granted |= permissions;
    }

    pub fn set_locale(&self, locale: &str) {
        locale.clone_into(&mut self.shared.lock().server_mut(self.id).locale);
    }

    /// Kicks the bot, which loses access to every channel here.
    pub fn remove_bot(&self) {
        let mut world = self.shared.lock();
        world.server_mut(self.id).has_bot = false;
        world.announce_loss(self.id, false);
    }

    /// Tells the bot that the server is unavailable. Its channels go on working.
    pub fn outage(&self) {
        self.shared.lock().announce_loss(self.id, true);
    }

    /// Ends an outage, or invites a removed bot back.
    pub fn restore(&self) {
        let mut world = self.shared.lock();
        world.server_mut(self.id).has_bot = true;
        world.announce_server(self.id);
    }

    fn newcomer(&self, name: &str, bot: bool) -> User {
        let mut world = self.shared.lock();
        let id = world.add_person(name, bot);
        world.join(self.id, id);
        User::new(&self.shared, id)
    }
}
