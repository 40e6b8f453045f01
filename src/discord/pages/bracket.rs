//! The picture of a knockout, and its alt text.

use super::names::drawable_name;
use super::tournament_rounds::round_name;
use super::{Page, escaping, seas};
use crate::game::BySide;
use crate::model::{Bracket, Seat, Tie, Tournament};
use crate::phrases::{Language, say};
use crate::render::{self, BracketEntrant, BracketRound, BracketTie, Fate};

/// More would make the picture too tall to read on a phone. An earlier round is shown alone, while it lasts.
const ROUNDS_SHOWN: usize = 4;

pub fn with_picture(
    page: Page,
    language: Language,
    tournament: &Tournament,
    bracket: &Bracket,
) -> Page {
    let (present, last_few) =
        (bracket.present_round(), bracket.rounds.len().saturating_sub(ROUNDS_SHOWN));
    let shown =
        if present < last_few { present..present + 1 } else { last_few..bracket.rounds.len() };
    let drawing = Drawing { language, tournament, bracket };
    let rounds: Vec<_> = shown.map(|round| drawing.round(round)).collect();
    let champion = bracket.champion().map(|seat| drawing.name(seat));
    let png = render::bracket(&tournament.record.name, champion.as_deref(), &rounds);

    let pair = |tie: &BracketTie| format!("{} – {}", tie.entrants[0].name, tie.entrants[1].name);
    let round = |it: &BracketRound| {
        format!("{}: {}.", it.label, it.ties.iter().map(pair).collect::<Vec<_>>().join(", "))
    };
    let status = rounds.iter().map(round).collect::<Vec<_>>().join(" ");
    page.picture(
        "bracket.png",
        png,
        escaping::cut(&say!(language, "tournament-alt", status), seas::ALT_TEXT_LIMIT),
    )
}

struct Drawing<'a> {
    language: Language,
    tournament: &'a Tournament,
    bracket: &'a Bracket,
}

impl Drawing<'_> {
    /// Byes are left out, since those players are in the next round.
    fn round(&self, round: usize) -> BracketRound {
        let ties = self.bracket.rounds[round]
            .iter()
            .enumerate()
            .filter(|(_, tie)| round > 0 || tie.sides().is_some());
        let ties = ties.map(|(index, tie)| BracketTie {
            number: self.number(round, index),
            entrants: [0, 1].map(|place| self.entrant(tie, (round, index), place)),
            score: score(tie).filter(|_| self.tournament.record.best_of.is_some()),
            is_playing: tie.game_in_play().is_some(),
        });
        BracketRound { label: round_name(self.language, self.bracket, round), ties: ties.collect() }
    }

    /// Ties are numbered from the first round on, without the byes.
    fn number(&self, round: usize, index: usize) -> usize {
        let before: usize = self.bracket.rounds[..round].iter().map(Vec::len).sum();
        let byes =
            self.bracket.rounds[0].iter().take(before + index).filter(|tie| tie.sides().is_none());
        before + index + 1 - byes.count()
    }

    fn entrant(&self, tie: &Tie, (round, index): (usize, usize), place: usize) -> BracketEntrant {
        let Some(seat) = tie.seats[place] else {
            let number = self.number(round.saturating_sub(1), 2 * index + place);
            return BracketEntrant {
                name: say!(self.language, "tournament-winner-of", number),
                fate: Fate::Unknown,
            };
        };
        let fate = match tie.winner {
            Some(winner) if winner == seat => Fate::Won,
            None if self.bracket.is_still_in(seat) => Fate::Undecided,
            _ => Fate::Out,
        };
        BracketEntrant { name: self.name(seat), fate }
    }

    fn name(&self, seat: Seat) -> String {
        let name = self.tournament.entrant(seat).and_then(|entrant| entrant.name.as_ref());
        name.map_or_else(|| say!(self.language, "unnamed"), drawable_name)
    }
}

/// In the order of the tie's seats.
fn score(tie: &Tie) -> Option<[u8; 2]> {
    let BySide { host, guest } = tie.game.map(|_| tie.wins)?;
    Some(if tie.seats[0] == Some(tie.sides()?.host) { [host, guest] } else { [guest, host] })
}
