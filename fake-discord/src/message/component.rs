//! The buttons and menus under a message.

use std::fmt;

use serde_json::{Value, json};

use crate::ButtonStyle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// Empty if the button shows only an emoji.
    pub label: String,
    pub emoji: Option<String>,
    /// Empty for a link.
    pub custom_id: String,
    pub disabled: bool,
    pub style: ButtonStyle,
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub kind: MenuKind,
    pub custom_id: String,
    pub placeholder: Option<String>,
    /// Empty unless the kind is [`MenuKind::Text`].
    pub options: Vec<MenuOption>,
    pub min_values: usize,
    pub max_values: usize,
    pub disabled: bool,
}

/// What a menu offers, numbered as Discord numbers its component types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKind {
    Text = 3,
    User = 5,
    Channel = 8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub emoji: Option<String>,
    /// Shown as already chosen.
    pub default: bool,
}

impl Row {
    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Buttons(buttons) => buttons,
            Self::Menu(_) => &[],
        }
    }

    pub fn menu(&self) -> Option<&Menu> {
        match self {
            Self::Buttons(_) => None,
            Self::Menu(menu) => Some(menu),
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        let components = match self {
            Self::Buttons(buttons) => buttons.iter().map(Button::to_json).collect(),
            Self::Menu(menu) => vec![menu.to_json()],
        };
        let mut row = json!({ "type": 1 });
        row["components"] = Value::Array(components);
        row
    }
}

impl Button {
    /// What a person would call the button: its label or, failing that, its emoji.
    pub fn name(&self) -> &str {
        match &self.emoji {
            Some(emoji) if self.label.is_empty() => emoji,
            _ => &self.label,
        }
    }

    fn to_json(&self) -> Value {
        without_nulls(json!({
            "type": 2,
            "style": self.style,
            "label": (!self.label.is_empty()).then_some(&self.label),
            "emoji": self.emoji.as_ref().map(|name| json!({ "name": name })),
            "custom_id": self.url.is_none().then_some(&self.custom_id),
            "url": self.url,
            "disabled": self.disabled,
        }))
    }
}

impl Menu {
    /// The option with exactly this label.
    pub fn option(&self, label: &str) -> Option<&MenuOption> {
        self.options.iter().find(|option| option.label == label)
    }

    fn to_json(&self) -> Value {
        let options = || self.options.iter().map(MenuOption::to_json).collect::<Vec<_>>();
        without_nulls(json!({
            "type": self.kind as u8,
            "custom_id": self.custom_id,
            "placeholder": self.placeholder,
            "options": (self.kind == MenuKind::Text).then(options),
            "min_values": self.min_values,
            "max_values": self.max_values,
            "disabled": self.disabled,
        }))
    }
}

impl MenuOption {
    fn to_json(&self) -> Value {
        without_nulls(json!({
            "label": self.label,
            "value": self.value,
            "description": self.description,
            "emoji": self.emoji.as_ref().map(|name| json!({ "name": name })),
            "default": self.default,
        }))
    }
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

/// `[Yes] (No)` for a live and a disabled button, `<Red | Green>` for a menu.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Buttons(buttons) => buttons.iter().try_for_each(|button| {
                let (open, close) = if button.disabled { ('(', ')') } else { ('[', ']') };
                write!(f, "{open}{}{close} ", button.name())
            }),
            Self::Menu(menu) => {
                let labels: Vec<_> = menu.options.iter().map(|option| &*option.label).collect();
                write!(f, "<{}>", labels.join(" | "))
            }
        }
    }
}
