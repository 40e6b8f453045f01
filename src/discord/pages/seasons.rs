//! The end of a season: the question before it, its announcement, and when it comes by itself.

use super::markup::countdown;
use super::names::{mention_or_unnamed, name_or_unnamed};
use super::{Asking, Page, leaderboard};
use crate::discord::control::Control;
use crate::league::Table;
use crate::model::{SeasonLength, Timestamp};
use crate::phrases::{Language, say};
use crate::store::{Ranked, Seasons};

pub fn end_season(asking: Asking, season: u32, first: Option<&Ranked>) -> Page {
    let language = asking.language;
    let crown = match first {
        Some(first) => say!(
            language,
            "season-would-crown",
            name = name_or_unnamed(language, first.name.as_deref())
        ),
        None => say!(language, "season-would-crown-nobody"),
    };
    let question = [say!(language, "season-question", season), crown].join("\n");
    asking.confirmation(question, Control::EndSeason(season), "button-new-season")
}

pub fn season_ended(language: Language, season: u32, seasons: &Seasons, podium: &[Ranked]) -> Page {
    let champion = seasons.champions.iter().find(|it| it.season == season);
    let mut lines = vec![match champion {
        Some(it) => {
            say!(language, "season-ended", season, player = mention_or_unnamed(language, it.player))
        }
        None => say!(language, "season-ended-empty", season),
    }];
    lines.extend(podium.iter().map(|ranked| leaderboard::line(language, Table::default(), ranked)));
    lines.push(say!(language, "season-begins", season = season + 1));
    Page::lines(lines)
        .pinging(champion.filter(|it| it.pings && !it.player.is_erased()).map(|it| it.player))
}

pub fn season_schedule(language: Language, length: Option<SeasonLength>, now: Timestamp) -> String {
    let phrase = match length {
        Some(SeasonLength::Monthly) => "season-monthly",
        Some(SeasonLength::Quarterly) => "season-quarterly",
        None => "season-manual",
    };
    say!(
        language,
        phrase,
        when = length.and_then(|it| it.next_end(now)).map(countdown).unwrap_or_default()
    )
}
