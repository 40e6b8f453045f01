//! `/battleship`, and the buttons of the home page and the panel.

use std::sync::Arc;

use super::input::Input;
use super::user_option::Named;
use super::{Context, Handled, Request, anyone, challenge, daily, help, leaderboard, question};
use crate::discord::audience::Audience;
use crate::discord::control::HomeAction;
use crate::discord::delivery::Redraw;
use crate::discord::pages::{self, Page};
use crate::model::{Game, GameOptions, Level, Place, Realm, Timestamp};
use crate::phrases::say;
use crate::referee::{Actor, Committed, Error, Refusal};

#[poise::command(slash_command)]
pub async fn battleship(context: Context<'_>) -> Handled {
    let Request { app, delivery, caller, reply, .. } = context.data();
    let player = caller.player();
    let awaits = |game: &Game| game.side_of(player).is_some_and(|side| game.awaits(side));
    let games = app.store.open_games(player).await?.into_iter().filter(awaits);
    let (games, mut waiting) = (games.map(Arc::new).collect::<Vec<_>>(), Vec::new());
    for game in &games {
        waiting.push((delivery.card_to_link(Arc::clone(game).into()).await?, game.to_public()));
    }
    let here = (caller.actor.place.realm, player);
    reply.privately(pages::home(caller.language(), here, &waiting, caller.may_attach)).await;
    Ok(())
}

/// `asked` is when the question was asked that the button is under, if it is under one.
pub async fn tap(
    request: &Request,
    action: HomeAction,
    input: &Input<'_>,
    asked: Option<Timestamp>,
) -> Handled {
    let Request { caller, reply, .. } = request;
    match action {
        HomeAction::Friend => {
            caller.check_may_write()?;
            reply.turn_to(pages::pick_friend(caller.language())).await
        }
        HomeAction::Challenge => challenge_friend(request, input.user).await?,
        HomeAction::Anyone => anyone::offer(request, input.member).await?,
        HomeAction::PostChallenge => anyone::post(request).await?,
        HomeAction::Computer => {
            reply.turn_to(pages::pick_level(question::asking(request), "home-pick-level")).await
        }
        HomeAction::Solo(level) => start_solo(request, level, asked.unwrap_or_default()).await?,
        HomeAction::Daily => daily::open(request).await?,
        HomeAction::Leaderboard => leaderboard::show_privately(request).await?,
        HomeAction::HowToPlay => reply.turn_to(help::how_to_play(request)).await,
        HomeAction::Commands => reply.turn_to(help::commands(request)).await,
    }
    Ok(())
}

async fn challenge_friend(request: &Request, friend: Option<Named<'_>>) -> Handled {
    request.caller.check_may_write()?;
    let friend = friend.ok_or(Refusal::UnknownButton)?;
    let new = challenge::create(request, Some(friend), GameOptions::default(), true).await?;
    show_new_game(request, new).await
}

/// A panel often stands in a channel that is not for games. The game is then played in DMs.
async fn start_solo(request: &Request, level: Level, asked: Timestamp) -> Handled {
    let Request { app, delivery, caller, reply, .. } = request;
    let is_answer = |game: &Game| game.record.computer.is_some() && game.created_at >= asked;
    if app.store.open_games(caller.player()).await?.iter().any(is_answer) {
        return Err(Refusal::QuestionSpent.into());
    }
    let start = |actor| challenge::create_solo(request, actor, level, GameOptions::default());
    let here = match caller.check_may_write() {
        Ok(()) => start(&caller.actor).await,
        Err(refusal) => Err(refusal.into()),
    };
    let why_not = match here {
        Err(Error::Refused(
            why @ (Refusal::ReadOnly | Refusal::Hidden | Refusal::WrongChannel(_)),
        )) => why,
        outcome => return show_new_game(request, outcome?).await,
    };
    if caller.profile().await?.banned {
        return Err(Refusal::Banned.into());
    }
    let channel = delivery.open_dm(caller.player()).await.ok_or(why_not)?;
    let place = Place { realm: Realm::Direct(caller.player()), channel };
    let (parent, threads, outside_server, is_hidden) = Default::default();
    let in_dms =
        Actor { place, parent, threads, outside_server, is_hidden, ..caller.actor.clone() };
    let note = Some(say!(caller.language(), "home-in-dms"));
    reply.redraw(start(&in_dms).await?, Redraw { note, ..Redraw::default() }).await;
    Ok(())
}

/// Where the bot can post the card by the channel, the private page becomes the player's board, or
/// says that the challenge is made.
async fn show_new_game(request: &Request, new: Committed) -> Handled {
    let Request { caller, reply, .. } = request;
    if !posts_by_channel(request) {
        return challenge::post_new_game(request, new).await;
    }
    if new.record.computer.is_some() {
        reply.redraw(new, Redraw::default()).await;
    } else {
        drop(new);
        reply.replace(Page::from(say!(caller.language(), "home-challenged"))).await;
    }
    Ok(())
}

fn posts_by_channel(Request { caller, .. }: &Request) -> bool {
    caller.audience == Audience::Ephemeral && caller.server().is_some() && caller.may_post
}
