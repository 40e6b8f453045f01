//! `/setup`: a server's settings as they stand.

use serenity::all::{ChannelType, CreateActionRow, CreateSelectMenu, CreateSelectMenuKind};

use super::daily_post::daily_channel_line;
use super::markup::{channel_list, small};
use super::page::Page;
use super::rules_text::{self, language_name, shots_name, style_name};
use super::{components, leaderboard, mention, seasons, setup_league};
use crate::discord::control::Control;
use crate::discord::ids;
use crate::model::{ChannelId, GameOptions, PlayerId, Settings, Timestamp};
use crate::phrases::{Language, say};
use crate::store::Seasons;

const BANS_SHOWN: usize = 20;
const CHAMPIONS_SHOWN: usize = 5;

pub fn settings(
    language: Language,
    settings: &Settings,
    daily: Option<ChannelId>,
    (seasons, now): (&Seasons, Timestamp),
    banned: &[PlayerId],
) -> Page {
    let mut lines =
        vec![say!(language, "setup-title"), channels_line(language, &settings.channels)];
    lines.extend(defaults_lines(language, settings));
    lines.push(language_line(language, settings));
    lines.push(daily_channel_line(language, daily));
    lines.extend(setup_league::lines(language, settings));
    let listed: Vec<_> = banned.iter().take(BANS_SHOWN).copied().map(mention).collect();
    lines.push(match banned.len() {
        0 => say!(language, "setup-no-bans"),
        count => say!(language, "setup-bans", count, players = listed.join(" ")),
    });
    lines.push(say!(language, "setup-season", season = seasons.number));
    lines.push(seasons::season_schedule(language, settings.seasons, now));
    lines.extend(
        seasons
            .champions
            .iter()
            .take(CHAMPIONS_SHOWN)
            .map(|each| small(leaderboard::champion(language, each))),
    );
    Page::lines(lines)
}

pub fn channels(language: Language, chosen: &[ChannelId]) -> Page {
    let types = [ChannelType::Text, ChannelType::News, ChannelType::Voice, ChannelType::Forum];
    let kind = CreateSelectMenuKind::Channel {
        channel_types: Some(types.into()),
        default_channels: Some(chosen.iter().copied().map(ids::channel).collect()),
    };
    let menu = CreateSelectMenu::new(Control::Channels.to_string(), kind)
        .placeholder(say!(language, "menu-channels"));
    let mut rows =
        vec![CreateActionRow::SelectMenu(menu.max_values(components::MENU_OPTIONS as u8))];
    let any = (!chosen.is_empty())
        .then(|| components::button(&Control::AnyChannel, &say!(language, "button-any-channel")));
    rows.extend(components::rows(any));
    Page::from(channels_line(language, chosen)).rows(rows)
}

pub fn defaults(language: Language, settings: &Settings) -> Page {
    let reset = (settings.lock || settings.defaults != GameOptions::default())
        .then(|| components::button(&Control::ResetDefaults, &say!(language, "button-reset")));
    Page::lines(defaults_lines(language, settings)).rows(components::rows(reset))
}

pub fn server_language(language: Language, settings: &Settings) -> Page {
    Page::lines([language_line(language, settings), small(say!(language, "machine-translated"))])
}

fn language_line(language: Language, settings: &Settings) -> String {
    let chosen = language_name(language, settings.language.as_deref());
    say!(language, "setup-language", language = chosen)
}

fn channels_line(language: Language, channels: &[ChannelId]) -> String {
    match channels {
        [] => say!(language, "setup-every-channel"),
        _ => say!(language, "setup-channels", channels = channel_list(channels)),
    }
}

fn defaults_lines(language: Language, Settings { defaults, lock, .. }: &Settings) -> Vec<String> {
    let terms = defaults.terms(true);
    let shots = shots_name(language, terms.shots);
    let lock = lock.then(|| say!(language, "setup-locked"));
    let rules = defaults.rules().into_iter().flat_map(|rules| {
        rules_text::describe(language, &rules, terms, terms.unrated(&rules), None)
    });
    let look = small(format_args!("{} · {shots}", style_name(language, terms.style)));
    [say!(language, "setup-defaults")].into_iter().chain(rules).chain([look]).chain(lock).collect()
}
