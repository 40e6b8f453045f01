//! The list of commands that a bot registers.

use serde_json::{Value, json};
use twilight_model::application::command::{
    Command, CommandOption, CommandOptionChoiceValue, CommandOptionType as Kind,
};
use twilight_validate::command::{self as validate, CommandValidationErrorType};

use super::{first_repeat, id, list, narrowed, parse, plain, rejected};
use crate::refusal::{Refusal, require};

pub(crate) const SLASH_COMMAND: u8 = 1;
/// The type of a command in the menu on a person.
pub(crate) const USER_COMMAND: u8 = 2;
const MESSAGE_COMMAND: u8 = 3;
/// The type of the command that starts an Activity.
pub(crate) const ENTRY_POINT: u8 = 4;
/// How many commands there may be of each type.
const MAX_COMMANDS: [(u8, usize); 3] =
    [(SLASH_COMMAND, 100), (USER_COMMAND, 15), (MESSAGE_COMMAND, 15)];
const MAX_CHOICES: usize = 25;
/// Over all of a command's names, descriptions and choices. Twilight still has the older 4,000.
const MAX_COMMAND_TEXT: usize = 8_000;
const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

/// The commands with their defaults filled in, lacking only their ids.
pub(crate) fn commands(body: &Value) -> Result<Vec<Value>, Refusal> {
    let commands: Vec<Value> = parse("commands", body)?;
    let commands = (commands.into_iter().enumerate())
        .map(|(at, one)| command(one).map_err(|refusal| refusal.inside(at)))
        .collect::<Result<Vec<_>, _>>()?;
    for (kind, max) in MAX_COMMANDS {
        let count = commands.iter().filter(|one| one["type"] == kind).count();
        require(count <= max, "commands", format_args!("more than {max} of type {kind}"))?;
    }
    let repeat =
        first_repeat(commands.iter().map(|one| (one["type"].as_u64(), one["name"].as_str())));
    require(repeat.is_none(), "commands", "names must be unique")?;
    Ok(commands)
}

/// What Discord would fill in with defaults that a bot should not rely on.
pub(crate) fn unset_scopes(commands: &[Value]) -> Vec<String> {
    let scopes = commands.iter().flat_map(|one| [(one, "integration_types"), (one, "contexts")]);
    scopes
        .filter(|(command, scope)| list(&command[scope]).is_empty())
        .map(|(command, scope)| format!("/{} sets no {scope}", plain(&command["name"])))
        .collect()
}

/// The subcommands and groups directly under a command or a group.
pub(crate) fn subcommands(node: &Value) -> impl Iterator<Item = &Value> {
    let nests = |option: &&Value| {
        [Kind::SubCommand, Kind::SubCommandGroup].iter().any(|kind| option["type"] == *kind as u8)
    };
    list(&node["options"]).iter().filter(nests)
}

fn command(mut body: Value) -> Result<Value, Refusal> {
    require(body.is_object(), "commands", "a command must be an object")?;
    for (field, default) in [("type", json!(1)), ("description", json!("")), ("options", json!([]))]
    {
        if body[field].is_null() {
            body[field] = default;
        }
    }
    body["version"] = json!("1");
    body["default_member_permissions"] =
        json!(id(&body["default_member_permissions"]).map(|bits| bits.to_string()));
    match check(&body) {
        Ok(()) => Ok(body),
        Err(refusal) => {
            let why =
                format!("/{}: {}", plain(&body["name"]), refusal.breach.as_deref().unwrap_or(""));
            Err(refusal.blame(why))
        }
    }
}

fn check(body: &Value) -> Result<(), Refusal> {
    for (field, highest) in [("integration_types", 1), ("contexts", 2)] {
        let known = |value: &Value| value.as_u64().is_some_and(|number| number <= highest);
        require(list(&body[field]).iter().all(known), field, format_args!("takes 0 to {highest}"))?;
    }
    if body["type"] == ENTRY_POINT {
        return check_entry_point(body);
    }
    require(matches!(body["type"].as_u64(), Some(1..=3)), "type", "is not a command type")?;
    let mut command: Command = parse("commands", body)?;
    let options = std::mem::take(&mut command.options);
    let takes_options = body["type"] == SLASH_COMMAND;
    require(takes_options || options.is_empty(), "options", "only a slash command has options")?;
    validate::command(&command).map_err(rejected("commands"))?;
    if let Err(error) = validate::command(&parse("commands", &narrowed(body))?)
        && let CommandValidationErrorType::CommandTooLarge { characters } = *error.kind()
    {
        require(
            characters <= MAX_COMMAND_TEXT,
            "commands",
            format_args!("{characters} characters"),
        )?;
    }
    check_locales(body)?;
    check_options(&options, None)
}

/// Twilight does not know this type.
fn check_entry_point(body: &Value) -> Result<(), Refusal> {
    validate::name(parse::<String>("name", &body["name"])?).map_err(rejected("name"))?;
    require(matches!(body["handler"].as_u64(), Some(1 | 2)), "handler", "must be 1 or 2")?;
    check_locales(body)
}

fn check_options(options: &[CommandOption], parent: Option<Kind>) -> Result<(), Refusal> {
    validate::options(options).map_err(rejected("options"))?;
    let nests =
        |option: &CommandOption| matches!(option.kind, Kind::SubCommand | Kind::SubCommandGroup);
    let well_nested = match parent {
        None => options.iter().all(nests) || !options.iter().any(nests),
        Some(Kind::SubCommandGroup) => options.iter().all(|option| option.kind == Kind::SubCommand),
        Some(Kind::SubCommand) => !options.iter().any(nests),
        Some(_) => options.is_empty(),
    };
    require(well_nested, "options", "subcommands and options are wrongly mixed or nested")?;
    options.iter().try_for_each(check_option)
}

fn check_option(option: &CommandOption) -> Result<(), Refusal> {
    let name = &option.name;
    validate::option(option).map_err(rejected("options"))?;
    for name in option.name_localizations.iter().flat_map(|names| names.values()) {
        validate::option_name(name).map_err(rejected("options"))?;
    }
    for text in option.description_localizations.iter().flat_map(|texts| texts.values()) {
        validate::description(text).map_err(rejected("options"))?;
    }
    let choices = option.choices.as_deref().unwrap_or_default();
    require(choices.len() <= MAX_CHOICES, "options", format_args!("{name} has too many choices"))?;
    let exclusive = choices.is_empty() || option.autocomplete != Some(true);
    require(exclusive, "options", format_args!("{name} has both choices and autocomplete"))?;
    let typed = choices.iter().all(|choice| match choice.value {
        CommandOptionChoiceValue::String(_) => option.kind == Kind::String,
        CommandOptionChoiceValue::Integer(_) => matches!(option.kind, Kind::Integer | Kind::Number),
        CommandOptionChoiceValue::Number(_) => option.kind == Kind::Number,
    });
    require(typed, "options", format_args!("a choice of {name} has the wrong type"))?;
    check_options(option.options.as_deref().unwrap_or_default(), Some(option.kind))
}

/// Every translation of a command, an option or a choice must be into one of Discord's languages.
fn check_locales(node: &Value) -> Result<(), Refusal> {
    for field in ["name_localizations", "description_localizations"] {
        for locale in node[field].as_object().into_iter().flat_map(|texts| texts.keys()) {
            require(LOCALES.contains(&&**locale), field, format_args!("{locale} is not a locale"))?;
        }
    }
    list(&node["options"]).iter().chain(list(&node["choices"])).try_for_each(check_locales)
}
