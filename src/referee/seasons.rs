//! Ending a season, by hand or by the calendar, and the role that its champion gets.

use super::locked::Locked;
use super::refusal::refuse_if;
use super::{Actor, Referee, Refusal, Result};
use crate::model::{ChannelId, Notice, Place, RoleId, SeasonLength, Task};
use crate::store::{DueTask, Fault};

impl Referee {
    /// The button names the season, so it ends only one. The actor's own channel is left to the caller to tell.
    pub async fn end_season(&self, actor: &Actor, season: u32) -> Result<()> {
        let mut locked = self.lock_as_admin(actor).await?;
        refuse_if(locked.tx.season(actor.place.realm).await?.0 != season, Refusal::SeasonOver)?;
        locked.end_season(actor.place, actor.server_locale.clone(), true).await?;
        Ok(locked.commit().await?)
    }

    /// Does a [`Task::EndSeason`], unless an admin has changed the schedule meanwhile.
    pub async fn end_season_when_due(&self, due: &DueTask, channel: ChannelId) -> Result<()> {
        let (place, mut locked) =
            (Place { realm: due.server, channel }, self.lock_realm(due.server).await?);
        if locked.tx.remove_tasks(due.server, |id, _| id == due.id).await? {
            locked.end_season(place, due.locale.clone(), false).await?;
            let length = locked.tx.settings(due.server).await?.seasons;
            locked.schedule_season(place, due.locale.clone(), length).await?;
        }
        Ok(locked.commit().await?)
    }

    pub async fn set_season_length(
        &self,
        actor: &Actor,
        length: Option<SeasonLength>,
    ) -> Result<()> {
        let (server, mut locked) = (actor.place.realm, self.lock_as_admin(actor).await?);
        locked.tx.change_settings(server, |settings| settings.seasons = length).await?;
        locked.tx.remove_tasks(server, |_, task| matches!(task, Task::EndSeason(_))).await?;
        locked.schedule_season(actor.place, actor.server_locale.clone(), length).await?;
        Ok(locked.commit().await?)
    }

    /// With `at_once`, the latest champion gets the new role and loses the old one.
    pub async fn set_champion_role(
        &self,
        actor: &Actor,
        role: Option<RoleId>,
        at_once: bool,
    ) -> Result<()> {
        let (server, mut locked) = (actor.place.realm, self.lock_as_admin(actor).await?);
        locked.tx.change_settings(server, |settings| settings.champion_role = role).await?;
        if at_once {
            locked
                .add_task(server, actor.server_locale.clone(), Task::PassRole(actor.place.channel))
                .await?;
        }
        Ok(locked.commit().await?)
    }
}

impl Locked {
    /// The announcement goes to `place` if the server has no channel for it, unless `is_told_there` already.
    async fn end_season(
        &mut self,
        place: Place,
        locale: Option<String>,
        is_told_there: bool,
    ) -> Result<()> {
        let server = place.realm;
        refuse_if(self.tx.wanted_recount(server).await?.is_some(), Refusal::Recounting)?;
        let ((season, _), top) =
            (self.tx.season(server).await?, self.tx.top_of_table(server, self.now).await?);
        let champion = top.as_ref().filter(|top| top.lacking.is_nothing()).map(|top| top.player);
        self.tx.end_season(server, champion, self.now).await?;

        let settings = self.tx.settings(server).await?;
        let channel = settings.announcements.unwrap_or(place.channel);
        // A server in which nobody plays is not told so every month.
        if top.is_some() && !(is_told_there && channel == place.channel) {
            self.add_task(server, locale.clone(), Task::Post(channel, Notice::SeasonEnded(season)))
                .await?;
        }
        if champion.is_some() && settings.champion_role.is_some() {
            self.add_task(server, locale, Task::PassRole(channel)).await?;
        }
        Ok(())
    }

    async fn schedule_season(
        &mut self,
        place: Place,
        locale: Option<String>,
        length: Option<SeasonLength>,
    ) -> Result<(), Fault> {
        let Some(end) = length.and_then(|length| length.next_end(self.now)) else { return Ok(()) };
        self.tx.add_task(place.realm, locale, &Task::EndSeason(place.channel), end).await
    }
}
