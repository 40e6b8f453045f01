//! Registers the slash commands. The bot runs meanwhile, since those of its last run still work.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::all::CommandType;

use crate::discord::rest::{Body, Call, CallError, Failure, Sender, send_with_retries};

const TRY_AGAIN_AFTER: Duration = Duration::from_secs(60);

pub async fn register_commands(sender: Arc<Sender>, commands: Value) {
    while let Err(failed) = try_to_register(&sender, &commands).await {
        tracing::error!("cannot register the commands: {failed}");
        let (Failure::Later(_) | Failure::Unanswered) = failed.failure else { return };
        tokio::time::sleep(TRY_AGAIN_AFTER).await;
    }
}

/// An application with Activities has a command that launches one, which must be sent back.
async fn try_to_register(sender: &Sender, commands: &Value) -> Result<(), CallError> {
    match send_with_retries(sender, Call::RegisterCommands, Body::json(commands)).await {
        Err(failed) if failed.lacks_entry_point() => {}
        outcome => return outcome.map(drop),
    }
    let present = send_with_retries(sender, Call::Commands, Body::default()).await?;
    let present: Vec<Value> = present.json().unwrap_or_default();
    let entry_points =
        present.iter().filter(|it| it["type"] == u8::from(CommandType::PrimaryEntryPoint));
    let all: Vec<_> = commands.as_array().into_iter().flatten().chain(entry_points).collect();
    send_with_retries(sender, Call::RegisterCommands, Body::json(&all)).await.map(drop)
}
