//! What the public knows, and what everyone learns at the end.

use super::{BySide, Cell, Firing, Illegal, Phase, Rules, Sea, Shot, Side, Turn};

/// What a spectator knows. It is built from the answers alone, and holds no fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicView {
    rules: Rules,
    pub(super) phase: Phase,
    turns: Vec<Turn>,
    seas: BySide<Sea>,
}

/// Both seas with their fleets shown. Only a finished game gives one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal {
    pub seas: BySide<Sea>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub shots: u32,
    pub hits: u32,
}

impl PublicView {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            phase: Phase::Placing { ready: BySide::default() },
            turns: Vec::new(),
            seas: BySide::from_fn(|_| Sea::new(&rules)),
            rules,
        }
    }

    pub(super) fn record_turn(&mut self, shooter: Side, shots: Vec<Shot>) {
        self.seas[shooter.other()].record_turn(&shots);
        self.turns.push(Turn { shooter, shots });
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The view just before a turn, counted from zero. Past the last turn it is the current view.
    pub fn before(&self, turn: usize) -> Self {
        let Some(next) = self.turns.get(turn) else { return self.clone() };
        let mut view = Self::new(self.rules.clone());
        for Turn { shooter, shots } in &self.turns[..turn] {
            view.record_turn(*shooter, shots.clone());
        }
        Self { phase: Phase::Battle { to_move: next.shooter }, ..view }
    }

    /// Each turn, with its target sea as it was after that turn.
    pub fn history(&self) -> impl Iterator<Item = (&Turn, Sea)> {
        let mut seas = BySide::from_fn(|_| Sea::new(&self.rules));
        self.turns.iter().map(move |turn| {
            let sea = &mut seas[turn.shooter.other()];
            sea.record_turn(&turn.shots);
            (turn, sea.clone())
        })
    }

    /// The sea that `shooter` fires at, after each of their turns.
    pub fn history_of_target(&self, shooter: Side) -> impl Iterator<Item = Sea> {
        let mut sea = Sea::new(&self.rules);
        self.turns.iter().filter(move |turn| turn.shooter == shooter).map(move |turn| {
            sea.record_turn(&turn.shots);
            sea.clone()
        })
    }

    /// The waters that `owner`'s ships lie in.
    pub fn sea(&self, owner: Side) -> &Sea {
        &self.seas[owner]
    }

    /// The waters that `shooter` fires at.
    pub fn target(&self, shooter: Side) -> &Sea {
        self.sea(shooter.other())
    }

    pub fn tally(&self, shooter: Side) -> Tally {
        let turns = self.turns.iter().filter(|turn| turn.shooter == shooter);
        let shots = turns.flat_map(|turn| &turn.shots);
        let hits = shots.clone().filter(|shot| shot.answer.is_hit());
        Tally { shots: shots.count() as u32, hits: hits.count() as u32 }
    }

    /// How many cells `shooter`'s next turn takes.
    pub fn shots_due(&self, shooter: Side) -> usize {
        if self.rules.firing() != Firing::Salvo {
            return 1;
        }
        self.target(shooter).untried().take(self.sea(shooter).afloat()).count()
    }

    pub fn check_turn(&self, shooter: Side) -> Result<(), Illegal> {
        match self.phase {
            Phase::Placing { .. } => Err(Illegal::NotStarted),
            Phase::Battle { to_move } if to_move == shooter => Ok(()),
            Phase::Battle { .. } => Err(Illegal::OutOfTurn),
            Phase::Over(_) => Err(Illegal::Over),
        }
    }

    pub fn check_placing(&self, side: Side) -> Result<(), Illegal> {
        match self.phase {
            Phase::Placing { ready } if !ready[side] => Ok(()),
            Phase::Placing { .. } | Phase::Battle { .. } => Err(Illegal::AlreadyReady),
            Phase::Over(_) => Err(Illegal::Over),
        }
    }

    pub fn check_cell(&self, shooter: Side, cell: Cell) -> Result<(), Illegal> {
        if !self.rules.size().contains(cell) {
            return Err(Illegal::OffBoard(self.rules.size()));
        }
        match self.target(shooter).answer(cell) {
            Some(answer) => Err(Illegal::AlreadyFired(Shot { cell, answer })),
            None => Ok(()),
        }
    }

    /// Shots are validated only here, from public knowledge, so a refusal cannot leak a ship.
    pub(super) fn check_fire(&self, shooter: Side, cells: &[Cell]) -> Result<(), Illegal> {
        self.check_turn(shooter)?;
        for (index, &cell) in cells.iter().enumerate() {
            self.check_cell(shooter, cell)?;
            if cells[..index].contains(&cell) {
                return Err(Illegal::Repeated(cell));
            }
        }
        match self.shots_due(shooter) {
            due if due == cells.len() => Ok(()),
            due => Err(Illegal::ShotCount { due, called: cells.len() }),
        }
    }
}
