//! Slash commands: typed text becomes options of the types that the bot registered.

use serde_json::{Value, json};

use super::{Client, Impossible, resolved::Resolved};
use crate::{
    check::{SLASH_COMMAND, list, plain, subcommands},
    world::{Act, ActKind},
};

const MAX_STRING: u64 = 6_000;
const MAX_INTEGER: u64 = (1 << 53) - 1;

/// Discord's numbers for the types of option.
mod kind {
    pub const STRING: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const BOOLEAN: u64 = 5;
    pub const USER: u64 = 6;
    pub const CHANNEL: u64 = 7;
    pub const ROLE: u64 = 8;
    pub const MENTIONABLE: u64 = 9;
    pub const NUMBER: u64 = 10;
}

impl<'a> Client<'a> {
    /// Running a command or, if an option is `focused`, asking for its suggestions.
    pub fn slash(
        &self,
        path: &str,
        given: &[(&str, &str)],
        focused: Option<&str>,
    ) -> Result<Act, Impossible> {
        let path = path.trim_start_matches('/');
        let nodes = self.find(path)?;
        let (command, schemas) = (nodes[0], list(&nodes[nodes.len() - 1]["options"]));
        let owners = self.check_offered(command)?;
        let mut resolved = Resolved::default();
        let mut options = self.options(schemas, given, focused, &mut resolved)?;
        for node in nodes[1..].iter().rev() {
            options =
                vec![json!({ "name": node["name"], "type": node["type"], "options": options })];
        }
        let mut data =
            json!({ "id": command["id"], "name": command["name"], "type": SLASH_COMMAND });
        if !options.is_empty() {
            data["options"] = options.into();
        }
        resolved.add_to(&mut data);
        Ok(match focused {
            Some(_) => self.act(
                ActKind::Autocomplete,
                format!("the autocomplete of /{path}"),
                data,
                owners,
                None,
            ),
            None => self.act(ActKind::Command, format!("/{path}"), data, owners, None),
        })
    }

    /// The command, and the group and subcommand under it, that a path names.
    fn find(&self, path: &str) -> Result<Vec<&'a Value>, Impossible> {
        let unknown = || format!("there is no command /{path}");
        let mut words = path.split_whitespace();
        let name = words.next().ok_or_else(unknown)?;
        let mut node = self.registered(SLASH_COMMAND, name).ok_or_else(unknown)?;
        let mut nodes = vec![node];
        for word in words {
            node = subcommands(node).find(|child| child["name"] == word).ok_or_else(unknown)?;
            nodes.push(node);
        }
        match subcommands(node).next() {
            Some(_) => Err(format!("/{path} needs a subcommand")),
            None => Ok(nodes),
        }
    }

    fn options(
        &self,
        schemas: &[Value],
        given: &[(&str, &str)],
        focused: Option<&str>,
        resolved: &mut Resolved,
    ) -> Result<Vec<Value>, Impossible> {
        let is_given = |name: &Value| given.iter().any(|(given, _)| name == given);
        let missing =
            schemas.iter().find(|schema| schema["required"] == true && !is_given(&schema["name"]));
        if let Some(schema) = missing.filter(|_| focused.is_none()) {
            return Err(format!("the option {} is required", schema["name"]));
        }
        let still_blank = focused.filter(|name| !is_given(&json!(name))).map(|name| (name, ""));
        let mut options: Vec<Value> = Vec::new();
        for (name, text) in given.iter().copied().chain(still_blank) {
            let schema = (schemas.iter().find(|schema| schema["name"] == name))
                .ok_or_else(|| format!("there is no option {name:?}"))?;
            if options.iter().any(|option| option["name"] == name) {
                return Err(format!("the option {name:?} is given twice"));
            }
            let mut option = json!({ "name": name, "type": schema["type"], "value": text });
            if focused != Some(name) {
                option["value"] = self
                    .value(schema, text.trim(), resolved)
                    .map_err(|why| format!("{name}: {why}"))?;
            } else if schema["autocomplete"] == true {
                option["focused"] = true.into();
            } else {
                return Err(format!("the option {name:?} has no autocomplete"));
            }
            options.push(option);
        }
        Ok(options)
    }

    fn value(
        &self,
        schema: &Value,
        text: &str,
        resolved: &mut Resolved,
    ) -> Result<Value, Impossible> {
        let choices = list(&schema["choices"]);
        if !choices.is_empty() {
            return chosen(choices, text);
        }
        let not = |what| format!("{text:?} is not {what}");
        match schema["type"].as_u64().unwrap_or_default() {
            kind::STRING => {
                let min = schema["min_length"].as_u64().unwrap_or(1);
                let max = schema["max_length"].as_u64().unwrap_or(MAX_STRING);
                let fits = (min..=max).contains(&(text.chars().count() as u64));
                if fits { Ok(text.into()) } else { Err(format!("takes {min} to {max} characters")) }
            }
            kind::INTEGER => {
                let number =
                    text.parse::<i64>().ok().filter(|number| number.unsigned_abs() <= MAX_INTEGER);
                let number = number.ok_or_else(|| not("an integer"))?;
                check_range(schema, number as f64).map(|()| number.into())
            }
            kind::NUMBER => {
                let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
                let number = number.ok_or_else(|| not("a number"))?;
                check_range(schema, number).map(|()| number.into())
            }
            kind::BOOLEAN => {
                text.to_lowercase().parse().map(Value::Bool).map_err(|_| not("true or false"))
            }
            kind::USER | kind::MENTIONABLE => resolved.user(self, text).map(Value::String),
            kind::CHANNEL => resolved.channel(self, text).map(Value::String),
            kind::ROLE => resolved.role(self, text).map(Value::String),
            other => Err(format!("fake-discord cannot fill in an option of type {other}")),
        }
    }
}

/// The value of the choice that has this name or, failing that, this value.
fn chosen(choices: &[Value], text: &str) -> Result<Value, Impossible> {
    let by_name =
        choices.iter().find(|choice| plain(&choice["name"]).to_lowercase() == text.to_lowercase());
    let choice = by_name.or_else(|| choices.iter().find(|choice| plain(&choice["value"]) == text));
    choice.map(|choice| choice["value"].clone()).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| plain(&choice["name"])).collect();
        format!("{text:?} is not one of: {}", names.join(", "))
    })
}

fn check_range(schema: &Value, number: f64) -> Result<(), Impossible> {
    match (schema["min_value"].as_f64(), schema["max_value"].as_f64()) {
        (Some(min), _) if number < min => Err(format!("must be at least {min}")),
        (_, Some(max)) if number > max => Err(format!("must be at most {max}")),
        _ => Ok(()),
    }
}
