//! A server's settings and a player's preferences, as they stand.

use serenity::all::{ChannelType, CreateActionRow, CreateSelectMenu, CreateSelectMenuKind};

use super::{buttons, leaderboard, mention, small, terms};
use crate::discord::control::Control;
use crate::discord::delivery::Page;
use crate::discord::ids;
use crate::discord::phrases::{Voice, say};
use crate::model::{ChannelId, GameOptions, PlayerId, Preferences, Settings, Shots, Style};
use crate::store::Seasons;

const BANS_SHOWN: usize = 20;

pub fn settings(voice: Voice, settings: &Settings, seasons: &Seasons, banned: &[PlayerId]) -> Page {
    let mut lines = vec![say!(voice, "setup-title"), channels_line(voice, &settings.channels)];
    lines.extend(defaults_lines(voice, &settings.defaults));
    lines.push(say!(
        voice,
        "setup-language",
        language = language(voice, settings.language.as_deref())
    ));
    let listed: Vec<_> = banned.iter().take(BANS_SHOWN).copied().map(mention).collect();
    lines.push(match banned.len() {
        0 => say!(voice, "setup-no-bans"),
        count => say!(voice, "setup-bans", count = count, players = listed.join(" ")),
    });
    lines.push(say!(voice, "setup-season", season = seasons.number));
    lines.extend(
        seasons.champions.iter().map(|champion| small(leaderboard::champion(voice, champion))),
    );
    Page::lines(lines)
}

pub fn channels(voice: Voice, chosen: &[ChannelId]) -> Page {
    let kind = CreateSelectMenuKind::Channel {
        channel_types: Some(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Voice,
            ChannelType::Forum,
        ]),
        default_channels: Some(chosen.iter().copied().map(ids::channel).collect()),
    };
    let menu = CreateSelectMenu::new(Control::Channels.to_string(), kind)
        .placeholder(say!(voice, "menu-channels"));
    let mut rows = vec![CreateActionRow::SelectMenu(menu.max_values(buttons::MENU_OPTIONS as u8))];
    let any = (!chosen.is_empty())
        .then(|| buttons::button(&Control::AnyChannel, &say!(voice, "button-any-channel")));
    rows.extend(buttons::rows(any.into_iter().collect()));
    Page::from(channels_line(voice, chosen)).rows(rows)
}

pub fn defaults(voice: Voice, defaults: &GameOptions) -> Page {
    let reset = (*defaults != GameOptions::default())
        .then(|| buttons::button(&Control::ResetDefaults, &say!(voice, "button-reset")));
    Page::lines(defaults_lines(voice, defaults)).rows(buttons::rows(reset.into_iter().collect()))
}

pub fn server_language(voice: Voice, settings: &Settings) -> Page {
    let line =
        say!(voice, "setup-language", language = language(voice, settings.language.as_deref()));
    Page::lines([line, small(say!(voice, "machine-translated"))])
}

pub fn preferences(voice: Voice, preferences: &Preferences) -> Page {
    Page::lines([
        say!(voice, "preferences-title"),
        say!(
            voice,
            "preferences-style",
            style = preferences
                .style
                .map_or_else(|| say!(voice, "style-of-the-game"), |own| style(voice, own))
        ),
        say!(
            voice,
            "preferences-language",
            language = language(voice, preferences.language.as_deref())
        ),
        say!(voice, if preferences.pings { "preferences-pings" } else { "preferences-no-pings" }),
        say!(
            voice,
            if preferences.challenges {
                "preferences-challenges"
            } else {
                "preferences-no-challenges"
            }
        ),
        small(say!(voice, "machine-translated")),
    ])
}

fn channels_line(voice: Voice, channels: &[ChannelId]) -> String {
    match channels {
        [] => say!(voice, "setup-every-channel"),
        _ => say!(voice, "setup-channels", channels = channel_list(channels)),
    }
}

pub(super) fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{}>", channel.0)).collect::<Vec<_>>().join(" ")
}

fn defaults_lines(voice: Voice, defaults: &GameOptions) -> Vec<String> {
    let wished = defaults.terms(true);
    let shots = say!(voice, if wished.shots == Shots::Post { "shots-post" } else { "shots-quiet" });
    let rules = defaults
        .rules()
        .into_iter()
        .flat_map(|rules| terms::describe(voice, &rules, wished, wished.unrated(&rules)));
    let look = small(format_args!("{} · {shots}", style(voice, wished.style)));
    [say!(voice, "setup-defaults")].into_iter().chain(rules).chain([look]).collect()
}

fn style(voice: Voice, style: Style) -> String {
    let phrase = match style {
        Style::Pegs => "style-pegs",
        Style::Paper => "style-paper",
        Style::Text => "style-text",
    };
    say!(voice, phrase)
}

fn language(voice: Voice, tag: Option<&str>) -> String {
    tag.and_then(Voice::speaking)
        .map_or_else(|| say!(voice, "language-of-discord"), |chosen| chosen.name().to_owned())
}
