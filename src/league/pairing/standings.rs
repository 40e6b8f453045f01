//! The standings of a round robin or a Swiss.

use std::cmp::Reverse;

use crate::model::{Bracket, Format, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub seat: Seat,
    /// In ties. In a Swiss a bye is one.
    pub wins: u32,
    pub losses: u32,
    pub has_left: bool,
}

/// By wins, with those who have left last. A round robin then goes by the ties among those who are
/// level, and the wins of the opponents beaten (Sonneborn–Berger). A Swiss goes by the wins of all
/// opponents (Buchholz), and the ties among those who are level. Last comes the seed.
pub fn standings(bracket: &Bracket) -> Vec<Line> {
    let is_swiss = bracket.format == Format::Swiss;
    // Each decided tie of a seat: the opponent, and whether it was won.
    let results = |seat| {
        let decided = bracket.ties().filter(move |tie| tie.has(seat) && tie.winner.is_some());
        let all = decided.map(move |tie| (tie.opponent_of(seat), tie.winner == Some(seat)));
        all.filter(|(opponent, _)| is_swiss || opponent.is_some())
    };
    let line = |seat| {
        let count = |won| results(seat).filter(|result| result.1 == won).count() as u32;
        Line {
            seat,
            wins: count(true),
            losses: count(false),
            has_left: bracket.withdrawn.contains(&seat),
        }
    };
    let by_seat: Vec<_> = bracket.seats().map(line).collect();
    let mut lines = by_seat.clone();
    lines.sort_by_cached_key(|line| {
        let (mut of_all, mut of_beaten, mut among_level) = (0, 0, 0);
        for (opponent, won) in results(line.seat) {
            let Some(opponent) = opponent.and_then(|it| by_seat.get(usize::from(it.0))) else {
                continue;
            };
            of_all += opponent.wins;
            of_beaten += if won { opponent.wins } else { 0 };
            among_level += u32::from(won && opponent.wins == line.wins && !opponent.has_left);
        }
        let tie_breaks = if is_swiss { (of_all, among_level) } else { (among_level, of_beaten) };
        (line.has_left, Reverse((line.wins, tie_breaks)), line.seat)
    });
    lines
}
