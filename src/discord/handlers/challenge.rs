//! Starting a game: `/challenge`, `Play Battleship`, `/solo`, and the buttons to accept, decline or
//! play again.

use serenity::all::User;

use super::choices::Chosen;
use super::user_option::Named;
use super::{Context, Handled, Request, elsewhere, game_options};
use crate::discord::audience::Audience;
use crate::discord::delivery::Redraw;
use crate::discord::{ids, pages};
use crate::game::Side;
use crate::model::{GameId, GameOptions, Level, Shots, Stage};
use crate::phrases::say;
use crate::referee::{Actor, Challenge, Committed, Error, Refusal, Solo};

#[poise::command(slash_command)]
pub async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    rated: Option<bool>,
) -> Handled {
    let opponent = opponent.as_ref().map(|user| Named::in_command(context, user));
    let (request, given) = (context.data(), game_options::read(context)?);
    post_new_game(request, create(request, opponent, given, rated.unwrap_or(true)).await?).await
}

#[poise::command(context_menu_command = "Play Battleship")]
pub async fn play_battleship(context: Context<'_>, opponent: User) -> Handled {
    let (request, opponent) = (context.data(), Named::in_command(context, &opponent));
    post_new_game(request, create(request, Some(opponent), GameOptions::default(), true).await?)
        .await
}

#[poise::command(slash_command)]
pub async fn solo(context: Context<'_>, level: Option<Chosen<Level>>) -> Handled {
    let (request, given) = (context.data(), game_options::read(context)?);
    let new = create_solo(request, &request.caller.actor, level.unwrap_or_default().0, given);
    post_new_game(request, new.await?).await
}

/// A challenge to the bot itself is a game against the computer. Outside, Discord does not say who is
/// in the chat.
pub async fn create(
    request: &Request,
    opponent: Option<Named<'_>>,
    given: GameOptions,
    rated: bool,
) -> Result<Committed, Error> {
    let Request { app, caller, .. } = request;
    if let Some(Named { user, member }) = opponent {
        match ids::from_user(user.id) {
            id if id == app.bot_user => {
                return create_solo(request, &caller.actor, Level::default(), given).await;
            }
            _ if user.bot => return Err(Refusal::AnotherBot.into()),
            id if member.is_none() && caller.server().is_some() => {
                return Err(Refusal::NotAMember(id).into());
            }
            _ => {}
        }
    }
    let options = game_options::with_defaults(caller, given).await?;
    let challenge = Challenge {
        opponent: opponent.map(|named| named.person(caller)),
        rules: app.referee.rules(caller.player(), &options).await?,
        terms: options.terms(rated),
        is_for_whole_server: false,
    };
    app.referee.challenge(&caller.actor, challenge).await
}

/// The game is played where `actor` is.
pub async fn create_solo(
    Request { app, caller, .. }: &Request,
    actor: &Actor,
    level: Level,
    given: GameOptions,
) -> Result<Committed, Error> {
    let mut options = game_options::with_defaults(caller, given).await?;
    options.shots.get_or_insert(Shots::Quiet);
    let rules = app.referee.rules(caller.player(), &options).await?;
    let solo = Solo { level, computer: app.bot_user, rules, terms: options.terms(false) };
    app.referee.solo(actor, solo).await
}

/// Outside, no board comes by DM, so the guest's follows the card at once.
pub async fn accept(Request { app, caller, reply, .. }: &Request, id: GameId) -> Handled {
    let accepted = app.referee.accept(&caller.actor, id).await?;
    let game = accepted.shared();
    reply.redraw(accepted, Redraw::default()).await;
    if game.is_outside() {
        reply.show_board(app.referee.unchanged(game), Side::Guest, None).await;
    }
    Ok(())
}

pub async fn decline(Request { app, caller, reply, .. }: &Request, id: GameId) -> Handled {
    reply.redraw(app.referee.decline(&caller.actor, id).await?, Redraw::default()).await;
    Ok(())
}

/// The first player's tap offers a rematch, and the other's accepts it.
pub async fn rematch(request: &Request, id: GameId) -> Handled {
    let Request { app, caller, reply, .. } = request;
    let old = app.referee.game(id).await?;
    if old.side_of(caller.player()).is_some() {
        elsewhere::check(request, old.place).await?;
    }
    let new = app.referee.rematch(&caller.actor, id).await?;
    let is_here = new.place == caller.actor.place;
    match (new.record.stage, new.side_of(caller.player())) {
        (Stage::Accepted, Some(side)) if side == Side::Guest || !is_here => {
            reply.show_board(new, side, None).await
        }
        (Stage::Challenge, _)
            if !is_here || (caller.audience != Audience::Others && caller.may_post) =>
        {
            let channel = pages::game_channel(&new.to_public());
            drop(new);
            reply.privately(say!(caller.language(), "rematch-offered", channel)).await
        }
        _ => return post_new_game(request, new).await,
    }
    Ok(())
}

/// Against the computer there is nobody to wait for, so the player's board follows the card at once.
/// In DMs the card is that board.
pub async fn post_new_game(
    Request { app, caller, reply, .. }: &Request,
    new: Committed,
) -> Handled {
    let game = new.shared();
    if reply.post_card(new, say!(caller.language(), "done")).await {
        app.referee.withdraw_unseen(game.id).await?;
        reply.replace(pages::refusal(caller.language(), &Refusal::Hidden)).await;
    } else if game.record.computer.is_some() && !game.is_in_dms() {
        reply.show_board(app.referee.unchanged(game), Side::Host, None).await;
    }
    Ok(())
}
