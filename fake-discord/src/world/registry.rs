//! The application's commands.

use serde_json::{Value, json};

use super::World;
use crate::{
    check::ENTRY_POINT,
    refusal::{Refusal, require},
};

/// The handler with which Discord starts the Activity by itself.
const LAUNCH_ACTIVITY: u8 = 2;

impl World {
    /// Makes the command that Discord gives an application when Activities are switched on.
    pub(super) fn add_entry_point(&mut self) {
        let command = json!({
            "id": self.ids.next().to_string(), "application_id": self.bot_id.to_string(),
            "type": ENTRY_POINT, "handler": LAUNCH_ACTIVITY, "version": "1",
            "name": "launch", "description": "Launch an activity",
            "default_member_permissions": null, "nsfw": false,
            "integration_types": [0, 1], "contexts": [0, 1, 2],
        });
        self.commands.push(command);
    }

    /// Replaces the commands. One that keeps its name and type keeps its id.
    pub fn register(&mut self, mut commands: Vec<Value>) -> Result<Value, Refusal> {
        let entry_points = commands.iter().filter(|one| one["type"] == ENTRY_POINT).count();
        let allowed = usize::from(self.settings.activities);
        if entry_points < allowed {
            return Err(Refusal::ENTRY_POINT_REMOVED);
        }
        let why = "an application has one entry point if it has Activities, and else none";
        require(entry_points == allowed, "commands", why)?;
        for command in &mut commands {
            let same =
                |old: &&Value| old["name"] == command["name"] && old["type"] == command["type"];
            command["id"] = match self.commands.iter().find(same) {
                Some(old) => old["id"].clone(),
                None => self.ids.next().to_string().into(),
            };
            command["application_id"] = self.bot_id.to_string().into();
        }
        self.commands.clone_from(&commands);
        self.registered = true;
        self.announce_status();
        Ok(commands.into())
    }
}
