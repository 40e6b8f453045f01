//! Rates a player's skill and luck, by comparing each shot with the best one given what they knew.

use super::belief::{Belief, Effort, NEGLIGIBLE};
use super::candidates::Candidates;
use super::habits::Habits;
use crate::game::{Cell, Grid, PublicView, Shot, Side};

/// The work for a whole game, which its turns share.
const EFFORT: Effort = Effort { assignments: 6_000, updates: 40_000_000 };
const MOST_ASSIGNMENTS: usize = 64;
/// The least shares of the best chance for [`Grade::Best`] and [`Grade::Good`]. They are lenient,
/// since the likeliest cell is not always the best shot.
const BEST_SHARE: f64 = 0.85;
const GOOD_SHARE: f64 = 0.6;
/// A shot whose chance is this far below the best is a blunder.
const BLUNDER_LOSS: f64 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// From 0 to 1. It is 0 when no shot was fired.
    pub skill: f64,
    pub hits: u32,
    /// Luck is `hits` minus this.
    pub expected_hits: f64,
    /// The standard deviation of luck.
    pub luck_spread: f64,
    /// One for each shot, in order.
    pub grades: Vec<Grade>,
    /// There is none when every shot was good or better.
    pub costliest: Option<Costliest>,
    /// There is none when no shot was fired.
    pub finest: Option<Finest>,
}

/// A player's best shot: of their best-chosen hits, the one that was least likely to hit. Without any
/// hit, it is the miss that had the best chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finest {
    pub shot: Shot,
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Weak,
    /// Far worse than another shot, or at a cell where no ship could be.
    Blunder,
}

/// The shot that gave up the most chance of a hit.
#[derive(Clone, Debug, PartialEq)]
pub struct Costliest {
    /// An index into [`PublicView::turns`].
    pub turn: usize,
    pub cell: Cell,
    pub chance: f64,
    /// The likeliest cell that the turn did not fire at.
    pub best: Cell,
    pub best_chance: f64,
    /// The chance of a hit on each cell before that turn.
    pub chances: Grid<f64>,
}

/// Assumes that all layouts that fit the answers are equally likely.
pub fn review(view: &PublicView, shooter: Side) -> Review {
    let size = view.rules().size();
    let turns = || view.turns().iter().enumerate().filter(|(_, turn)| turn.shooter == shooter);
    let count = turns().count().max(1);
    let assignments = (EFFORT.assignments / count).min(MOST_ASSIGNMENTS);
    let effort = Effort { assignments, updates: EFFORT.updates / count };

    let mut fired: Vec<Shot> = Vec::new();
    let (mut grades, mut shot_chances) = (Vec::new(), Vec::new());
    let mut costliest: Option<Costliest> = None;
    let (mut score, mut expected_hits, mut variance) = (0.0, 0.0, 0.0);
    for (index, turn) in turns() {
        let candidates = Candidates::new(view.rules(), fired.iter().copied());
        let by_square = Belief::new(&candidates, &Habits::none(), effort).chances(&candidates);
        let mut chances = Grid::filled(size, 0.0);
        size.cells().for_each(|cell| chances[cell] = by_square[size.index(cell)]);

        let is_called = |cell: &Cell| turn.shots.iter().any(|shot| shot.cell == *cell);
        let mut passed_over: Vec<_> = size.cells().filter(|cell| !is_called(cell)).collect();
        passed_over.sort_by(|&one, &other| chances[other].total_cmp(&chances[one]));
        for &Shot { cell, .. } in &turn.shots {
            let chance = chances[cell];
            // A salvo's worst shot is compared with the best cell left out, its second worst with
            // the second best, and so on.
            let is_worse = |shot: &&Shot| (chances[shot.cell], shot.cell) < (chance, cell);
            let rank = turn.shots.iter().filter(is_worse).count();
            let best = passed_over.get(rank).copied().unwrap_or(cell);
            let best_chance = chances[best];

            let share = if best_chance < NEGLIGIBLE { 1.0 } else { chance / best_chance };
            score += (share / BEST_SHARE).min(1.0);
            expected_hits += chance;
            shot_chances.push(chance);
            variance += chance * (1.0 - chance);
            grades.push(match share {
                BEST_SHARE.. => Grade::Best,
                GOOD_SHARE.. => Grade::Good,
                _ if chance < NEGLIGIBLE || best_chance - chance >= BLUNDER_LOSS => Grade::Blunder,
                _ => Grade::Weak,
            });

            let worst = costliest.as_ref().map_or(0.0, |shot| shot.best_chance - shot.chance);
            if share < GOOD_SHARE && rank == 0 && best_chance - chance > worst {
                let chances = chances.clone();
                costliest =
                    Some(Costliest { turn: index, cell, chance, best, best_chance, chances });
            }
        }
        fired.extend(&turn.shots);
    }
    let skill = score / grades.len().max(1) as f64;
    let hits = view.tally(shooter).hits;
    let finest = finest(&fired, &shot_chances, &grades);
    Review { skill, hits, expected_hits, luck_spread: variance.sqrt(), grades, costliest, finest }
}

fn finest(shots: &[Shot], chances: &[f64], grades: &[Grade]) -> Option<Finest> {
    let all = shots.iter().zip(chances).map(|(&shot, &chance)| Finest { shot, chance });
    let by_chance = |one: &Finest, other: &Finest| one.chance.total_cmp(&other.chance);
    let hits = all.clone().zip(grades).filter(|(it, _)| it.shot.answer.is_hit());
    let best_hit = hits.min_by(|one, other| one.1.cmp(other.1).then(by_chance(&one.0, &other.0)));
    best_hit.map(|(finest, _)| finest).or_else(|| all.max_by(by_chance))
}
