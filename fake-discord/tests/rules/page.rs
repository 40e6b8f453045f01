//! The server's side of the sandbox page.

use fake_discord::{Channel, User, permissions::VIEW_CHANNEL};
use serde_json::{Value, json};
use tokio::join;

use crate::puppet::{Puppet, button, row, send, text, user_command, with};

async fn start() -> (Puppet, String) {
    let bot = Puppet::start().await;
    let url = bot.discord.serve_page(&bot.general, &[bot.ana.clone(), bot.bo.clone()]);
    (bot, url)
}

async fn gesture(bot: &Puppet, user: &User, channel: &Channel, gesture: Value) -> Value {
    let (user, channel) = (user.id(), channel.id());
    let url = format!("{}/sandbox/people/{user}/channels/{channel}", bot.discord.url());
    let request = bot.http.post(url).header("content-type", "application/json");
    send(request.body(gesture.to_string())).await.body
}

async fn rooms(bot: &Puppet, user: &User) -> Vec<Value> {
    let url = format!("{}/sandbox/people/{}/screen", bot.discord.url(), user.id());
    serde_json::from_value(send(bot.http.get(url)).await.body["rooms"].take()).unwrap()
}

#[tokio::test]
async fn every_script_and_style_sheet_is_carried_in_the_binary() {
    let (bot, url) = start().await;
    assert_eq!(send(bot.http.get(&url)).await.status, 200);
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let loaded = name.ends_with(".css") || (name.ends_with(".js") && name != "types.js");
        let status = send(bot.http.get(format!("{url}page/{name}"))).await.status;
        assert_eq!(status == 200, loaded, "{name}");
    }
}

#[tokio::test]
async fn a_pane_neither_shows_nor_reaches_anothers_ephemeral_message() {
    let (bot, _) = start().await;
    let mut private = with("components", row(&[button("go")]));
    private["flags"] = json!(64);
    let slash = json!({ "kind": "slash", "command": "poll", "options": [] });
    join!(gesture(&bot, &bot.ana, &bot.general, slash), bot.answer(4, private));

    for (user, count) in [(&bot.ana, 1), (&bot.bo, 0)] {
        assert_eq!(rooms(&bot, user).await[0]["messages"].as_array().unwrap().len(), count);
    }
    let message = bot.ana.sees(&bot.general)[0].id.to_string();
    let click = json!({ "kind": "click", "message": message, "custom_id": "go" });
    assert_eq!(
        gesture(&bot, &bot.bo, &bot.general, click).await["impossible"],
        "that message is gone"
    );
    gesture(&bot, &bot.ana, &bot.general, json!({ "kind": "dismiss", "message": message })).await;
    assert!(bot.ana.sees(&bot.general).is_empty());
}

#[tokio::test]
async fn a_pane_has_the_servers_channels_and_threads_and_its_own_dms() {
    let (bot, _) = start().await;
    bot.guild.channel("other").thread("side");
    bot.guild.channel("gone").delete();
    bot.discord.guild("Elsewhere").channel("foreign");
    bot.bo.dms();
    let rooms = rooms(&bot, &bot.ana).await;
    let names: Vec<_> = rooms.iter().map(|room| &room["name"]).collect();
    assert_eq!(names, ["general", "other", "side", "Ana's DMs"]);
    assert_eq!(rooms[2]["parent"], rooms[1]["id"]);
}

#[tokio::test]
async fn a_pane_archives_a_thread_and_nothing_else() {
    let (bot, _) = start().await;
    let (thread, archive) = (bot.general.thread("side"), json!({ "kind": "archive" }));
    assert!(gesture(&bot, &bot.ana, &bot.general, archive.clone()).await["impossible"].is_string());
    gesture(&bot, &bot.ana, &thread, archive).await;
    let archived = rooms(&bot, &bot.bo).await.into_iter().map(|room| room["archived"] == true);
    assert_eq!(archived.collect::<Vec<_>>(), [false, true, false]);
}

#[tokio::test]
async fn a_reply_quotes_a_public_original_and_never_an_ephemeral_one() {
    let (bot, _) = start().await;
    for (flags, quote) in [(0, json!("hello")), (64, json!(null))] {
        let token = bot.poll(&bot.general, with("flags", json!(flags))).await;
        bot.webhook("POST", &token, "", text("more")).await;
        let general = rooms(&bot, &bot.bo).await.remove(0);
        let reply = &general["messages"].as_array().unwrap().last().unwrap()["reply"];
        assert!(reply.is_object());
        assert_eq!(reply["original"]["content"], quote);
    }
}

#[tokio::test]
async fn a_pane_has_chats_and_servers_without_the_bot_with_the_commands_offered_there() {
    let (bot, url) = start().await;
    bot.register(user_command("Wave")).await;
    let (_, chat) = (bot.cove(), bot.chat());
    bot.guild.channel("hidden").deny_everyone(VIEW_CHANNEL);
    let install = bot.http.post(format!("{url}sandbox/people/{}/install", bot.ana.id()));
    send(install.header("content-type", "application/json").body("true")).await;

    for (user, other, offered) in [(&bot.ana, "Bo", 1), (&bot.bo, "Ana", 0)] {
        let summary = |room: &Value| {
            let commands = room["commands"].as_array().unwrap().len();
            json!([room["server"], room["name"], room["hasBot"], commands])
        };
        let rooms: Vec<_> = rooms(&bot, user).await.iter().take(3).map(summary).collect();
        let expected = [
            json!([null, "general", true, 1]),
            json!(["Cove", "deck", false, offered]),
            json!([null, other, false, offered]),
        ];
        assert_eq!(rooms, expected);
    }
    let wave = json!({ "kind": "use", "command": "Wave", "target": bot.bo.id().to_string() });
    let (_, sent) = join!(gesture(&bot, &bot.ana, &chat, wave), bot.answer(4, text("Hi")));
    assert_eq!(sent["data"]["target_id"], bot.bo.id().to_string());
}
