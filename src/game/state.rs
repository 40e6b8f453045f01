//! The state of one game: its rules, its fleets and a log of actions, and how it is stored.

use serde::{Deserialize, Serialize};

use super::{
    Answer, BySide, Cell, Ending, Firing, Fleet, Hits, Illegal, Layout, Phase, PublicView, Reveal,
    Rules, Sea, Shot, Side,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Ready(Side, Fleet),
    Fire(Side, Vec<Cell>),
    Resign(Side),
    TimeOut(Side),
    CallOff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredState", try_from = "StoredState")]
pub struct GameState {
    first: Side,
    pub(super) log: Vec<Action>,
    fleets: BySide<Option<Fleet>>,
    public: PublicView,
}

impl GameState {
    pub fn new(rules: Rules, first: Side) -> Self {
        Self { first, log: Vec::new(), fleets: BySide::default(), public: PublicView::new(rules) }
    }

    /// Plays an action. One that is refused changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        if let Phase::Over(_) = self.public.phase {
            return Err(Illegal::Over);
        }
        self.public.phase = match &action {
            Action::Ready(side, fleet) => self.ready(*side, fleet)?,
            Action::Fire(side, cells) => self.fire(*side, cells)?,
            Action::Resign(side) => self.forfeit(Ending::Resigned { winner: side.other() }),
            Action::TimeOut(side) => self.forfeit(Ending::OutOfTime { winner: side.other() }),
            Action::CallOff => Phase::Over(Ending::CalledOff),
        };
        self.log.push(action);
        Ok(())
    }

    /// Who fires first.
    pub fn first(&self) -> Side {
        self.first
    }

    /// Who ran out of time. While ships are placed, both can. Before the first shot, that ends as
    /// [`Ending::CalledOff`].
    pub fn late(&self) -> BySide<bool> {
        let Some(&Action::TimeOut(late)) = self.log.last() else { return BySide::default() };
        BySide::from_fn(|side| side == late || self.fleets[side].is_none())
    }

    pub fn public(&self) -> &PublicView {
        &self.public
    }

    /// What `side` knows of their own waters: their fleet, or until they are ready their `draft`.
    pub fn own_sea(&self, side: Side, draft: Option<&Layout>) -> Sea {
        match draft.filter(|_| self.fleets[side].is_none()) {
            Some(draft) => self.public.sea(side).with_ships(draft.ships(self.public.rules())),
            None => self.sea_with_fleet(side),
        }
    }

    pub fn reveal(&self) -> Option<Reveal> {
        matches!(self.public.phase, Phase::Over(_))
            .then(|| Reveal { seas: BySide::from_fn(|side| self.sea_with_fleet(side)) })
    }

    fn sea_with_fleet(&self, side: Side) -> Sea {
        let ships = self.fleets[side].iter().flat_map(|fleet| fleet.ships(self.public.rules()));
        self.public.sea(side).with_ships(ships)
    }

    fn ready(&mut self, side: Side, fleet: &Fleet) -> Result<Phase, Illegal> {
        self.public.check_placing(side)?;
        fleet.check(self.public.rules())?;
        self.fleets[side] = Some(fleet.clone());
        Ok(match self.fleets[side.other()] {
            Some(_) => Phase::Battle { to_move: self.first },
            None => Phase::Placing { ready: BySide::from_fn(|each| each == side) },
        })
    }

    fn fire(&mut self, shooter: Side, cells: &[Cell]) -> Result<Phase, Illegal> {
        self.public.check_fire(shooter, cells)?;
        let shot = |index| self.resolve_shot(shooter.other(), cells[index], &cells[..=index]);
        let shots: Vec<_> = (0..cells.len()).map(shot).collect();
        let again = self.public.rules().firing() == Firing::Again
            && shots.iter().any(|shot| shot.answer.is_hit());
        self.public.record_turn(shooter, shots);
        Ok(match self.public.target(shooter).afloat() {
            0 => Phase::Over(Ending::Sunk { winner: shooter }),
            _ if again => Phase::Battle { to_move: shooter },
            _ => Phase::Battle { to_move: shooter.other() },
        })
    }

    /// `called` is this turn's cells up to and including `cell`, which the sea does not show yet.
    fn resolve_shot(&self, owner: Side, cell: Cell, called: &[Cell]) -> Shot {
        let (rules, sea) = (self.public.rules(), self.public.sea(owner));
        let is_struck = |cell| sea.answer(cell).is_some() || called.contains(&cell);
        let mut ships = self.fleets[owner].iter().flat_map(|fleet| fleet.ships(rules));
        let answer = match ships.find(|(_, berth)| berth.contains(cell)) {
            None => Answer::Miss,
            Some((ship, berth)) if berth.cells().all(is_struck) => Answer::Sunk(ship),
            Some((ship, _)) => Answer::Hit((rules.hits() == Hits::Named).then_some(ship)),
        };
        Shot { cell, answer }
    }

    /// A forfeit before the first shot calls the game off, with no winner.
    fn forfeit(&self, ending: Ending) -> Phase {
        Phase::Over(if self.public.turns().is_empty() { Ending::CalledOff } else { ending })
    }
}

/// The stored form of a game, which every later release must open.
///
/// It is the log of actions. Random outcomes are stored as results, never as a seed:
///
/// ```json
/// {"rules": {"size": 5, "fleet": [2], "hits": "named", "touching": true, "firing": "single"},
///  "first": "guest",
///  "log": [{"ready": ["host", ["A1-A2"]]}, {"ready": ["guest", ["C3-D3"]]},
///          {"fire": ["guest", ["B4"]]}, {"resign": "host"}]}
/// ```
#[derive(Serialize, Deserialize)]
struct StoredState {
    rules: Rules,
    first: Side,
    log: Vec<Action>,
}

impl From<GameState> for StoredState {
    fn from(game: GameState) -> Self {
        Self { rules: game.public().rules().clone(), first: game.first(), log: game.log }
    }
}

/// Loading replays the log, so damaged data gives an error and never an impossible game.
impl TryFrom<StoredState> for GameState {
    type Error = Illegal;

    fn try_from(record: StoredState) -> Result<Self, Illegal> {
        let mut game = Self::new(record.rules, record.first);
        record.log.into_iter().try_for_each(|action| game.apply(action))?;
        Ok(game)
    }
}
