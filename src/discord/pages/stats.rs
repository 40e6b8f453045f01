//! One player's record.

use super::escaping;
use super::markup::{rating, small};
use super::names::{drawable_name, level_name};
use super::page::Page;
use crate::league::Standing;
use crate::model::{Person, Timestamp};
use crate::phrases::{Language, say};
use crate::render;
use crate::store::{Honours, OwnRecord, Stats};

const HONOURS_SHOWN: usize = 5;

pub fn stats(
    language: Language,
    (player, asker): (&Person, &Person),
    (stats, honours): (&Stats, &Honours),
    now: Timestamp,
    may_attach: bool,
) -> Page {
    let name = escaping::escape(&player.name.display);
    let seasons = || stats.standing.iter().chain(&stats.earlier);
    let total = |count: fn(&Standing) -> u32| seasons().map(count).sum::<u32>();
    let mut lines = vec![say!(language, "stats-title", name = &name)];

    let provisional = stats.standing.is_some_and(|season| season.settled_until() <= now);
    lines.push(match stats.standing {
        Some(season @ Standing { wins, losses, .. }) => {
            let rating = rating(season.rating.rating, provisional);
            say!(language, "stats-season", rating, wins, losses)
        }
        None => say!(language, "stats-no-games"),
    });
    if !stats.earlier.is_empty() {
        let (wins, losses) = (total(|s| s.wins), total(|s| s.losses));
        lines.push(say!(language, "stats-all", wins, losses));
    }
    lines.extend(
        accuracy(stats.standing.iter()).map(|accuracy| say!(language, "stats-accuracy", accuracy)),
    );
    let of_all = accuracy(seasons()).filter(|_| !stats.earlier.is_empty());
    lines.extend(of_all.map(|accuracy| say!(language, "stats-accuracy-all", accuracy)));
    if let Some(best) = seasons().map(|season| season.best_streak).max() {
        let now = stats.standing.map_or(0, |season| season.streak);
        lines.push(say!(language, "stats-streak", now, best));
    }
    lines.extend(honours_lines(language, honours));
    if player.id != asker.id {
        let ((wins, losses), asker) = (stats.head_to_head, escaping::escape(&asker.name.display));
        lines.push(say!(language, "stats-head-to-head", name, wins, losses, asker));
        lines.push(small(say!(language, "stats-scope")));
    }
    lines.extend(provisional.then(|| small(say!(language, "rating-provisional"))));

    let page = Page::lines(lines);
    let (&[first, .., last], true) = (stats.ratings.as_slice(), may_attach) else { return page };
    let title = say!(language, "stats-graph-title", name = drawable_name(&player.name));
    let alt_text = say!(language, "stats-graph-alt", first = first.round(), last = last.round());
    let played = stats.standing.map_or(0, |season| season.wins + season.losses);
    let graph = render::rating_graph(&title, &stats.ratings, played);
    page.picture("rating.png", graph, alt_text)
}

fn accuracy<'a>(seasons: impl Iterator<Item = &'a Standing>) -> Option<String> {
    let (shots, hits) =
        seasons.fold((0, 0), |sum, it| (sum.0 + it.tally.shots, sum.1 + it.tally.hits));
    (shots > 0).then(|| format!("{:.1}", 100.0 * f64::from(hits) / f64::from(shots)))
}

/// The latest few of each kind.
fn honours_lines(language: Language, Honours { titles, cups }: &Honours) -> Vec<String> {
    let titles: Vec<_> =
        titles.iter().rev().map(|&season| say!(language, "table-season", season)).collect();
    let cups: Vec<_> = cups.iter().map(|name| escaping::escape(name)).collect();
    let line = |(phrase, all): (&str, Vec<String>)| {
        let mut list = all[..all.len().min(HONOURS_SHOWN)].join(", ");
        list.extend((all.len() > HONOURS_SHOWN).then_some('…'));
        say!(language, phrase, count = all.len(), list)
    };
    [("stats-titles", titles), ("stats-cups", cups)]
        .into_iter()
        .filter(|it| !it.1.is_empty())
        .map(line)
        .collect()
}

/// Outside there are no ratings. `record` is the asker's own, or else the player's against the asker.
pub fn stats_outside(
    language: Language,
    (player, asker): (&Person, &Person),
    (wins, losses): (u32, u32),
) -> Page {
    let [name, asker_name] = [player, asker].map(|it| escaping::escape(&it.name.display));
    let record = match player.id == asker.id {
        true => say!(language, "stats-outside-record", wins, losses),
        false => {
            say!(language, "stats-head-to-head", name = &name, wins, losses, asker = asker_name)
        }
    };
    Page::lines([
        say!(language, "stats-title", name),
        record,
        small(say!(language, "stats-outside")),
    ])
}

/// Adds what the player has done wherever they played. Others see only the puzzles, and not the games.
pub fn with_own_record(
    page: Page,
    language: Language,
    record: Option<&OwnRecord>,
    is_own: bool,
) -> Page {
    let Some(record) = record else { return page };
    let mut lines = vec![page.text];
    let (now, best, solved) = (record.streak, record.best_streak, record.puzzles_solved);
    lines.push(say!(language, "stats-daily", now, best, solved));
    if is_own {
        lines.extend(record.levels.iter().map(|&(level, wins, losses)| {
            let record = say!(language, "table-record", wins, losses);
            format!("🤖 {}: {record}", level_name(language, level))
        }));
        let classic = record.fewest_classic_shots.filter(|&it| Some(it) != record.fewest_shots);
        lines.extend(record.fewest_shots.map(|shots| say!(language, "stats-fewest", shots)));
        lines.extend(classic.map(|shots| say!(language, "stats-fewest-classic", shots)));
    }
    Page { text: lines.join("\n"), ..page }
}
