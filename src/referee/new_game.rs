//! The steps that every new game goes through, whoever is in it.

use rand::RngExt;

use super::locked::Locked;
use super::{Actor, Refusal, Result};
use crate::game::Side;
use crate::model::{
    BoardKind, Draft, Game, GameId, GameRecord, Place, PlayerId, ShardKey, Shots, Slot, Stage,
    Thread,
};
use crate::store::{Fault, SurfaceKey};

impl Locked {
    /// Stores a challenge, with its card. The players' names must have been stored first.
    pub(super) async fn create_game(
        &mut self,
        place: Place,
        host: PlayerId,
        guest: Option<PlayerId>,
        record: GameRecord,
    ) -> Result<Game> {
        let id = GameId::random(&mut rand::rng());
        let (names, preferences, has_other_games) = Default::default();
        let (created_at, language) = (self.now, None);
        let mut game = Game {
            id,
            place,
            created_at,
            host,
            guest,
            names,
            preferences,
            language,
            has_other_games,
            record,
        };
        game.start_timer(self.now);
        self.tx.insert_game(&game).await?;
        self.tx.add_surface(SurfaceKey::card(id), place.realm.shard_key()).await?;
        Ok(self.tx.game(id).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Settles whether the game is rated, and deals each person a fleet. Only now, having agreed to
    /// play, does anyone get a DM.
    pub(super) async fn begin_placing(&mut self, game: &mut Game) -> Result<()> {
        game.record.unrated = self.unrated(game).await?;
        game.record.stage = Stage::Accepted;
        game.start_timer(self.now);
        self.tx.note_accepted(game.id, self.now).await?;
        for side in Side::BOTH {
            let Some(player) = game.player(side).filter(|_| !game.is_computer(side)) else {
                continue;
            };
            let layout = self.next_layout(game.view().rules())?;
            game.record.drafts[side] = Some(Draft { layout, revision: 0 });
            if !game.is_in_dms() {
                let (subject, slot) = (game.id.into(), Slot::Board(side, BoardKind::Dm));
                self.tx.add_surface(SurfaceKey { subject, slot }, ShardKey::of(player.0)).await?;
            }
        }
        Ok(())
    }

    /// Loads a game, and checks that it is over and has no rematch on offer or accepted.
    pub(super) async fn game_to_rematch(&mut self, id: GameId) -> Result<Game> {
        let old = self.tx.game(id).await?.ok_or(Refusal::NoSuchGame)?;
        old.ending().ok_or(Refusal::NotOver)?;
        if let Some(earlier) = old.record.rematch
            && let Some(earlier) = self.tx.game(earlier).await?
            && matches!(earlier.record.stage, Stage::Challenge | Stage::Accepted)
        {
            return Err(Refusal::RematchAsked.into());
        }
        Ok(old)
    }

    /// A rematch in the thread of the old game takes that thread over.
    pub(super) async fn note_rematch(
        &mut self,
        mut old: Game,
        new: &mut Game,
    ) -> Result<(), Fault> {
        if old.is_in_own_thread() && old.place == new.place {
            new.record.thread = Some(Thread::Standalone);
        }
        old.record.rematch = Some(new.id);
        self.save_game(old, &[]).await
    }
}

/// Asks for a thread, if the game is to have one and the bot can make it where the actor is.
pub(super) fn ask_for_thread(game: &mut Game, actor: &Actor) {
    if game.record.terms.shots == Shots::Thread && actor.threads.is_some() {
        game.record.thread = Some(Thread::Wanted);
    }
}

pub(super) fn choose_first_side() -> Side {
    if rand::rng().random() { Side::Host } else { Side::Guest }
}
