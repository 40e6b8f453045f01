//! A slow network. These tests assert only that things take at least so long.

use std::time::{Duration, Instant};

use fake_discord::{REAL_DELAY, Settings, Unanswered};
use futures_util::future::join_all;
use serde_json::json;
use tokio::join;

use crate::{
    puppet::{Puppet, text},
    waiting::{give_up_when, until},
};

const DELAY: Duration = Duration::from_millis(200);

#[tokio::test]
async fn a_call_takes_the_whole_delay_and_an_event_half_of_it() {
    let bot = Puppet::with(Settings { delay: DELAY..DELAY, ..Settings::unlimited() }).await;
    bot.read_greeting().await;
    let start = Instant::now();
    bot.post(&bot.general, text("hello")).await;
    assert!(start.elapsed() >= DELAY);

    let start = Instant::now();
    bot.discord.dispatch("NOVELTY", json!({}));
    bot.socket.lock().await.event("NOVELTY").await;
    assert!(start.elapsed() >= DELAY / 2);
}

#[tokio::test]
async fn jitter_lets_calls_overtake_each_other() {
    let bot = &Puppet::start().await;
    bot.discord.set_delay(REAL_DELAY);
    let before = bot.discord.stats().counted_calls;
    let sent: Vec<_> = (0..20).map(|number| number.to_string()).collect();
    join_all((0..).zip(&sent).map(|(earlier, content)| async move {
        until(|| bot.discord.stats().counted_calls == before + earlier).await;
        bot.post(&bot.general, text(content)).await
    }))
    .await;
    assert_eq!(bot.contents().len(), sent.len());
    assert_ne!(bot.contents(), sent);
}

#[tokio::test]
async fn jitter_keeps_events_in_order() {
    let bot = Puppet::start().await;
    bot.discord.set_delay(REAL_DELAY);
    (0..20).for_each(|number| bot.discord.dispatch("COUNT", json!(number)));
    for number in 0..20 {
        assert_eq!(bot.socket.lock().await.event("COUNT").await, number);
    }
}

#[tokio::test]
async fn a_slow_call_takes_effect_after_its_caller_has_given_up() {
    let bot = Puppet::start().await;
    bot.discord.set_delay(3 * DELAY..3 * DELAY);
    for content in ["one", "two", "three"] {
        let before = bot.discord.stats().counted_calls;
        let has_arrived = || bot.discord.stats().counted_calls > before;
        give_up_when(bot.post(&bot.general, text(content)), has_arrived).await;
    }
    bot.ana.wait_until(&bot.general, |seen| seen.len() == 3).await;
}

#[tokio::test]
async fn an_acknowledgement_that_only_the_delay_made_late_is_refused_without_blame() {
    let bot = Puppet::with(Settings { ack_deadline: DELAY / 4, ..Settings::unlimited() }).await;
    bot.discord.set_delay(DELAY..DELAY);
    let (outcome, reply) = join!(bot.ana.try_slash(&bot.general, "poll", &[]), async {
        bot.callback(&bot.interaction().await, 4, text("Tea?")).await
    });
    assert_eq!(outcome.unwrap_err(), Unanswered::NotAcknowledged);
    assert_eq!(reply.error(), (404, 10062));
    assert!(bot.discord.take_breaches().is_empty());
}

#[tokio::test]
async fn a_delay_does_not_excuse_a_bot_that_never_answers() {
    let bot = Puppet::with(Settings { ack_deadline: DELAY, ..Settings::unlimited() }).await;
    bot.discord.set_delay(DELAY / 10..DELAY / 5);
    bot.ana.try_slash(&bot.general, "poll", &[]).await.unwrap_err();
    bot.assert_breach("not acknowledged");
}
