//! A round robin, by the circle method: the best seed stays put, and the others move round by one.

use crate::model::{Seat, Tie};

/// The two best seeds meet last. With an odd number of entrants, each sits one round out.
pub fn rounds(entrants: u8) -> Vec<Vec<Tie>> {
    let mut circle: Vec<_> = (0..entrants.next_multiple_of(2)).collect();
    let tie = |(&one, &other): (&u8, &u8)| {
        Tie::between(Seat(one.min(other)), Some(Seat(one.max(other))).filter(|it| it.0 < entrants))
    };
    let mut rounds = Vec::new();
    for _ in 1..circle.len() {
        let (top, bottom) = circle.split_at(circle.len() / 2);
        rounds.push(top.iter().zip(bottom.iter().rev()).map(tie).collect());
        circle[1..].rotate_right(1);
    }
    rounds
}
