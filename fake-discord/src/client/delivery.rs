//! Sends an act to the bot, and waits as a person would.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::{
    Answer, Choice, Unanswered,
    stage::PATIENCE,
    world::{Act, Progress, Shared},
};

/// How long a person watches for a change after a deferred update, which promises none.
const GLANCE: Duration = Duration::from_millis(1_500);

pub(crate) enum Reply {
    Answer(Box<Answer>),
    Choices(Vec<Choice>),
}

impl Reply {
    pub fn into_answer(self) -> Answer {
        match self {
            Self::Answer(answer) => *answer,
            Self::Choices(_) => Answer::Silent,
        }
    }

    pub fn into_choices(self) -> Vec<Choice> {
        match self {
            Self::Answer(_) => Vec::new(),
            Self::Choices(choices) => choices,
        }
    }
}

pub(crate) async fn deliver(shared: &Shared, mut act: Act) -> Result<Reply, Unanswered> {
    let (token, mut event) = shared.lock().prepare(&mut act)?;
    // The test's code runs outside the lock, so that it may use any handle.
    let alteration = shared.lock().alteration.take();
    let altered = alteration.map(|alter| alter(&mut event)).is_some();
    let (mut news, deadline, grace) = {
        let mut world = shared.lock();
        (world.begin(act, token, &event, altered)?, world.settings.ack_deadline, world.grace())
    };
    let (mut patience, mut if_no_more) = (deadline, Err(Unanswered::NotAcknowledged));
    while let Ok(Some(progress)) = timeout(patience, news.recv()).await {
        (patience, if_no_more) = match progress {
            Progress::Answered(answer) => return Ok(Reply::Answer(answer)),
            Progress::Suggested(choices) => return Ok(Reply::Choices(choices)),
            Progress::Thinking => (PATIENCE + grace, Err(Unanswered::StillThinking)),
            Progress::Noted => (GLANCE + 2 * grace, Ok(Reply::Answer(Box::new(Answer::Silent)))),
        };
    }
    if matches!(if_no_more, Err(Unanswered::NotAcknowledged)) {
        assign_blame(shared, token.interaction, deadline, grace).await;
    }
    if_no_more
}

/// An acknowledgement that was sent in time may still be on its way, so this waits for it first.
async fn assign_blame(shared: &Shared, id: u64, deadline: Duration, grace: Duration) {
    if grace > deadline {
        shared.lock().excuse(id);
    } else if !grace.is_zero() && !shared.lock().is_excused(id) {
        sleep(grace).await;
    }
    shared.lock().miss(id);
}
