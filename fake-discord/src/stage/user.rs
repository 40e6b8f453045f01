//! A person. What they do is in `acting`, and what they see in `seeing`.

use std::time::Duration;

use serde_json::Value;

use super::{Channel, handle};
use crate::world::Shared;

#[derive(Clone)]
pub struct User {
    pub(super) shared: Shared,
    id: u64,
}

handle!(User);

impl User {
    pub fn name(&self) -> String {
        self.shared.lock().people[&self.id].name.clone()
    }

    pub fn set_name(&self, name: &str) {
        name.clone_into(&mut self.shared.lock().person_mut(self.id).name);
    }

    /// Adds the fields of an object to this user's, or replaces them, wherever it is sent.
    pub fn add_fields(&self, fields: Value) {
        let Value::Object(fields) = fields else { panic!("{fields} is not an object") };
        self.shared.lock().person_mut(self.id).extra_fields.extend(fields);
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// This person's DMs with the bot.
    pub fn dms(&self) -> Channel {
        let id = self.shared.lock().dm_channel(self.id);
        Channel::new(&self.shared, id)
    }

    /// Stops the bot from posting to this person. Its old messages can still be edited and tapped.
    pub fn close_dms(&self) {
        self.set_dms_open(false);
    }

    pub fn open_dms(&self) {
        self.set_dms_open(true);
    }

    /// Adds the app to this person's account. Panics if
    /// [`Settings::user_installs`](crate::Settings::user_installs) is off.
    pub fn install(&self) {
        assert!(self.shared.lock().settings.user_installs, "the app has no user installs");
        self.set_installed(true);
    }

    pub fn uninstall(&self) {
        self.set_installed(false);
    }

    /// How many posts to this person's DMs were refused with 50278: no shared server and no install.
    pub fn refused_dms(&self) -> usize {
        self.shared.lock().people[&self.id].refused_dms
    }

    pub fn set_locale(&self, locale: &str) {
        locale.clone_into(&mut self.shared.lock().person_mut(self.id).locale);
    }

    /// How long the bot took over its latest acknowledgement to this person.
    pub fn last_acknowledgement(&self) -> Option<Duration> {
        self.shared.lock().people[&self.id].last_acknowledgement
    }

    pub(crate) fn set_installed(&self, installed: bool) {
        let mut world = self.shared.lock();
        world.person_mut(self.id).installed = installed;
        world.anything_changed.send_replace(());
    }

    pub(crate) fn set_dms_open(&self, open: bool) {
        let mut world = self.shared.lock();
        world.person_mut(self.id).dms_open = open;
        world.anything_changed.send_replace(());
    }
}
