//! Passing the champion's role on. It can be done twice with no harm.

use super::{Job, Outcome};
use crate::discord::rest::{Body, Call, Failure};
use crate::discord::{ids, pages};
use crate::model::ChannelId;
use crate::store::{Champion, Fault};

impl Job<'_> {
    /// If Discord forbids it, `channel` is told what the bot lacks.
    pub(super) async fn pass_role(&self, channel: ChannelId) -> Result<Outcome, Fault> {
        let (store, server) = (&self.app.store, self.due.server);
        let Some(guild) = ids::guild(server) else { return Ok(Outcome::Finished) };
        let chosen = store.settings(server).await?.champion_role;
        let champions = store.seasons(server).await?.champions;
        let rightful = champions.first().filter(|it| !it.player.is_erased()).zip(chosen);

        let mut failures = Vec::new();
        for &Champion { season, player, role, .. } in &champions {
            let is_rightful = |&role: &_| {
                rightful.is_some_and(|(it, chosen)| (it.player, chosen) == (player, role))
            };
            let Some(role) = role.filter(|role| !player.is_erased() && !is_rightful(role)) else {
                continue;
            };
            match self
                .send(Call::TakeRole(guild, ids::user(player), ids::role(role)), Body::default())
                .await
            {
                Ok(()) | Err(Failure::Gone) => store.note_role(server, season, None).await?,
                Err(failure) if failure.is_refusal() => failures.push(failure),
                Err(_) => return Ok(Outcome::TryLater),
            }
        }
        if let Some((champion, role)) = rightful {
            store.note_role(server, champion.season, Some(role)).await?;
            let give = Call::GiveRole(guild, ids::user(champion.player), ids::role(role));
            let failed = self.delivery.sender.send_unlogged(give, Body::default()).await.err();
            failures.extend(failed.filter(|it| !it.is_unknown_member()).map(|it| it.failure));
        }
        Ok(match failures[..] {
            [] => Outcome::Finished,
            [.., last] if !last.is_refusal() => Outcome::TryLater,
            _ => self.post(channel, pages::role_not_passed(self.language().await?)).await,
        })
    }
}
