//! Working out a season's ratings again, without the games that referees have voided.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Standing;
use crate::game::Tally;
use crate::model::{GameId, PlayerId, RecordedRuling, Ruling, Timestamp};

/// A game between two people that had a winner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub game: GameId,
    pub season: u32,
    pub ended_at: Timestamp,
    pub is_classic: bool,
    pub is_voided: bool,
    /// The winner's, and the loser's.
    pub parts: [Part; 2],
}

/// Of a player who has erased their data, nothing is left but a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub player: PlayerId,
    pub tally: Tally,
    /// Before and after the game, if it was rated.
    pub rating: Option<(f64, f64)>,
    pub streak: Option<u32>,
}

impl Played {
    pub fn is_rated(&self) -> bool {
        self.parts.iter().any(|part| part.rating.is_some())
    }
}

/// It is given a season's games in the order that they ended, and gives out what must be stored.
#[derive(Default)]
pub struct Recount {
    void_games: HashSet<GameId>,
    void_until: HashMap<PlayerId, Timestamp>,
    counted: HashSet<GameId>,
    standings: HashMap<PlayerId, Standing>,
    corrected_games: Vec<Played>,
    players_to_store: BTreeSet<PlayerId>,
}

impl Recount {
    /// `rulings` are the season's.
    pub fn new(rulings: &[RecordedRuling]) -> Self {
        let mut recount = Self::default();
        for recorded in rulings {
            match (recorded.ruling, recorded.until) {
                (Ruling::VoidGame(game), _) => drop(recount.void_games.insert(game)),
                (Ruling::VoidPlayer(player), Some(until)) => {
                    let latest = recount.void_until.entry(player).or_default();
                    *latest = until.max(*latest);
                }
                _ => {}
            }
        }
        recount
    }

    /// Does nothing for an unrated game, or one that it has been given before.
    pub fn add(&mut self, stored: Played) {
        if !(stored.is_rated() || stored.is_voided) || !self.counted.insert(stored.game) {
            return;
        }
        let corrected = if self.is_void(&stored) { void(stored) } else { self.rate(stored) };
        self.corrected_games.extend((corrected != stored).then_some(corrected));
        let players = stored.parts.into_iter().map(|part| part.player);
        self.players_to_store.extend(players.filter(|player| !player.is_erased()));
    }

    pub fn next_corrected_game(&mut self) -> Option<Played> {
        self.corrected_games.pop()
    }

    /// A player has no standing if all of their games are void.
    pub fn next_standing(&mut self) -> Option<(PlayerId, Option<Standing>)> {
        let player = self.players_to_store.pop_first()?;
        Some((player, self.standings.get(&player).copied()))
    }

    fn is_void(&self, game: &Played) -> bool {
        let covers = |part: &Part| self.void_until.get(&part.player) >= Some(&game.ended_at);
        game.is_voided || self.void_games.contains(&game.game) || game.parts.iter().any(covers)
    }

    fn rate(&mut self, mut game: Played) -> Played {
        let (now, players) = (game.ended_at, game.parts.map(|part| part.player));
        let before =
            players.map(|it| self.standings.get(&it).copied().unwrap_or(Standing::newcomer(now)));
        for (index, part) in game.parts.iter_mut().enumerate() {
            let (own, won) = (before[index], index == 0);
            let tally = if game.is_classic { part.tally } else { Tally::default() };
            // The first release gave everyone who erased their data the same number.
            let after = match part.rating.filter(|_| players[1 - index] == PlayerId::ERASED) {
                Some((from, to)) => own.after_gain(to - from, won, tally, now),
                None => own.after(&before[1 - index], won, tally, now),
            };
            self.standings.insert(part.player, after);
            part.rating = part.rating.map(|_| (own.rating.rating, after.rating.rating));
            part.streak = part.streak.map(|_| after.streak);
        }
        game
    }
}

fn void(game: Played) -> Played {
    let parts = game.parts.map(|part| Part { rating: None, streak: None, ..part });
    Played { is_voided: true, parts, ..game }
}
