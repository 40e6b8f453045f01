//! Answers that are a surface. Each takes a ticket like any other write, and then leaves the other
//! surfaces to the refresher.

use std::sync::Arc;

use serenity::all::{ChannelId, MessageId};

use super::responder::Audience;
use super::surface::{LiveToken, PlannedWrite, Surface, Written};
use crate::discord::caller::Exchange;
use crate::discord::control::Focus;
use crate::discord::ids;
use crate::discord::pages::{self, Page, Scene, Secret};
use crate::game::Side;
use crate::model::{BoardKind, Game, Slot, Subject, SubjectId, TurnRange};
use crate::referee::Committed;
use crate::store::{Fault, SurfaceKey};

/// How the message that was tapped is drawn again.
#[derive(Default)]
pub struct Redraw {
    pub focus: Focus,
    /// Nothing but the buttons has changed.
    pub keypad_only: bool,
    /// What a card must have told, going by its button.
    pub range: TurnRange,
    pub note: Option<String>,
}

impl Exchange {
    /// Answers with the surface that was tapped.
    pub async fn redraw<T>(&self, mut change: Committed<T>, redraw: Redraw) {
        let subject = change.subject().clone();
        let slot = subject.game().map_or(Slot::Card, |game| self.tapped_slot(game));
        let choose = |surface: &mut Surface| {
            surface.state.focus = redraw.focus.clone();
            surface.tapped(
                (self.channel(), self.tapped.as_ref()?.id),
                redraw.range,
                redraw.keypad_only,
                &subject,
            )
        };
        let row = change.take_surface(SurfaceKey { subject: subject.id(), slot });
        let begun = self.begin(&subject, row, slot, redraw.note.as_deref(), choose).await;
        match (begun, slot, subject.game()) {
            (Some((begun, page)), ..) => {
                let keypad = matches!(begun.write.planned, PlannedWrite::Keypad(_));
                let message = if keypad { page.only_rows() } else { page.message() };
                let outcome = self.reply.update(&self.bot.sender, message).await;
                let written = Written { message: None, live_token: Some(self.live_token(true)) };
                self.end(begun, outcome.map(|()| written)).await;
            }
            (None, Slot::Board(side, _), Some(game)) => {
                self.replace(self.board(game, side, redraw.note).open()).await
            }
            (None, ..) => self.reply.defer(&self.bot.sender).await,
        }
    }

    /// Answers with the card as a new message. `instead` is said in private when it cannot.
    pub async fn post_card<T>(&self, change: Committed<T>, instead: String) {
        self.open(change, Slot::Card, None, || Page::from(instead).into()).await;
    }

    /// Answers with a player's board as a new ephemeral message.
    pub async fn show_board(&self, change: Committed, side: Side, note: Option<String>) {
        let (slot, game) = (Slot::Board(side, BoardKind::Ephemeral), change.shared());
        self.open(change, slot, note.clone(), || self.board(&game, side, note)).await;
    }

    /// Has a tapped card shrunk, if it is an old one that the bot has no record of.
    pub async fn retire_unknown_card(
        &self,
        game: Arc<Game>,
        range: TurnRange,
    ) -> Result<(), Fault> {
        let Some(tapped) = self.tapped.as_ref().filter(|tapped| tapped.has_buttons) else {
            return Ok(());
        };
        self.bot
            .touch(&game.into(), Slot::Card, |card| {
                card.retire_unknown_card((self.channel(), tapped.id), range)
            })
            .await
    }

    /// Has a card posted again if someone has deleted it.
    pub async fn check_card<T>(&self, subject: Arc<T>) -> Result<(), Fault>
    where
        Subject: From<Arc<T>>,
    {
        self.bot.touch(&subject.into(), Slot::Card, Surface::mark_stale).await
    }

    pub async fn skip_used_nonces(&self, game: Arc<Game>) -> Result<(), Fault> {
        self.bot.touch(&game.into(), Slot::Card, Surface::skip_used_nonces).await
    }

    pub async fn card_message(
        &self,
        game: impl Into<SubjectId>,
    ) -> Result<Option<MessageId>, Fault> {
        let card = self.bot.surface(SurfaceKey::card(game)).await?;
        Ok(card.and_then(|card| card.live_message()))
    }

    async fn open<T>(
        &self,
        mut change: Committed<T>,
        slot: Slot,
        note: Option<String>,
        instead: impl FnOnce() -> Secret,
    ) {
        let subject = change.subject().clone();
        let row = change.take_surface(SurfaceKey { subject: subject.id(), slot });
        let post = |surface: &mut Surface| {
            Some(surface.post(&subject))
                .filter(|planned| matches!(planned, PlannedWrite::Post { .. }))
        };
        match self.begin(&subject, row, slot, note.as_deref(), post).await {
            Some((begun, page)) => {
                let audience =
                    if slot == Slot::Card { Audience::Channel } else { Audience::Caller };
                let written = self.say(page, audience, true).await.map(|made| Written {
                    message: made.as_ref().map(|made| (self.channel(), made.id)),
                    live_token: made.map(|made| self.live_token(made.original)),
                });
                self.end(begun, written).await;
            }
            None => self.reply_privately(instead()).await,
        }
    }

    /// A board that has no surface, because its game is over.
    fn board(&self, game: &Game, side: Side, note: Option<String>) -> Secret {
        let public = game.to_public();
        let scene = Scene::of(
            &public,
            Slot::Board(side, BoardKind::Ephemeral),
            self.may_attach,
            &Focus::None,
        );
        pages::board(&Scene { language: self.language(), ..scene }, &game.player_view(side), note)
    }

    fn channel(&self) -> ChannelId {
        ids::channel(self.actor.place.channel)
    }

    fn live_token(&self, original: bool) -> LiveToken {
        LiveToken::new(self.reply.token().clone(), original, self.bot.clock.now())
    }
}
