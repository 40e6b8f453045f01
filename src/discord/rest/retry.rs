//! Calls at the start, which are tried again after brief trouble and explain a failure to the operator.

use std::time::Duration;

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;

use super::{Body, Call, CallError, Failure, Response, Sender};

const TRIES: u32 = 5;
/// A longer wait that Discord asks for is reported, and not sat out in silence.
const SHORT_WAIT: Duration = Duration::from_secs(5);

/// Makes a call that is safe to repeat, and tries again after brief trouble.
pub async fn send_with_retries(
    sender: &Sender,
    call: Call,
    body: Body,
) -> Result<Response, CallError> {
    for tries in 1..TRIES {
        match sender.send_unlogged(call.clone(), body.clone()).await {
            Err(failed) if is_brief(failed.failure) => {
                tokio::time::sleep(Duration::from_millis(100) * 2u32.pow(tries)).await
            }
            outcome => return outcome,
        }
    }
    sender.send_unlogged(call, body).await
}

fn is_brief(failure: Failure) -> bool {
    matches!(failure, Failure::Later(wait) if wait <= SHORT_WAIT) || failure == Failure::Unanswered
}

/// An answer's JSON, or an error that says what the operator should look at.
pub fn read_json<T: DeserializeOwned>(answer: Result<Response, CallError>) -> anyhow::Result<T> {
    let failed = match answer {
        Ok(response) => {
            return response.json().context("that is not Discord's API: check DISCORD_API_URL");
        }
        Err(failed) => failed,
    };
    match failed.failure {
        Failure::Unauthorized => bail!(
            "DISCORD_TOKEN: Discord does not accept it. Copy a new one from the Bot page of \
             https://discord.com/developers/applications"
        ),
        Failure::Later(wait) if !wait.is_zero() => Err(failed.into()),
        _ => Err(failed).context("check the network and DISCORD_API_URL"),
    }
}
