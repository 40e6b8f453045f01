//! A Swiss: each round pairs those with the same number of wins, and no two meet twice.

use std::cmp::Reverse;

use super::standings;
use crate::model::{Bracket, Seat, Tie};

/// An entrant, and their wins.
type Player = (Seat, u32);

/// There is none while a tie is open, after the last round, or if it would repeat a pairing or a bye.
pub fn next_round(bracket: &Bracket) -> Option<Vec<Tie>> {
    if bracket.rounds.len() >= bracket.round_count()
        || bracket.ties().any(|tie| tie.winner.is_none())
    {
        return None;
    }
    let left = standings(bracket).into_iter().filter(|line| !line.has_left);
    let players: Vec<_> = left.map(|line| (line.seat, line.wins)).collect();
    (players.len() > 1).then(|| pair(players, &bracket.rounds.concat()))?
}

/// The bye goes to the lowest player who has had none, and without whom the rest can be paired.
pub fn pair(mut players: Vec<Player>, earlier: &[Tie]) -> Option<Vec<Tie>> {
    players.sort_by_key(|&(seat, wins)| (Reverse(wins), seat));
    if players.len().is_multiple_of(2) {
        return pair_all(&players, earlier);
    }
    let has_had_bye = |seat| earlier.iter().any(|tie| tie.seats == [Some(seat), None]);
    (0..players.len()).rev().filter(|&at| !has_had_bye(players[at].0)).find_map(|at| {
        let ties = pair_all(&without(&players, at), earlier)?;
        Some([ties, vec![Tie::between(players[at].0, None)]].concat())
    })
}

/// Among those who are level, the upper half meets the lower. The search is short: nobody has met more
/// than five others, so any twelve players can be paired, and only the last few choices are ever undone.
fn pair_all(players: &[Player], earlier: &[Tie]) -> Option<Vec<Tie>> {
    let Some((&(first, wins), rest)) = players.split_first() else { return Some(Vec::new()) };
    let level = rest.iter().take_while(|other| other.1 == wins).count();
    let middle = level.saturating_sub(1) / 2;
    let choices = (middle..level).chain((0..middle).rev()).chain(level..rest.len());
    let is_new = |&at: &usize| earlier.iter().all(|tie| tie.opponent_of(first) != Some(rest[at].0));
    choices.filter(is_new).find_map(|at| {
        let ties = pair_all(&without(rest, at), earlier)?;
        Some([vec![Tie::between(first, Some(rest[at].0))], ties].concat())
    })
}

fn without(players: &[Player], at: usize) -> Vec<Player> {
    [&players[..at], &players[at + 1..]].concat()
}
