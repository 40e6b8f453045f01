//! The steps that every new game goes through, whoever is in it.

use rand::RngExt;

use super::locked::Locked;
use super::{Actor, Refusal, Result};
use crate::game::Side;
use crate::model::{
    BoardKind, ChannelId, Draft, Game, GameId, GameRecord, Place, PlayerId, ShardKey, Shots, Slot,
    Stage, Thread,
};
use crate::store::{Fault, SurfaceKey};

const NAME_TRIES: usize = 200;

/// Where a new game is to be played.
#[derive(Clone, Copy)]
pub(super) struct Venue {
    pub place: Place,
    /// The channel that the place is a thread of.
    pub parent: Option<ChannelId>,
    /// The server that the place is in, if that has not added the bot.
    pub outside_server: Option<i64>,
}

impl Venue {
    pub fn of_actor(actor: &Actor) -> Self {
        Self { place: actor.place, parent: actor.parent, outside_server: actor.outside_server }
    }

    pub fn of_game(game: &Game) -> Self {
        let parent = game.parent_channel().or(game.record.parent);
        Self { place: game.place, parent, outside_server: game.record.outside.server }
    }

    pub fn note_in(self, record: &mut GameRecord) {
        (record.parent, record.outside.server) = (self.parent, self.outside_server);
    }
}

impl Locked {
    /// Stores a challenge, with its card. The players' names must have been stored first.
    pub(super) async fn create_game(
        &mut self,
        place: Place,
        host: PlayerId,
        guest: Option<PlayerId>,
        record: GameRecord,
    ) -> Result<Game> {
        let opponent = guest.filter(|_| record.computer.is_none());
        let id = self.new_id([host].into_iter().chain(opponent)).await?;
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

    /// An id whose name starts with another word than those of the players' other games, as long as
    /// one can be found.
    async fn new_id(&mut self, players: impl Iterator<Item = PlayerId>) -> Result<GameId, Fault> {
        let mut taken = Vec::new();
        for player in players {
            taken.extend(self.tx.open_game_ids(player).await?.into_iter().map(GameId::name));
        }
        let mut ids = std::iter::repeat_with(|| GameId::random(&mut rand::rng()));
        let is_distinct = |id: &GameId| taken.iter().all(|name| name.island != id.name().island);
        let distinct = ids.by_ref().take(NAME_TRIES).find(is_distinct);
        let differs = |id: &GameId| !taken.contains(&id.name());
        let id = distinct.or_else(|| ids.take(NAME_TRIES).find(differs));
        Ok(id.unwrap_or_else(|| GameId::random(&mut rand::rng())))
    }
}

/// Asks for a thread, if the game is to have one. Whether the bot can make it is known only where the
/// actor is, so for a game elsewhere it tries.
pub(super) fn ask_for_thread(game: &mut Game, actor: &Actor) {
    let may_work =
        actor.threads.is_some() || (actor.place != game.place && game.record.parent.is_none());
    if game.record.terms.shots == Shots::Thread && may_work && !game.is_outside() {
        game.record.thread.get_or_insert(Thread::Wanted);
    }
}

pub(super) fn choose_first_side() -> Side {
    if rand::rng().random() { Side::Host } else { Side::Guest }
}
