//! The command line.

mod arena;
mod puzzle;
mod subcommands;

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;
use clap::{Parser, Subcommand};
use tokio::runtime::Builder;

use crate::config::Config;
use crate::discord::{self, FatalCloses};
use crate::model::Clock;
use crate::ops::logs;
use crate::store;

const SETTINGS: &str = "\
Settings:
  DISCORD_TOKEN    The bot's token, from https://discord.com/developers/applications
  DATABASE_URL     sqlite://FILE or postgres://... [default: sqlite://battleship.db]
  DISCORD_API_URL  A REST proxy to call instead of Discord
  DISCORD_RATE     Requests a second for this process [default: its share of 50]
  SHARDS           This process's share of the shards, such as 0-3/8 [default: all]
  METRICS_ADDR     Where to serve /metrics and /healthz, such as 127.0.0.1:9100
  RUST_LOG         What to log [default: info]";

/// A Battleship bot for Discord.
///
/// With no command it runs the bot. Settings come from the environment, or from a file named .env
/// in the working directory. DISCORD_TOKEN is the only one that it needs.
#[derive(Parser)]
#[command(version, after_help = SETTINGS)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Try the token and the database, and print the invite link
    Check {
        /// Also post, edit and delete in this channel, and open a thread there, as a game would
        #[arg(long, value_name = "ID", value_parser = subcommands::channel_id)]
        channel: Option<NonZeroU64>,
    },
    /// Give the database to the application that DISCORD_TOKEN belongs to
    ///
    /// A database runs only with the application that it was made with. Stop the bot first. Open
    /// games are posted anew, in the servers that the new bot is in.
    Adopt,
    /// Write a consistent copy of the SQLite database, also while the bot runs
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Copy everything from SQLite into an empty PostgreSQL database
    ///
    /// Stop the bot first: what is played after the copy has begun is not in it.
    CopyTo {
        /// Such as postgres://user@host/database. The password can go in PGPASSWORD
        url: String,
    },
    /// Measure how many shots a computer level needs. It takes no token or database
    Arena(arena::Arena),
    /// Print puzzles like the daily ones. It takes no token or database
    Puzzle(puzzle::Puzzles),
}

/// The whole of the `battleship-bot` program.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // One thread: the database, the gateway and the computer have their own, and to pass the little
    // that is left between several costs more than it saves.
    let runtime = Builder::new_current_thread().enable_all().build();
    let outcome = runtime.map_err(Into::into).and_then(|runtime| {
        let outcome = runtime.block_on(execute(arguments));
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn execute(Arguments { command }: Arguments) -> anyhow::Result<()> {
    match command {
        None => serve(Config::load()?).await,
        Some(Task::Check { channel }) => subcommands::check(&Config::load()?, channel).await,
        Some(Task::Adopt) => subcommands::adopt(&Config::load()?).await,
        Some(Task::Backup { file }) => {
            until_stopped(subcommands::back_up(&Config::load()?, &file)).await
        }
        Some(Task::CopyTo { url }) => subcommands::copy_to(&Config::load()?, &url).await,
        Some(Task::Arena(arena)) => arena.run(),
        Some(Task::Puzzle(puzzles)) => puzzles.run(),
    }
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let (closes, asked) = (FatalCloses::default(), asked_to_stop()?);
    let muted = [discord::LOGS_WITH_SECRETS, store::LOGS_WITH_SECRETS].concat();
    logs::start(&config.log_filter, muted, closes.listener())?;
    let stop = async {
        tokio::select! {
            () = asked => {}
            Some(_) = closes.wait() => {}
        }
    };
    let outcome = discord::run(config, Clock::default(), stop).await;
    closes.check()?;
    outcome
}

/// A signal drops the work, so that it can clear up after itself.
async fn until_stopped(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let asked = asked_to_stop()?;
    tokio::select! {
        outcome = work => outcome,
        () = asked => bail!("interrupted"),
    }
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
