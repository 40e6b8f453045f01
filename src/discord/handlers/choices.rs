//! Options with a fixed set of values.
//!
//! They are registered by name. poise's own choices go by position, so adding one would change what
//! the others mean to a client that has not reloaded.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue,
};

use crate::discord::control::{MEASURES, PERIODS};
use crate::game::{Hits, Preset};
use crate::league::{Measure, Period};
use crate::model::{Chat, Format, Level, Shots, Style};
use crate::phrases::Language;

pub trait Choice: Copy + 'static {
    fn all() -> impl Iterator<Item = (&'static str, Self)>;

    /// What the client shows.
    fn label(self, name: &'static str) -> String {
        name.to_owned()
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|&(other, _)| other == name).map(|(_, value)| value)
    }
}

pub fn with_choices<T: Choice>(option: CreateCommandOption) -> CreateCommandOption {
    T::all().fold(option.kind(CommandOptionType::String), |option, (name, value)| {
        option.add_string_choice(value.label(name), name)
    })
}

/// A [`Choice`] as a command's parameter.
#[derive(Default)]
pub struct Chosen<T>(pub T);

#[serenity::async_trait]
impl<T: Choice> SlashArgument for Chosen<T> {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let chosen = if let ResolvedValue::String(name) = value { T::named(name) } else { None };
        chosen
            .map(Self)
            .ok_or(SlashArgError::new_command_structure_mismatch("not one of the choices"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        with_choices::<T>(option)
    }
}

/// The most games that a tie can take.
pub struct BestOf(pub u8);

impl BestOf {
    const ALL: [u8; 3] = [1, 3, 5];
}

#[serenity::async_trait]
impl SlashArgument for BestOf {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let is_chosen =
            |&games: &u8| matches!(value, &ResolvedValue::Integer(it) if it == i64::from(games));
        let chosen = Self::ALL.into_iter().find(is_chosen).map(Self);
        chosen.ok_or(SlashArgError::new_command_structure_mismatch("not one of the choices"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        let add = |option: CreateCommandOption, games: u8| {
            option.add_int_choice(games.to_string(), games.into())
        };
        Self::ALL.into_iter().fold(option.kind(CommandOptionType::Integer), add)
    }
}

macro_rules! choices {
    ($($type:ident: $($name:literal $value:ident),+;)*) => {$(
        impl Choice for $type {
            fn all() -> impl Iterator<Item = (&'static str, Self)> {
                [$(($name, Self::$value)),+].into_iter()
            }
        }
    )*};
}

choices! {
    Preset: "classic" Classic, "salvo" Salvo, "quick" Quick, "russian" Russian, "german" German;
    Hits: "named" Named, "plain" Plain;
    Style: "pegs" Pegs, "paper" Paper, "text" Text;
    Level: "cadet" Cadet, "captain" Captain, "admiral" Admiral;
    Shots: "post" Post, "quiet" Quiet, "thread" Thread;
    Format: "knockout" Knockout, "round_robin" RoundRobin, "swiss" Swiss;
    Chat: "channel" Channel, "dm" Dm;
}

impl Choice for Measure {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        MEASURES.into_iter()
    }
}

impl Choice for Period {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        PERIODS.into_iter()
    }
}

impl Choice for Language {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        Self::all().map(|language| (language.tag(), language))
    }

    fn label(self, _: &'static str) -> String {
        self.name().to_owned()
    }
}

/// A setting that can be left to the bot again.
impl<T: Choice> Choice for Option<T> {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        T::all().map(|(name, value)| (name, Some(value))).chain([("auto", None)])
    }

    fn label(self, name: &'static str) -> String {
        self.map_or_else(|| name.to_owned(), |value| value.label(name))
    }
}
