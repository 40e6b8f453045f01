//! The puzzle: a hidden fleet that can be found by reasoning from how many ship cells each row and
//! column has.

mod clues;
mod generate;
mod reasoning;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use clues::{Clues, Count};
pub use generate::Kind;
pub use reasoning::Grade;
pub use view::PuzzleView;

use super::{Answer, Berth, Cell, Fleet, Illegal, Misplaced, Rules, Shot};

/// A puzzle with its solution. What a solver may see of it is a [`PuzzleView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Puzzle {
    rules: Rules,
    fleet: Fleet,
    /// The cells that are shown from the start. They are never all of a ship.
    given: Vec<Cell>,
}

#[derive(Deserialize)]
struct Stored {
    rules: Rules,
    fleet: Fleet,
    given: Vec<Cell>,
}

impl TryFrom<Stored> for Puzzle {
    type Error = Misplaced;

    fn try_from(Stored { rules, fleet, given }: Stored) -> Result<Self, Misplaced> {
        fleet.check(&rules)?;
        let is_on_board = given.iter().all(|&cell| rules.size().contains(cell));
        is_on_board.then_some(Self { rules, fleet, given }).ok_or(Misplaced::Incomplete)
    }
}

impl Puzzle {
    pub fn generate(kind: Kind, rng: &mut impl rand::Rng) -> Result<Self, Misplaced> {
        let (rules, fleet, given) = generate::generate(kind, rng)?;
        Ok(Self { rules, fleet, given })
    }

    pub fn clues(&self) -> Clues {
        Clues::new(&self.rules, &self.solution(), &self.given)
    }

    /// The hardest reasoning that it needs, if reasoning solves it.
    pub fn grade(&self) -> Option<Grade> {
        reasoning::solve(&self.clues(), Grade::Hard).grade
    }

    /// Every ship cell, in reading order.
    pub fn solution(&self) -> Vec<Cell> {
        let mut cells: Vec<_> = self.berths().flat_map(Berth::cells).collect();
        cells.sort_unstable();
        cells
    }

    /// The puzzle after these shots.
    pub fn view(&self, shots: &[Cell]) -> Result<PuzzleView, Illegal> {
        let mut view = PuzzleView::new(self.clues());
        for &cell in shots {
            view.check_shot(cell)?;
            view.record(Shot { cell, answer: self.answer(&view, cell) });
        }
        Ok(view)
    }

    /// The puzzle with its ships shown, for when its day is over.
    pub fn reveal(&self) -> PuzzleView {
        PuzzleView::revealed(self.clues(), self.fleet.ships(&self.rules))
    }

    /// Ships of one length sink in the order of their numbers, so that a name tells nothing more.
    fn answer(&self, view: &PuzzleView, cell: Cell) -> Answer {
        let Some(berth) = self.berths().find(|berth| berth.contains(cell)) else {
            return Answer::Miss;
        };
        let is_whole = berth.cells().all(|it| it == cell || view.sea().answer(it).is_some());
        let mut afloat =
            self.rules.ships_of_length(berth.length()).filter(|&it| !view.sea().has_sunk(it));
        afloat.next().filter(|_| is_whole).map_or(Answer::Hit(None), Answer::Sunk)
    }

    fn berths(&self) -> impl Iterator<Item = Berth> {
        self.fleet.ships(&self.rules).map(|(_, berth)| berth)
    }
}
