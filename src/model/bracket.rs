//! The pairings of a knockout. The best seeds get the byes, and meet as late as can be.

use serde::{Deserialize, Serialize};

use super::GameId;

/// An entrant's place in the seeding, from 0 for the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bracket {
    rounds: Vec<Vec<Tie>>,
    /// Entrants who have left. Each loses by walkover as soon as they have an opponent.
    withdrawn: Vec<Seat>,
}

/// One pairing in the bracket, not a draw. An empty seat is a bye in the first round, and undecided
/// in any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tie {
    pub seats: [Option<Seat>; 2],
    pub game: Option<GameId>,
    pub winner: Option<Seat>,
}

/// A tie that is waiting for its game.
pub struct DueTie<'a> {
    pub better: Seat,
    pub other: Seat,
    pub rounds_left: u32,
    pub game: &'a mut Option<GameId>,
}

impl Bracket {
    pub fn new(entrants: u8) -> Self {
        let width = entrants.max(2).next_power_of_two();
        let mut order = vec![0];
        while order.len() < usize::from(width) {
            let last = 2 * order.len() as u8 - 1;
            order = order.into_iter().flat_map(|seat| [seat, last - seat]).collect();
        }
        let seat = |seat| (seat < entrants).then_some(Seat(seat));
        let first = order
            .chunks(2)
            .map(|pair| Tie { seats: [seat(pair[0]), seat(pair[1])], ..Tie::default() });
        let later =
            (2..=width.ilog2()).map(|round| vec![Tie::default(); usize::from(width >> round)]);
        let rounds = [first.collect()].into_iter().chain(later).collect();
        let mut bracket = Self { rounds, withdrawn: Vec::new() };
        bracket.advance_winners();
        bracket
    }

    pub fn rounds(&self) -> &[Vec<Tie>] {
        &self.rounds
    }

    pub fn champion(&self) -> Option<Seat> {
        self.rounds.last()?.first()?.winner
    }

    /// The games that are being played, and by whom.
    pub fn games(&self) -> impl Iterator<Item = (GameId, [Option<Seat>; 2])> {
        let undecided = self.rounds.iter().flatten().filter(|tie| tie.winner.is_none());
        undecided.filter_map(|tie| Some((tie.game?, tie.seats)))
    }

    pub fn is_still_in(&self, seat: Seat) -> bool {
        let lost = |tie: &Tie| {
            tie.seats.contains(&Some(seat)) && tie.winner.is_some_and(|winner| winner != seat)
        };
        !self.withdrawn.contains(&seat) && !self.rounds.iter().flatten().any(lost)
    }

    pub fn due(&mut self) -> impl Iterator<Item = DueTie<'_>> {
        let rounds = self.rounds.iter_mut().rev().zip(0..);
        let ties = rounds.flat_map(|(ties, left)| ties.iter_mut().map(move |tie| (tie, left)));
        ties.filter_map(|(tie, rounds_left)| {
            let Tie { seats: [Some(one), Some(other)], game: None, winner: None } = *tie else {
                return None;
            };
            let (better, other) = (one.min(other), one.max(other));
            Some(DueTie { better, other, rounds_left, game: &mut tie.game })
        })
    }

    /// Records a game's result.
    pub fn decide(&mut self, game: GameId, better_goes_on: bool) {
        if let Some(tie) = self.rounds.iter_mut().flatten().find(|tie| tie.game == Some(game)) {
            let seats = tie.seats.into_iter().flatten();
            tie.winner = tie.winner.or(if better_goes_on { seats.min() } else { seats.max() });
        }
        self.advance_winners();
    }

    /// If the entrant is in a game, its result must still be recorded with [`Self::decide`].
    pub fn withdraw(&mut self, seat: Seat) {
        self.withdrawn.push(seat);
        self.advance_winners();
    }

    /// Gives byes and walkovers, and carries every winner into the next round.
    fn advance_winners(&mut self) {
        for round in 0..self.rounds.len() {
            for index in 0..self.rounds[round].len() {
                let tie = &mut self.rounds[round][index];
                let out = |seat: &Seat| self.withdrawn.contains(seat);
                let walkover = match tie.seats {
                    [Some(alone), None] if round == 0 => Some(alone),
                    [Some(one), Some(other)]
                        if tie.game.is_none() && (out(&one) || out(&other)) =>
                    {
                        [one, other].into_iter().min_by_key(|seat| (out(seat), *seat))
                    }
                    _ => None,
                };
                tie.winner = tie.winner.or(walkover);
                let winner = tie.winner;
                let next_round = self.rounds.get_mut(round + 1);
                if let Some(next) = next_round.and_then(|ties| ties.get_mut(index / 2)) {
                    next.seats[index % 2] = winner;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::game::fixtures::rng;

    #[test]
    fn of_five_the_best_three_get_byes() {
        let mut bracket = Bracket::new(5);
        let due: Vec<_> =
            bracket.due().map(|due| (due.better.0, due.other.0, due.rounds_left)).collect();
        assert_eq!(due, [(1, 2, 1), (3, 4, 2)]);
    }

    #[test]
    fn every_size_ends_with_a_champion_who_is_still_in_if_anyone_is() {
        let rng = &mut rng(1);
        for (entrants, leaving) in (2..=64).flat_map(|entrants| [(entrants, 0.0), (entrants, 0.4)])
        {
            let (mut bracket, mut games) = (Bracket::new(entrants), 0);
            while bracket.champion().is_none() {
                for due in bracket.due() {
                    games += 1;
                    *due.game = Some(GameId(games));
                }
                let (game, seats) =
                    bracket.games().next().expect("a tournament without a champion has a game");
                assert!(seats.iter().flatten().all(|&seat| bracket.is_still_in(seat)));
                bracket.decide(game, rng.random());
                let seat = Seat(rng.random_range(0..entrants));
                if rng.random_bool(leaving)
                    && !bracket.games().any(|(_, seats)| seats.contains(&Some(seat)))
                {
                    bracket.withdraw(seat);
                }
            }
            let left: Vec<_> =
                (0..entrants).map(Seat).filter(|&seat| bracket.is_still_in(seat)).collect();
            assert!(left.is_empty() || left == [bracket.champion().unwrap()]);
            assert!(leaving > 0.0 || games == i64::from(entrants) - 1);
        }
    }
}
