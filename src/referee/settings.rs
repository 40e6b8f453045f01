//! What a server's admins, and each player, can set.

use super::locked::Locked;
use super::refusal::skip_refusals;
use super::{Actor, Referee, Refusal, Result};
use crate::model::{ChannelId, GameId, Place, PlayerId, Preferences, Realm, Settings, Slot};
use crate::store::Fault;

impl Actor {
    /// Discord hides the command from others, but a server can be set up to show it to anyone.
    pub fn check_admin(&self) -> Result<(), Refusal> {
        match self.place.realm {
            Realm::Server(_) if self.manages_server => Ok(()),
            Realm::Server(_) => Err(Refusal::NotAdmin),
            Realm::Direct(_) | Realm::Outside => Err(Refusal::ServersOnly),
        }
    }
}

impl Referee {
    /// `change` gets the settings as they are under the lock, so two admins' changes both hold.
    pub async fn configure(
        &self,
        actor: &Actor,
        change: impl FnOnce(&mut Settings) -> Result<(), Refusal>,
    ) -> Result<Settings> {
        let mut locked = self.lock_as_admin(actor).await?;
        let mut settings = locked.tx.settings_to_change(actor.place.realm).await?;
        change(&mut settings)?;
        locked.tx.save_settings(actor.place.realm, &settings).await?;
        locked.commit().await?;
        Ok(settings)
    }

    /// Stores that the bot has been in a server, so that it is welcomed only once.
    pub async fn note_server(&self, server: Realm) -> Result<(), Fault> {
        self.store.lock(server).await?.commit().await
    }

    /// Takes a deleted channel out of a server's settings.
    pub async fn forget_channel(&self, server: Realm, deleted: ChannelId) -> Result<(), Fault> {
        self.store.end_daily_posts_in(Place { realm: server, channel: deleted }).await?;
        let settings = self.store.settings(server).await?;
        if !settings.channels.contains(&deleted) && settings.announcements != Some(deleted) {
            return Ok(());
        }
        let mut tx = self.store.lock(server).await?;
        let forget = |settings: &mut Settings| {
            settings.channels.retain(|&channel| channel != deleted);
            settings.announcements.take_if(|channel| *channel == deleted);
        };
        tx.change_settings(server, forget).await?;
        tx.commit().await
    }

    pub async fn set_preferences(
        &self,
        player: PlayerId,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let mut locked = self.lock_realm(Realm::Direct(player)).await?;
        let mut preferences = locked.tx.preferences_to_change(player).await?;
        let old = preferences.clone();
        change(&mut preferences);
        locked.tx.save_preferences(player, &preferences).await?;
        locked.commit().await?;
        let is_restyled = old.style != preferences.style;
        let has_new_keypad = old.confirm != preferences.confirm;
        if is_restyled || has_new_keypad || old.language != preferences.language {
            for game in self.store.open_games(player).await? {
                skip_refusals(self.redraw(game.id, player, is_restyled, has_new_keypad).await)?;
            }
        }
        Ok(preferences)
    }

    /// A game in DMs is shown in its own style, which therefore takes on a new preference.
    async fn redraw(
        &self,
        id: GameId,
        player: PlayerId,
        is_restyled: bool,
        has_new_keypad: bool,
    ) -> Result<()> {
        let (locked, mut game) = self.lock_game(id).await?;
        let side = Self::player_side(&game, player)?;
        if is_restyled && game.is_in_dms() {
            game.record.terms.style = game.preferences[side].style.unwrap_or_default();
        }
        let boards = game.boards(side);
        // The card has the keypad of the player to move.
        let slots: &[Slot] = if has_new_keypad { &Slot::ALL } else { &boards };
        locked.commit_game(game, slots).await.map(drop)
    }

    pub(super) async fn lock_as_admin(&self, actor: &Actor) -> Result<Locked> {
        actor.check_admin()?;
        Ok(self.lock_realm(actor.place.realm).await?)
    }
}
