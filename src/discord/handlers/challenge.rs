//! Starting a game: `/challenge`, `/solo`, and the buttons to accept, decline or play again.

use serenity::all::User;

use super::choices::Chosen;
use super::{Context, Handled, Request, elsewhere, game_options, user_option};
use crate::discord::audience::Audience;
use crate::discord::delivery::Redraw;
use crate::discord::{ids, pages};
use crate::game::Side;
use crate::model::{GameId, Level, Shots, Stage};
use crate::phrases::say;
use crate::referee::{Challenge, Committed, Refusal, Solo};

#[poise::command(slash_command)]
pub async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    rated: Option<bool>,
) -> Handled {
    let Request { app, caller, .. } = context.data();
    caller.server().ok_or(Refusal::ServersOnly)?;
    if let Some(user) = &opponent {
        match ids::from_user(user.id) {
            id if id == app.bot_user => return start_solo(context, Level::default()).await,
            _ if user.bot => return Err(Refusal::AnotherBot.into()),
            id => user_option::member(context, user).ok_or(Refusal::NotAMember(id))?,
        };
    }
    let options = game_options::with_defaults(context).await?;
    let challenge = Challenge {
        opponent: opponent.map(|user| user_option::person(context, &user)),
        rules: app.referee.rules(caller.player(), &options).await?,
        terms: options.terms(rated.unwrap_or(true)),
    };
    post_new_game(context.data(), app.referee.challenge(&caller.actor, challenge).await?).await
}

#[poise::command(slash_command)]
pub async fn solo(context: Context<'_>, level: Option<Chosen<Level>>) -> Handled {
    start_solo(context, level.unwrap_or_default().0).await
}

async fn start_solo(context: Context<'_>, level: Level) -> Handled {
    let Request { app, caller, .. } = context.data();
    let mut options = game_options::with_defaults(context).await?;
    options.shots.get_or_insert(Shots::Quiet);
    let rules = app.referee.rules(caller.player(), &options).await?;
    let solo = Solo { level, computer: app.bot_user, rules, terms: options.terms(false) };
    post_new_game(context.data(), app.referee.solo(&caller.actor, solo).await?).await
}

pub async fn accept(Request { app, caller, reply, .. }: &Request, id: GameId) -> Handled {
    reply.redraw(app.referee.accept(&caller.actor, id).await?, Redraw::default()).await;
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
        (Stage::Challenge, _) if !is_here || caller.audience != Audience::Others => {
            let channel = pages::channel_list(&[new.place.channel]);
            drop(new);
            reply.privately(say!(caller.language(), "rematch-offered", channel)).await
        }
        _ => return post_new_game(request, new).await,
    }
    Ok(())
}

/// Against the computer there is nobody to wait for, so the player's board follows the card at once.
/// In DMs the card is that board.
async fn post_new_game(Request { app, caller, reply, .. }: &Request, new: Committed) -> Handled {
    let game = new.shared();
    reply.post_card(new, say!(caller.language(), "done")).await;
    if game.record.computer.is_some() && !game.is_in_dms() {
        reply.show_board(app.referee.unchanged(game), Side::Host, None).await;
    }
    Ok(())
}
