//! Turns request bodies into checked values, or into Discord's refusal.
//!
//! `twilight-validate` goes first, being someone else's reading of the rules. What it leaves out is
//! checked here.

mod callback;
mod commands;
mod components;
mod draft;
mod embeds;
mod form;
mod mentions;
mod thread;

use std::{collections::HashSet, error::Error, hash::Hash};

use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) use callback::Callback;
pub(crate) use commands::{
    ENTRY_POINT, SLASH_COMMAND, USER_COMMAND, commands, subcommands, unset_scopes,
};
pub(crate) use draft::{Draft, Upload};
pub(crate) use embeds::picture_urls;
pub(crate) use mentions::{Mentioned, command_mentions};
pub(crate) use thread::ThreadDraft;

use crate::refusal::Refusal;

fn parse<T: DeserializeOwned>(field: &'static str, value: &Value) -> Result<T, Refusal> {
    T::deserialize(value).map_err(|error| Refusal::invalid(field, error))
}

/// Words one of twilight's errors as a refusal of `field`.
fn rejected<E: Error>(field: &'static str) -> impl Fn(E) -> Refusal {
    move |error| match error.source() {
        Some(source) => Refusal::invalid(field, format!("{error}: {source}")),
        None => Refusal::invalid(field, error),
    }
}

fn first_repeat<T: Copy + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut seen = HashSet::new();
    items.into_iter().find(|&item| !seen.insert(item))
}

fn length(text: &str) -> usize {
    text.chars().count()
}

/// The value with one byte for each character of its strings. Discord counts characters where
/// twilight sometimes counts bytes, which would halve the limits for Cyrillic.
fn narrowed(value: &Value) -> Value {
    match value {
        Value::String(text) => {
            Value::String(text.chars().map(|c| if c.is_ascii() { c } else { 'x' }).collect())
        }
        Value::Array(items) => items.iter().map(narrowed).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (key.clone(), narrowed(value))).collect()
        }
        other => other.clone(),
    }
}

/// A Discord id, which may be sent as a string or as a number.
pub(crate) fn id(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The elements of an array, and none of anything else.
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string as it is, and anything else as JSON.
pub(crate) fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
