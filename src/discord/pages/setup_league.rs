//! The settings of the league: referees, announcements, and the champion's role.

use super::Page;
use super::components::{channel_menu, turn_off};
use super::markup::{channel_list, role_mention, small};
use crate::discord::control::{Control, Feature};
use crate::model::{ChannelId, RoleId, Settings};
use crate::phrases::{Language, say};

/// A line for each.
pub(super) fn lines(language: Language, settings: &Settings) -> [String; 3] {
    let pages = [
        referees(language, settings.referees),
        announcements(language, settings.announcements),
        champion_role(language, settings.champion_role, true),
    ];
    pages.map(|page| page.title_only().text)
}

pub fn referees(language: Language, role: Option<RoleId>) -> Page {
    let line = match role {
        Some(role) => say!(language, "setup-referees", role = role_mention(role)),
        None => say!(language, "setup-no-referees"),
    };
    Page::from(line).rows(turn_off(language, role.map(|_| Feature::Referees)))
}

pub fn announcements(language: Language, chosen: Option<ChannelId>) -> Page {
    let line = match chosen {
        Some(channel) => say!(language, "setup-announcements", channel = channel_list(&[channel])),
        None => say!(language, "setup-no-announcements"),
    };
    let menu = channel_menu(language, &Control::AnnouncementChannel, chosen);
    let off = turn_off(language, chosen.map(|_| Feature::Announcements));
    Page::lines([line, small(say!(language, "setup-announcements-hint"))])
        .rows([vec![menu], off].concat())
}

pub fn champion_role(language: Language, role: Option<RoleId>, may_manage_roles: bool) -> Page {
    let mut lines = vec![match role {
        Some(role) => say!(language, "setup-champion", role = role_mention(role)),
        None => say!(language, "setup-no-champion"),
    }];
    lines.extend(role.filter(|_| !may_manage_roles).map(|_| role_not_passed(language).text));
    Page::lines(lines).rows(turn_off(language, role.map(|_| Feature::ChampionRole)))
}

pub fn role_not_passed(language: Language) -> Page {
    say!(language, "setup-role-not-passed").into()
}
