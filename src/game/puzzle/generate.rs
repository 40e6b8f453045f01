//! Making a puzzle: dealing a fleet, giving cells until reasoning finds it, and taking back those that
//! are not needed.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::clues::Clues;
use super::reasoning::{Grade, solve};
use crate::game::{Cell, Fleet, Layout, Misplaced, Preset, RuleOptions, Rules};

/// If so many fleets give no puzzle of the grade that is wanted, the last is taken as it is.
const MOST_DEALS: usize = 200;
const GIVEN: RangeInclusive<usize> = 2..=6;
/// How often a given cell is part of a ship. Those are the better start.
const SHIP_SHARE: f64 = 0.7;

/// A size, its fleet, and the reasoning that a puzzle is to need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub size: u8,
    pub grade: Grade,
    fleet: &'static [u8],
}

impl Kind {
    /// From Monday to Sunday.
    pub const WEEK: [Self; 7] = [
        Self { size: 6, grade: Grade::Easy, fleet: &[3, 2, 2, 1, 1, 1] },
        Self { size: 7, grade: Grade::Easy, fleet: &[4, 3, 2, 2, 1, 1, 1] },
        Self { size: 7, grade: Grade::Medium, fleet: &[4, 3, 2, 2, 1, 1, 1] },
        Self { size: 8, grade: Grade::Medium, fleet: &[4, 3, 3, 2, 2, 1, 1, 1] },
        Self { size: 9, grade: Grade::Medium, fleet: &[4, 3, 3, 2, 2, 2, 1, 1, 1] },
        Self { size: 9, grade: Grade::Hard, fleet: &[4, 3, 3, 2, 2, 2, 1, 1, 1] },
        Self { size: 10, grade: Grade::Hard, fleet: &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1] },
    ];

    /// The week's hardest of this size, if it has any.
    pub fn of_size(size: u8) -> Option<Self> {
        Self::WEEK.into_iter().rfind(|kind| kind.size == size)
    }
}

pub(super) fn generate(
    kind: Kind,
    rng: &mut impl Rng,
) -> Result<(Rules, Fleet, Vec<Cell>), Misplaced> {
    let (size, fleet) = (Some(kind.size), Some(kind.fleet.to_vec()));
    let options = RuleOptions { preset: Preset::Russian, size, fleet, ..RuleOptions::default() };
    let rules = Rules::new(&options).map_err(|_| Misplaced::NoRoom)?;
    let mut deals = 0;
    loop {
        let fleet = Layout::deal(&rules, rng)?.to_fleet(&rules)?;
        let (given, grade) =
            choose_given(&rules, &fleet, kind.grade, rng).ok_or(Misplaced::NoRoom)?;
        deals += 1;
        if (grade == kind.grade && GIVEN.contains(&given.len())) || deals == MOST_DEALS {
            return Ok((rules, fleet, given));
        }
    }
}

/// Cells with which reasoning up to `hardest` finds the fleet, and the grade that it then takes.
fn choose_given(
    rules: &Rules,
    fleet: &Fleet,
    hardest: Grade,
    rng: &mut impl Rng,
) -> Option<(Vec<Cell>, Grade)> {
    let berths: Vec<_> = fleet.ships(rules).map(|(_, berth)| berth).collect();
    let solution: Vec<_> = berths.iter().flat_map(|berth| berth.cells()).collect();
    let attempt = |given: &[Cell]| solve(&Clues::new(rules, &solution, given), hardest);
    let mut given: Vec<Cell> = Vec::new();
    let mut grade = loop {
        let outcome = attempt(&given);
        let open = match outcome.grade {
            Some(grade) if given.len() >= *GIVEN.start() => break grade,
            Some(_) => rules.size().cells().filter(|cell| !given.contains(cell)).collect(),
            None => outcome.undecided,
        };
        // A ship that was given whole could not be sunk.
        let may_give = |cell: &Cell| {
            let mut own = berths.iter().filter(|berth| berth.contains(*cell));
            own.all(|berth| berth.cells().any(|other| other != *cell && !given.contains(&other)))
        };
        let (ships, water): (Vec<_>, Vec<_>) =
            open.into_iter().filter(may_give).partition(|cell| solution.contains(cell));
        let ship = ships.choose(rng).filter(|_| rng.random_bool(SHIP_SHARE));
        given.push(*ship.or(water.choose(rng))?);
    };
    given.shuffle(rng);
    for cell in given.clone() {
        let fewer: Vec<_> = given.iter().copied().filter(|&other| other != cell).collect();
        if fewer.len() >= *GIVEN.start()
            && let Some(needed) = attempt(&fewer).grade
        {
            (given, grade) = (fewer, needed);
        }
    }
    Some((given, grade))
}
