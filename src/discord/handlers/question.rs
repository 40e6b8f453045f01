//! What every question has in common: it lapses, it is answered once, and it can be refused.

use std::time::Duration;

use super::{Handled, Request};
use crate::discord::audience::Audience;
use crate::discord::control::{Control, GameAction};
use crate::discord::pages::{self, Asking};
use crate::model::{GameId, Timestamp};
use crate::phrases::say;
use crate::referee::Refusal;

const LIFETIME: Duration = Duration::from_secs(5 * 60);

pub fn asking(Request { app, caller, .. }: &Request) -> Asking {
    Asking { language: caller.language(), now: app.clock.now() }
}

/// The control that a tap stands for, and when its question was asked if it answers one. The first
/// release's answers do not carry that time, so it is read from the message's id.
pub fn read_answer(request: &Request, control: Control) -> (Control, Option<Timestamp>) {
    use GameAction::{Choose, OfferCallOff, Resign, ResignUnplayed};
    let is_answer = match control {
        Control::Answer(asked, control) => return (*control, Some(asked)),
        Control::DeleteData | Control::EndSeason(_) => true,
        Control::Game(_, Choose(_) | OfferCallOff | Resign | ResignUnplayed) => true,
        Control::Tournament(..) => request.caller.audience == Audience::Ephemeral,
        _ => false,
    };
    let message = request.caller.tapped.as_ref().filter(|_| is_answer);
    (control, message.map(|message| Timestamp(message.id.created_at().unix_timestamp() * 1000)))
}

pub fn has_lapsed(request: &Request, asked: Timestamp) -> bool {
    asked + LIFETIME <= request.app.clock.now()
}

/// "Which game?" is spent once the player has acted in any game, as answering it does. The question is
/// left as it is, since it may show what the first answer did.
pub async fn check_unspent(Request { app, caller, .. }: &Request, asked: Timestamp) -> Handled {
    let player = caller.player();
    let games = [app.store.open_games(player).await?, app.store.ended_since(player, asked).await?];
    let is_spent = games.iter().flatten().any(|game| game.has_acted_since(player, asked));
    if is_spent { Err(Refusal::QuestionSpent.into()) } else { Ok(()) }
}

pub async fn close_lapsed(request: &Request) -> Handled {
    close(request, say!(request.caller.language(), "question-lapsed")).await
}

pub async fn never_mind(request: &Request) -> Handled {
    close(request, say!(request.caller.language(), "question-dropped")).await
}

/// Takes the buttons off "Which game?" before another message answers it. A command that needed no
/// question has nothing to close.
pub async fn close_with_choice(Request { caller, reply, .. }: &Request, game: GameId) {
    if caller.tapped.is_some() && caller.audience == Audience::Ephemeral {
        reply.replace(pages::game_chosen(caller.language(), game)).await;
    }
}

/// A question is always ephemeral, so no other message is ever replaced.
async fn close(Request { caller, reply, .. }: &Request, text: String) -> Handled {
    match caller.audience {
        Audience::Ephemeral => reply.replace(text).await,
        Audience::OwnDm | Audience::Others => reply.privately(text).await,
    }
    Ok(())
}
