//! What the admiral learns from a player's finished games, once for each new game.

use std::sync::Arc;

use hashlink::LruCache;
use parking_lot::Mutex;

use super::{Referee, Result};
use crate::ai::{self, Habits, Hiding, Search};
use crate::game::Rules;
use crate::model::{Game, GameId, Level, PlayerId};
use crate::store::Scope;

/// For how many games at once the admiral keeps what it learned. Any others learn it again.
const MOST_LEARNED: usize = 128;

/// The player's habits in each game in progress. They are kept by game and not by player, so none
/// are used after an erasure, which ends the player's games.
pub(super) struct Learned(Mutex<LruCache<GameId, Arc<Habits>>>);

impl Default for Learned {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MOST_LEARNED)))
    }
}

impl Referee {
    /// Where the computer should hide its ships from this player.
    pub(super) async fn hiding(
        &self,
        level: Level,
        player: PlayerId,
        rules: &Rules,
    ) -> Result<Hiding> {
        if level != Level::Admiral {
            return Ok(Hiding::Uniform);
        }
        let rules = rules.clone();
        let learn = move |past: &[Game]| {
            let search = |game: &Game| Search::of(&game.record.state, game.side_of(player)?);
            Hiding::learn(&rules, &past.iter().filter_map(search).collect::<Vec<_>>())
        };
        self.learn_from(player, ai::HIDING_MEMORY, learn).await
    }

    /// How the computer's opponent lays out ships. It is learned on the first move that this process
    /// makes in the game.
    pub(super) async fn habits(&self, level: Level, game: &Game) -> Result<Arc<Habits>> {
        if level != Level::Admiral {
            return Ok(Arc::new(Habits::none()));
        }
        if let Some(habits) = self.learned.0.lock().get(&game.id) {
            return Ok(Arc::clone(habits));
        }
        let (player, rules) = (game.host, game.view().rules().clone());
        let learn = move |past: &[Game]| {
            let sea =
                |game: &Game| Some(game.record.state.reveal()?.seas[game.side_of(player)?].clone());
            let search =
                |game: &Game| Search::of(&game.record.state, game.side_of(player)?.other());
            let seas: Vec<_> = past.iter().filter_map(sea).collect();
            let own_games = past.iter().filter(|game| game.record.computer == Some(level));
            let searches: Vec<_> = own_games.filter_map(search).collect();
            Arc::new(Habits::learn(&rules, &seas, &searches))
        };
        let habits = self.learn_from(player, ai::MEMORY, learn).await?;
        self.learned.0.lock().insert(game.id, Arc::clone(&habits));
        Ok(habits)
    }

    pub fn drop_learned_if_over(&self, game: &Game) {
        if game.record.ended_at.is_some() {
            self.learned.0.lock().remove(&game.id);
        }
    }

    /// Gives `learn` the player's latest finished games, oldest first, off the answering thread.
    async fn learn_from<T: Send + 'static>(
        &self,
        player: PlayerId,
        most: usize,
        learn: impl FnOnce(&[Game]) -> T + Send + 'static,
    ) -> Result<T> {
        let unparsed =
            self.store.unparsed_finished_games(player, Scope::Everywhere, 0, most as u32).await?;
        let job = move || {
            let mut past = unparsed.parse();
            past.reverse();
            learn(&past)
        };
        Ok(self.computer_queue.run(player, job).await)
    }
}
