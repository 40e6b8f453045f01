//! The gateway's fatal close codes, after which trying again only spends the day's identifies.
//!
//! serenity 0.12 reports three of the six, and reconnects for ever after the others. Its one sign
//! of them is a log event, so this listens to its log. `tests/whole/operator` sends every code, and
//! fails if an upgrade rewords an event.

use std::fmt;

use tokio::sync::watch;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

/// Each code, how serenity's event starts, and what it means for the operator.
const FATAL: [(u16, &str, &str); 6] = [
    (4004, "Sent invalid authentication", "it does not accept DISCORD_TOKEN"),
    (4010, "Sent invalid shard data", "it does not accept these shards: check SHARDS"),
    (
        4011,
        "Shard has too many guilds",
        "it needs more shards: raise the total in SHARDS, or unset it",
    ),
    (
        4012,
        "Unknown unclean close 4012:",
        "it has retired this version of its API: upgrade the bot",
    ),
    (4013, "Invalid gateway intents", "it does not know the bot's intents: upgrade the bot"),
    (4014, "Disallowed gateway intents", "it does not allow this application the bot's intents"),
];

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("Discord's gateway closed with code {code}: {meaning}")]
pub struct FatalClose {
    code: u16,
    meaning: &'static str,
}

#[derive(Clone, Default)]
pub struct FatalCloses(watch::Sender<Option<FatalClose>>);

impl FatalCloses {
    /// It has a filter of its own, so that `RUST_LOG` cannot switch it off.
    pub fn listener<S: Subscriber + for<'a> LookupSpan<'a>>(&self) -> impl Layer<S> + use<S> {
        let events = Targets::new().with_target("serenity::gateway::shard", Level::WARN);
        LogListener(self.clone()).with_filter(events)
    }

    pub async fn wait(&self) -> Option<FatalClose> {
        *self.0.subscribe().wait_for(Option::is_some).await.ok()?
    }

    pub fn check(&self) -> Result<(), FatalClose> {
        self.0.borrow().map_or(Ok(()), Err)
    }
}

struct LogListener(FatalCloses);

impl<S: Subscriber> Layer<S> for LogListener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, message: &dyn fmt::Debug| {
            let message = format!("{message:?}");
            let Some((_shard, said)) = message.split_once("] ") else { return };
            if let Some(&(code, _, meaning)) = FATAL.iter().find(|it| said.starts_with(it.1)) {
                self.0.0.send_replace(Some(FatalClose { code, meaning }));
            }
        });
    }
}
