//! The options for a new game, such as `rules` and `size`, which several commands share.

use serenity::all::{CommandOptionType, CreateCommandOption, ResolvedValue};

use super::Context;
use super::choices::{Choice, with_choices};
use crate::discord::caller::Caller;
use crate::discord::pages;
use crate::game::{BadRules, Hits, Preset, Size, notation};
use crate::model::{Bank, GameOptions, MoveClock, Shots, Style};
use crate::phrases::Language;
use crate::referee::{Error, Refusal};
use crate::store::Profile;

/// They are added to a command as it is registered, and [`read`] from its interaction.
pub fn all() -> [CreateCommandOption; 10] {
    let option = |kind, name| CreateCommandOption::new(kind, name, "");
    let text = |name| option(CommandOptionType::String, name);
    [
        with_choices::<Preset>(text("rules")),
        option(CommandOptionType::Integer, "size")
            .min_int_value(Size::MIN.into())
            .max_int_value(Size::MAX.into()),
        text("fleet"),
        with_choices::<Hits>(text("hits")),
        option(CommandOptionType::Boolean, "touching"),
        option(CommandOptionType::Boolean, "extra_shot"),
        text("clock").set_autocomplete(true),
        with_choices::<Style>(text("style")),
        with_choices::<Shots>(text("shots")),
        text("bank"),
    ]
}

pub fn read(context: Context<'_>) -> Result<GameOptions, Refusal> {
    let mut options = GameOptions::default();
    let poise::Context::Application(command) = context else { return Ok(options) };
    for given in command.args {
        match (given.name, &given.value) {
            ("rules", ResolvedValue::String(name)) => options.rules = Some(choice(name)?),
            ("hits", ResolvedValue::String(name)) => options.hits = Some(choice(name)?),
            ("style", ResolvedValue::String(name)) => options.style = Some(choice(name)?),
            ("shots", ResolvedValue::String(name)) => options.shots = Some(choice(name)?),
            ("touching", &ResolvedValue::Boolean(may)) => options.touching = Some(may),
            ("extra_shot", &ResolvedValue::Boolean(earned)) => options.extra_shot = Some(earned),
            ("fleet", ResolvedValue::String(typed)) => {
                options.fleet = Some(notation::lengths(typed)?)
            }
            ("size", &ResolvedValue::Integer(width)) => {
                options.size = Some(width.try_into().map_err(|_| BadRules::Size)?);
            }
            ("clock", ResolvedValue::String(typed)) => {
                options.clock = Some(clock(context.data().caller.language(), typed)?);
            }
            ("bank", ResolvedValue::String(typed)) => options.bank = Some(bank(context, typed)?),
            _ => {}
        }
    }
    Ok(options)
}

/// The options that were given, and the server's defaults for the rest. A game in DMs has only one
/// reader, so its style is their preference.
pub async fn with_defaults(caller: &Caller, given: GameOptions) -> Result<GameOptions, Error> {
    let Profile { settings, preferences, .. } = caller.profile().await?;
    if let Some((chosen, locked)) = given.shots.zip(settings.locked_shots())
        && chosen != locked
    {
        return Err(Refusal::ShotsLocked(locked).into());
    }
    let options = given.over(&settings.defaults);
    let preferred = preferences.style.filter(|_| caller.is_in_own_dm());
    Ok(GameOptions { style: options.style.or(preferred), ..options })
}

/// A time, or the name of a clock.
pub fn clock(language: Language, typed: &str) -> Result<MoveClock, Refusal> {
    pages::clock_named(language, typed).map_or_else(|| time(language, typed), Ok)
}

pub fn time(language: Language, typed: &str) -> Result<MoveClock, Refusal> {
    MoveClock::new(notation::duration(typed, language.vocabulary())?).ok_or(Refusal::ClockRange)
}

fn bank(context: Context<'_>, typed: &str) -> Result<Bank, Refusal> {
    let language = context.data().caller.language();
    if pages::means_no_bank(language, typed) {
        return Ok(Bank(None));
    }
    let time = notation::duration(typed, language.vocabulary())?;
    let bank = MoveClock::new(time);
    if bank.is_none() && !time.is_zero() { Err(Refusal::BankRange) } else { Ok(Bank(bank)) }
}

fn choice<T: Choice>(name: &str) -> Result<T, Refusal> {
    T::named(name).ok_or(Refusal::UnknownCommand)
}
