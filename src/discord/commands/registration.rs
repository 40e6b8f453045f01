//! The commands as Discord is told of them.
//!
//! A command's description is the phrase `command-NAME`, or `command-NAME-SUBCOMMAND`. An option's
//! is `option-COMMAND-NAME`, or else `option-NAME`.

use serde_json::{Value, json};
use serenity::all::CommandOptionType;

use super::{Command, options};
use crate::discord::phrases::{Voice, say};

const WITH_GAME_OPTIONS: [&str; 2] = ["challenge", "solo"];

pub fn registration(commands: &[Command]) -> Value {
    let mut registered = json!(poise::builtins::create_application_commands(commands));
    for command in registered.as_array_mut().into_iter().flatten() {
        complete(command, name(command));
    }
    registered
}

fn complete(command: &mut Value, path: String) {
    describe(command, &format!("command-{path}"));
    let Some(own) = command["options"].as_array_mut() else { return };
    if WITH_GAME_OPTIONS.contains(&path.as_str()) {
        own.extend(options::all().map(|option| json!(option)));
    }
    for option in own {
        let specific = format!("option-{path}-{}", name(option));
        if option["type"] == json!(CommandOptionType::SubCommand) {
            complete(option, format!("{path}-{}", name(option)));
        } else if Voice::english().has(&specific) {
            describe(option, &specific);
        } else {
            describe(option, &format!("option-{}", name(option)));
        }
    }
}

fn describe(item: &mut Value, phrase: &str) {
    item["description"] = say!(Voice::english(), phrase).into();
}

fn name(item: &Value) -> String {
    item["name"].as_str().unwrap_or_default().replace('_', "-")
}
