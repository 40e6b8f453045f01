//! Replies that show a game's card or board. Each is recorded like any other write to that surface.

use std::sync::Arc;

use serenity::all::ChannelId;

use super::message::{message, only_buttons};
use super::reply::Reply;
use super::surface::{LiveToken, PlannedWrite, Surface, Written};
use crate::discord::audience::Audience;
use crate::discord::control::Focus;
use crate::discord::ids;
use crate::discord::pages::{self, Scene, Secret};
use crate::discord::rest::Failure;
use crate::game::Side;
use crate::model::{BoardKind, Game, PlayerView, Slot, TurnRange};
use crate::referee::Committed;
use crate::store::Fault;

/// A token that only a user's installation allowed has five follow-ups.
/// The others are for what a handler says in private.
const FOLLOW_UPS_FOR_CARD: u8 = 3;

/// What has come of answering with a card or a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answered {
    Yes,
    No,
    /// Discord has made the card ephemeral.
    InPrivate,
}

/// How the message that was tapped is drawn again.
#[derive(Default)]
pub struct Redraw {
    pub focus: Focus,
    /// Nothing but the buttons has changed.
    pub keypad_only: bool,
    /// The last turn on the tapped card, going by the button's id.
    pub range: TurnRange,
    /// A line to put above a board.
    pub note: Option<String>,
}

impl Reply {
    /// Answers by updating the message that was tapped.
    pub async fn redraw<T>(&self, change: Committed<T>, redraw: Redraw) {
        let (caller, subject) = (&self.caller, change.subject().clone());
        let slot = subject.game().map_or(Slot::Card, |game| caller.tapped_slot(game));
        let plan = |surface: &mut Surface| {
            let (id, now) = (caller.tapped.as_ref()?.id, self.delivery.clock.now());
            let shown =
                || subject.game().map_or(redraw.range, |it| self.turns_shown(it, redraw.range));
            surface.state.focus = redraw.focus.clone();
            surface.adopt((self.channel(), id), shown, &subject, now);
            surface.tapped(id, redraw.keypad_only, &subject, now)
        };
        let reader = (caller.audience, redraw.note.clone());
        match (self.start_write(change, slot, reader, plan).await, slot, subject.game()) {
            (Some((started, page)), ..) => {
                let keypad = matches!(started.write.planned, PlannedWrite::Keypad(_));
                let body = if keypad { only_buttons(page) } else { message(page) };
                let outcome = self.responder.update(body).await;
                let written = Written { message: None, live_token: Some(self.live_token(true)) };
                self.finish_write(started, outcome.map(|()| written)).await;
            }
            (None, Slot::Board(side, _), Some(game)) => {
                let board = self.untracked_board(game, side, redraw.note).await;
                self.replace(board.open_for(caller.audience).unwrap_or_default()).await
            }
            (None, ..) => self.defer().await,
        }
    }

    /// Answers with the card as a new message. If it cannot, it says `instead` in private, and leaves
    /// the card to the refresher. Says whether Discord has shown the card to the caller alone, in which
    /// case `instead` takes its place.
    pub async fn post_card<T>(&self, change: Committed<T>, instead: String) -> bool {
        let answered = self.post(change, Slot::Card, self.caller.channel_audience, None).await;
        match answered {
            Answered::Yes => {}
            Answered::No => self.privately(instead).await,
            Answered::InPrivate => self.replace(instead).await,
        }
        answered == Answered::InPrivate
    }

    /// Answers with a player's board, which replaces the one that they had here. It is ephemeral,
    /// except in their own DMs.
    pub async fn show_board(&self, change: Committed, side: Side, note: Option<String>) {
        let game = change.shared();
        let (slot, audience) = match self.caller.channel_audience {
            Audience::OwnDm => (game.dm_board(side), Audience::OwnDm),
            _ => (Slot::Board(side, BoardKind::Ephemeral), Audience::Ephemeral),
        };
        if self.post(change, slot, audience, note.clone()).await == Answered::No {
            self.privately(self.untracked_board(&game, side, note).await).await;
        }
    }

    /// Has the tapped card shrunk, if it is an old one that the bot has no record of.
    pub async fn retire_unknown_card(
        &self,
        game: Arc<Game>,
        range: TurnRange,
    ) -> Result<(), Fault> {
        let is_in_place = game.place.channel == self.caller.actor.place.channel;
        let Some(tapped) = self.caller.tapped.as_ref().filter(|it| it.has_buttons && is_in_place)
        else {
            return Ok(());
        };
        let range = self.turns_shown(&game, range);
        let retire =
            |card: &mut Surface| card.retire_unknown_card((self.channel(), tapped.id), range);
        self.delivery.change_card(&game.into(), retire).await
    }

    async fn post<T>(
        &self,
        change: Committed<T>,
        slot: Slot,
        audience: Audience,
        note: Option<String>,
    ) -> Answered {
        let subject = change.subject().clone();
        let plan = |surface: &mut Surface| {
            Some(surface.post(&subject)).filter(|it| matches!(it, PlannedWrite::Post { .. }))
        };
        let Some((started, page)) = self.start_write(change, slot, (audience, note), plan).await
        else {
            return Answered::No;
        };
        let sent = match audience {
            Audience::Others if self.caller.actor.is_hidden => None,
            Audience::Others if self.has_tapped_ephemeral() && self.caller.may_post => None,
            Audience::Others => self.responder.say_first(page).await,
            Audience::Ephemeral | Audience::OwnDm => Some(self.say(page, audience, true).await),
        };
        let (answered, sent) = match sent {
            Some(Ok(Some(it))) if audience == Audience::Others && it.posted.is_ephemeral() => {
                (Answered::InPrivate, None)
            }
            Some(_) => (Answered::Yes, sent),
            None => (Answered::No, None),
        };
        let written = sent.unwrap_or(Err(Failure::Expired)).map(|sent| Written {
            message: sent.as_ref().map(|sent| (self.channel(), sent.posted.id)),
            live_token: sent.map(|sent| self.live_token(sent.original)),
        });
        self.finish_write(started, written).await;
        answered
    }

    /// The turns on the tapped card, given the last of them.
    pub(super) fn turns_shown(&self, game: &Game, last: TurnRange) -> TurnRange {
        let (public, text) = (game.to_public(), self.caller.tapped.as_ref().map(|it| &*it.text));
        let scene = Scene::of(&public, Slot::Card, true, &Focus::None);
        pages::turns_in(&scene, text.unwrap_or_default(), last)
    }

    /// A board that has no surface, because its game is over.
    async fn untracked_board(&self, game: &Game, side: Side, note: Option<String>) -> Secret {
        let has_next_game =
            self.delivery.store.next_game(game, side).await.is_ok_and(|it| it.is_some());
        let (public, slot) = (game.to_public(), Slot::Board(side, BoardKind::Ephemeral));
        let scene = Scene::of(&public, slot, self.caller.may_attach, &Focus::None);
        let scene = Scene { language: self.caller.language(), ..scene };
        let is_elsewhere = !game.can_be_played_from(self.caller.actor.place);
        let player = PlayerView { has_next_game, is_elsewhere, ..game.player_view(side) };
        pages::board(&scene, &player, note, None)
    }

    pub(super) fn channel(&self) -> ChannelId {
        ids::channel(self.caller.actor.place.channel)
    }

    pub(super) fn live_token(&self, original: bool) -> LiveToken {
        let (responder, now) = (&self.responder, self.delivery.clock.now());
        let is_limited = self.caller.is_user_install && self.caller.server().is_none();
        let follow_ups = if self.caller.actor.is_hidden { 0 } else { FOLLOW_UPS_FOR_CARD };
        LiveToken::new(responder.interaction, responder.token.clone(), original, now)
            .limited_to(is_limited.then_some(follow_ups))
    }
}
