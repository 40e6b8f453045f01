//! The commands as Discord is told of them, in every language that both it and the bot have.
//!
//! A command's description is the phrase `command-NAME`, or `command-NAME-SUBCOMMAND`. An option's
//! is `option-COMMAND-NAME`, or else `option-NAME`. The command in the menu on a person has no
//! description, and its name is the phrase `menu-play`.

use serde_json::{Value, json};
use serenity::all::{CommandOptionType, CommandType};

use super::{Command, game_options};
use crate::phrases::{Language, Phrases};

const WITH_GAME_OPTIONS: [&str; 4] = ["challenge", "solo", "tournament-create", "setup-defaults"];

/// Discord refuses any other.
const DISCORD_LOCALES: &str = "id da de es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th \
                               zh-CN ja zh-TW ko";

pub fn registration(commands: &[Command]) -> Value {
    let mut registered = json!(poise::builtins::create_application_commands(commands));
    visit(&mut registered, "", &mut |item, path| {
        if let Some(own) =
            item["options"].as_array_mut().filter(|_| WITH_GAME_OPTIONS.contains(&path))
        {
            own.extend(game_options::all().map(|option| json!(option)));
        }
    });
    for language in Language::all() {
        let phrases = language.parse();
        let spoken = |locale: &&str| {
            Language::for_locale(locale).is_some_and(|other| other.tag() == language.tag())
        };
        let locales: Vec<_> = DISCORD_LOCALES.split(' ').filter(spoken).collect();
        visit(&mut registered, "", &mut |item, path| {
            let is_in_menu = item["type"] == json!(CommandType::User) && path == name(item);
            let (field, text) = match is_in_menu {
                true => ("name", phrases.get("menu-play", None)),
                false => ("description", description(&phrases, item, path)),
            };
            let Some(text) = text else { return };
            if language.tag() == Language::english().tag() {
                item[field] = text.as_str().into();
            }
            for &locale in &locales {
                item[format!("{field}_localizations")][locale] = text.as_str().into();
            }
        });
    }
    // serenity sends every field, and Discord's documentation rules some of them out together.
    visit(&mut registered, "", &mut |item, _| {
        let blank = [Value::Null, json!(false), json!([]), json!({})];
        item.as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|_, value| !blank.contains(value)));
    });
    registered
}

/// Visits every command, subcommand and option, with a path such as `setup-ban-player`.
fn visit(items: &mut Value, parent: &str, each: &mut impl FnMut(&mut Value, &str)) {
    for item in items.as_array_mut().into_iter().flatten() {
        let path = [parent, &name(item)].join("-");
        let path = path.trim_start_matches('-');
        each(item, path);
        if let Some(options) = item.get_mut("options") {
            visit(options, path, each);
        }
    }
}

fn description(phrases: &Phrases, item: &Value, path: &str) -> Option<String> {
    let is_command = item["type"].is_null() || item["type"] == json!(CommandOptionType::SubCommand);
    let get = |phrase: String| phrases.get(&phrase, None);
    match is_command {
        true => get(format!("command-{path}")),
        false => get(format!("option-{path}")).or_else(|| get(format!("option-{}", name(item)))),
    }
}

fn name(item: &Value) -> String {
    item["name"].as_str().unwrap_or_default().replace('_', "-")
}
