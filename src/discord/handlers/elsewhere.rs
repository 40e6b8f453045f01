//! A tap that posts to a game's channel from outside its server, as on a board in a DM. The
//! interaction says nothing of that server, so Discord is asked.

use serde::Deserialize;

use super::Request;
use crate::discord::ids;
use crate::discord::rest::{Body, Call, CallError};
use crate::model::{Place, Timestamp};
use crate::referee::Refusal;

#[derive(Deserialize)]
struct Member {
    communication_disabled_until: Option<serenity::all::Timestamp>,
}

/// Refuses if the channel is gone, or the bot or the caller has left its server, or the caller is
/// timed out there. If Discord gives no answer, the tap goes ahead.
pub async fn check(request: &Request, place: Place) -> Result<(), Refusal> {
    let Request { app, delivery, caller, .. } = request;
    let Some(server) = ids::guild(place.realm).filter(|_| place.realm != caller.actor.place.realm)
    else {
        return Ok(());
    };
    let ask = |call| delivery.sender.send_unlogged(call, Body::default());
    let (channel, member) = tokio::join!(
        ask(Call::Channel(ids::channel(place.channel))),
        ask(Call::Member(server, ids::user(caller.player()))),
    );
    let is_absent =
        [&channel, &member].iter().any(|it| it.as_ref().is_err_and(CallError::is_absent));
    let timeout = member.ok().and_then(|it| it.json::<Member>()?.communication_disabled_until);
    let is_timed_out =
        timeout.is_some_and(|until| app.clock.now() < Timestamp(until.unix_timestamp() * 1000));
    if is_absent || is_timed_out { Err(Refusal::CannotPost(place.channel)) } else { Ok(()) }
}
