//! Rate limits and injected faults.

use std::time::Duration;

use fake_discord::{Fault, Route, Settings};
use serde_json::json;
use tokio::join;

use crate::puppet::{Puppet, text, with};

const HOUR: Duration = Duration::from_secs(60 * 60);

#[tokio::test]
async fn a_channels_bucket_counts_down_and_overrunning_it_is_a_breach() {
    let bot = Puppet::with(Settings::default()).await;
    for remaining in ["4", "3", "2", "1", "0"] {
        let reply = bot.post(&bot.general, text("hello")).await;
        assert_eq!(reply.headers["x-ratelimit-remaining"], remaining);
    }
    let refused = bot.post(&bot.general, text("hello")).await;
    assert_eq!(refused.status, 429);
    assert!(refused.body["retry_after"].as_f64().unwrap() > 0.0);
    bot.assert_breach("provoked a 429");
    assert_eq!(bot.post(&bot.guild.channel("other"), text("hello")).await.status, 200);
}

#[tokio::test]
async fn overrunning_the_global_limit_is_a_breach() {
    let bot = Puppet::with(Settings { global_rate: Some(2), ..Settings::unlimited() }).await;
    let posts = (0..20).map(|_| bot.post(&bot.general, text("hello")));
    let replies = futures_util::future::join_all(posts).await;
    assert!(replies.iter().any(|reply| reply.status == 429 && reply.body["global"] == true));
    assert!(bot.discord.take_breaches().iter().any(|breach| breach.contains("Global")));
}

#[tokio::test]
async fn public_follow_ups_share_thirty_a_minute_in_a_channel_and_running_out_is_no_breach() {
    let bot = Puppet::with(Settings { follow_up_limit: true, ..Settings::unlimited() }).await;
    let first = bot.poll(&bot.general, text("Tea?")).await;
    let second = bot.poll(&bot.general, text("Coffee?")).await;
    for token in [&first, &second].repeat(15) {
        assert_eq!(bot.webhook("POST", token, "", text("more")).await.status, 200);
    }
    let refused = bot.webhook("POST", &first, "", text("too much")).await;
    assert_eq!(refused.status, 429);
    assert_eq!(refused.headers["x-ratelimit-scope"], "shared");
    assert!(refused.body["retry_after"].as_f64().unwrap() > 0.0);

    assert_eq!(bot.webhook("POST", &first, "", with("flags", json!(64))).await.status, 200);
    assert_eq!(bot.post(&bot.general, text("a post")).await.status, 200);
    let elsewhere = bot.poll(&bot.guild.channel("other"), text("Milk?")).await;
    assert_eq!(bot.webhook("POST", &elsewhere, "", text("more")).await.status, 200);
}

#[tokio::test]
async fn follow_ups_have_no_shared_limit_unless_it_is_asked_for() {
    let bot = Puppet::start().await;
    let token = bot.poll(&bot.general, text("Tea?")).await;
    for _ in 0..31 {
        assert_eq!(bot.webhook("POST", &token, "", text("more")).await.status, 200);
    }
}

#[tokio::test]
async fn an_injected_global_429_holds_back_everything_but_interactions() {
    let bot = Puppet::start().await;
    bot.discord.inject(Fault::RateLimited { global: true, retry_after: HOUR }, Route::Any, 1);
    for _ in 0..2 {
        assert_eq!(bot.post(&bot.general, text("hello")).await.body["global"], true);
    }
    assert_eq!(bot.discord.stats().early_retries, 1);
    let (answer, _) = join!(bot.ana.slash(&bot.general, "poll", &[]), bot.answer(4, text("Tea?")));
    assert_eq!(answer.text(), "Tea?");
}

#[tokio::test]
async fn a_lost_answer_takes_effect_and_a_server_error_does_not() {
    let bot = Puppet::start().await;
    bot.discord.inject(Fault::ServerError, Route::Edit, 1);
    bot.discord.inject(Fault::ServerError, Route::Post, 1);
    bot.discord.inject(Fault::LostAnswer, Route::Post, 1);
    for (content, status) in [("failed", 500), ("lost", 502), ("fine", 200)] {
        assert_eq!(bot.post(&bot.general, text(content)).await.status, status);
    }
    assert_eq!(bot.contents(), ["lost", "fine"]);
}

#[tokio::test]
async fn a_hanging_call_has_no_effect_yet() {
    let bot = Puppet::start().await;
    bot.discord.inject(Fault::Hang(HOUR), Route::Post, 1);
    tokio::select! {
        _ = bot.post(&bot.general, text("one")) => {}
        _ = bot.post(&bot.general, text("two")) => {}
    }
    assert_eq!(bot.ana.sees(&bot.general).len(), 1);
}

#[tokio::test]
async fn acknowledging_an_interaction_that_came_twice_is_no_breach() {
    let bot = Puppet::start().await;
    bot.discord.deliver_next_twice();
    let (_, first) = join!(bot.ana.slash(&bot.general, "poll", &[]), bot.answer(4, text("Tea?")));
    assert_eq!(bot.interaction().await, first);
    assert_eq!(bot.callback(&first, 4, text("Tea?")).await.error(), (400, 40060));
}

#[tokio::test]
async fn an_old_message_allows_only_a_few_edits() {
    let bot = Puppet::start().await;
    let id = bot.post(&bot.general, text("hello")).await.id();
    bot.discord.age_messages(HOUR);
    for _ in 0..3 {
        assert_eq!(bot.edit(&bot.general, id, text("edit")).await.status, 200);
    }
    assert_eq!(bot.edit(&bot.general, id, text("edit")).await.error(), (429, 30046));
}

#[tokio::test]
async fn chaos_spares_start_up_and_ends_with_calm() {
    let bot = Puppet::start().await;
    bot.discord.chaos(1, 1.0);
    assert_eq!(bot.call("GET", "gateway/bot", text("")).await.status, 200);
    bot.post(&bot.ana.dms(), text("hello")).await;
    bot.discord.calm();
    bot.post(&bot.general, text("hello")).await;
    assert_eq!(bot.discord.stats().faults, 1);
}
