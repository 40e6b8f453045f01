//! A server's table, a page at a time.

use super::markup::{rating, small};
use super::names::name_or_unnamed;
use super::page::Page;
use super::{components, escaping};
use crate::discord::control::Control;
use crate::league::{Lacking, Measure, Period, Table};
use crate::model::Person;
use crate::phrases::{Language, say};
use crate::store::{Champion, Ranked, Seasons};

const PER_PAGE: u32 = 10;

/// The first and last place on a page, which counts from zero.
pub fn places(page: u32) -> (u32, u32) {
    let before = page.saturating_mul(PER_PAGE);
    (before.saturating_add(1), before.saturating_add(PER_PAGE))
}

pub struct Leaderboard<'a> {
    pub language: Language,
    pub table: Table,
    pub page: u32,
    /// The page's lines, and the caller's own.
    pub ranked: &'a [Ranked],
    pub seasons: &'a Seasons,
    pub caller: &'a Person,
    pub is_banned: bool,
}

impl Leaderboard<'_> {
    pub fn page(&self) -> Page {
        let Self { language, table, page, ranked, seasons, .. } = *self;
        let (first, last) = places(page);
        let on_page = ranked.iter().filter(|each| (first..=last).contains(&each.place));
        let (placed, rest): (Vec<_>, Vec<_>) = on_page.partition(|each| each.lacking.is_nothing());
        let mut lines = vec![self.title()];
        lines.extend(placed.iter().map(|each| line(language, table, each)));
        lines.extend((!rest.is_empty()).then(|| say!(language, "table-unplaced")));
        for each in rest {
            lines.push(line(language, table, each));
            let needs = say!(language, "table-needs", what = lacking(language, each.lacking));
            lines.extend((!self.is_past()).then(|| small(needs)));
        }
        lines.extend(ranked.is_empty().then(|| {
            say!(language, if self.is_past() { "table-was-empty" } else { "table-empty" })
        }));
        lines.extend(self.own_line());
        if ranked.iter().any(|each| each.provisional) {
            let is_listed_below = table.period == Period::All;
            lines.push(small(say!(
                language,
                if is_listed_below { "table-provisional" } else { "rating-provisional" }
            )));
        }
        let is_shown = |it: &&Champion| !self.is_past() || Some(it.season) == table.season;
        lines.extend(
            seasons.champions.iter().find(is_shown).map(|it| small(champion(language, it))),
        );

        let pages = ranked.first().map_or(1, |line| line.lines.div_ceil(PER_PAGE));
        let label = format!("{} / {pages}", page.saturating_add(1));
        let turn_to = |page| Control::Leaderboard { table, page };
        Page::lines(lines).rows(components::pager(
            language,
            page,
            &label,
            page < pages - 1,
            turn_to,
        ))
    }

    fn is_past(&self) -> bool {
        self.table.season.is_some_and(|season| season < self.seasons.number)
    }

    /// The caller's place, or why they have none.
    fn own_line(&self) -> Option<String> {
        let Self { language, table, caller, .. } = *self;
        let name = escaping::escape(&caller.name.display);
        Some(match self.ranked.iter().find(|each| each.player == caller.id) {
            Some(own) if own.lacking.is_nothing() => {
                say!(
                    language,
                    "table-own-place",
                    name,
                    place = own.place,
                    of = own.placed,
                    score = score(table, own)
                )
            }
            _ if self.is_past() => return None,
            Some(own) => {
                say!(language, "table-own-needs", name, what = lacking(language, own.lacking))
            }
            None if self.is_banned => say!(language, "table-banned", name),
            None if table.by == Measure::Daily => say!(language, "table-no-daily-place", name),
            None if table.by == Measure::Accuracy => say!(language, "table-no-accuracy", name),
            None => say!(language, "table-no-place", name),
        })
    }

    fn title(&self) -> String {
        let (language, Table { by, period, season }) = (self.language, self.table);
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
        let period = say!(language, period, season = season.unwrap_or(self.seasons.number));
        say!(language, "table-title", measure = say!(language, measure), period)
    }
}

pub(super) fn champion(language: Language, champion: &Champion) -> String {
    let name = name_or_unnamed(language, champion.name.as_deref());
    say!(language, "season-champion", season = champion.season, name)
}

fn lacking(language: Language, Lacking { games, opponents }: Lacking) -> String {
    let games = say!(language, "table-more-games", count = games);
    match opponents {
        0 => games,
        count => format!("{games}, {}", say!(language, "table-more-opponents", count)),
    }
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

pub(super) fn line(language: Language, table: Table, ranked: &Ranked) -> String {
    let record = match table.by {
        Measure::Daily => say!(language, "daily-misses", count = ranked.losses),
        _ => say!(language, "table-record", wins = ranked.wins, losses = ranked.losses),
    };
    let name = name_or_unnamed(language, ranked.name.as_deref());
    let place =
        if ranked.lacking.is_nothing() { ranked.place.to_string() } else { "–".to_owned() };
    format!("`{place:>2}` **{name}** · {} · {record}", score(table, ranked))
}
