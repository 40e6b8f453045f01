//! A knockout. The best seeds get the byes, and meet as late as can be.

use crate::model::{Seat, Tie};

pub fn rounds(entrants: u8) -> Vec<Vec<Tie>> {
    let width = entrants.max(2).next_power_of_two();
    let mut order = vec![0];
    while order.len() < usize::from(width) {
        let last = 2 * order.len() as u8 - 1;
        order = order.into_iter().flat_map(|seat| [seat, last - seat]).collect();
    }
    let tie =
        |pair: &[u8]| Tie::between(Seat(pair[0]), (pair[1] < entrants).then_some(Seat(pair[1])));
    let later = (2..=width.ilog2()).map(|round| vec![Tie::default(); usize::from(width >> round)]);
    [order.chunks(2).map(tie).collect()].into_iter().chain(later).collect()
}

/// The winners of ties `2n` and `2n + 1` meet in tie `n` of the next round.
pub fn carry_winners(rounds: &mut [Vec<Tie>], round: usize) {
    let [ties, next_ties, ..] = &mut rounds[round..] else { return };
    for (pair, next) in ties.as_chunks::<2>().0.iter().zip(next_ties) {
        next.seats = pair.map(|tie| tie.winner);
    }
}
