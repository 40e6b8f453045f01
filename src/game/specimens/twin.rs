//! Games that the public cannot tell apart.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::game::{Action, Answer, Berth, Cell, Fleet, Game, Grid, Rules, Ship, Shot, Side};

const ROUNDS: usize = 8;
/// Enough for hits to pass from one ship to another, and few enough to search in full.
const LIFTED_TOGETHER: usize = 3;

/// The same actions against other fleets that give the same answers. At least one fleet differs,
/// and there is no twin when no other fleet is found.
pub fn twin(game: &Game, rng: &mut impl Rng) -> Option<Game> {
    let rules = game.public().rules();
    let mut twin = Game::new(rules.clone(), game.first());
    for action in &game.log {
        let action = match action {
            Action::Ready(owner, fleet) => {
                Action::Ready(*owner, Evidence::against(*owner, game).rearrange(fleet, rng))
            }
            other => other.clone(),
        };
        twin.apply(action).unwrap();
    }
    (twin.log != game.log).then_some(twin)
}

/// The shots at one fleet. It reads the turns and not the seas, which are what twins put to test.
struct Evidence<'a> {
    rules: &'a Rules,
    shots: Vec<Shot>,
    /// Each cell's place in `shots`.
    times: Grid<Option<usize>>,
}

impl<'a> Evidence<'a> {
    fn against(owner: Side, game: &'a Game) -> Self {
        let rules = game.public().rules();
        let turns = game.public().turns().iter().filter(|turn| turn.shooter != owner);
        let shots: Vec<_> = turns.flat_map(|turn| turn.shots.clone()).collect();
        let mut times = Grid::filled(rules.size(), None);
        for (time, shot) in shots.iter().enumerate() {
            times[shot.cell] = Some(time);
        }
        Self { rules, shots, times }
    }

    /// Again and again, lifts a few neighbouring ships and lays them wherever the answers allow.
    fn rearrange(&self, fleet: &Fleet, rng: &mut impl Rng) -> Fleet {
        let mut ships: Vec<_> = fleet.ships(self.rules).collect();
        let mut by_length: [Option<Vec<Berth>>; 6] = Default::default();
        let mut berths: Vec<Vec<Berth>> = Vec::new();
        for &(ship, _) in &ships {
            let open = by_length[usize::from(ship.length())]
                .get_or_insert_with(|| self.clear_of_misses(ship.length()));
            berths.push(open.iter().copied().filter(|&berth| self.allows(ship, berth)).collect());
        }
        for _ in 0..ROUNDS {
            let (_, centre) = *ships.choose(rng).unwrap();
            ships.shuffle(rng);
            ships.sort_by_key(|(_, berth)| std::cmp::Reverse(berth.distance(centre)));
            let lifted = ships.split_off(ships.len().saturating_sub(LIFTED_TOGETHER));
            let lifted: Vec<_> = lifted.into_iter().map(|(ship, _)| ship).collect();
            for ship in &lifted {
                berths[ship.id.index()].shuffle(rng);
            }
            assert!(self.lay(&lifted, &berths, &mut ships), "the ships fitted where they were");
        }
        ships.sort_by_key(|(ship, _)| ship.id);
        Fleet::new(self.rules, ships.into_iter().map(|(_, berth)| berth).collect()).unwrap()
    }

    fn clear_of_misses(&self, length: u8) -> Vec<Berth> {
        let is_miss = |cell| self.times[cell].is_some_and(|time| !self.shots[time].answer.is_hit());
        Berth::all(self.rules.size(), length).filter(|berth| !berth.cells().any(is_miss)).collect()
    }

    /// Whether this ship, lying here, would have given the answers heard from these cells.
    fn allows(&self, ship: Ship, berth: Berth) -> bool {
        let mut times: Vec<_> = berth.cells().filter_map(|cell| self.times[cell]).collect();
        times.sort();
        (1..).zip(times).all(|(damage, time)| match self.shots[time].answer {
            Answer::Miss => false,
            Answer::Hit(named) => damage < ship.length() && named.is_none_or(|it| it == ship),
            Answer::Sunk(sunk) => damage == ship.length() && sunk == ship,
        })
    }

    fn unexplained_hit(&self, laid: &[(Ship, Berth)]) -> Option<Cell> {
        let mut hits = self.shots.iter().filter(|shot| shot.answer.is_hit()).map(|shot| shot.cell);
        hits.find(|&cell| laid.iter().all(|(_, berth)| !berth.contains(cell)))
    }

    /// Covers the hits first, since that is where the search can fail.
    fn lay(&self, lifted: &[Ship], berths: &[Vec<Berth>], laid: &mut Vec<(Ship, Berth)>) -> bool {
        let hit = self.unexplained_hit(laid);
        for &ship in lifted.iter().take(if hit.is_some() { lifted.len() } else { 1 }) {
            let others: Vec<_> = lifted.iter().copied().filter(|&other| other != ship).collect();
            for &berth in &berths[ship.id.index()] {
                if hit.is_none_or(|hit| berth.contains(hit))
                    && laid.iter().all(|&(_, other)| !self.rules.clash(berth, other))
                {
                    laid.push((ship, berth));
                    if self.lay(&others, berths, laid) {
                        return true;
                    }
                    laid.pop();
                }
            }
        }
        lifted.is_empty() && hit.is_none()
    }
}
