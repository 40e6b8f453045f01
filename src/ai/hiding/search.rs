//! One player's shots in one finished game, and the fleet that they were looking for.

use crate::ai::packed_berth::PackedBerth;
use crate::game::{Answer, Berth, Cell, GameState, Side, Size};

/// The moment when a square stopped being a place to hide. Earlier ones sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Closed {
    /// Counted from zero. For a square that stayed open, it is the number of shots.
    shot: usize,
    /// The square was not fired at, but lies beside a sunk ship where ships may not touch.
    by_rule: bool,
}

#[derive(Clone)]
pub struct Search {
    pub(super) size: Size,
    pub(super) fleet: Vec<PackedBerth>,
    shots: usize,
    /// For each shot, whether it was part of the hunt: not next to a hit on a ship still afloat.
    hunting: Vec<bool>,
    squares: Vec<Closed>,
}

impl Search {
    /// `None` unless the game is over and `shooter` fired in it.
    pub fn of(game: &GameState, shooter: Side) -> Option<Self> {
        let (view, reveal) = (game.public(), game.reveal()?);
        let sea = &reveal.seas[shooter.other()];
        let (size, shots) = (sea.size(), view.tally(shooter).shots as usize);
        let mut squares = vec![Closed { shot: shots, by_rule: false }; size.area()];
        let mut close = |at: usize, now: Closed| squares[at] = squares[at].min(now);
        let (mut hunting, mut wounds) = (Vec::new(), Vec::new());
        let turns = view.turns().iter().filter(|turn| turn.shooter == shooter);
        for (shot, fired) in turns.flat_map(|turn| &turn.shots).enumerate() {
            close(size.index(fired.cell), Closed { shot, by_rule: false });
            hunting.push(!wounds.iter().any(|&wound| share_a_side(wound, fired.cell)));
            wounds.extend(fired.answer.is_hit().then_some(fired.cell));
            let sunk = sea.hulls().iter().find(|hull| fired.answer == Answer::Sunk(hull.ship));
            let Some(sunk) = sunk else { continue };
            wounds.retain(|&wound| !sunk.berth.contains(wound));
            if !view.rules().touching() {
                let beside =
                    size.cells().filter(|&cell| sunk.berth.distance(Berth::from(cell)) == 1);
                beside.for_each(|cell| close(size.index(cell), Closed { shot, by_rule: true }));
            }
        }
        (shots > 0).then(|| Self { size, fleet: PackedBerth::fleet(sea), shots, hunting, squares })
    }

    /// How long a ship in this berth would have stayed unhit, as a share of the board's squares. A berth
    /// may be reached while a ship is being finished, or never. That does not show when the hunt would
    /// have reached it, so the hunt is taken to go on at random from then.
    pub(super) fn time_to_reach(&self, berth: PackedBerth) -> f64 {
        let (shot, area) = (self.closed(berth).shot, self.size.area());
        let further = if self.hunting.get(shot) == Some(&true) { 0 } else { area - shot };
        (shot as f64 + further as f64 / (berth.length() + 1) as f64) / area as f64
    }

    pub(super) fn found(&self, ship: PackedBerth) -> bool {
        self.closed(ship).shot < self.shots
    }

    /// The sum, over the shots up to the first hit on `ship`, of each one's chance of hitting a ship
    /// placed at random in one of `berths`. For such a ship it equals [`Self::found`] on average,
    /// however well or badly the player shoots.
    pub(super) fn expected_finds(&self, ship: PackedBerth, berths: &[PackedBerth]) -> f64 {
        let mut counts = vec![[0.0; 2]; self.shots + 1];
        for closed in berths.iter().map(|&berth| self.closed(berth)) {
            counts[closed.shot][usize::from(closed.by_rule)] += 1.0;
        }
        let (mut open, mut expected) = (berths.len() as f64, 0.0);
        for [by_shot, by_rule] in &counts[..self.shots.min(self.closed(ship).shot + 1)] {
            expected += by_shot / open;
            open -= by_shot + by_rule;
        }
        expected
    }

    fn closed(&self, berth: PackedBerth) -> Closed {
        let never = Closed { shot: self.shots, by_rule: false };
        berth.squares().map(|at| self.squares[at]).fold(never, Closed::min)
    }
}

fn share_a_side(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}
