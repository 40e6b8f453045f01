//! What a game's card and boards say of its tournament.

use super::markup::small;
use super::names::{bare_name, name};
use super::tournament_rounds::name_of_round;
use super::{Scene, escaping};
use crate::game::{Ending, Side};
use crate::model::{Interruption, Pairing, PublicGame, Slot, TieBreak};
use crate::phrases::{Language, say};

const THREAD_NAME_LIMIT: usize = 100;

/// The line that says which tournament and round a game is of.
pub fn pairing(language: Language, game: &PublicGame) -> Option<String> {
    let pairing = game.pairing?;
    let line = say!(
        language,
        "tournament-pairing",
        name = escaping::escape(&pairing.name),
        round = round(language, pairing)
    );
    let number = pairing.wins.host + pairing.wins.guest + u8::from(pairing.goes_on.is_none());
    let of_tie = pairing.best_of.map(|games| say!(language, "tournament-game-of", number, games));
    Some([line].into_iter().chain(of_tie).collect::<Vec<_>>().join(" · "))
}

pub fn thread_name(game: &PublicGame) -> String {
    let language = Scene::language_of(game, Slot::Card);
    let [host, guest] = Side::BOTH.map(|side| bare_name(language, game, side));
    let title =
        game.pairing.map_or_else(|| say!(language, "thread-name"), |it| round(language, it));
    escaping::cut(&format!("{title}: {host} – {guest}"), THREAD_NAME_LIMIT)
}

fn round(language: Language, pairing: &Pairing) -> String {
    name_of_round(language, pairing.format, (pairing.rounds_before, pairing.rounds_left))
}

/// Who would get the game, if it were called off now.
pub fn stakes(language: Language, game: &PublicGame) -> Option<String> {
    Some(say!(language, "tournament-stakes", name = name(language, game, game.favoured?)))
}

/// What a finished game means for the tournament. For one without a winner, it also says why it
/// ended, and who gets it.
pub fn outcome(language: Language, game: &PublicGame) -> Vec<String> {
    let (Some(pairing), mut lines) = (game.pairing, Vec::new()) else { return Vec::new() };
    let (name, has_no_winner) =
        (|side| name(language, game, side), game.ending == Some(Ending::CalledOff));
    lines.extend(pairing.interruption.filter(|_| has_no_winner).map(|cause| match cause {
        Interruption::Resigned(side) => say!(language, "cause-resigned", name = name(side)),
        Interruption::Kicked(side) => say!(language, "cause-kicked", name = name(side)),
        Interruption::Awarded(side) => say!(language, "cause-awarded", name = name(side)),
        Interruption::Agreed => say!(language, "cause-agreed"),
        Interruption::RoundOver => say!(language, "cause-round-over"),
        Interruption::Cancelled => say!(language, "cause-cancelled"),
    }));
    let Some(winner) = pairing.goes_on else { return lines };
    lines.extend(has_no_winner.then(|| say!(language, "tournament-goes-on", name = name(winner))));
    lines.extend(pairing.tie_break.map(|reason| {
        let phrase = match reason {
            TieBreak::GotReady => "cause-got-ready",
            TieBreak::MoreHits => "cause-more-hits",
            TieBreak::BetterSeed => "cause-better-seed",
        };
        small(say!(language, phrase))
    }));
    if pairing.best_of.is_some() {
        let ([host, guest], wins) = (Side::BOTH.map(name), pairing.wins);
        lines.push(format!("🏟️ **{host}** {} – {} **{guest}**", wins.host, wins.guest));
        let phrase =
            if pairing.decides_tie { "tournament-wins-tie" } else { "tournament-next-game" };
        lines.push(say!(language, phrase, name = name(winner)));
    }
    lines.extend(
        pairing.is_loser_out.then(|| say!(language, "tournament-out", name = name(winner.other()))),
    );
    lines
}
