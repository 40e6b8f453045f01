//! A message's embeds.

use serde_json::Value;

use super::{narrowed, parse, rejected};
use crate::{
    Embed,
    refusal::{Refusal, require},
};

const FIELD: &str = "embeds";
const URL_SCHEMES: [&str; 3] = ["https://", "http://", "attachment://"];

pub(super) fn embeds(value: &Value) -> Result<Vec<Embed>, Refusal> {
    let value = parse::<Vec<Value>>(FIELD, value)?.into_iter().map(as_received).collect();
    twilight_validate::message::embeds(&parse::<Vec<Embed>>(FIELD, &narrowed(&value))?)
        .map_err(rejected(FIELD))?;
    let embeds: Vec<Embed> = parse(FIELD, &value)?;
    for (at, embed) in embeds.iter().enumerate() {
        check(embed).map_err(|refusal| refusal.at(format_args!("{FIELD}.{at}")))?;
    }
    Ok(embeds)
}

fn check(embed: &Embed) -> Result<(), Refusal> {
    let has_text = twilight_validate::embed::chars(embed) > 0;
    require(has_text || picture_urls(embed).next().is_some(), FIELD, "an embed is empty")?;
    picture_urls(embed).try_for_each(|url| {
        let known = URL_SCHEMES.iter().any(|scheme| url.starts_with(scheme));
        require(known, FIELD, format_args!("{url:?} is not a well formed URL"))
    })
}

/// Twilight reads embeds only as Discord sends them, with a type and a numeric time zone.
fn as_received(mut embed: Value) -> Value {
    if let Some(fields) = embed.as_object_mut() {
        fields.insert("type".into(), "rich".into());
        if let Some(Value::String(timestamp)) = fields.get_mut("timestamp") {
            *timestamp = timestamp.replace('Z', "+00:00");
        }
    }
    embed
}

/// The address of every picture in an embed.
pub(crate) fn picture_urls(embed: &Embed) -> impl Iterator<Item = &str> {
    [
        embed.image.as_ref().map(|image| &*image.url),
        embed.thumbnail.as_ref().map(|thumbnail| &*thumbnail.url),
        embed.author.as_ref().and_then(|author| author.icon_url.as_deref()),
        embed.footer.as_ref().and_then(|footer| footer.icon_url.as_deref()),
    ]
    .into_iter()
    .flatten()
}
