//! What a handler can answer an interaction with. Answers that show a game are in `game_reply`.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serenity::all::{CreateAutocompleteResponse, CreateModal, Interaction};

use super::Delivery;
use super::message::{message, only_buttons};
use super::responder::{Responder, SentMessage};
use crate::discord::audience::Audience;
use crate::discord::caller::Caller;
use crate::discord::ids;
use crate::discord::pages::{Page, Secret};
use crate::discord::rest::{Call, Failure, PostRoute};
use crate::model::ChannelId;
use crate::phrases::say;
use crate::store::Fault;

pub struct Reply {
    pub(super) delivery: Arc<Delivery>,
    pub(super) caller: Arc<Caller>,
    pub(super) responder: Responder,
    /// The answer has written a card, which keeps the token.
    pub(super) card_has_token: AtomicBool,
}

impl Reply {
    pub fn new(delivery: Arc<Delivery>, caller: Arc<Caller>, to: &Interaction) -> Self {
        let responder = Responder::new(delivery.sender.clone(), to.id(), to.token());
        Self { delivery, caller, responder, card_has_token: AtomicBool::new(false) }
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
        let done = || say!(self.caller.language(), "done");
        if audience == Audience::Others
            && follows_ephemeral
            && self.caller.may_post
            && self.post_in(self.caller.actor.place.channel, page.clone()).await.is_ok()
        {
            return match self.caller.tapped {
                Some(_) => self.replace(done()).await,
                None => self.privately(done()).await,
            };
        }
        if self.has_tapped_ephemeral() {
            self.replace(done()).await;
        }
        self.say(page, audience, false).await.ok();
    }

    /// Posts by the channel, which does not answer the interaction. Two taps on one message post once.
    pub async fn post_in(&self, channel: ChannelId, page: Page) -> Result<(), Failure> {
        let tapped = self.caller.tapped.as_ref().map(|tapped| tapped.id.get());
        let nonce = tapped.unwrap_or(self.responder.interaction.get()).to_string();
        let post = Call::Post(PostRoute::Channel(ids::channel(channel)));
        self.responder.retry(post, message(page).nonce(nonce).body()).await.map(drop)
    }

    /// Shows "thinking…" until the answer comes, which should have the same audience.
    pub async fn show_thinking(&self, audience: Audience) {
        self.keep_tapped_card_in_reach().await;
        self.responder.show_thinking(audience).await;
    }

    /// Replaces the tapped message, such as a page of a table.
    pub async fn replace(&self, page: impl Into<Page>) {
        self.responder.update(message(page.into())).await.ok();
    }

    /// Goes on to another private page: in place of the tapped one, unless others can see that.
    pub async fn turn_to(&self, page: impl Into<Secret>) {
        match self.has_tapped_ephemeral() {
            true => {
                self.replace(page.into().open_for(Audience::Ephemeral).unwrap_or_default()).await
            }
            false => self.privately(page).await,
        }
    }

    /// Changes the buttons of a tapped private message, and leaves its text and picture.
    pub async fn replace_buttons(&self, page: Secret) {
        match page.open_for(self.caller.audience) {
            Some(page) => drop(self.responder.update(only_buttons(page)).await),
            None => self.defer().await,
        }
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

    /// Outside, a tap's token can edit the tapped card only if its first answer was an update. So that
    /// comes first, and what is said follows it.
    async fn keep_tapped_card_in_reach(&self) {
        let caller = &self.caller;
        if caller.is_outside() && caller.tapped.is_some() && caller.audience == Audience::Others {
            self.responder.defer_update().await;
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
        self.keep_tapped_card_in_reach().await;
        self.responder.say(page, audience, needs_id, || say!(self.caller.language(), "done")).await
    }
}
