//! Registers the commands, and learns their ids. The bot runs meanwhile, since those of its last run
//! still work.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::all::CommandType;

use crate::discord::application::{Application, Registered};
use crate::discord::rest::{Body, Call, CallError, Failure, Response, Sender, send_with_retries};

const TRY_AGAIN_AFTER: Duration = Duration::from_secs(60);

pub async fn register_commands(
    sender: Arc<Sender>,
    commands: Value,
    application: Arc<Application>,
) {
    loop {
        let failed = match try_to_register(&sender, &commands).await {
            Ok(list) => {
                return application.note_commands(&list.json::<Vec<_>>().unwrap_or_default());
            }
            Err(failed) => failed,
        };
        tracing::error!("cannot register the commands: {failed}");
        let (Failure::Later(_) | Failure::Unanswered) = failed.failure else { return };
        tokio::time::sleep(TRY_AGAIN_AFTER).await;
    }
}

/// For a process that leaves the registering to another, which may not have done it yet.
pub async fn learn_commands(sender: Arc<Sender>, commands: Value, application: Arc<Application>) {
    let commands = commands.as_array().into_iter().flatten();
    let names: Vec<_> = commands.map(|command| command["name"].clone()).collect();
    loop {
        let list = send_with_retries(&sender, Call::Commands, Body::default()).await;
        let listed: Vec<Registered> = list.ok().and_then(|it| it.json()).unwrap_or_default();
        if names.iter().all(|name| listed.iter().any(|command| *name == command.name)) {
            return application.note_commands(&listed);
        }
        tokio::time::sleep(TRY_AGAIN_AFTER).await;
    }
}

/// An application with Activities has a command that launches one, which must be sent back.
async fn try_to_register(sender: &Sender, commands: &Value) -> Result<Response, CallError> {
    match send_with_retries(sender, Call::RegisterCommands, Body::json(commands)).await {
        Err(failed) if failed.lacks_entry_point() => {}
        outcome => return outcome,
    }
    let present = send_with_retries(sender, Call::Commands, Body::default()).await?;
    let present: Vec<Value> = present.json().unwrap_or_default();
    let entry_points =
        present.iter().filter(|it| it["type"] == u8::from(CommandType::PrimaryEntryPoint));
    let all: Vec<_> = commands.as_array().into_iter().flatten().chain(entry_points).collect();
    send_with_retries(sender, Call::RegisterCommands, Body::json(&all)).await
}
