//! The real bot, a stand-in for Discord, and a page on which to play both sides. Needs no token.
//!
//! `cargo run --example sandbox [PORT]`

use anyhow::Context;
use battleship_bot::{Clock, Config};
use fake_discord::{FakeDiscord, REAL_DELAY, Settings, permissions};

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let port = std::env::args().nth(1).map_or(Ok(0), |port| port.parse()).context("PORT")?;
    let settings = Settings { port, delay: REAL_DELAY, ..Settings::default() };
    let discord = FakeDiscord::try_start(settings).await?;
    discord.bot().set_name("Battleship");
    let server = discord.guild("Harbour");
    let (ana, bo) = (server.member("Ana"), server.member("Bo"));
    server.grant(&ana, permissions::MANAGE_GUILD | permissions::MANAGE_EVENTS);
    let general = server.channel("general");
    server.channel("tournaments");
    server.set_system_channel(&general);

    // Ana has the app, and so can play in these places without the bot.
    let (cy, cove) = (server.member("Cy"), discord.guild_without_bot("Cove"));
    ana.install();
    discord.chat(&[&ana, &bo]);
    discord.chat(&[&ana, &bo, &cy]);
    [&ana, &bo].into_iter().for_each(|person| cove.add(person));
    cove.channel("deck");
    server.role("Referees", &[&cy]);
    server.role("Champion", &[]);
    server.grant(&discord.bot(), permissions::MANAGE_ROLES);
    let page = discord.serve_page(&general, &[ana, bo, cy]);

    let scratch = tempfile::tempdir()?;
    let config = Config::from_settings([
        ("DISCORD_TOKEN", discord.token()),
        ("DISCORD_API_URL", discord.url()),
        ("DATABASE_URL", format!("sqlite://{}", scratch.path().join("sandbox.db").display())),
    ])?;
    let until_interrupted = async {
        discord.ready().await;
        println!(
            "Open {page} and type /battleship. Ctrl-C stops the sandbox and forgets its games."
        );
        tokio::signal::ctrl_c().await.ok();
    };
    battleship_bot::run(config, Clock::default(), until_interrupted).await
}
