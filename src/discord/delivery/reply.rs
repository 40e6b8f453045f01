//! Answers that no surface keeps track of.

use serenity::all::CreateModal;

use super::responder::{Audience, SentMessage};
use crate::discord::caller::Exchange;
use crate::discord::pages::{Page, Secret};
use crate::discord::rest::Failure;
use crate::phrases::say;
use crate::store::Fault;

impl Exchange {
    /// An ephemeral message.
    pub async fn reply_privately(&self, page: impl Into<Secret>) {
        self.say(page.into().open(), Audience::Caller, false).await.ok();
    }

    pub async fn reply_publicly(&self, page: Page) {
        self.say(page, Audience::Channel, false).await.ok();
    }

    /// Shows "thinking…" until the answer comes, which must be as public as is said here.
    pub async fn show_thinking(&self, public: bool) {
        self.reply
            .show_thinking(
                &self.bot.sender,
                if public { Audience::Channel } else { Audience::Caller },
            )
            .await;
    }

    /// Replaces the tapped message, such as a page of a table.
    pub async fn replace(&self, page: Page) {
        self.reply.update(&self.bot.sender, page.message()).await.ok();
    }

    pub async fn ask(&self, form: CreateModal) -> Result<(), Fault> {
        self.reply.form(&self.bot.sender, form).await.then_some(()).ok_or(Fault::Slow)
    }

    pub(super) async fn say(
        &self,
        page: Page,
        audience: Audience,
        fetch: bool,
    ) -> Result<Option<SentMessage>, Failure> {
        self.reply
            .say(&self.bot.sender, (page, audience), fetch, || say!(self.language(), "done"))
            .await
    }
}
