//! A tournament's rounds and standings as text.

use super::escaping;
use super::markup::channel_list;
use super::names::name_or_unnamed;
use crate::game::{BySide, Side};
use crate::league::{self, Line};
use crate::model::{Bracket, Entrant, Format, Tie, Tournament};
use crate::phrases::{Language, say};

/// Short enough for two to share a line on a phone, and for 64 to fit an embed.
const NAME_IN_LIST: usize = 16;

pub fn language_of(tournament: &Tournament) -> Language {
    Language::first_of([tournament.language.as_deref(), tournament.record.server_locale.as_deref()])
}

pub fn listed(language: Language, entrant: Option<&Entrant>) -> String {
    let name = entrant.and_then(|it| Some(escaping::cut(&it.name.as_ref()?.display, NAME_IN_LIST)));
    name_or_unnamed(language, name.as_deref())
}

pub fn round_name(language: Language, bracket: &Bracket, round: usize) -> String {
    let left = bracket.round_count().saturating_sub(round + 1);
    name_of_round(language, bracket.format, (round as u32, left as u32))
}

/// By how many rounds there are before it and after it.
pub fn name_of_round(language: Language, format: Format, (before, left): (u32, u32)) -> String {
    match (format, left) {
        (Format::RoundRobin | Format::Swiss, _) => {
            say!(language, "round-number", round = before + 1, rounds = before + 1 + left)
        }
        (_, 0) => say!(language, "round-final"),
        (_, 1) => say!(language, "round-semi-final"),
        (_, 2) => say!(language, "round-quarter-final"),
        _ => say!(language, "round-of", players = 2_u32.saturating_pow(left).saturating_mul(2)),
    }
}

/// A line for each tie of the present round, and then for each game that is being played ahead of it.
pub fn ties(language: Language, tournament: &Tournament, bracket: &Bracket) -> Vec<String> {
    let (mut lines, present) = (Vec::new(), bracket.present_round());
    for (round, ties) in bracket.rounds.iter().enumerate().skip(present) {
        let shown = ties.iter().filter(|tie| round == present || tie.game_in_play().is_some());
        let shown: Vec<_> = shown.filter_map(|tie| tie_line(language, tournament, tie)).collect();
        let has_heading = round > present && !shown.is_empty();
        lines.extend(has_heading.then(|| format!("**{}**", round_name(language, bracket, round))));
        lines.extend(shown);
    }
    lines
}

fn tie_line(language: Language, tournament: &Tournament, tie: &Tie) -> Option<String> {
    let name = |seat| listed(language, tournament.entrant(seat));
    let Some(seats) = tie.sides() else {
        let alone = tie.seats[0].filter(|_| tournament.record.format != Format::Knockout)?;
        return Some(say!(language, "tournament-has-bye", name = name(alone)));
    };
    let [host, guest] = Side::BOTH.map(|side| match tie.winner == Some(seats[side]) {
        true => format!("**{}**", name(seats[side])),
        false => name(seats[side]),
    });
    let score = |BySide { host, guest }| format!("{host}–{guest}");
    let has_score = tie.wins != BySide::default()
        || (tournament.record.best_of.is_some() && tie.game.is_some());
    let pair =
        format!("{host} {} {guest}", if has_score { score(tie.wins) } else { "–".to_owned() });
    Some(match (tie.game_in_play(), tie.thread) {
        (None, _) if tie.winner.is_some() => format!("✅ {pair}"),
        (None, _) => format!("⏳ {pair}"),
        (Some(game), thread) => {
            let link = channel_list(&[thread.unwrap_or(tournament.place.channel)]);
            let game = thread.map_or_else(|| format!("{} · ", game.name()), |_| String::new());
            format!("⚔️ {pair}\n-# 🚢\u{a0}{} · {game}{link}", score(tie.sunk))
        }
    })
}

/// A knockout has none.
pub fn standings(language: Language, tournament: &Tournament) -> Vec<String> {
    let bracket = tournament.record.bracket.as_ref().filter(|it| it.format != Format::Knockout);
    let line = |(Line { seat, wins, losses, has_left }, place): (Line, u32)| {
        let (name, record) = (
            listed(language, tournament.entrant(seat)),
            say!(language, "table-record", wins, losses),
        );
        if has_left {
            format!("` –` ~~{name}~~ · {record}")
        } else {
            format!("`{place:>2}` {name} · {record}")
        }
    };
    bracket.into_iter().flat_map(league::standings).zip(1..).map(line).collect()
}
