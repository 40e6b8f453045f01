//! Sends an act to the bot, and waits as a person would.

use std::time::Duration;

use tokio::time::timeout;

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

pub(crate) async fn deliver(shared: &Shared, act: Act) -> Result<Reply, Unanswered> {
    let (id, mut news) = shared.lock().begin(act)?;
    let mut patience = shared.lock().settings.ack_deadline;
    let mut if_no_more = Err(Unanswered::NotAcknowledged);
    while let Ok(Some(progress)) = timeout(patience, news.recv()).await {
        (patience, if_no_more) = match progress {
            Progress::Answered(answer) => return Ok(Reply::Answer(answer)),
            Progress::Suggested(choices) => return Ok(Reply::Choices(choices)),
            Progress::Thinking => (PATIENCE, Err(Unanswered::StillThinking)),
            Progress::Noted => (GLANCE, Ok(Reply::Answer(Box::new(Answer::Silent)))),
        };
    }
    shared.lock().miss(id);
    if_no_more
}
