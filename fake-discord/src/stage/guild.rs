//! A server.

use super::{Channel, User, handle};
use crate::{
    permissions::USE_EXTERNAL_APPS,
    world::{ChannelKind, Place, Shared},
};

#[derive(Clone)]
pub struct Guild {
    shared: Shared,
    id: u64,
}

handle!(Guild);

impl Guild {
    /// Makes a text channel.
    pub fn channel(&self, name: &str) -> Channel {
        self.new_channel(name, ChannelKind::Text)
    }

    /// Makes an announcement channel, whose threads are of type 10.
    pub fn announcement_channel(&self, name: &str) -> Channel {
        self.new_channel(name, ChannelKind::Announcement)
    }

    /// Makes a voice channel, which has a chat but no threads.
    pub fn voice_channel(&self, name: &str) -> Channel {
        self.new_channel(name, ChannelKind::Voice)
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

    /// Gives a member, or the bot, more [`permissions`](crate::permissions), through a new role.
    pub fn grant(&self, user: &User, permissions: u64) -> u64 {
        self.shared.lock().add_role(self.id, "granted", permissions, &[user.id()])
    }

    /// Makes a role that has no permissions of its own, and returns its id.
    pub fn role(&self, name: &str, members: &[&User]) -> u64 {
        let members: Vec<_> = members.iter().map(|member| member.id()).collect();
        self.shared.lock().add_role(self.id, name, 0, &members)
    }

    pub fn has_role(&self, user: &User, role: u64) -> bool {
        let mut world = self.shared.lock();
        world.server_mut(self.id).members.get(&user.id()).is_some_and(|it| it.roles.contains(&role))
    }

    /// Takes Use External Apps from @everyone. While the bot is not a member, its answers here are
    /// then ephemeral, except to administrators.
    pub fn deny_external_apps(&self) {
        self.shared.lock().server_mut(self.id).everyone &= !USE_EXTERNAL_APPS;
    }

    /// Takes Use External Apps from one member, through an overwrite in every channel.
    pub fn deny_external_apps_to(&self, user: &User) {
        self.shared.lock().server_mut(self.id).denied_external_apps.insert(user.id());
    }

    /// Chooses the channel for Discord's own notices. A server starts without one.
    pub fn set_system_channel(&self, channel: &Channel) {
        let mut world = self.shared.lock();
        let room = &world.rooms[&channel.id()];
        let fits = room.place.server() == Some(self.id) && room.kind == ChannelKind::Text;
        assert!(fits, "{} is not a text channel of this server", room.name);
        world.server_mut(self.id).system_channel = Some(channel.id());
    }

    pub fn set_locale(&self, locale: &str) {
        locale.clone_into(&mut self.shared.lock().server_mut(self.id).locale);
    }

    /// Invites the bot, which gets a GUILD_CREATE. Panics if it is a member already.
    pub fn add_bot(&self) {
        let mut world = self.shared.lock();
        assert!(!world.servers[&self.id].has_bot, "the bot is in this server already");
        world.add_bot(self.id);
    }

    /// Kicks the bot, which loses access to every channel here.
    pub fn remove_bot(&self) {
        let mut world = self.shared.lock();
        let server = world.server_mut(self.id);
        (server.has_bot, server.in_outage) = (false, false);
        world.announce_loss(self.id, false);
    }

    /// Tells the bot that the server is unavailable. Its channels go on working. A new session is told
    /// of it in READY, but gets no GUILD_CREATE.
    pub fn outage(&self) {
        let mut world = self.shared.lock();
        world.server_mut(self.id).in_outage = true;
        world.announce_loss(self.id, true);
    }

    /// Ends an outage, or invites a removed bot back.
    pub fn restore(&self) {
        let mut world = self.shared.lock();
        if world.servers[&self.id].has_bot {
            world.server_mut(self.id).in_outage = false;
            world.announce_server(self.id, false);
        } else {
            world.add_bot(self.id);
        }
    }

    /// Leaves this server out of the next READY, as if it had added the bot a moment later. Its
    /// GUILD_CREATE follows at once.
    pub fn omit_from_ready(&self) {
        self.shared.lock().server_mut(self.id).omitted_from_ready = true;
    }

    fn new_channel(&self, name: &str, kind: ChannelKind) -> Channel {
        let id = self.shared.lock().add_room(name, Place::Channel { server: self.id }, kind);
        Channel::new(&self.shared, id)
    }

    fn newcomer(&self, name: &str, bot: bool) -> User {
        let mut world = self.shared.lock();
        let id = world.add_person(name, bot);
        world.join(self.id, id);
        User::new(&self.shared, id)
    }
}
