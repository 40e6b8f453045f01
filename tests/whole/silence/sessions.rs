//! Starting: the gateway's allowance of sessions, and the commands' registration.

use std::time::Duration;

use fake_discord::{FakeDiscord, Fault, Route, Settings};

use crate::harness::{Bot, Harbour, Program, Watched, assert_says, eventually};

#[tokio::test]
async fn sessions_that_are_all_invalidated_are_started_ever_more_slowly() {
    let discord = FakeDiscord::start(Settings::unlimited()).await;
    discord.invalidate_sessions(true);
    let program = Program::new(&discord);
    let bot = program.spawn(&[]);
    bot.logs("starting a new session in 10 s").await;
    tokio::time::sleep(Duration::from_secs(7)).await;
    assert_eq!(discord.stats().identifies, 2);
    discord.invalidate_sessions(false);
    discord.ready().await;
}

#[tokio::test]
async fn with_the_days_sessions_used_up_the_bot_waits_and_says_so() {
    let (identifies_left, identifies_reset_after) = (0, Duration::from_secs(6));
    let settings = Settings { identifies_left, identifies_reset_after, ..Settings::unlimited() };
    let discord = FakeDiscord::start(settings).await;
    let program = Program::new(&discord);
    let bot = program.spawn(&[]);
    discord.ready().await;
    assert_says(&bot.output(), "session_start_limit");
    assert_eq!(discord.stats().identifies, 1);
}

#[test]
fn compose_does_not_restart_the_bot_for_ever() {
    let compose = include_str!("../../../deploy/compose.yaml");
    let policy = compose.lines().find_map(|line| line.trim().strip_prefix("restart: on-failure:"));
    assert!(policy.is_some_and(|tries| tries.parse::<u8>().is_ok()));
}

#[tokio::test]
async fn an_application_with_an_activity_starts_and_keeps_its_entry_point() {
    let settings = Settings { activities: true, ..Settings::unlimited() };
    let harbour = Harbour::start(settings, |settings, _| Bot::binary(&settings)).await;
    assert_says(harbour.ana.slash(&harbour.channel, "help", &[]).await.text(), "/challenge");
    assert_eq!(harbour.discord.commands().iter().filter(|it| it["type"] == 4).count(), 1);
}

#[tokio::test]
async fn a_registration_that_is_refused_is_logged_and_the_bot_runs_with_the_commands_it_had() {
    let mut harbour = Harbour::open().await;
    harbour.bot.stop().await;
    harbour.discord.disconnected().await;
    let before = harbour.discord.stats().faults;
    // The gateway's address, the bot's user and its application are asked for first.
    harbour.discord.inject(Fault::Hang(Duration::ZERO), Route::StartUp, 3);
    harbour.discord.inject(Fault::InvalidForm, Route::StartUp, 1);
    let program = Program::new(&harbour.discord);
    let bot = program.spawn(&[]);
    eventually(async || (harbour.discord.stats().faults == before + 4).then_some(())).await;
    bot.logs("cannot register the commands").await;
    harbour.discord.ready().await;
    assert_says(harbour.ana.slash(&harbour.channel, "help", &[]).await.text(), "/challenge");
}

#[tokio::test]
async fn a_restart_during_an_outage_waits_for_discord_and_says_so() {
    let Watched { harbour, bot, program } = Watched::start().await;
    bot.terminate().await;
    harbour.discord.disconnected().await;
    harbour.discord.inject(Fault::ServerError, Route::StartUp, 6);
    let bot = program.spawn(&[]);
    assert_says(&bot.logs("tries again").await, "trouble of its own");
    harbour.discord.ready().await;
}
