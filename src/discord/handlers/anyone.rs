//! `Play anyone`: accepting a challenge that is waiting somewhere in the server, or posting one.

use futures_util::future::join_all;
use serenity::all::Member;

use super::visibility::Visibility;
use super::{Handled, Request, challenge, game_options, question};
use crate::discord::audience::Audience;
use crate::discord::pages::{self, MOST_OFFERED};
use crate::model::GameOptions;
use crate::referee::{Challenge, Error, Refusal};

/// Each may cost a call or two, to learn whether the caller may see its channel.
const MOST_LOOKED_AT: u32 = 12;

pub async fn offer(request: &Request, member: Option<&Member>) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let server = caller.server().ok_or(Refusal::ServersOnly)?;
    if caller.profile().await?.banned {
        return Err(Refusal::Banned.into());
    }
    let mut waiting = app.store.open_challenges(server, MOST_LOOKED_AT).await?;
    waiting.retain(|game| game.host != caller.player());

    let visibility = Visibility::new(request, member);
    let seen = join_all(waiting.iter().map(|game| visibility.of(game.place.channel))).await;
    let offered = waiting.iter().zip(seen).filter_map(|(game, may_see)| {
        let is_offered = may_see.unwrap_or(game.record.is_for_whole_server);
        is_offered.then(|| (game.to_public(), may_see.is_some()))
    });
    let offered: Vec<_> = offered.take(MOST_OFFERED).collect();
    if offered.is_empty() {
        return post(request).await;
    }
    reply.turn_to(pages::waiting_challenges(caller.language(), &offered)).await;
    Ok(())
}

/// Someone whose challenge is waiting here already is told the same as if it were new.
pub async fn post(request: &Request) -> Handled {
    let Request { app, caller, reply, .. } = request;
    caller.check_may_write()?;
    let options = game_options::with_defaults(caller, GameOptions::default()).await?;
    let (rules, terms) = (app.referee.rules(caller.player(), &options).await?, options.terms(true));
    let challenge = Challenge { opponent: None, rules, terms, is_for_whole_server: true };
    let meanwhile = || pages::pick_level(question::asking(request), "anyone-posted");
    match app.referee.challenge(&caller.actor, challenge).await {
        Ok(new) if caller.audience != Audience::Ephemeral || !caller.may_post => {
            challenge::post_new_game(request, new).await?;
            reply.privately(meanwhile()).await;
            return Ok(());
        }
        // The refresher posts the card.
        Ok(new) => drop(new),
        Err(Error::Refused(Refusal::AlreadyChallenging(None)))
            if is_waiting_here(request).await? => {}
        Err(error) => return Err(error),
    }
    reply.turn_to(meanwhile()).await;
    Ok(())
}

async fn is_waiting_here(Request { app, caller, .. }: &Request) -> Result<bool, Error> {
    let open = app.store.open_games(caller.player()).await?;
    Ok(open.iter().any(|game| game.guest.is_none() && game.place == caller.actor.place))
}
