//! The rules a second time, as plainly as they can be put: lists of squares, searched afresh for
//! every question. It shares no logic with the game that it is compared with.

/// A row and a column.
pub type Square = (i32, i32);
/// The squares of each ship.
pub type Ships = Vec<Vec<Square>>;

pub struct House {
    pub width: i32,
    pub lengths: Vec<usize>,
    pub may_touch: bool,
    pub names_hits: bool,
    pub salvo: bool,
    pub again_after_hit: bool,
}

#[derive(Debug, PartialEq)]
pub enum Call {
    Miss,
    Hit(Option<usize>),
    Sunk(usize),
}

#[derive(Debug, PartialEq)]
pub enum Foul {
    Over,
    AlreadyReady,
    BadFleet,
    NotStarted,
    NotYourTurn,
    WrongCount,
    OffBoard,
    FiredBefore(Square),
    Repeated(Square),
}

/// Players are 0 and 1.
pub struct Naive {
    pub house: House,
    pub fleets: [Option<Ships>; 2],
    pub fired: [Vec<Square>; 2],
    pub to_move: usize,
    pub is_over: bool,
    pub winner: Option<usize>,
}

impl House {
    fn has(&self, (row, column): Square) -> bool {
        row >= 0 && column >= 0 && row < self.width && column < self.width
    }

    pub fn allows(&self, ships: &Ships) -> bool {
        let reach = if self.may_touch { 0 } else { 1 };
        let near =
            |a: &Square, b: &Square| (a.0 - b.0).abs() <= reach && (a.1 - b.1).abs() <= reach;
        let crowds = |one: usize, other: usize| {
            ships[one].iter().any(|a| ships[other].iter().any(|b| near(a, b)))
        };
        ships.iter().map(Vec::len).eq(self.lengths.iter().copied())
            && ships.iter().flatten().all(|&square| self.has(square))
            && (0..ships.len()).all(|one| (0..one).all(|other| !crowds(one, other)))
    }
}

impl Naive {
    pub fn new(house: House, first: usize) -> Self {
        let (fleets, fired) = Default::default();
        Self { house, fleets, fired, to_move: first, is_over: false, winner: None }
    }

    pub fn has_started(&self) -> bool {
        self.fleets.iter().all(Option::is_some)
    }

    pub fn afloat(&self, owner: usize) -> usize {
        let is_afloat =
            |ship: &&Vec<Square>| ship.iter().any(|s| !self.fired[1 - owner].contains(s));
        self.fleets[owner].iter().flatten().filter(is_afloat).count()
    }

    pub fn shots_due(&self, player: usize) -> usize {
        let left = (self.house.width * self.house.width) as usize - self.fired[player].len();
        if self.house.salvo { self.afloat(player).min(left) } else { 1 }
    }

    /// A refusal lists every rule that is broken.
    pub fn ready(&mut self, player: usize, ships: Ships) -> Result<(), Vec<Foul>> {
        refuse([
            (self.is_over, Foul::Over),
            (self.fleets[player].is_some(), Foul::AlreadyReady),
            (!self.house.allows(&ships), Foul::BadFleet),
        ])?;
        self.fleets[player] = Some(ships);
        Ok(())
    }

    pub fn fire(&mut self, player: usize, squares: &[Square]) -> Result<Vec<Call>, Vec<Foul>> {
        refuse([(self.is_over, Foul::Over)])?;
        refuse([(!self.has_started(), Foul::NotStarted)])?;
        refuse([(player != self.to_move, Foul::NotYourTurn)])?;
        let mut fouls = vec![(squares.len() != self.shots_due(player), Foul::WrongCount)];
        for (index, &square) in squares.iter().enumerate() {
            fouls.push((!self.house.has(square), Foul::OffBoard));
            fouls.push((self.fired[player].contains(&square), Foul::FiredBefore(square)));
            fouls.push((squares[..index].contains(&square), Foul::Repeated(square)));
        }
        refuse(fouls)?;

        let calls: Vec<_> = squares.iter().map(|&square| self.shoot(player, square)).collect();
        if self.afloat(1 - player) == 0 {
            self.is_over = true;
            self.winner = Some(player);
        } else if !self.house.again_after_hit || calls == [Call::Miss] {
            self.to_move = 1 - player;
        }
        Ok(calls)
    }

    fn shoot(&mut self, player: usize, square: Square) -> Call {
        self.fired[player].push(square);
        for (index, ship) in self.fleets[1 - player].iter().flatten().enumerate() {
            if ship.contains(&square) {
                return match ship.iter().all(|square| self.fired[player].contains(square)) {
                    true => Call::Sunk(index),
                    false => Call::Hit(self.house.names_hits.then_some(index)),
                };
            }
        }
        Call::Miss
    }

    /// Before the first shot, or with no loser, a game counts for nobody.
    pub fn stop(&mut self, loser: Option<usize>) -> Result<(), Vec<Foul>> {
        refuse([(self.is_over, Foul::Over)])?;
        self.is_over = true;
        if self.fired.iter().any(|squares| !squares.is_empty()) {
            self.winner = loser.map(|loser| 1 - loser);
        }
        Ok(())
    }
}

fn refuse(checks: impl IntoIterator<Item = (bool, Foul)>) -> Result<(), Vec<Foul>> {
    let fouls: Vec<_> = checks.into_iter().filter(|check| check.0).map(|check| check.1).collect();
    if fouls.is_empty() { Ok(()) } else { Err(fouls) }
}
