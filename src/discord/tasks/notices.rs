//! Posting a notice. It is drawn only now, so it names nobody who has erased their data since.

use super::{Job, Outcome};
use crate::discord::pages::{self, Page};
use crate::model::{ChannelId, Notice, PlayerId};
use crate::store::Fault;

impl Job<'_> {
    pub(super) async fn announce(
        &self,
        channel: ChannelId,
        notice: &Notice,
    ) -> Result<Outcome, Fault> {
        Ok(match self.draw(notice).await {
            Ok(Some(page)) => self.post(channel, page).await,
            Ok(None) | Err(Fault::Unreadable(_)) => Outcome::Finished,
            Err(fault) => return Err(fault),
        })
    }

    async fn draw(&self, notice: &Notice) -> Result<Option<Page>, Fault> {
        let (store, server) = (&self.app.store, self.due.server);
        Ok(match *notice {
            Notice::SeasonEnded(season) => {
                let podium = self.delivery.members.podium(server, Some(season)).await?;
                let (language, seasons) = (self.language().await?, store.seasons(server).await?);
                Some(pages::season_ended(language, season, &seasons, &podium))
            }
            Notice::Ruling { id, pings } => {
                let Some(recorded) = store.ruling(id).await? else { return Ok(None) };
                let player = recorded.ruling.player().unwrap_or(PlayerId::ERASED);
                let ping = pings && store.profile(server, player).await?.preferences.pings;
                Some(pages::ruling_notice(self.language().await?, &recorded, ping))
            }
            Notice::Starting(id) => {
                store.tournament(id).await?.as_ref().map(pages::tournament_starting)
            }
            Notice::Byes { tournament, ref byes, ref walkovers } => {
                store.tournament(tournament).await?.map(|it| pages::byes(&it, byes, walkovers))
            }
            Notice::Champion(id) => store.tournament(id).await?.as_ref().map(pages::tournament_won),
        })
    }
}
