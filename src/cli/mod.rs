//! The command line.

mod logs;

use std::process::ExitCode;

use clap::Parser;

use crate::config::Config;
use crate::discord;
use crate::model::Clock;

/// A Battleship bot for Discord.
///
/// With no argument it runs the bot. Settings come from the environment, or from a file named .env
/// in the working directory. DISCORD_TOKEN is the only one that it needs.
#[derive(Parser)]
#[command(version)]
struct Arguments {}

/// The whole of the `battleship-bot` program.
pub fn main() -> ExitCode {
    match execute(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn execute(Arguments {}: Arguments) -> anyhow::Result<()> {
    let config = Config::load()?;
    logs::start(&config.log_filter)?;
    discord::run(config, Clock::default(), asked_to_stop()?).await
}

/// Ctrl-C, or the SIGTERM that a service manager sends.
fn asked_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut other = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut other = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        tokio::select! {
            Ok(()) = tokio::signal::ctrl_c() => {}
            _ = other.recv() => {}
        }
    })
}
