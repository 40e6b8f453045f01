//! Pressing buttons, picking from menus and sending forms.

use serde_json::{Value, json};

use super::{Client, Impossible, resolved::Resolved};
use crate::{
    Button, Field, Form, Menu, MenuKind, Message,
    world::{Act, ActKind},
};

impl Client<'_> {
    pub fn click(&self, message: &Message, button: &Button) -> Result<Act, Impossible> {
        let name = format!("the button {:?}", button.name());
        if button.disabled {
            return Err(format!("{name} is disabled in\n{message}"));
        }
        if button.url.is_some() {
            return Err(format!("{name} is a link, which the bot never hears of"));
        }
        self.tap(message, name, json!({ "component_type": 2, "custom_id": button.custom_id }))
    }

    pub fn choose(
        &self,
        message: &Message,
        menu: &Menu,
        values: &[&str],
    ) -> Result<Act, Impossible> {
        let name = format!("the menu {:?}", menu.placeholder.as_ref().unwrap_or(&menu.custom_id));
        if menu.disabled {
            return Err(format!("{name} is disabled"));
        }
        if !(menu.min_values..=menu.max_values).contains(&values.len()) {
            return Err(format!("{name} takes {} to {} options", menu.min_values, menu.max_values));
        }
        let mut resolved = Resolved::default();
        let values = values.iter().map(|&value| match menu.kind {
            MenuKind::Text if menu.options.iter().any(|option| option.value == value) => {
                Ok(value.to_owned())
            }
            MenuKind::Text => Err(format!("{name} has no value {value:?}")),
            MenuKind::User => resolved.user(self, value),
            MenuKind::Channel => resolved.channel(self, value),
        });
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let mut data = json!({ "component_type": menu.kind as u8, "custom_id": menu.custom_id, "values": values });
        resolved.add_to(&mut data);
        self.tap(message, name, data)
    }

    pub fn submit(&self, form: &Form, texts: &[&str]) -> Result<Act, Impossible> {
        let name = format!("the form {:?}", form.title);
        if form.user_id != self.user {
            return Err(format!("{name} is on someone else's screen"));
        }
        if texts.len() > form.fields.len() {
            return Err(format!("{name} has only {} fields", form.fields.len()));
        }
        let rows =
            form.fields.iter().enumerate().map(|(at, field)| filled(field, texts.get(at).copied()));
        let data = json!({ "custom_id": form.custom_id, "components": rows.collect::<Result<Vec<_>, _>>()? });
        Ok(self.act(ActKind::Submission, name, data, form.owners, form.source.as_deref()))
    }

    fn tap(&self, message: &Message, name: String, data: Value) -> Result<Act, Impossible> {
        if !message.is_for(self.user) {
            return Err(format!("{name} is on someone else's ephemeral message"));
        }
        let owners =
            message.owners.unwrap_or_else(|| self.world.owners_of_post(self.user, self.channel));
        Ok(self.act(ActKind::Component, name, data, owners, Some(message)))
    }
}

impl Menu {
    /// The values behind these labels. Users and channels have no labels, and pass as they are.
    pub(crate) fn values_of<'a>(&'a self, labels: &[&'a str]) -> Result<Vec<&'a str>, Impossible> {
        let value = |&label| match self.option(label) {
            Some(option) => Ok(&*option.value),
            None if self.kind == MenuKind::Text => {
                Err(format!("the menu does not offer {label:?}"))
            }
            None => Ok(label),
        };
        labels.iter().map(value).collect()
    }
}

fn filled(field: &Field, text: Option<&str>) -> Result<Value, Impossible> {
    let Field { label, min_length, max_length, .. } = field;
    let text = text.or(field.value.as_deref()).unwrap_or_default();
    if text.is_empty() && field.required {
        Err(format!("{label:?} is required"))
    } else if !text.is_empty() && !(*min_length..=*max_length).contains(&text.chars().count()) {
        Err(format!("{label:?} takes {min_length} to {max_length} characters"))
    } else if text.contains('\n') && !field.multiline {
        Err(format!("{label:?} takes a single line"))
    } else {
        Ok(
            json!({ "type": 1, "components": [{ "type": 4, "custom_id": field.custom_id, "value": text }] }),
        )
    }
}
