//! The real bot, a stand-in for Discord, and a page on which to play both sides. Needs no token.
//!
//! `cargo run --example sandbox [PORT]`

use anyhow::Context;
use battleship_bot::{Clock, Config};
use fake_discord::{FakeDiscord, Settings, permissions};

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let port = std::env::args().nth(1).map_or(Ok(0), |port| port.parse()).context("PORT")?;
    let discord = FakeDiscord::try_start(Settings { port, ..Settings::default() }).await?;
    discord.bot().set_name("Battleship");
    let server = discord.guild("Harbour");
    let (ana, bo) = (server.member("Ana"), server.member("Bo"));
    server.grant(&ana, permissions::MANAGE_GUILD | permissions::MANAGE_EVENTS);
    // The page shows one channel, so a tournament's games must be played in it.
    let channel = server.channel("general");
    channel.deny(permissions::CREATE_PUBLIC_THREADS);
    let page = discord.serve_page(&channel, &[ana, bo]);

    let scratch = tempfile::tempdir()?;
    let config = Config::from_settings([
        ("DISCORD_TOKEN", discord.token()),
        ("DISCORD_API_URL", discord.url()),
        ("DATABASE_URL", format!("sqlite://{}", scratch.path().join("sandbox.db").display())),
    ])?;
    let until_interrupted = async {
        discord.ready().await;
        println!(
            "Open {page} and type /challenge. Ctrl-C stops the sandbox and forgets its games."
        );
        tokio::signal::ctrl_c().await.ok();
    };
    battleship_bot::run(config, Clock::default(), until_interrupted).await
}
