//! The server's side of the sandbox page.

use fake_discord::User;
use serde_json::{Value, json};
use tokio::join;

use crate::puppet::{Puppet, button, row, send, with};

async fn start() -> (Puppet, String) {
    let bot = Puppet::start().await;
    let url = bot.discord.serve_page(&bot.general, &[bot.ana.clone(), bot.bo.clone()]);
    (bot, url)
}

async fn gesture(bot: &Puppet, user: &User, gesture: Value) -> Value {
    let (user, channel) = (user.id(), bot.general.id());
    let url = format!("{}/sandbox/people/{user}/channels/{channel}", bot.discord.url());
    let request = bot.http.post(url).header("content-type", "application/json");
    send(request.body(gesture.to_string())).await.body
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
    let (bot, url) = start().await;
    let mut private = with("components", row(&[button("go")]));
    private["flags"] = json!(64);
    let slash = json!({ "kind": "slash", "command": "poll", "options": [] });
    join!(gesture(&bot, &bot.ana, slash), bot.answer(4, private));

    for (user, count) in [(&bot.ana, 1), (&bot.bo, 0)] {
        let screen = send(bot.http.get(format!("{url}sandbox/people/{}/screen", user.id()))).await;
        assert_eq!(screen.body["channel"]["messages"].as_array().unwrap().len(), count);
    }
    let message = bot.ana.sees(&bot.general)[0].id.to_string();
    let click = json!({ "kind": "click", "message": message, "custom_id": "go" });
    assert_eq!(gesture(&bot, &bot.bo, click).await["impossible"], "that message is gone");
    gesture(&bot, &bot.ana, json!({ "kind": "dismiss", "message": message })).await;
    assert!(bot.ana.sees(&bot.general).is_empty());
}
