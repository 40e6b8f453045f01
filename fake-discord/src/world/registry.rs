//! The application's commands.

use serde_json::{Value, json};

use super::{Context, Owners, World};
use crate::{
    check::{self, ENTRY_POINT, SLASH_COMMAND, list, plain},
    refusal::{Refusal, require},
};

/// The handler with which Discord starts the Activity by itself.
const LAUNCH_ACTIVITY: u8 = 2;

impl World {
    /// Makes the command that Discord gives an application when Activities are switched on.
    pub(super) fn add_entry_point(&mut self) {
        let mut command = json!({
            "id": self.ids.next().to_string(), "application_id": self.bot_id.to_string(),
            "type": ENTRY_POINT, "handler": LAUNCH_ACTIVITY, "version": "1",
            "name": "launch", "description": "Launch an activity",
            "default_member_permissions": null, "nsfw": false,
            "integration_types": [0, 1], "contexts": [0, 1, 2],
        });
        if !self.settings.user_installs {
            (command["integration_types"], command["contexts"]) = (json!([0]), json!([0, 1]));
        }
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
        if !self.settings.user_installs {
            for (at, command) in commands.iter().enumerate() {
                check_needs_no_user_install(command).map_err(|refusal| refusal.inside(at))?;
            }
        }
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

    /// Discord accepts a mention of a command that does not exist, but a click on it does nothing.
    pub(super) fn note_dead_command_mentions(&mut self, text: &str) {
        for (path, id) in check::command_mentions(text) {
            if self.mentioned_command(path, id).is_none() {
                self.breach(format!("</{path}:{id}> mentions no registered command"));
            }
        }
    }

    fn mentioned_command(&self, path: &str, id: u64) -> Option<&Value> {
        let mut words = path.split(' ');
        let name = words.next()?;
        let command = self.commands.iter().find(|one| {
            one["type"] == SLASH_COMMAND && one["name"] == name && check::id(&one["id"]) == Some(id)
        })?;
        words.try_fold(command, |node, word| {
            check::subcommands(node).find(|child| child["name"] == word)
        })
    }
}

fn check_needs_no_user_install(command: &Value) -> Result<(), Refusal> {
    let why = format!("/{} needs user installs, which are switched off", plain(&command["name"]));
    [("integration_types", Owners::USER_INSTALL), ("contexts", Context::Chat as u8)]
        .into_iter()
        .try_for_each(|(field, value)| {
            require(!list(&command[field]).contains(&json!(value)), field, &why)
        })
}
