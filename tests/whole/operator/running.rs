//! How a running bot stops, and what it logs.

use std::time::Duration;

use fake_discord::{FakeDiscord, Fault, Route, Settings};
use futures_util::future::join_all;

use crate::harness::{Harbour, Program, Way, assert_says, eventually};

#[tokio::test]
async fn sigterm_finishes_the_call_in_flight_and_exits_cleanly() {
    let mut harbour = Harbour::open().await;
    let program = Program::new(&harbour.discord).with("DATABASE_URL", harbour.database.url());
    let bot = program.take_over(&mut harbour).await;
    let table = harbour.challenge(&[]).await;

    // A call that hangs has no effect if its caller hangs up first.
    harbour.discord.inject(Fault::Hang(Duration::from_secs(2)), Route::Post, 1);
    let table = table.accept().await;
    eventually(async || (harbour.discord.stats().faults == 1).then_some(())).await;
    let boards = || table.host.dms().history().len() + table.guest.dms().history().len();
    eventually(async || (boards() >= 1).then_some(())).await;

    let log = bot.terminate().await;
    assert_eq!(boards(), 2, "{log}");
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_bot_with_its_reason_even_with_the_log_off() {
    let causes = [
        (4004, "DISCORD_TOKEN"),
        (4010, "check SHARDS"),
        (4011, "more shards"),
        (4012, "version"),
        (4013, "intents"),
        (4014, "intents"),
    ];
    join_all(causes.map(async |(code, cause)| {
        let discord = FakeDiscord::start(Settings::unlimited()).await;
        let program = Program::new(&discord).with("RUST_LOG", "off");
        let bot = program.spawn(&[]);
        discord.ready().await;
        discord.close_gateway(code);

        let output = bot.exits_with(1).await;
        assert_says(&output, &format!("closed with code {code}"));
        assert_says(&output, cause);
        assert_eq!(discord.stats().identifies, 1, "{code}");
    }))
    .await;
}

#[tokio::test]
async fn a_shard_that_spins_on_its_closed_socket_does_not_hold_up_another() {
    let discord = FakeDiscord::start(Settings { shards: 2, ..Settings::unlimited() }).await;
    let ana = discord.guild("Harbour").member("Ana");
    let program = Program::new(&discord);
    let _bot = program.spawn(&[]);
    discord.ready().await;
    discord.close_shard(1, 4003);

    // DMs come through shard 0.
    for _ in 0..5 {
        tokio::time::sleep(Duration::from_millis(100)).await;
        assert_says(ana.slash(&ana.dms(), "help", &[]).await.text(), "/challenge");
    }
}

#[tokio::test]
async fn the_most_talkative_log_holds_no_token_password_or_fleet() {
    let mut harbour = Harbour::open().await;
    let mut url = harbour.database.url();
    let mut password = "s3cret".to_owned();
    if !harbour.database.is_sqlite() {
        let mut parsed = reqwest::Url::parse(&url).unwrap();
        password = parsed.password().map_or(password, str::to_owned);
        parsed.set_password(Some(&password)).unwrap();
        url = parsed.into();
    }
    let program =
        Program::new(&harbour.discord).with("DATABASE_URL", url).with("RUST_LOG", "trace");
    let bot = program.take_over(&mut harbour).await;

    harbour.discord.inject(Fault::ServerError, Route::Post, 1);
    let table = harbour.placing(&[]).await;
    let ships = "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2";
    harbour.ana.slash(&harbour.channel, "place", &[("ships", ships)]).await;
    table.board(&harbour.ana, |board| board.content.contains("A1-A5\nBattleship B1-B4")).await;
    let table = table.ready().await;
    table.play_out(&harbour.bo, 10, &[Way::Card, Way::Dm]).await;

    let log = bot.terminate().await;
    assert_says(&log, "DEBUG");
    // fake-discord's interaction tokens all start alike.
    for secret in [&harbour.discord.token(), "token-", &password, "Carrier", "carrier"] {
        assert!(!log.contains(secret), "{secret} is in:\n{log}");
    }
    let mut words = log.split(|c: char| !c.is_ascii_alphanumeric());
    let cell = |word: &&str| {
        let column = word.strip_prefix(|row| ('A'..='J').contains(&row));
        column.is_some_and(|column| column.parse::<u8>().is_ok())
    };
    assert_eq!(words.find(cell), None, "{log}");
}
