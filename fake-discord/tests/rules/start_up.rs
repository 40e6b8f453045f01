//! What a bot reads as it starts: its application, its commands and its allowance of identifies.

use std::time::Duration;

use fake_discord::{FakeDiscord, Settings};
use serde_json::{Value, json};

use crate::puppet::{Puppet, Socket, command, send};

/// A call made before there is a session, and so without a puppet.
async fn call(discord: &FakeDiscord, method: &str, path: &str, body: Value) -> Value {
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = http
        .request(method.parse().unwrap(), format!("{}/api/v10/{path}", discord.url()))
        .header("authorization", format!("Bot {}", discord.token()))
        .header("content-type", "application/json");
    send(request.body(body.to_string())).await.body
}

async fn allowance(discord: &FakeDiscord) -> Value {
    call(discord, "GET", "gateway/bot", json!({})).await["session_start_limit"].take()
}

#[tokio::test]
async fn an_identify_uses_the_allowance_and_a_resume_does_not() {
    let bot = Puppet::start().await;
    let ready = bot.read_greeting().await;
    bot.discord.drop_gateway(true);
    Socket::resume(&bot.discord, &ready, 2).await.event("RESUMED").await;
    let left = allowance(&bot.discord).await;
    assert_eq!([&left["total"], &left["remaining"]], [1_000, 999]);
}

#[tokio::test]
async fn an_identify_beyond_the_allowance_is_closed_and_is_a_breach() {
    let bot = Puppet::with(Settings { identifies_left: 1, ..Settings::unlimited() }).await;
    assert_eq!(allowance(&bot.discord).await["remaining"], 0);
    assert_eq!(Socket::identify(&bot.discord, [0, 1]).await.next().await["closed"], 4004);
    bot.assert_breach("No identifies were left");
    assert_eq!(bot.discord.stats().identifies, 2);
}

#[tokio::test]
async fn waiting_for_reset_after_brings_the_allowance_back() {
    let identifies_reset_after = Duration::from_millis(200);
    let settings = Settings { identifies_left: 0, identifies_reset_after, ..Settings::default() };
    let discord = FakeDiscord::start(settings).await;
    let left = allowance(&discord).await;
    if left["remaining"] == 0 {
        let wait = Duration::from_millis(left["reset_after"].as_u64().unwrap());
        assert!(wait <= identifies_reset_after);
        tokio::time::sleep(wait).await;
    }
    assert_eq!(allowance(&discord).await["remaining"], 1_000);
    assert_eq!(Socket::identify(&discord, [0, 1]).await.next().await["t"], "READY");
}

#[tokio::test]
async fn an_application_with_activities_must_send_its_entry_point_back() {
    let discord = FakeDiscord::start(Settings { activities: true, ..Settings::default() }).await;
    let path = format!("applications/{}/commands", discord.bot().id());
    let entry_point = call(&discord, "GET", &path, json!({})).await[0].take();
    assert_eq!(entry_point["type"], 4);

    let poll = command(json!([]));
    assert_eq!(call(&discord, "PUT", &path, json!([poll])).await["code"], 50240);
    assert_eq!(discord.commands().len(), 1);
    let registered = call(&discord, "PUT", &path, json!([poll, entry_point])).await;
    assert_eq!([&registered[0]["name"], &registered[1]["id"]], [&poll["name"], &entry_point["id"]]);
}

#[tokio::test]
async fn an_application_without_activities_may_not_register_an_entry_point() {
    let bot = Puppet::start().await;
    let mut entry_point = command(json!([]));
    (entry_point["type"], entry_point["handler"]) = (json!(4), json!(2));
    assert_eq!(bot.register(entry_point).await.error(), (400, 50035));
    bot.assert_breach("entry point");
}

#[tokio::test]
async fn the_applications_id_can_be_chosen() {
    let bot = Puppet::with(Settings { application_id: Some(4242), ..Settings::unlimited() }).await;
    assert_eq!(bot.get("applications/@me").await.id(), 4242);
    assert_eq!(bot.read_greeting().await["user"]["id"], "4242");
    assert_eq!(bot.get("applications/4243/commands").await.error(), (404, 10002));
    bot.assert_breach("application's id");
}
