//! A tournament's card: the sign-up, and then the bracket.

use serenity::all::ButtonStyle;

use super::clocks::duration;
use super::markup::{countdown, small};
use super::names::{bare_name, drawable_name, name_or_unnamed};
use super::page::Page;
use super::question::Asking;
use super::{Scene, components, escaping, mention, rules_text};
use crate::discord::control::{Control, Focus};
use crate::game::Side;
use crate::model::TournamentAction::{self, Cancel, Join, Leave, Start};
use crate::model::{
    Bracket, Entrant, PlayerId, PublicGame, Seat, Slot, Tie, Tournament, TournamentId,
};
use crate::phrases::{Language, say};
use crate::render;

/// Short enough for 64 of them, escaped, to fit an embed.
const NAME_IN_LIST: usize = 20;
const THREAD_NAME_LIMIT: usize = 100;

/// With `ping`, a champion is pinged.
pub fn tournament(tournament: &Tournament, may_attach: bool, ping: bool) -> Page {
    let record = &tournament.record;
    let language =
        Language::first_of([tournament.language.as_deref(), record.server_locale.as_deref()]);
    let title = say!(language, "tournament-title", name = escaping::escape(&record.name));
    let bracket = match &record.bracket {
        _ if record.cancelled => {
            let why = if record.lapsed { "tournament-lapsed" } else { "tournament-cancelled" };
            return Page::lines([title, say!(language, why)]);
        }
        None => return sign_up(language, tournament, title),
        Some(bracket) => bracket,
    };

    let champion = tournament.champion();
    let named = champion.filter(|champion| champion.player != PlayerId::ERASED);
    let status = |player| match champion {
        Some(_) => say!(language, "tournament-champion", player),
        None => say!(language, "tournament-running", count = bracket.games().count()),
    };
    let mentioned = named.map_or_else(|| say!(language, "unnamed"), |it| mention(it.player));
    let ask = |action, phrase| {
        components::button(&Control::Confirm(tournament.id, action), &say!(language, phrase))
    };
    let buttons = [ask(Leave, "button-leave"), ask(Cancel, "button-cancel")];
    let page = Page::lines([title, status(mentioned)])
        .pinging(named.filter(|champion| ping && champion.pings).map(|champion| champion.player))
        .rows(components::rows(buttons.into_iter().filter(|_| champion.is_none())));
    if may_attach {
        let alt_text =
            say!(language, "tournament-alt", status = status(drawable(language, champion)));
        return page.picture("bracket.png", picture(language, tournament, bracket), alt_text);
    }
    let name = |seat: Option<Seat>| listed(language, seat.and_then(|it| tournament.entrant(it)));
    let pairs: Vec<_> = bracket.games().map(|(_, seats)| seats.map(name).join(" ⚔️ ")).collect();
    page.appendix(pairs.join("\n"))
}

fn sign_up(language: Language, tournament: &Tournament, title: String) -> Page {
    let Tournament { id, record, entrants, .. } = tournament;
    let unrated = record.terms.unrated(&record.rules);
    let mut lines = vec![title];
    lines.extend(rules_text::describe(language, &record.rules, record.terms, unrated));
    let time = duration(language, record.round.get());
    lines.push(small(say!(language, "tournament-rule", time)));
    let lapses = |at| small(say!(language, "tournament-lapses", when = countdown(at)));
    lines.extend(record.lapses_at.map(lapses));
    let (count, most) = (entrants.len(), Tournament::MOST_ENTRANTS);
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

/// The line that says which tournament and round a game is of.
pub(super) fn pairing(language: Language, game: &PublicGame) -> Option<String> {
    let pairing = game.pairing?;
    let (name, round) = (escaping::escape(&pairing.name), round(language, pairing.rounds_left));
    Some(say!(language, "tournament-pairing", name, round))
}

pub fn thread_name(game: &PublicGame) -> String {
    let language = Scene::of(game, Slot::Card, true, &Focus::None).language;
    let [host, guest] = Side::BOTH.map(|side| bare_name(language, game, side));
    let title = match game.pairing {
        Some(pairing) => round(language, pairing.rounds_left),
        None => say!(language, "thread-name"),
    };
    escaping::cut(&format!("{title}: {host} – {guest}"), THREAD_NAME_LIMIT)
}

fn round(language: Language, rounds_left: u32) -> String {
    match rounds_left {
        0 => say!(language, "round-final"),
        1 => say!(language, "round-semi-final"),
        2 => say!(language, "round-quarter-final"),
        _ => say!(
            language,
            "round-of",
            players = 2_u32.saturating_pow(rounds_left).saturating_mul(2)
        ),
    }
}

fn listed(language: Language, entrant: Option<&Entrant>) -> String {
    let name = entrant.and_then(|it| Some(escaping::cut(&it.name.as_ref()?.display, NAME_IN_LIST)));
    name_or_unnamed(language, name.as_deref())
}

fn drawable(language: Language, entrant: Option<&Entrant>) -> String {
    entrant.and_then(|it| it.name.as_ref()).map_or_else(|| say!(language, "unnamed"), drawable_name)
}

fn picture(language: Language, tournament: &Tournament, bracket: &Bracket) -> Vec<u8> {
    let tie = |round, tie: &Tie| render::BracketTie {
        entrants: tie.seats.map(|seat| match seat {
            Some(seat) => render::BracketEntrant::Player {
                seed: seat.0 + 1,
                name: drawable(language, tournament.entrant(seat)),
            },
            None if round == 0 => render::BracketEntrant::Bye,
            None => render::BracketEntrant::Unknown,
        }),
        winner: tie.seats.iter().position(|&seat| seat.is_some() && seat == tie.winner),
        playing: tie.game.is_some() && tie.winner.is_none(),
    };
    let rounds = bracket.rounds().iter().enumerate();
    let rounds = rounds.map(|(round, ties)| ties.iter().map(|each| tie(round, each)).collect());
    render::bracket(&tournament.record.name, &rounds.collect::<Vec<_>>())
}

/// Before leaving or cancelling a tournament that has started.
pub fn confirm_tournament_action(
    asking: Asking,
    tournament: TournamentId,
    action: TournamentAction,
) -> Page {
    let (question, label) = match action {
        Cancel => ("tournament-cancel-question", "button-cancel"),
        _ => ("tournament-leave-question", "button-leave"),
    };
    let control = Control::Tournament(tournament, action);
    asking.confirmation(say!(asking.language, question), control, label)
}
