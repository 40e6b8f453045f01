//! Discord's app, as both tests and the sandbox page use it. It sends only what the real one could.

mod components;
mod delivery;
mod offers;
mod resolved;
mod slash;
mod user_menu;

use serde_json::Value;

pub(crate) use delivery::{Reply, deliver};

use crate::{
    Message,
    world::{Act, ActKind, Owners, World},
};

/// Why the real app would not let a person do something.
pub(crate) type Impossible = String;

/// One person's app, open on one channel.
pub(crate) struct Client<'a> {
    world: &'a World,
    user: u64,
    channel: u64,
    server: Option<u64>,
}

impl<'a> Client<'a> {
    pub fn open(world: &'a World, user: u64, channel: u64) -> Result<Self, Impossible> {
        let room =
            world.rooms.get(&channel).filter(|room| !room.deleted).ok_or("the channel is gone")?;
        if !world.is_in(user, channel) {
            return Err(format!("they have no access to {}", room.name));
        }
        if world.people[&user].bot {
            return Err("bots do not use interactions".into());
        }
        Ok(Self { world, user, channel, server: room.place.server() })
    }

    fn act(
        &self,
        kind: ActKind,
        name: String,
        data: Value,
        owners: Owners,
        source: Option<&Message>,
    ) -> Act {
        let source = source.cloned().map(Into::into);
        Act { kind, user: self.user, channel: self.channel, name, data, owners, source }
    }
}
