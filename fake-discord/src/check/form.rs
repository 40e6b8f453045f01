//! A form (a modal) of text fields.

use serde_json::Value;
use twilight_model::channel::message::{Component, component::TextInputStyle};

use super::{
    components::{MAX_CUSTOM_ID, action_rows, check_ids},
    length, parse,
};
use crate::{
    Field,
    refusal::{Refusal, require},
};

const MAX_TITLE: usize = 45;
const MAX_TEXT: usize = 4_000;

/// A form that is not yet on anyone's screen.
pub(crate) struct BlankForm {
    pub custom_id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

impl BlankForm {
    pub(super) fn parse(data: &Value) -> Result<Self, Refusal> {
        let rows = action_rows(&data["components"])?;
        let fields = rows.iter().map(|row| field(row)).collect::<Result<Vec<_>, _>>()?;
        require(!fields.is_empty(), "components", "a form needs a field")?;
        check_ids(&data["components"])?;
        Ok(Self {
            custom_id: text(data, "custom_id", MAX_CUSTOM_ID)?,
            title: text(data, "title", MAX_TITLE)?,
            fields,
        })
    }
}

fn text(data: &Value, field: &'static str, max: usize) -> Result<String, Refusal> {
    let text: String = parse(field, &data[field])?;
    let fits = (1..=max).contains(&length(&text));
    require(fits, field, format_args!("must be between 1 and {max} in length"))?;
    Ok(text)
}

#[expect(deprecated, reason = "a label on the field itself is the only kind that serenity sends")]
fn field(row: &[Component]) -> Result<Field, Refusal> {
    let [Component::TextInput(input)] = row else {
        return Err(Refusal::invalid("components", "a form's row holds one text field"));
    };
    let field = Field {
        custom_id: input.custom_id.clone(),
        label: input.label.clone().unwrap_or_default(),
        placeholder: input.placeholder.clone(),
        value: input.value.clone(),
        required: input.required.unwrap_or(true),
        multiline: input.style == TextInputStyle::Paragraph,
        min_length: input.min_length.map_or(0, usize::from),
        max_length: input.max_length.map_or(MAX_TEXT, usize::from),
    };
    require(!field.label.is_empty(), "components", "a field needs a label")?;
    let bounds = field.min_length..=field.max_length;
    require(!bounds.is_empty(), "components", "min_length is above max_length")?;
    let fits = field.value.as_deref().is_none_or(|value| bounds.contains(&length(value)));
    require(fits, "components", "a field's value does not fit its own bounds")?;
    Ok(field)
}
