//! How the bot learns that it has joined or lost a server.

use std::time::SystemTime;

use fake_discord::permissions::VIEW_CHANNEL;
use serde_json::json;
use twilight_model::util::Timestamp;

use crate::puppet::{Puppet, Socket, text};

#[tokio::test]
async fn an_outage_can_be_told_from_a_removal() {
    let bot = Puppet::start().await;
    let mut socket = bot.socket.lock().await;
    bot.guild.outage();
    assert_eq!(socket.event("GUILD_DELETE").await["unavailable"], true);
    bot.guild.remove_bot();
    assert_eq!(socket.event("GUILD_DELETE").await, json!({ "id": bot.guild.id().to_string() }));
}

#[tokio::test]
async fn the_end_of_an_outage_can_be_told_from_an_invitation() {
    let bot = Puppet::start().await;
    bot.read_greeting().await;
    let mut socket = bot.socket.lock().await;
    bot.guild.outage();
    bot.guild.restore();
    assert_eq!(socket.event("GUILD_CREATE").await["unavailable"], false);
    bot.guild.remove_bot();
    bot.guild.restore();
    assert_eq!(socket.event("GUILD_CREATE").await.get("unavailable"), None);
}

#[tokio::test]
async fn a_server_that_has_just_added_the_bot_arrives_without_being_listed_in_ready() {
    let bot = Puppet::start().await;
    bot.guild.omit_from_ready();
    for is_listed in [false, true] {
        bot.discord.drop_gateway(false);
        let mut socket = Socket::identify(&bot.discord, [0, 1]).await;
        assert_eq!(socket.event("READY").await["guilds"] != json!([]), is_listed);
        let server = socket.event("GUILD_CREATE").await;
        assert_eq!(server["name"], "Harbour");
        assert_eq!(server.get("unavailable").is_some(), is_listed);
    }
}

#[tokio::test]
async fn a_server_in_an_outage_is_listed_in_ready_but_does_not_arrive() {
    let bot = Puppet::start().await;
    bot.guild.outage();
    bot.discord.drop_gateway(false);
    let mut socket = Socket::identify(&bot.discord, [0, 1]).await;
    assert_eq!(socket.event("READY").await["guilds"][0]["id"], bot.guild.id().to_string());
    bot.discord.dispatch("LATER", json!({}));
    assert_eq!(socket.next().await["t"], "LATER");
}

#[tokio::test]
async fn a_server_and_a_channel_can_be_read_only_while_the_bot_has_access() {
    let bot = Puppet::start().await;
    let server = format!("guilds/{}", bot.guild.id());
    let channel = format!("channels/{}", bot.general.id());
    assert_eq!(bot.get(&server).await.body["name"], "Harbour");
    assert_eq!(bot.get(&channel).await.body["name"], "general");
    bot.general.deny(VIEW_CHANNEL);
    assert_eq!(bot.get(&channel).await.error(), (403, 50001));
    bot.general.delete();
    assert_eq!(bot.get(&channel).await.error(), (404, 10003));
    bot.guild.remove_bot();
    assert_eq!(bot.get(&server).await.error(), (404, 10004));
}

#[tokio::test]
async fn a_server_without_the_bot_is_unknown_to_it() {
    let bot = Puppet::start().await;
    bot.read_greeting().await;
    let cove = format!("guilds/{}", bot.cove().0.id());
    bot.discord.dispatch("LATER", json!({}));
    assert_eq!(bot.socket.lock().await.next().await["t"], "LATER");
    for tail in ["", "/channels", &format!("/members/{}", bot.ana.id())] {
        assert_eq!(bot.get(&format!("{cove}{tail}")).await.error(), (404, 10004));
    }
    let ready = Socket::identify(&bot.discord, [0, 1]).await.event("READY").await;
    assert_eq!(ready["guilds"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_server_that_adds_the_bot_tells_when_and_names_its_system_channel() {
    let bot = Puppet::start().await;
    let mut socket = bot.socket.lock().await;
    assert!(socket.event("GUILD_CREATE").await["system_channel_id"].is_null());
    let (cove, deck) = bot.cove();
    cove.set_system_channel(&deck);
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros() as i64;
    for _ in 0..2 {
        let before = now();
        cove.add_bot();
        let added = before..=now();
        let server = socket.event("GUILD_CREATE").await;
        let joined_at = Timestamp::parse(server["joined_at"].as_str().unwrap()).unwrap();
        assert!(added.contains(&joined_at.as_micros()));
        for server in [server, bot.get(&format!("guilds/{}", cove.id())).await.body] {
            assert_eq!(server["system_channel_id"], deck.id().to_string());
        }
        assert_eq!(bot.post(&deck, text("Hello")).await.status, 200);
        cove.remove_bot();
        assert_eq!(bot.post(&deck, text("Hello")).await.error(), (403, 50001));
    }
}
