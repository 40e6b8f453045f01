//! Who meets whom in a tournament, and who wins it.

mod knockout;
mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use standings::{Line, standings};

use crate::game::Side;
use crate::model::{Bracket, Format, GameId, Seat, Tie};

/// The entrants whose tie has just been settled without a game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Unplayed {
    pub byes: Vec<Seat>,
    /// Their opponent has left.
    pub walkovers: Vec<Seat>,
}

/// The bracket of two or more entrants, before [`advance`] has given its byes.
pub fn draw(format: Format, entrants: u8) -> Bracket {
    let rounds = match format {
        Format::Knockout => knockout::rounds(entrants),
        Format::RoundRobin => round_robin::rounds(entrants),
        Format::Swiss => {
            Vec::from_iter(swiss::pair((0..entrants).map(|it| (Seat(it), 0)).collect(), &[]))
        }
    };
    Bracket { format, rounds, withdrawn: Vec::new(), first: None }
}

/// The ties that are waiting for a game, as a round and an index in it. Each entrant plays their
/// ties in order, and so has one game at a time.
pub fn due(bracket: &Bracket) -> Vec<(usize, usize)> {
    let is_due = |&(round, index): &(usize, usize)| {
        let tie = &bracket.rounds[round][index];
        let is_free =
            |seat: Option<Seat>| seat.is_some_and(|seat| has_reached(bracket, seat, round));
        tie.game.is_none() && tie.winner.is_none() && tie.seats.into_iter().all(is_free)
    };
    let rounds = bracket.rounds.iter().enumerate();
    rounds
        .flat_map(|(round, ties)| (0..ties.len()).map(move |index| (round, index)))
        .filter(is_due)
        .collect()
}

/// Gives a game to a side, and returns its tie. That is decided once the side has `wins_needed`, or
/// if its opponent has left.
pub fn record_game(
    bracket: &mut Bracket,
    game: GameId,
    winner: Side,
    wins_needed: u8,
) -> Option<Tie> {
    let withdrawn = bracket.withdrawn.clone();
    let tie = bracket.tie_of_game(game)?;
    let seats = tie.sides()?;
    tie.wins[winner] += 1;
    match tie.wins[winner] >= wins_needed || withdrawn.contains(&seats[winner.other()]) {
        true => tie.winner = Some(seats[winner]),
        false => tie.game = None,
    }
    Some(*tie)
}

/// Settles all that takes no game: byes, walkovers, the next round's pairs, and the champion.
pub fn advance(bracket: &mut Bracket) -> Unplayed {
    let (mut unplayed, mut round) = (Unplayed::default(), 0);
    while round < bracket.rounds.len() {
        for index in 0..bracket.rounds[round].len() {
            settle_without_a_game(bracket, (round, index), &mut unplayed);
        }
        match bracket.format {
            Format::Knockout => knockout::carry_winners(&mut bracket.rounds, round),
            Format::RoundRobin => {}
            Format::Swiss => bracket.rounds.extend(swiss::next_round(bracket)),
        }
        round += 1;
    }
    if bracket.format != Format::Knockout && bracket.ties().all(|tie| tie.winner.is_some()) {
        bracket.first = standings(bracket).first().map(|line| line.seat);
    }
    unplayed
}

fn settle_without_a_game(
    bracket: &mut Bracket,
    (round, index): (usize, usize),
    unplayed: &mut Unplayed,
) {
    let (tie, has_left) = (bracket.rounds[round][index], |seat| bracket.withdrawn.contains(&seat));
    let (winner, list) = match tie.seats {
        _ if tie.game.is_some() || tie.winner.is_some() => return,
        [Some(alone), None] if round == 0 || bracket.format != Format::Knockout => {
            (alone, &mut unplayed.byes)
        }
        [Some(one), Some(other)] if has_left(one) || has_left(other) => {
            (std::cmp::min_by_key(one, other, |&it| (has_left(it), it)), &mut unplayed.walkovers)
        }
        _ => return,
    };
    if has_left(winner) || has_reached(bracket, winner, round) {
        list.extend((!has_left(winner)).then_some(winner));
        bracket.rounds[round][index].winner = Some(winner);
    }
}

fn has_reached(bracket: &Bracket, seat: Seat, round: usize) -> bool {
    bracket.rounds[..round].iter().flatten().all(|tie| tie.winner.is_some() || !tie.has(seat))
}
