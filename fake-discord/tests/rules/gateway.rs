//! Sessions and shards.

use std::time::Duration;

use fake_discord::{FakeDiscord, Settings, Unanswered};
use serde_json::{Value, json};

use crate::puppet::{Puppet, Socket};

/// For tests that leave interactions unanswered.
fn impatient() -> Settings {
    Settings { ack_deadline: Duration::ZERO, ..Settings::unlimited() }
}

#[tokio::test]
async fn a_bad_identify_is_closed_with_its_code() {
    let discord = FakeDiscord::start(Settings::default()).await;
    let token = discord.token();
    for (identify, code) in [
        (json!({ "token": "wrong", "intents": 1 }), 4004),
        (json!({ "token": token, "intents": 1, "shard": [2, 2] }), 4010),
        (json!({ "token": token, "intents": 1 << 15 }), 4014),
    ] {
        let mut socket = Socket::open(&discord).await;
        socket.send(2, identify).await;
        assert_eq!(socket.next().await["closed"], code);
        assert_eq!(discord.take_breaches().len(), 1);
    }
    assert_eq!(discord.stats().identifies, 3);
}

#[tokio::test]
async fn a_server_goes_to_its_own_shard_and_a_dm_to_shard_zero() {
    let bot = Puppet::with(impatient()).await;
    let second = bot.discord.guild("Second");
    let (lobby, cy) = (second.channel("lobby"), second.member("Cy"));
    bot.discord.drop_gateway(false);
    let mut zero = Socket::identify(&bot.discord, [0, 2]).await;
    let mut one = Socket::identify(&bot.discord, [1, 2]).await;
    bot.discord.ready().await;
    assert_eq!(one.event("GUILD_CREATE").await["name"], "Second");

    for (channel, shard) in [(lobby, &mut one), (cy.dms(), &mut zero)] {
        cy.try_slash(&channel, "poll", &[]).await.unwrap_err();
        assert_eq!(shard.event("INTERACTION_CREATE").await["channel_id"], channel.id().to_string());
        bot.assert_breach("not acknowledged");
    }
}

#[tokio::test]
async fn a_resume_replays_what_was_missed_and_nobody_is_blamed_for_the_gap() {
    let bot = Puppet::with(impatient()).await;
    let ready = bot.socket.lock().await.event("READY").await;
    let resume =
        json!({ "token": bot.discord.token(), "session_id": ready["session_id"], "seq": 2 });
    bot.discord.drop_gateway(true);
    bot.discord.disconnected().await;
    bot.ana.try_slash(&bot.general, "poll", &[]).await.unwrap_err();

    let mut socket = Socket::open(&bot.discord).await;
    socket.send(6, resume.clone()).await;
    assert_eq!(socket.next().await["t"], "INTERACTION_CREATE");
    assert_eq!(socket.next().await["t"], "RESUMED");
    socket.send(1, Value::Null).await;
    assert_eq!(socket.next().await["op"], 11);

    bot.discord.drop_gateway(false);
    let outcome = bot.ana.try_slash(&bot.general, "poll", &[]).await;
    assert_eq!(outcome.unwrap_err(), Unanswered::Offline);
    let mut socket = Socket::open(&bot.discord).await;
    socket.send(6, resume).await;
    assert_eq!(socket.next().await["op"], 9);
}

#[tokio::test]
async fn sessions_are_invalidated_until_that_is_switched_off() {
    let bot = Puppet::start().await;
    bot.read_greeting().await;
    let mut socket = bot.socket.lock().await;
    let identify = json!({ "token": bot.discord.token(), "intents": 1 });
    bot.discord.invalidate_sessions(true);
    assert_eq!(socket.next().await["op"], 9);
    socket.send(2, identify.clone()).await;
    assert_eq!(socket.next().await["op"], 9);

    bot.discord.invalidate_sessions(false);
    socket.send(2, identify).await;
    assert_eq!(socket.next().await["t"], "READY");
    assert_eq!(bot.discord.stats().identifies, 3);
}

#[tokio::test]
async fn any_event_can_be_sent_and_goes_to_shard_zero_alone() {
    let discord = FakeDiscord::start(Settings::default()).await;
    let mut zero = Socket::identify(&discord, [0, 2]).await;
    let mut one = Socket::identify(&discord, [1, 2]).await;
    zero.event("READY").await;
    one.event("READY").await;
    discord.dispatch("NOVELTY", json!({ "odd": true }));
    assert_eq!(zero.event("NOVELTY").await, json!({ "odd": true }));
    one.send(1, Value::Null).await;
    assert_eq!(one.next().await["op"], 11);
    assert_eq!(discord.stats().heartbeats, 1);
}
