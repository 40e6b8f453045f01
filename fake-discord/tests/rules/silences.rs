//! A network that stops carrying anything, and closes nothing.

use std::{pin::pin, time::Duration};

use fake_discord::{FakeDiscord, Settings};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::join;

use crate::{
    puppet::{Puppet, Socket, text},
    waiting::assert_stalls,
};

#[tokio::test]
async fn a_silence_holds_calls_events_and_new_connections_until_it_ends() {
    let bot = Puppet::start().await;
    bot.read_greeting().await;
    let mut socket = bot.socket.lock().await;
    bot.discord.silence();
    bot.discord.disconnected().await;
    bot.discord.dispatch("NOVELTY", json!({}));
    let mut post = pin!(bot.post(&bot.general, text("held")));
    let mut newcomer = pin!(Socket::open(&bot.discord));
    join!(assert_stalls(&mut post), assert_stalls(&mut newcomer), assert_stalls(socket.next()));
    assert!(bot.contents().is_empty());

    bot.discord.end_silence();
    assert_eq!(post.await.status, 200);
    assert_eq!(socket.next().await["t"], "NOVELTY");
    newcomer.await;
    bot.discord.ready().await;
}

#[tokio::test]
async fn a_call_that_is_given_up_during_a_silence_has_no_effect() {
    let bot = Puppet::start().await;
    bot.discord.silence();
    assert_stalls(bot.post(&bot.general, text("given up"))).await;
    let mut kept = pin!(bot.post(&bot.general, text("kept")));
    assert_stalls(&mut kept).await;
    bot.discord.end_silence();
    kept.await;
    assert_eq!(bot.contents(), ["kept"]);
}

#[tokio::test]
async fn calls_that_a_silence_has_bunched_up_are_limited_without_blame() {
    let bot = Puppet::with(Settings::default()).await;
    bot.discord.silence();
    let mut posts = pin!(join_all((0..6).map(|_| bot.post(&bot.general, text("held")))));
    assert_stalls(&mut posts).await;
    bot.discord.end_silence();
    assert_eq!(posts.await.iter().filter(|reply| reply.status == 429).count(), 1);
    assert!(bot.discord.take_breaches().is_empty());
}

#[tokio::test]
async fn a_silent_gateway_leaves_calls_working_and_excuses_a_missed_interaction() {
    let bot =
        Puppet::with(Settings { ack_deadline: Duration::ZERO, ..Settings::unlimited() }).await;
    bot.discord.silence_gateway(None);
    bot.ana.try_slash(&bot.general, "poll", &[]).await.unwrap_err();
    assert_stalls(bot.interaction()).await;
    assert_eq!(bot.post(&bot.general, text("hello")).await.status, 200);

    bot.discord.end_silence();
    assert_eq!(bot.callback(&bot.interaction().await, 4, text("Late")).await.error(), (404, 10062));
    assert!(bot.discord.take_breaches().is_empty());
}

#[tokio::test]
async fn one_shard_can_be_silent_while_another_works() {
    let discord = FakeDiscord::start(Settings::default()).await;
    discord.silence_gateway(Some(1));
    let mut one = Socket::identify(&discord, [1, 2]).await;
    let mut zero = Socket::identify(&discord, [0, 2]).await;
    assert_eq!(zero.next().await["t"], "READY");
    assert_stalls(one.next()).await;
    discord.end_silence();
    assert_eq!(one.next().await["t"], "READY");
}

#[tokio::test]
async fn a_killed_link_never_speaks_or_closes_and_a_new_one_resumes_its_session() {
    let bot = Puppet::start().await;
    let ready = bot.read_greeting().await;
    let mut dead = bot.socket.lock().await;
    bot.discord.kill_links();
    bot.discord.end_silence();
    bot.discord.disconnected().await;
    bot.discord.dispatch("MISSED", json!({}));
    dead.send(1, Value::Null).await;

    let mut socket = Socket::resume(&bot.discord, &ready, 2).await;
    assert_eq!(socket.next().await["t"], "MISSED");
    assert_eq!(socket.next().await["t"], "RESUMED");
    assert_stalls(dead.next()).await;
    let stats = bot.discord.stats();
    assert_eq!((stats.resumes, stats.heartbeats), (1, 0));
}
