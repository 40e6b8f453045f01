//! The answer to one interaction: given once, and in time.

use std::time::Duration;

use serenity::all::{CreateAutocompleteResponse, CreateModal, InteractionId, MessageId};
use tokio::sync::Mutex;
use tokio::time::Instant;

use crate::discord::pages::Page;
use crate::discord::rest::message::{self, Answered, Callback, Id, MessageBody, deferred_update};
use crate::discord::rest::{
    Address, Body, Call, Failure, InteractionToken, PostRoute, Response, Sender,
};

/// Discord waits three seconds for an answer, the journey there and back included.
const DEFER_AFTER: Duration = Duration::from_secs(2);
const ANSWER_WITHIN: Duration = Duration::from_millis(2700);
const RETRY_AFTER: Duration = Duration::from_millis(100);
const TRIES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Command,
    /// A button, a menu, or a form that one of them opened.
    Message,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    Channel,
    Caller,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unanswered,
    /// A "thinking…" message is waiting to be filled in.
    Thinking(Audience),
    Answered,
}

/// A message that an answer made.
pub(super) struct SentMessage {
    pub id: MessageId,
    /// It is the token's `@original`, and no follow-up.
    pub original: bool,
}

pub struct Reply {
    interaction: InteractionId,
    token: InteractionToken,
    source: Source,
    received: Instant,
    state: Mutex<Progress>,
}

impl Reply {
    pub fn new(interaction: InteractionId, token: &str, source: Source) -> Self {
        let (token, state) = (token.into(), Mutex::new(Progress::Unanswered));
        Self { interaction, token, source, received: Instant::now(), state }
    }

    /// Runs `work`, and defers the answer if it has given none when time gets short.
    pub async fn in_time(&self, sender: &Sender, work: impl Future<Output = ()>) {
        let mut work = std::pin::pin!(work);
        if tokio::time::timeout_at(self.received + DEFER_AFTER, &mut work).await.is_err() {
            tokio::join!(self.defer(sender), work);
        }
    }

    pub(super) fn token(&self) -> &InteractionToken {
        &self.token
    }

    /// Acknowledges without saying anything. A command's defer is always private, since a defer
    /// fixes who sees the answer before it is known whether that is a refusal.
    pub(super) async fn defer(&self, sender: &Sender) {
        match self.source {
            Source::Command => self.show_thinking(sender, Audience::Caller).await,
            Source::Message => {
                self.acknowledge(sender, deferred_update(), Progress::Answered).await
            }
        }
    }

    pub(super) async fn show_thinking(&self, sender: &Sender, audience: Audience) {
        let message = MessageBody::default().ephemeral(audience == Audience::Caller);
        let body = message.answer(Callback::DeferredMessage);
        self.acknowledge(sender, body, Progress::Thinking(audience)).await;
    }

    async fn acknowledge(&self, sender: &Sender, body: Body, next: Progress) {
        let mut state = self.state.lock().await;
        if *state == Progress::Unanswered {
            *state = next;
            self.answer(sender, body, false).await.ok();
        }
    }

    /// Edits the message that was tapped.
    pub(super) async fn update(
        &self,
        sender: &Sender,
        message: MessageBody,
    ) -> Result<(), Failure> {
        let mut state = self.state.lock().await;
        if std::mem::replace(&mut *state, Progress::Answered) != Progress::Unanswered {
            return persist(sender, Call::Edit(self.original()), message.body()).await.map(drop);
        }
        let outcome = self.answer(sender, message.answer(Callback::Update), false).await;
        // The message may have been deleted, and the tap is still owed its answer.
        if let Err(
            Failure::Gone | Failure::Forbidden | Failure::MissingPermission | Failure::Rejected,
        ) = outcome
        {
            self.answer(sender, deferred_update(), false).await.ok();
        }
        outcome.map(drop)
    }

    /// Sends a new message. With `fetch` it finds out which. `done` fills in a defer that was
    /// made for the other audience.
    pub(super) async fn say(
        &self,
        sender: &Sender,
        (page, audience): (Page, Audience),
        fetch: bool,
        done: impl FnOnce() -> String,
    ) -> Result<Option<SentMessage>, Failure> {
        let addressed = |page: Page| page.message().ephemeral(audience == Audience::Caller);
        let made = |response: Response, original| {
            response.json().map(|Id { id }| SentMessage { id, original })
        };
        let fill = |page: Page| persist(sender, Call::Edit(self.original()), page.message().body());

        let mut state = self.state.lock().await;
        match (std::mem::replace(&mut *state, Progress::Answered), audience) {
            (Progress::Unanswered, _) => {
                let body = addressed(page).answer(Callback::Message);
                let response = self.answer(sender, body, fetch).await?;
                return match response.and_then(|response| response.json::<Answered>()) {
                    Some(answered) => {
                        Ok(Some(SentMessage { id: answered.message(), original: true }))
                    }
                    None if !fetch => Ok(None),
                    None => Ok(made(
                        persist(sender, Call::Fetch(self.original()), Body::default()).await?,
                        true,
                    )),
                };
            }
            (Progress::Thinking(fixed), _) if fixed == audience => {
                return Ok(made(fill(page).await?, true));
            }
            (Progress::Thinking(_), _) => drop(fill(done().into()).await?),
            (Progress::Answered, _) => {}
        }
        let follow_up = Call::Post(PostRoute::FollowUp(self.token.clone()));
        Ok(made(sender.send(follow_up, addressed(page).body()).await?, false))
    }

    pub async fn say_privately(&self, sender: &Sender, text: String) {
        self.say(sender, (text.into(), Audience::Caller), false, String::new).await.ok();
    }

    /// Answers an autocomplete, which cannot be deferred.
    pub async fn suggest(&self, sender: &Sender, choices: CreateAutocompleteResponse) {
        self.acknowledge(sender, message::suggestions(choices), Progress::Answered).await;
    }

    /// Says whether it could: a form can only be the first answer.
    pub(super) async fn form(&self, sender: &Sender, form: CreateModal) -> bool {
        let mut state = self.state.lock().await;
        let first = std::mem::replace(&mut *state, Progress::Answered) == Progress::Unanswered;
        first && self.answer(sender, message::form(form), false).await.is_ok()
    }

    /// Gives no response when an earlier try turns out to have got through.
    async fn answer(
        &self,
        sender: &Sender,
        body: Body,
        fetch: bool,
    ) -> Result<Option<Response>, Failure> {
        let call = Call::Answer { interaction: self.interaction, token: self.token.clone(), fetch };
        let mut retried = false;
        loop {
            match sender.send(call.clone(), body.clone()).await {
                Err(Failure::AlreadyAnswered) if retried => return Ok(None),
                Err(Failure::Later(wait))
                    if self.received.elapsed() + wait + RETRY_AFTER < ANSWER_WITHIN =>
                {
                    tokio::time::sleep(wait + RETRY_AFTER).await;
                    retried = true;
                }
                outcome => return outcome.map(Some),
            }
        }
    }

    fn original(&self) -> Address {
        Address::Original(self.token.clone())
    }
}

/// Tries a call that is safe to repeat a few times.
async fn persist(sender: &Sender, call: Call, body: Body) -> Result<Response, Failure> {
    for _ in 1..TRIES {
        match sender.send(call.clone(), body.clone()).await {
            Err(Failure::Later(_)) => tokio::time::sleep(RETRY_AFTER).await,
            outcome => return outcome,
        }
    }
    sender.send(call, body).await
}
