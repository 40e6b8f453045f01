//! Ending the open games and tournaments of a player who is banned or erased, or of a server that
//! has removed the bot.

use tracing::info;

use super::locked::Locked;
use super::refusal::skip_refusals;
use super::{Referee, Result};
use crate::game::{Action, Side};
use crate::model::{Game, Interruption, PlayerId, Realm, Slot, Stage};
use crate::store::{Erasure, Fault};

impl Referee {
    /// Resigns a player's open games and erases them in one transaction. A long history goes first,
    /// in batches, so that it holds nobody up.
    pub async fn erase(&self, player: PlayerId) -> Result<()> {
        let erasure = Erasure::of(player);
        self.store.erase_from_old_games(erasure).await?;
        let mut locked = self.locked(self.store.lock_player(player).await?);
        locked.remove_player(player, None).await?;
        locked.tx.erase(erasure).await?;
        Ok(locked.commit().await?)
    }

    /// Calls off everything in a server that has removed the bot. Tournaments go first, or they
    /// would start new games.
    pub async fn call_off_server(&self, server: Realm) -> Result<(), Fault> {
        for id in self.store.open_tournaments_in(server).await? {
            info!(tournament = %id, "cancelling a tournament: its server has removed the bot");
            skip_refusals(self.call_off_tournament(server, id).await)?;
        }
        for id in self.store.open_games_in(server).await? {
            let call_off = async {
                let (mut locked, game) = self.lock_game(id).await?;
                locked.force_end(game, Action::CallOff, "its server has removed the bot").await?;
                Ok(locked.commit().await?)
            };
            skip_refusals(call_off.await)?;
        }
        Ok(())
    }
}

impl Locked {
    /// Has a player leave their tournaments and resign their games, in one realm or everywhere.
    pub(super) async fn remove_player(
        &mut self,
        player: PlayerId,
        only: Option<Realm>,
    ) -> Result<()> {
        let concerned = |realm| only.is_none_or(|only| only == realm);
        for (id, realm) in self.tx.tournaments_of(player).await? {
            if concerned(realm) {
                skip_refusals(self.withdraw(id, player, Interruption::Resigned).await)?;
            }
        }
        for game in self.tx.open_games(player).await? {
            if concerned(game.place.realm) {
                let side = game.side_of(player).unwrap_or(Side::Guest);
                self.force_end(game, Action::Resign(side), "a player was banned or erased").await?;
            }
        }
        Ok(())
    }

    /// Ends a game with `action`, or withdraws a challenge.
    pub(super) async fn force_end(
        &mut self,
        mut game: Game,
        action: Action,
        cause: &str,
    ) -> Result<()> {
        info!(game = %game.id, "ending a game: {cause}");
        match game.record.stage {
            Stage::Challenge => game.record.stage = Stage::Withdrawn,
            _ => self.apply(&mut game, action).await?,
        }
        Ok(self.save_game(game, &Slot::ALL).await?)
    }
}
