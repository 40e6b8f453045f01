//! What Discord knows of the application that pages show: the link to install it, and its commands' ids.

use serde::Deserialize;
use serenity::all::{CommandId, CommandOptionType};
use tokio::sync::SetOnce;

#[derive(Default)]
pub struct Application {
    /// With which people add the app to their own account, if the application allows that.
    pub install_link: Option<String>,
    /// Each command's full name, such as `privacy export`, with its id.
    command_ids: SetOnce<Vec<(String, CommandId)>>,
}

/// A command as Discord lists it.
#[derive(Deserialize)]
pub struct Registered {
    id: CommandId,
    pub name: String,
    #[serde(default)]
    options: Vec<RegisteredOption>,
}

#[derive(Deserialize)]
struct RegisteredOption {
    name: String,
    r#type: CommandOptionType,
}

impl Application {
    pub fn new(install_link: Option<String>) -> Self {
        Self { install_link, ..Self::default() }
    }

    pub fn note_commands(&self, commands: &[Registered]) {
        let ids =
            commands.iter().flat_map(|it| it.full_names().into_iter().map(|name| (name, it.id)));
        self.command_ids.set(ids.collect()).ok();
    }

    pub async fn wait_for_commands(&self) {
        self.command_ids.wait().await;
    }

    /// Turns each `` `/command` `` in the bot's own text into a mention, which starts that command when
    /// it is clicked. Until the ids are known, the text stays as it is.
    pub fn clickable(&self, text: String) -> String {
        (self.command_ids.get().into_iter().flatten()).fold(text, |text, (name, id)| {
            text.replace(&format!("`/{name}`"), &format!("</{name}:{id}>"))
        })
    }
}

impl Registered {
    /// A command with subcommands cannot be run by its own name.
    fn full_names(&self) -> Vec<String> {
        let subcommands =
            self.options.iter().filter(|it| it.r#type == CommandOptionType::SubCommand);
        let names: Vec<_> = subcommands.map(|it| format!("{} {}", self.name, it.name)).collect();
        if names.is_empty() { vec![self.name.clone()] } else { names }
    }
}
