//! The lists that come in pages, which a command opens and its buttons turn.

use crate::discord::caller::Exchange;
use crate::discord::pages::{self, Page};
use crate::league::Table;
use crate::model::PlayerId;
use crate::referee::{Error, Refusal};

impl Exchange {
    pub async fn leaderboard(&self, table: Table, page: u32) -> Result<Page, Error> {
        let (store, realm) = (&self.bot.store, self.shown_realm().ok_or(Refusal::ServersOnly)?);
        let lines = store
            .table(realm, table, pages::places(page), self.player(), self.bot.clock.now())
            .await?;
        let seasons = store.seasons(realm, 1).await?;
        Ok(pages::leaderboard(
            self.public_language(),
            (table, page),
            &lines,
            &seasons,
            &self.actor.person,
        ))
    }

    pub async fn history(&self, player: PlayerId, page: u32) -> Result<Page, Error> {
        if self.shown_realm().is_none() && player != self.player() {
            return Err(Refusal::OnlyOwnHistory.into());
        }
        // One more than a page says whether there is a next.
        let (skip, most) = (page.saturating_mul(pages::GAMES_A_PAGE), pages::GAMES_A_PAGE + 1);
        let games = self.bot.store.finished_games(player, self.shown_realm(), skip, most).await?;
        Ok(pages::history(
            self.language(),
            player,
            page,
            &games.iter().map(crate::model::Game::to_public).collect::<Vec<_>>(),
        ))
    }
}
