//! What a handler can answer an interaction with. Answers that show a game are in `game_reply`.

use std::sync::Arc;

use serenity::all::{CreateAutocompleteResponse, CreateModal, Interaction};

use super::Delivery;
use super::message::message;
use super::responder::{Responder, SentMessage};
use crate::discord::audience::Audience;
use crate::discord::caller::Caller;
use crate::discord::pages::{Page, Secret};
use crate::discord::rest::{Call, Failure, PostRoute};
use crate::phrases::say;
use crate::store::Fault;

pub struct Reply {
    pub(super) delivery: Arc<Delivery>,
    pub(super) caller: Arc<Caller>,
    pub(super) responder: Responder,
}

impl Reply {
    pub fn new(delivery: Arc<Delivery>, caller: Arc<Caller>, to: &Interaction) -> Self {
        let responder = Responder::new(delivery.sender.clone(), to.id(), to.token());
        Self { delivery, caller, responder }
    }

    /// Runs `work`, and defers the answer if there is none when time gets short.
    pub async fn in_time(&self, work: impl Future<Output = ()>) {
        let mut work = std::pin::pin!(work);
        if tokio::time::timeout_at(self.responder.defer_at(), &mut work).await.is_err() {
            tokio::join!(self.defer(), work);
        }
    }

    /// An ephemeral message.
    pub async fn privately(&self, page: impl Into<Secret>) {
        let page = page.into().open_for(Audience::Ephemeral).unwrap_or_default();
        self.say(page, Audience::Ephemeral, false).await.ok();
    }

    /// A public answer that follows an ephemeral message is drawn under "Original message was
    /// deleted". Such a page is posted by the channel instead, if the bot may do that.
    pub async fn publicly(&self, page: Page) {
        let audience = self.caller.channel_audience;
        let follows_ephemeral =
            self.has_tapped_ephemeral() || self.responder.is_thinking_privately().await;
        if audience == Audience::Others && follows_ephemeral && self.caller.may_post {
            let body = message(page.clone()).nonce(self.responder.interaction.to_string()).body();
            let post = Call::Post(PostRoute::Channel(self.channel()));
            if self.responder.retry(post, body).await.is_ok() {
                let done = say!(self.caller.language(), "done");
                return match self.caller.tapped {
                    Some(_) => self.replace(done).await,
                    None => self.privately(done).await,
                };
            }
        }
        self.say(page, audience, false).await.ok();
    }

    /// Shows "thinking…" until the answer comes, which should have the same audience.
    pub async fn show_thinking(&self, audience: Audience) {
        self.responder.show_thinking(audience).await;
    }

    /// Replaces the tapped message, such as a page of a table.
    pub async fn replace(&self, page: impl Into<Page>) {
        self.responder.update(message(page.into())).await.ok();
    }

    pub async fn open_form(&self, form: CreateModal) -> Result<(), Fault> {
        self.responder.open_form(form).await.then_some(()).ok_or(Fault::Slow)
    }

    pub async fn suggest(&self, choices: CreateAutocompleteResponse) {
        self.responder.suggest(choices).await;
    }

    /// Acknowledges without saying anything. A command's defer is always private, since it fixes who
    /// sees the answer before it is known whether that is a refusal.
    pub(super) async fn defer(&self) {
        match self.caller.tapped {
            Some(_) => self.responder.defer_update().await,
            None => self.show_thinking(Audience::Ephemeral).await,
        }
    }

    pub(super) fn has_tapped_ephemeral(&self) -> bool {
        self.caller.audience == Audience::Ephemeral
    }

    pub(super) async fn say(
        &self,
        page: Page,
        audience: Audience,
        needs_id: bool,
    ) -> Result<Option<SentMessage>, Failure> {
        self.responder.say(page, audience, needs_id, || say!(self.caller.language(), "done")).await
    }
}
