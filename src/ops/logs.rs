//! Logging that holds no token and no live fleet, whatever `RUST_LOG` says.

use std::io::IsTerminal;

use anyhow::Context;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Layer, Registry};

/// Nothing is logged from a target that starts with one of `muted`. `listener` gets events too.
pub fn start(
    filter: &str,
    muted: Vec<&'static str>,
    listener: impl Layer<Registry> + Send + Sync,
) -> anyhow::Result<()> {
    let directives: Vec<_> = filter.split([',', ' ']).filter(|part| !part.is_empty()).collect();
    let wanted: Targets = directives.join(",").parse().context("RUST_LOG")?;
    let safe = filter_fn(move |line| is_safe(line, &muted));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry().with(listener).with(lines.with_filter(safe.and(wanted))).init();
    Ok(())
}

/// Below a warning, libraries print whole requests and events.
fn is_safe(line: &Metadata, muted: &[&str]) -> bool {
    let is_from = |target: &&str| line.target().starts_with(target);
    is_from(&env!("CARGO_CRATE_NAME"))
        || (line.is_event() && *line.level() <= Level::WARN && !muted.iter().any(is_from))
}
