//! `/setup new-season` and `/setup seasons`.

use super::choices::{Choice, Chosen};
use super::{Context, Handled, Request, question};
use crate::discord::pages;
use crate::model::SeasonLength;

#[poise::command(slash_command, rename = "new-season")]
pub async fn new_season(context: Context<'_>) -> Handled {
    let Request { app, delivery, caller, reply, .. } = context.data();
    caller.actor.check_admin()?;
    let server = caller.actor.place.realm;
    delivery.members.check_leader(server).await?;
    let (seasons, podium) =
        (app.store.seasons(server).await?, delivery.members.podium(server, None).await?);
    reply
        .privately(pages::end_season(
            question::asking(context.data()),
            seasons.number,
            podium.first(),
        ))
        .await;
    Ok(())
}

pub async fn end(Request { app, delivery, caller, reply, .. }: &Request, season: u32) -> Handled {
    caller.actor.check_admin()?;
    let server = caller.actor.place.realm;
    delivery.members.check_leader(server).await?;
    app.referee.end_season(&caller.actor, season).await?;
    let (seasons, podium) =
        (app.store.seasons(server).await?, delivery.members.podium(server, Some(season)).await?);
    reply.publicly(pages::season_ended(caller.public_language(), season, &seasons, &podium)).await;
    Ok(())
}

/// How seasons end: at that length, or only by hand.
#[derive(Clone, Copy)]
pub struct Schedule(pub Option<SeasonLength>);

#[poise::command(slash_command)]
pub async fn seasons(context: Context<'_>, length: Chosen<Schedule>) -> Handled {
    let (Request { app, caller, reply, .. }, Chosen(Schedule(length))) = (context.data(), length);
    app.referee.set_season_length(&caller.actor, length).await?;
    reply.privately(pages::season_schedule(caller.language(), length, app.clock.now())).await;
    Ok(())
}

impl Choice for Schedule {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let all = [
            ("monthly", Some(SeasonLength::Monthly)),
            ("quarterly", Some(SeasonLength::Quarterly)),
            ("manual", None),
        ];
        all.into_iter().map(|(name, length)| (name, Self(length)))
    }
}
