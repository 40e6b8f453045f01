//! A tournament's card: the sign-up, and then the bracket.

use serenity::all::{ButtonStyle, CreateAttachment};

use super::markup::{countdown, small};
use super::names::{bare_name, drawable_name, name_or_unnamed};
use super::page::Page;
use super::{Scene, components, escaping, mention, terms};
use crate::discord::control::{Control, Focus};
use crate::game::Side;
use crate::model::{
    Bracket, Entrant, PlayerId, PublicGame, Seat, Slot, Tie, Tournament, TournamentAction,
    TournamentId,
};
use crate::phrases::{Language, say};
use crate::render;

/// Short enough for 64 of them, escaped, to fit an embed.
const NAME_IN_LIST: usize = 20;
const THREAD_NAME_LIMIT: usize = 100;

/// With `ping`, a champion is told.
pub fn tournament(tournament: &Tournament, may_attach: bool, ping: bool) -> Page {
    let record = &tournament.record;
    let language =
        Language::first_of([tournament.language.as_deref(), record.server_locale.as_deref()]);
    let button = |action, phrase| {
        components::button(&Control::Tournament(tournament.id, action), &say!(language, phrase))
    };
    let mut lines = vec![say!(language, "tournament-title", name = escaping::escape(&record.name))];

    let Some(bracket) = record.bracket.as_ref().filter(|_| !record.cancelled) else {
        if record.cancelled {
            let why = if record.lapsed { "tournament-lapsed" } else { "tournament-cancelled" };
            lines.push(say!(language, why));
            return Page::lines(lines);
        }
        lines.extend(terms::describe(
            language,
            &record.rules,
            record.terms,
            record.terms.unrated(&record.rules),
        ));
        lines.push(small(say!(
            language,
            "tournament-rule",
            time = terms::duration(language, record.round.get())
        )));
        let lapses = |at| small(say!(language, "tournament-lapses", when = countdown(at)));
        lines.extend(record.lapses_at.map(lapses));
        lines.push(say!(
            language,
            "tournament-sign-up",
            count = tournament.entrants.len(),
            most = Tournament::MOST_ENTRANTS
        ));
        let names: Vec<_> =
            tournament.entrants.iter().map(|entrant| listed(language, Some(entrant))).collect();
        let join = button(TournamentAction::Join, "button-join").style(ButtonStyle::Success);
        let start = button(TournamentAction::Start, "button-start").style(ButtonStyle::Primary);
        return Page::lines(lines).appendix(names.join(", ")).rows(components::rows([
            join,
            button(TournamentAction::Leave, "button-leave"),
            start,
            button(TournamentAction::Cancel, "button-cancel"),
        ]));
    };

    let ask = |action, phrase| {
        components::button(&Control::Confirm(tournament.id, action), &say!(language, phrase))
    };
    let champion = tournament.champion();
    let named = champion.filter(|champion| champion.player != PlayerId::ERASED);
    let status = |who| match champion {
        Some(_) => say!(language, "tournament-champion", player = who),
        None => say!(language, "tournament-running", count = bracket.games().count()),
    };
    lines.push(status(
        named.map_or_else(|| say!(language, "unnamed"), |champion| mention(champion.player)),
    ));
    let page = Page::lines(lines)
        .pinging(
            named
                .filter(|champion| ping && champion.pings)
                .map(|champion| champion.player)
                .into_iter()
                .collect(),
        )
        .rows(components::rows(if champion.is_some() {
            Vec::new()
        } else {
            vec![
                ask(TournamentAction::Leave, "button-leave"),
                ask(TournamentAction::Cancel, "button-cancel"),
            ]
        }));
    if may_attach {
        let alt_text =
            say!(language, "tournament-alt", status = status(drawable(language, champion)));
        page.file(
            CreateAttachment::bytes(picture(language, tournament, bracket), "bracket.png")
                .description(alt_text),
        )
    } else {
        let pair = |seats: [Option<Seat>; 2]| {
            seats
                .map(|seat| listed(language, seat.and_then(|seat| tournament.entrant(seat))))
                .join(" ⚔️ ")
        };
        page.appendix(bracket.games().map(|(_, seats)| pair(seats)).collect::<Vec<_>>().join("\n"))
    }
}

/// The line that says which tournament and round a game is of.
pub(super) fn pairing(language: Language, game: &PublicGame) -> Option<String> {
    let pairing = game.pairing?;
    Some(say!(
        language,
        "tournament-pairing",
        name = escaping::escape(&pairing.name),
        round = round(language, pairing.rounds_left)
    ))
}

pub fn thread_name(game: &PublicGame) -> String {
    let language = Scene::of(game, Slot::Card, true, &Focus::None).language;
    let [host, guest] = Side::BOTH.map(|side| bare_name(language, game, side));
    let round = round(language, game.pairing.map_or(0, |pairing| pairing.rounds_left));
    escaping::cut(&format!("{round}: {host} – {guest}"), THREAD_NAME_LIMIT)
}

fn round(language: Language, rounds_left: u32) -> String {
    match rounds_left {
        0 => say!(language, "round-final"),
        1 => say!(language, "round-semi-final"),
        2 => say!(language, "round-quarter-final"),
        _ => say!(
            language,
            "round-of",
            players = 2_u32.saturating_pow(rounds_left.saturating_add(1))
        ),
    }
}

fn listed(language: Language, entrant: Option<&Entrant>) -> String {
    let name = entrant
        .and_then(|entrant| entrant.name.as_ref())
        .map(|name| escaping::cut(&name.display, NAME_IN_LIST));
    name_or_unnamed(language, name.as_deref())
}

fn drawable(language: Language, entrant: Option<&Entrant>) -> String {
    entrant
        .and_then(|entrant| entrant.name.as_ref())
        .map_or_else(|| say!(language, "unnamed"), drawable_name)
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
        winner: tie
            .winner
            .and_then(|winner| tie.seats.iter().position(|&seat| seat == Some(winner))),
        playing: tie.game.is_some() && tie.winner.is_none(),
    };
    let rounds = bracket
        .rounds()
        .iter()
        .enumerate()
        .map(|(round, ties)| ties.iter().map(|each| tie(round, each)).collect());
    render::bracket(&tournament.record.name, &rounds.collect::<Vec<_>>())
}

/// Before leaving or cancelling a tournament that has started.
pub fn confirm_tournament_action(
    language: Language,
    tournament: TournamentId,
    action: TournamentAction,
) -> Page {
    let (question, label) = match action {
        TournamentAction::Cancel => ("tournament-cancel-question", "button-cancel"),
        _ => ("tournament-leave-question", "button-leave"),
    };
    components::confirmation(
        say!(language, question),
        &Control::Tournament(tournament, action),
        say!(language, label),
    )
}
