//! Who fires in the arena: the computer's levels, and stand-ins for people with habits.

use clap::ValueEnum;
use rand::Rng;

use crate::ai::{self, Habits};
use crate::game::{Cell, Mark, PublicView, Side};
use crate::model::Level;

/// How many games the ambusher plays as density.
const GAMES_BEFORE_AMBUSH: usize = 20;
/// For how many games the switcher keeps a habit.
const GAMES_PER_HABIT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Shooter {
    Cadet,
    Captain,
    Admiral,
    /// The baseline: counts each ship's berths on its own
    Density,
    /// Hunts in reading order
    Sweep,
    /// Hunts in reading order on one colour of a chessboard
    Parity,
    /// Hunts on one colour, from the centre outward
    Centre,
    /// Hunts on one colour, from the edges inward
    Edges,
    /// Centre, edges and parity in turn, for 10 games each
    Switcher,
    /// Works out how admiral will lay out its fleet, and aims there
    Exploiter,
    /// Density for 20 games, and then exploiter
    Ambusher,
}

impl Shooter {
    pub fn can_exploit(self) -> bool {
        matches!(self, Self::Exploiter | Self::Ambusher)
    }

    /// Who fires in this game of a run, counted from zero.
    pub fn in_game(self, game: usize) -> Self {
        match self {
            Self::Ambusher if game < GAMES_BEFORE_AMBUSH => Self::Density,
            Self::Switcher => [Self::Centre, Self::Edges, Self::Parity][game / GAMES_PER_HABIT % 3],
            shooter => shooter,
        }
    }

    /// One whole turn as the host.
    pub fn aim(self, view: &PublicView, habits: &Habits, rng: &mut impl Rng) -> Vec<Cell> {
        let last = view.rules().size().get() - 1;
        let colour = |cell: Cell| (cell.row() + cell.column()) % 2;
        let ring =
            |cell: Cell| cell.row().min(cell.column()).min(last - cell.row().max(cell.column()));
        match self {
            Self::Cadet => ai::choose(Level::Cadet, view, Side::Host, habits, rng),
            Self::Captain => ai::choose(Level::Captain, view, Side::Host, habits, rng),
            Self::Admiral | Self::Exploiter | Self::Ambusher => {
                ai::choose(Level::Admiral, view, Side::Host, habits, rng)
            }
            Self::Density => ai::choose_by_density(view, Side::Host, rng),
            Self::Sweep => in_order(view, |_| (0, 0), rng),
            Self::Parity => in_order(view, |cell| (colour(cell), 0), rng),
            Self::Centre | Self::Switcher => {
                in_order(view, |cell| (colour(cell), last - ring(cell)), rng)
            }
            Self::Edges => in_order(view, |cell| (colour(cell), ring(cell)), rng),
        }
    }
}

/// Hunts by rising `rank` and then in reading order, and finishes a damaged ship by density.
fn in_order(view: &PublicView, rank: impl Fn(Cell) -> (u8, u8), rng: &mut impl Rng) -> Vec<Cell> {
    let sea = view.target(Side::Host);
    if sea.has_wounded_ship() {
        return ai::choose_by_density(view, Side::Host, rng);
    }
    let mut cells: Vec<_> = sea.untried().collect();
    cells.sort_by_cached_key(|&cell| (sea.mark(cell) == Mark::Clear, rank(cell)));
    cells.truncate(view.shots_due(Side::Host));
    cells
}
