//! A server's table, a page at a time.

use super::markup::{rating, small};
use super::names::name_or_unnamed;
use super::page::Page;
use super::{components, escaping, mention};
use crate::discord::control::Control;
use crate::league::{Measure, Period, Table};
use crate::model::Person;
use crate::phrases::{Language, say};
use crate::store::{Ranked, Seasons};

const PER_PAGE: u32 = 10;

/// The first and last place on a page, which counts from zero.
pub fn places(page: u32) -> (u32, u32) {
    let before = page.saturating_mul(PER_PAGE);
    (before.saturating_add(1), before.saturating_add(PER_PAGE))
}

/// `ranked` is the page's lines, and the caller's own.
pub fn leaderboard(
    language: Language,
    (table, page): (Table, u32),
    ranked: &[Ranked],
    seasons: &Seasons,
    caller: &Person,
) -> Page {
    let mut lines = vec![title(language, table, seasons.number)];
    let (first, last) = places(page);
    let on_page = ranked.iter().filter(|each| (first..=last).contains(&each.place));
    lines.extend(on_page.map(|each| line(language, table, each)));

    let name = escaping::escape(&caller.name.display);
    lines.push(match ranked.iter().find(|each| each.player == caller.id) {
        Some(own @ &Ranked { place, of, .. }) => {
            say!(language, "table-own-place", name, place, of, score = score(table, own))
        }
        None if table.by == Measure::Daily => say!(language, "table-no-daily-place", name),
        None if ranked.is_empty() && page == 0 => say!(language, "table-empty"),
        None => say!(language, "table-no-place", name),
    });
    if ranked.iter().any(|each| each.provisional) {
        lines.push(small(say!(language, "table-provisional")));
    }
    lines.extend(seasons.champions.iter().map(|each| small(champion(language, each))));

    let pages = ranked.first().map_or(1, |line| line.of.div_ceil(PER_PAGE));
    let label = format!("{} / {pages}", page.saturating_add(1));
    let turn_to = |page| Control::Leaderboard { table, page };
    Page::lines(lines).rows(components::pager(language, page, &label, page < pages - 1, turn_to))
}

pub fn season_ended(language: Language, season: u32, podium: &[Ranked]) -> Page {
    let mut lines = vec![match podium.first() {
        Some(champion) => say!(language, "season-ended", season, player = mention(champion.player)),
        None => say!(language, "season-ended-empty", season),
    }];
    lines.extend(podium.iter().map(|ranked| line(language, Table::default(), ranked)));
    lines.push(say!(language, "season-begins", season = season + 1));
    Page::lines(lines)
}

pub fn champion(language: Language, (season, name): &(u32, Option<String>)) -> String {
    let name = name_or_unnamed(language, name.as_deref());
    say!(language, "season-champion", season = *season, name)
}

fn title(language: Language, Table { by, period }: Table, season: u32) -> String {
    let measure = match (by, period) {
        (Measure::Rating, Period::Season) => "table-by-rating",
        (Measure::Rating, Period::All) => "table-by-best-rating",
        (Measure::Rating, _) => "table-by-gain",
        (Measure::Wins, _) => "table-by-wins",
        (Measure::Accuracy, _) => "table-by-accuracy",
        (Measure::Streak, _) => "table-by-streak",
        (Measure::Daily, _) => "table-by-daily",
    };
    let period = match period {
        Period::Season => "table-season",
        Period::Month => "table-month",
        Period::Week => "table-week",
        Period::All => "table-all",
    };
    let period = say!(language, period, season);
    say!(language, "table-title", measure = say!(language, measure), period)
}

fn score(table: Table, ranked: &Ranked) -> String {
    match table.by {
        Measure::Rating if table.period.span().is_some() => {
            format!("{:+}", ranked.score.round() as i64)
        }
        Measure::Accuracy => format!("{:.1}%", 100.0 * ranked.score),
        _ => rating(ranked.score, ranked.provisional),
    }
}

fn line(language: Language, table: Table, ranked: &Ranked) -> String {
    let record = match table.by {
        Measure::Daily => say!(language, "daily-misses", count = ranked.losses),
        _ => say!(language, "table-record", wins = ranked.wins, losses = ranked.losses),
    };
    let name = name_or_unnamed(language, ranked.name.as_deref());
    format!("`{:>2}` **{name}** · {} · {record}", ranked.place, score(table, ranked))
}
