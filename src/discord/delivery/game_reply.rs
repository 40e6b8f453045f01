//! Replies that show a game's card or board. Each is recorded like any other write to that surface.

use std::sync::Arc;

use serenity::all::ChannelId;

use super::message::{message, only_buttons};
use super::page_for_write::draw;
use super::reply::Reply;
use super::surface::{LiveToken, PlannedWrite, Surface, Written};
use crate::discord::audience::Audience;
use crate::discord::control::Focus;
use crate::discord::ids;
use crate::discord::pages::{self, Scene, Secret};
use crate::game::Side;
use crate::model::{BoardKind, Game, Slot, Subject, TurnRange};
use crate::referee::Committed;
use crate::store::Fault;

/// How the message that was tapped is drawn again.
#[derive(Default)]
pub struct Redraw {
    pub focus: Focus,
    /// Nothing but the buttons has changed.
    pub keypad_only: bool,
    /// The turns shown on the tapped card, inferred from the button's id.
    pub range: TurnRange,
    /// A line to put above a board.
    pub note: Option<String>,
}

impl Reply {
    /// Answers by updating the message that was tapped.
    pub async fn redraw<T>(&self, mut change: Committed<T>, redraw: Redraw) {
        let (caller, subject) = (&self.caller, change.subject().clone());
        let slot = subject.game().map_or(Slot::Card, |game| caller.tapped_slot(game));
        let plan = |surface: &mut Surface| {
            surface.state.focus = redraw.focus.clone();
            let tapped = (self.channel(), caller.tapped.as_ref()?.id);
            surface.tapped(tapped, redraw.range, redraw.keypad_only, &subject)
        };
        let draw = |surface: &_, planned, subject: &_| {
            draw(surface, planned, subject, caller.audience, redraw.note.clone())
        };
        match (self.start_write(&mut change, slot, plan, draw).await, slot, subject.game()) {
            (Some((started, page)), ..) => {
                let keypad = matches!(started.write.planned, PlannedWrite::Keypad(_));
                let body = if keypad { only_buttons(page) } else { message(page) };
                let outcome = self.responder.update(body).await;
                let written = Written { message: None, live_token: Some(self.live_token(true)) };
                self.finish_write(started, outcome.map(|()| written)).await;
            }
            (None, Slot::Board(side, _), Some(game)) => {
                let board = self.untracked_board(game, side, redraw.note);
                self.replace(board.open_for(caller.audience).unwrap_or_default()).await
            }
            (None, ..) => self.defer().await,
        }
    }

    /// Answers with the card as a new message. If it cannot, it says `instead` in private.
    pub async fn post_card<T>(&self, change: Committed<T>, instead: String) {
        self.post(change, Slot::Card, None, || instead.into()).await;
    }

    /// Answers with a player's board as a new ephemeral message.
    pub async fn show_board(&self, change: Committed, side: Side, note: Option<String>) {
        let (slot, game) = (Slot::Board(side, BoardKind::Ephemeral), change.shared());
        self.post(change, slot, note.clone(), || self.untracked_board(&game, side, note)).await;
    }

    /// Has the tapped card shrunk, if it is an old one that the bot has no record of.
    pub async fn retire_unknown_card(
        &self,
        game: Arc<Game>,
        range: TurnRange,
    ) -> Result<(), Fault> {
        let Some(tapped) = self.caller.tapped.as_ref().filter(|tapped| tapped.has_buttons) else {
            return Ok(());
        };
        let retire =
            |card: &mut Surface| card.retire_unknown_card((self.channel(), tapped.id), range);
        self.delivery.change_card(&game.into(), retire).await
    }

    async fn post<T>(
        &self,
        mut change: Committed<T>,
        slot: Slot,
        note: Option<String>,
        instead: impl FnOnce() -> Secret,
    ) {
        let subject = change.subject().clone();
        let audience =
            if slot == Slot::Card { self.caller.channel_audience } else { Audience::Ephemeral };
        let plan = |surface: &mut Surface| {
            Some(surface.post(&subject)).filter(|it| matches!(it, PlannedWrite::Post { .. }))
        };
        let draw = |surface: &_, planned, subject: &Subject| {
            draw(surface, planned, subject, audience, note.clone())
        };
        let Some((started, page)) = self.start_write(&mut change, slot, plan, draw).await else {
            return self.privately(instead()).await;
        };
        let written = self.say(page, audience, true).await.map(|sent| Written {
            message: sent.as_ref().map(|sent| (self.channel(), sent.id)),
            live_token: sent.map(|sent| self.live_token(sent.original)),
        });
        self.finish_write(started, written).await;
    }

    /// A board that has no surface, because its game is over.
    fn untracked_board(&self, game: &Game, side: Side, note: Option<String>) -> Secret {
        let (public, slot) = (game.to_public(), Slot::Board(side, BoardKind::Ephemeral));
        let scene = Scene::of(&public, slot, self.caller.may_attach, &Focus::None);
        let scene = Scene { language: self.caller.language(), ..scene };
        pages::board(&scene, &game.player_view(side), note, None)
    }

    fn channel(&self) -> ChannelId {
        ids::channel(self.caller.actor.place.channel)
    }

    fn live_token(&self, original: bool) -> LiveToken {
        LiveToken::new(self.responder.token.clone(), original, self.delivery.clock.now())
    }
}
