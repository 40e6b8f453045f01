//! A tournament's card: the sign-up, and then how it stands.

use serenity::all::ButtonStyle;

use super::clocks::duration;
use super::markup::{countdown, small};
use super::names::mention_or_unnamed;
use super::page::Page;
use super::question::Asking;
use super::tournament_rounds::{self, language_of, listed, round_name};
use super::{bracket, components, escaping, rules_text};
use crate::discord::control::Control;
use crate::model::TournamentAction::{self, Cancel, Join, Leave, Start};
use crate::model::{Bracket, Format, Tournament, TournamentRecord};
use crate::phrases::{Language, say};

/// The card shows so many lines of the standings, and a button the rest.
const STANDINGS_SHOWN: usize = 12;

/// With `ping`, a champion is pinged.
pub fn tournament(tournament: &Tournament, may_attach: bool, ping: bool) -> Page {
    let (record, language) = (&tournament.record, language_of(tournament));
    let why = match &record.bracket {
        None if !record.cancelled => return sign_up(language, tournament),
        Some(bracket) if !record.cancelled => {
            let champion =
                tournament.champion().filter(|it| ping && it.pings && !it.player.is_erased());
            return progress(language, tournament, bracket, may_attach)
                .pinging(champion.map(|it| it.player));
        }
        _ if !record.lapsed => "tournament-cancelled",
        _ if record.starts_at.is_some() => "tournament-too-few",
        _ => "tournament-lapsed",
    };
    Page::lines([title(language, record), say!(language, why)])
}

fn title(language: Language, record: &TournamentRecord) -> String {
    let format = match record.format {
        Format::Knockout => "tournament-knockout",
        Format::RoundRobin => "tournament-round-robin",
        Format::Swiss => "tournament-swiss",
    };
    let title = format!("🏟️ **{}** · {}", escaping::escape(&record.name), say!(language, format));
    let best_of = record.best_of.map(|games| say!(language, "tournament-best-of", games));
    [title].into_iter().chain(best_of).collect::<Vec<_>>().join(" · ")
}

fn sign_up(language: Language, tournament: &Tournament) -> Page {
    let Tournament { id, record, entrants, .. } = tournament;
    let (round, unrated) = (record.round.get(), record.terms.unrated(&record.rules));
    let (rule, time) = if record.shares_round {
        ("tournament-rule-shares", round / 2)
    } else {
        ("tournament-rule", round)
    };
    let mut lines = vec![title(language, record)];
    lines.extend(rules_text::describe(language, &record.rules, record.terms, unrated, Some(time)));
    lines.push(small(say!(language, rule, time = duration(language, time))));
    lines.extend(tie_break_rule(language, record.format));
    lines.extend(match record.starts_at {
        Some(at) => Some(say!(language, "tournament-starts", when = countdown(at))),
        None => record
            .lapses_at
            .map(|at| small(say!(language, "tournament-lapses", when = countdown(at)))),
    });
    let (count, most) = (entrants.len(), record.format.most_entrants());
    lines.push(say!(language, "tournament-sign-up", count, most));
    let names: Vec<_> = entrants.iter().map(|entrant| listed(language, Some(entrant))).collect();
    let button = |action, phrase| {
        components::button(&Control::Tournament(*id, action), &say!(language, phrase))
    };
    Page::lines(lines).appendix(names.join(", ")).rows(components::rows([
        button(Join, "button-join").style(ButtonStyle::Success),
        button(Leave, "button-leave"),
        button(Start, "button-start").style(ButtonStyle::Primary),
        button(Cancel, "button-cancel"),
    ]))
}

fn progress(
    language: Language,
    tournament: &Tournament,
    bracket: &Bracket,
    may_attach: bool,
) -> Page {
    let (id, champion) = (tournament.id, tournament.champion());
    let status = match champion {
        Some(it) => {
            say!(language, "tournament-champion", player = mention_or_unnamed(language, it.player))
        }
        None => say!(language, "tournament-running", count = bracket.games().count()),
    };
    let mut lines = vec![title(language, &tournament.record), status];
    let standings = tournament_rounds::standings(language, tournament);
    let has_more = standings.len() > STANDINGS_SHOWN;
    if !standings.is_empty() {
        lines.push(format!("**{}**", say!(language, "button-standings")));
        lines.extend(standings.into_iter().take(STANDINGS_SHOWN));
        lines.extend(tie_break_rule(language, bracket.format));
    }
    let round = round_name(language, bracket, bracket.present_round());
    let ties = tournament_rounds::ties(language, tournament, bracket);

    let button = |control, phrase| components::button(&control, &say!(language, phrase));
    let actions = [
        button(Control::Confirm(id, Leave), "button-leave"),
        button(Control::Confirm(id, Cancel), "button-cancel"),
    ];
    let more = has_more.then(|| button(Control::Standings(id), "button-standings"));
    let buttons = more.into_iter().chain(actions.into_iter().filter(|_| champion.is_none()));
    let page = Page::lines(lines)
        .appendix(format!("**{round}**\n{}", ties.join("\n")))
        .rows(components::rows(buttons));
    match bracket.format {
        Format::Knockout if may_attach => {
            bracket::with_picture(page, language, tournament, bracket)
        }
        _ => page,
    }
}

pub fn all_standings(language: Language, tournament: &Tournament) -> Page {
    let page = Page::lines(
        [title(language, &tournament.record)]
            .into_iter()
            .chain(tie_break_rule(language, tournament.record.format)),
    );
    page.appendix(tournament_rounds::standings(language, tournament).join("\n"))
}

fn tie_break_rule(language: Language, format: Format) -> Option<String> {
    let phrase = match format {
        Format::Knockout => return None,
        Format::RoundRobin => "tournament-level-round-robin",
        Format::Swiss => "tournament-level-swiss",
    };
    Some(small(say!(language, phrase)))
}

/// Before leaving or cancelling a tournament.
pub fn confirm_tournament_action(
    asking: Asking,
    tournament: &Tournament,
    action: TournamentAction,
) -> Page {
    let (question, label) = match action {
        Cancel if tournament.record.bracket.is_none() => {
            ("tournament-cancel-sign-up-question", "button-cancel")
        }
        Cancel => ("tournament-cancel-question", "button-cancel"),
        _ => ("tournament-leave-question", "button-leave"),
    };
    asking.confirmation(
        say!(asking.language, question),
        Control::Tournament(tournament.id, action),
        label,
    )
}
