//! A tournament's card: the sign-up, and then the bracket.

use serenity::all::{ButtonStyle, CreateAttachment};

use super::{
    Scene, bare_name, buttons, countdown, mention, name_or_unnamed, pictures, plain, small, terms,
};
use crate::discord::control::{Control, Focus};
use crate::discord::delivery::Page;
use crate::discord::phrases::{Voice, say};
use crate::game::Side;
use crate::model::{Bracket, Entrant, Game, PlayerId, Seat, Signal, Slot, Tie, Tournament};
use crate::render;

/// Short enough for 64 of them, escaped, to fit an embed.
const NAME_IN_LIST: usize = 20;
const THREAD_NAME_LIMIT: usize = 100;

/// With `ping`, a champion is told.
pub fn tournament(tournament: &Tournament, may_attach: bool, ping: bool) -> Page {
    let record = &tournament.record;
    let voice = Voice::first_of([tournament.language.as_deref(), record.server_locale.as_deref()]);
    let button = |signal, phrase| {
        buttons::button(&Control::Tournament(tournament.id, signal), &say!(voice, phrase))
    };
    let mut lines = vec![say!(voice, "tournament-title", name = plain::escape(&record.name))];

    let Some(bracket) = record.bracket.as_ref().filter(|_| !record.cancelled) else {
        if record.cancelled {
            let why = if record.lapsed { "tournament-lapsed" } else { "tournament-cancelled" };
            lines.push(say!(voice, why));
            return Page::lines(lines);
        }
        lines.extend(terms::describe(
            voice,
            &record.rules,
            record.terms,
            record.terms.unrated(&record.rules),
        ));
        lines.push(small(say!(
            voice,
            "tournament-rule",
            time = terms::duration(voice, record.round.get())
        )));
        let lapses = |at| small(say!(voice, "tournament-lapses", when = countdown(at)));
        lines.extend(record.lapses_at.map(lapses));
        lines.push(say!(
            voice,
            "tournament-sign-up",
            count = tournament.entrants.len(),
            most = Tournament::MOST_ENTRANTS
        ));
        let names: Vec<_> =
            tournament.entrants.iter().map(|entrant| listed(voice, Some(entrant))).collect();
        let join = button(Signal::Join, "button-join").style(ButtonStyle::Success);
        let start = button(Signal::Start, "button-start").style(ButtonStyle::Primary);
        return Page::lines(lines).appendix(names.join(", ")).rows(buttons::rows(vec![
            join,
            button(Signal::Leave, "button-leave"),
            start,
            button(Signal::Cancel, "button-cancel"),
        ]));
    };

    let ask = |signal, phrase| {
        buttons::button(&Control::Confirm(tournament.id, signal), &say!(voice, phrase))
    };
    let champion = tournament.champion();
    let named = champion.filter(|champion| champion.player != PlayerId::ERASED);
    let status = |who| match champion {
        Some(_) => say!(voice, "tournament-champion", player = who),
        None => say!(voice, "tournament-running", count = bracket.games().count()),
    };
    lines.push(status(
        named.map_or_else(|| say!(voice, "unnamed"), |champion| mention(champion.player)),
    ));
    let page = Page::lines(lines)
        .pinging(
            named
                .filter(|champion| ping && champion.pings)
                .map(|champion| champion.player)
                .into_iter()
                .collect(),
        )
        .rows(buttons::rows(if champion.is_some() {
            Vec::new()
        } else {
            vec![ask(Signal::Leave, "button-leave"), ask(Signal::Cancel, "button-cancel")]
        }));
    if may_attach {
        let alt_text = say!(voice, "tournament-alt", status = status(drawable(voice, champion)));
        page.file(
            CreateAttachment::bytes(picture(voice, tournament, bracket), "bracket.png")
                .description(alt_text),
        )
    } else {
        let pair = |seats: [Option<Seat>; 2]| {
            seats
                .map(|seat| listed(voice, seat.and_then(|seat| tournament.entrant(seat))))
                .join(" ⚔️ ")
        };
        page.appendix(bracket.games().map(|(_, seats)| pair(seats)).collect::<Vec<_>>().join("\n"))
    }
}

/// The line that says which tournament and round a game is of.
pub(super) fn pairing(voice: Voice, game: &Game) -> Option<String> {
    let pairing = game.record.pairing.as_ref()?;
    Some(say!(
        voice,
        "tournament-pairing",
        name = plain::escape(&pairing.name),
        round = round(voice, pairing.rounds_left)
    ))
}

pub fn thread_name(game: &Game) -> String {
    let voice = Scene::of(game, Slot::Card, true, &Focus::None).voice;
    let [host, guest] = Side::BOTH.map(|side| bare_name(voice, game, side));
    let round = round(voice, game.record.pairing.as_ref().map_or(0, |pairing| pairing.rounds_left));
    plain::cut(&format!("{round}: {host} – {guest}"), THREAD_NAME_LIMIT)
}

fn round(voice: Voice, rounds_left: u32) -> String {
    match rounds_left {
        0 => say!(voice, "round-final"),
        1 => say!(voice, "round-semi-final"),
        2 => say!(voice, "round-quarter-final"),
        _ => say!(voice, "round-of", players = 2_u32.saturating_pow(rounds_left.saturating_add(1))),
    }
}

fn listed(voice: Voice, entrant: Option<&Entrant>) -> String {
    let name = entrant
        .and_then(|entrant| entrant.name.as_ref())
        .map(|name| plain::cut(&name.display, NAME_IN_LIST));
    name_or_unnamed(voice, name.as_deref())
}

fn drawable(voice: Voice, entrant: Option<&Entrant>) -> String {
    entrant
        .and_then(|entrant| entrant.name.as_ref())
        .map_or_else(|| say!(voice, "unnamed"), pictures::drawable)
}

fn picture(voice: Voice, tournament: &Tournament, bracket: &Bracket) -> Vec<u8> {
    let tie = |round, tie: &Tie| render::Tie {
        entrants: tie.seats.map(|seat| match seat {
            Some(seat) => render::Entrant::Player {
                seed: seat.0 + 1,
                name: drawable(voice, tournament.entrant(seat)),
            },
            None if round == 0 => render::Entrant::Bye,
            None => render::Entrant::Unknown,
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
