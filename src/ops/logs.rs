//! Logging that holds no token and no live fleet, whatever `RUST_LOG` says.

use std::io::IsTerminal;

use anyhow::Context;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::discord::Closes;

pub fn start(filter: &str, closes: &Closes) -> anyhow::Result<()> {
    let directives: Vec<_> = filter.split([',', ' ']).filter(|part| !part.is_empty()).collect();
    let wanted: Targets = directives.join(",").parse().context("RUST_LOG")?;
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry()
        .with(lines.with_filter(filter_fn(is_discreet).and(wanted)))
        .with(closes.listener())
        .init();
    Ok(())
}

/// Below a warning, libraries print whole requests and events. serenity's socket and HTTP client do
/// so even in their warnings, and PostgreSQL's driver warns with pieces of the URL and of `.pgpass`.
fn is_discreet(line: &Metadata) -> bool {
    line.target().starts_with(env!("CARGO_CRATE_NAME"))
        || (line.is_event()
            && *line.level() <= Level::WARN
            && !line.target().ends_with("::gateway::ws")
            && !line.target().contains("::http::")
            && !line.target().contains("_postgres::options"))
}
