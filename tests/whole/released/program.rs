//! The flags, settings and metrics that releases have had.

use fake_discord::{FakeDiscord, Settings};

use crate::harness::{Harbour, Program, assert_says};

const HELP: [(&[&str], &str); 7] = [
    (&["--help"], "check adopt backup copy-to arena puzzle --version"),
    (&["check", "--help"], "--channel"),
    (&["adopt", "--help"], "adopt"),
    (&["puzzle", "--help"], "--size --seed --count --json"),
    (&["backup", "--help"], "<FILE>"),
    (&["copy-to", "--help"], "<URL>"),
    (
        &["arena", "--help"],
        "--level --games --seed --against --fleets --learn --adapt --runs --compare --json --rules --size --fleet --hits --touching --extra-shot",
    ),
];

/// Each with a value that must be refused in its name, which shows that it is still read.
const SETTINGS: [(&str, &str); 7] = [
    ("DISCORD_TOKEN", "two words"),
    ("DATABASE_URL", "nowhere"),
    ("DISCORD_API_URL", "nowhere"),
    ("DISCORD_RATE", "fast"),
    ("SHARDS", "all"),
    ("METRICS_ADDR", "nowhere"),
    ("RUST_LOG", "battleship_bot=loud"),
];

const METRICS: [&str; 9] = [
    r#"battleship_interaction_seconds_bucket{kind="command",outcome="ok",le="3"} "#,
    r#"battleship_interaction_seconds_sum{kind="component",outcome="ok"} "#,
    r#"battleship_discord_calls_total{kind="answer",outcome="ok"} "#,
    r#"battleship_discord_calls_total{kind="post",outcome="ok"} "#,
    r#"battleship_faults_total{during="interaction"} "#,
    r#"battleship_faults_total{during="refresh"} "#,
    r#"battleship_faults_total{during="timer"} "#,
    "battleship_refresher_workers ",
    "battleship_shards_connected ",
];

#[tokio::test]
async fn every_released_subcommand_flag_and_setting_is_still_taken() {
    let discord = FakeDiscord::start(Settings::unlimited()).await;
    for (arguments, names) in HELP {
        let help = Program::new(&discord).succeeds(arguments).await;
        names.split(' ').for_each(|name| assert_says(&help, name));
    }
    for (name, value) in SETTINGS {
        assert_says(&Program::new(&discord).with(name, value).fails(&[]).await, name);
    }
}

#[tokio::test]
async fn every_released_metric_and_route_is_still_served() {
    let mut harbour = Harbour::open().await;
    let program = Program::new(&harbour.discord).with("METRICS_ADDR", "127.0.0.1:0");
    let bot = program.take_over(&mut harbour).await;
    harbour.battle(&[]).await;
    bot.serves("/healthz", 200, "ok").await;
    for metric in METRICS {
        bot.serves("/metrics", 200, metric).await;
    }
}
