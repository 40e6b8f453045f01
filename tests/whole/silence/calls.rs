//! Calls that fail, and what the log says of each.

use std::time::Duration;

use fake_discord::{FakeDiscord, Fault, Route, Settings};

use crate::harness::{Harbour, Program, Watched, assert_says};

fn lines_with<'a>(log: &'a str, text: &str) -> Vec<&'a str> {
    log.lines().filter(|line| line.contains(text)).collect()
}

#[tokio::test]
async fn a_ban_by_cloudflare_at_the_start_is_named_and_waited_out() {
    for status in [429, 403] {
        let discord = FakeDiscord::start(Settings::unlimited()).await;
        let ban = Fault::Cloudflare { status, retry_after: Duration::from_secs(3600) };
        discord.inject(ban, Route::StartUp, 2);
        let program = Program::new(&discord);
        assert_says(&program.fails(&["check"]).await, "Cloudflare");

        let bot = program.spawn(&[]);
        assert_says(&bot.logs("The start waits").await, "blocked this address for 3600 s");
        bot.terminate().await;
        assert_eq!(discord.stats().faults, 2);
    }
}

#[tokio::test]
async fn a_tls_error_is_named() {
    let discord = FakeDiscord::start(Settings::unlimited()).await;
    let not_tls = discord.url().replace("http:", "https:");
    let output = Program::new(&discord).with("DISCORD_API_URL", not_tls).fails(&[]).await;
    assert_says(&output, "cannot reach Discord");
    assert_says(&output, "InvalidContentType");
}

#[tokio::test]
async fn answers_that_miss_their_three_seconds_are_one_warning() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    harbour.discord.inject(Fault::Late(Duration::from_millis(3500)), Route::Callback, 3);
    let help = || harbour.ana.try_slash(&harbour.channel, "help", &[]);
    futures_util::future::join_all([help(), help(), help()]).await;

    let timed_out = r#"battleship_discord_calls_total{kind="answer",outcome="unanswered"} 3"#;
    bot.serves("/metrics", 200, timed_out).await;
    let log = bot.output();
    let lines = lines_with(&log, "missed Discord's 3 seconds");
    assert!(matches!(lines[..], [only] if only.contains("WARN")), "{log}");
}

#[tokio::test]
async fn discords_trouble_a_malformed_request_and_closed_dms_are_three_outcomes() {
    let Watched { harbour, bot, .. } = &Watched::start().await;
    harbour.discord.inject(Fault::ServerError, Route::OpenDm, 1);
    harbour.discord.inject(Fault::InvalidForm, Route::Post, 1);
    harbour.bo.close_dms();
    harbour.placing(&[]).await;

    for (outcome, level, cause) in [
        (r#"open_dm",outcome="unavailable"#, "WARN", "trouble of its own"),
        (r#"post",outcome="rejected"#, "ERROR", "components.0.components.1.custom_id: Must be"),
        (r#"post",outcome="dms_closed"#, "INFO", "DMs are closed"),
    ] {
        let counted = format!(r#"battleship_discord_calls_total{{kind="{outcome}"}} 1"#);
        bot.serves("/metrics", 200, &counted).await;
        assert_says(lines_with(&bot.logs(cause).await, cause)[0], level);
    }
}

#[tokio::test]
async fn a_rejected_board_is_not_a_closed_dm_and_is_tried_again() {
    for (status, route) in [(400, Route::Post), (403, Route::Post), (400, Route::OpenDm)] {
        let harbour = Harbour::open().await;
        harbour.discord.inject(Fault::Refused { status, code: 99999 }, route, 4);
        harbour.battle(&[("style", "text")]).await;
        let told = harbour.channel.history();
        assert!(told.iter().all(|message| !message.content.contains("can't send you DMs")));
    }
}

#[tokio::test]
async fn an_answer_to_autocomplete_that_gets_a_body_leaves_no_token_in_the_log() {
    let settings = Settings { callback_bodies: true, ..Settings::unlimited() };
    let Watched { harbour, bot, .. } =
        Watched::with(settings, |it| it.with("RUST_LOG", "trace")).await;
    harbour.placing(&[]).await;
    let games = harbour.ana.autocomplete(&harbour.channel, "fleet", &[("game", "")], "game").await;
    assert_eq!(games.len(), 1);
    let log = bot.terminate().await;
    assert!(!log.contains("token-"), "{log}");
}
