//! Discord's protocol for answering an interaction: one first answer within three seconds, and then
//! edits and follow-ups.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{CreateAutocompleteResponse, CreateModal, InteractionId};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::message::message;
use crate::discord::audience::Audience;
use crate::discord::pages::Page;
use crate::discord::rest::message::{
    Answered, Callback, Fetched, MessageBody, Posted, deferred_update, form, suggestions,
};
use crate::discord::rest::{
    Address, Body, Call, Failure, InteractionToken, PostRoute, Response, Sender,
};

/// Discord waits three seconds for an answer, the journey there and back included.
const DEFER_AFTER: Duration = Duration::from_secs(2);
const ANSWER_WITHIN: Duration = Duration::from_millis(2700);
const RETRY_AFTER: Duration = Duration::from_millis(100);
const TRIES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unanswered,
    /// A "thinking…" message is waiting to be filled in.
    Thinking(Audience),
    Answered,
}

/// A message that an answer made.
pub(super) struct SentMessage {
    pub posted: Posted,
    /// It is the token's `@original`, and no follow-up.
    pub original: bool,
}

/// What the first answer has made the token's `@original`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Original {
    Tapped,
    NewMessage,
}

pub struct Responder {
    sender: Arc<Sender>,
    pub(super) interaction: InteractionId,
    pub(super) token: InteractionToken,
    received: Instant,
    state: Mutex<Progress>,
    original_kind: OnceLock<Original>,
}

impl Responder {
    pub fn new(sender: Arc<Sender>, interaction: InteractionId, token: &str) -> Self {
        let (token, state) = (token.into(), Mutex::new(Progress::Unanswered));
        Self {
            sender,
            interaction,
            token,
            received: Instant::now(),
            state,
            original_kind: OnceLock::new(),
        }
    }

    /// When an interaction that has had no answer must be deferred.
    pub(super) fn defer_at(&self) -> Instant {
        self.received + DEFER_AFTER
    }

    /// There is none if the first answer was a form or has failed, and the token is then of no use.
    pub(super) fn original_kind(&self) -> Option<Original> {
        self.original_kind.get().copied()
    }

    /// Acknowledges a tap without changing anything.
    pub(super) async fn defer_update(&self) {
        self.acknowledge(deferred_update(), Progress::Answered, Some(Original::Tapped)).await
    }

    pub(super) async fn show_thinking(&self, audience: Audience) {
        let message = MessageBody::default().ephemeral(audience == Audience::Ephemeral);
        let body = message.answer(Callback::DeferredMessage);
        self.acknowledge(body, Progress::Thinking(audience), Some(Original::NewMessage)).await;
    }

    async fn acknowledge(&self, body: Body, next: Progress, kind: Option<Original>) {
        let mut state = self.state.lock().await;
        if *state == Progress::Unanswered {
            *state = next;
            self.answer(body, false, kind).await.ok();
        }
    }

    /// Edits the message that was tapped.
    pub(super) async fn update(&self, message: MessageBody) -> Result<(), Failure> {
        let mut state = self.state.lock().await;
        if std::mem::replace(&mut *state, Progress::Answered) != Progress::Unanswered {
            return self.retry(Call::Edit(self.original()), message.body()).await.map(drop);
        }
        let outcome =
            self.answer(message.answer(Callback::Update), false, Some(Original::Tapped)).await;
        // The message may have been deleted, and the tap still needs an answer.
        if outcome.as_ref().is_err_and(|failure| failure.is_refusal()) {
            self.answer(deferred_update(), false, Some(Original::Tapped)).await.ok();
        }
        outcome.map(drop)
    }

    /// Sends a new message. With `needs_id`, it finds out the message's id. If "thinking…" was shown to
    /// another audience, that is replaced with `done`, and the page is a follow-up.
    pub(super) async fn say(
        &self,
        page: Page,
        audience: Audience,
        needs_id: bool,
        done: impl FnOnce() -> String,
    ) -> Result<Option<SentMessage>, Failure> {
        let addressed = |page: Page| message(page).ephemeral(audience == Audience::Ephemeral);
        let made = |response: Response, original| {
            response.json().map(|posted| SentMessage { posted, original })
        };
        let fill = |page: Page| self.retry(Call::Edit(self.original()), message(page).body());

        let mut state = self.state.lock().await;
        match (std::mem::replace(&mut *state, Progress::Answered), audience) {
            (Progress::Unanswered, _) => return self.answer_with(addressed(page), needs_id).await,
            (Progress::Thinking(fixed), _) if fixed == audience => {
                return Ok(made(fill(page).await?, true));
            }
            (Progress::Thinking(_), _) => drop(fill(done().into()).await?),
            (Progress::Answered, _) => {}
        }
        let follow_up = Call::Post(PostRoute::FollowUp(self.token.clone()));
        Ok(made(self.sender.send(follow_up, addressed(page).body()).await?, false))
    }

    /// Sends a new message and finds out its id, unless the interaction has been answered or deferred.
    pub(super) async fn say_first(
        &self,
        page: Page,
    ) -> Option<Result<Option<SentMessage>, Failure>> {
        let mut state = self.state.lock().await;
        if *state != Progress::Unanswered {
            return None;
        }
        *state = Progress::Answered;
        Some(self.answer_with(message(page), true).await)
    }

    pub(super) async fn is_thinking_privately(&self) -> bool {
        *self.state.lock().await == Progress::Thinking(Audience::Ephemeral)
    }

    async fn answer_with(
        &self,
        message: MessageBody,
        needs_id: bool,
    ) -> Result<Option<SentMessage>, Failure> {
        let body = message.answer(Callback::Message);
        let response = self.answer(body, needs_id, Some(Original::NewMessage)).await?;
        let mut posted = response.and_then(|it| it.json::<Answered>()).map(|it| it.message());
        if posted.is_none() && needs_id {
            // The message exists whatever becomes of this call, and must then be looked for.
            let fetched = self.retry(Call::Fetch(self.original()), Body::default()).await;
            posted = fetched.map_err(|_| Failure::Unanswered)?.json();
        }
        Ok(posted.map(|posted| SentMessage { posted, original: true }))
    }

    pub(super) async fn fetch_original(&self) -> Option<Fetched> {
        self.retry(Call::Fetch(self.original()), Body::default()).await.ok()?.json()
    }

    /// For an interaction that could not be read.
    pub async fn apologise(&self, text: String) {
        self.say(text.into(), Audience::Ephemeral, false, String::new).await.ok();
    }

    /// Answers an autocomplete, which cannot be deferred.
    pub(super) async fn suggest(&self, choices: CreateAutocompleteResponse) {
        self.acknowledge(suggestions(choices), Progress::Answered, None).await;
    }

    /// Says whether it could: a form can only be the first answer.
    pub(super) async fn open_form(&self, modal: CreateModal) -> bool {
        let mut state = self.state.lock().await;
        let first = std::mem::replace(&mut *state, Progress::Answered) == Progress::Unanswered;
        first && self.answer(form(modal), false, None).await.is_ok()
    }

    /// Gives no response when an earlier try turns out to have got through.
    async fn answer(
        &self,
        body: Body,
        needs_id: bool,
        kind: Option<Original>,
    ) -> Result<Option<Response>, Failure> {
        let outcome = self.send_answer(body, needs_id).await;
        if let Some(kind) =
            kind.filter(|_| outcome.as_ref().err().is_none_or(|it| it.is_uncertain()))
        {
            self.original_kind.set(kind).ok();
        }
        outcome
    }

    async fn send_answer(&self, body: Body, needs_id: bool) -> Result<Option<Response>, Failure> {
        let call =
            Call::Answer { interaction: self.interaction, token: self.token.clone(), needs_id };
        let mut earlier = Vec::new();
        loop {
            match self.sender.send(call.clone(), body.clone()).await {
                Err(Failure::AlreadyAnswered) if !earlier.is_empty() => return Ok(None),
                Err(failure @ Failure::Later(wait))
                    if self.received.elapsed() + wait + RETRY_AFTER < ANSWER_WITHIN =>
                {
                    tokio::time::sleep(wait + RETRY_AFTER).await;
                    earlier.push(failure);
                }
                outcome => return outcome.map(Some).map_err(|last| overall(&earlier, last)),
            }
        }
    }

    /// For a call that is safe to repeat.
    pub(super) async fn retry(&self, call: Call, body: Body) -> Result<Response, Failure> {
        let mut earlier = Vec::new();
        loop {
            match self.sender.send(call.clone(), body.clone()).await {
                Err(failure @ Failure::Later(_)) if earlier.len() + 1 < TRIES => {
                    tokio::time::sleep(RETRY_AFTER).await;
                    earlier.push(failure);
                }
                outcome => return outcome.map_err(|last| overall(&earlier, last)),
            }
        }
    }

    fn original(&self) -> Address {
        Address::Original(self.token.clone())
    }
}

/// What several failed tries amount to. A last try that came too late, or met a rate limit, does not
/// show that an earlier one had no effect.
fn overall(earlier: &[Failure], last: Failure) -> Failure {
    let uncertain = earlier.iter().copied().find(|failure| failure.is_uncertain());
    uncertain.filter(|_| !last.is_uncertain() && !last.is_refusal()).unwrap_or(last)
}
