//! Posting and editing by channel.

use fake_discord::permissions::{ATTACH_FILES, SEND_MESSAGES, VIEW_CHANNEL};
use serde_json::json;

use crate::puppet::{Puppet, button, messages, row, send, text, with};

#[tokio::test]
async fn a_body_that_breaks_a_limit_is_refused_and_is_a_breach() {
    let bot = Puppet::start().await;
    let option = json!({ "label": "One", "value": "1" });
    let menu = |options| json!({ "type": 3, "custom_id": "menu", "options": options });
    let worded = json!({ "type": 2, "style": 1, "custom_id": "a", "emoji": { "name": ":ship:" } });
    let six = ["a", "b", "c", "d", "e", "f"].map(button);
    for (field, value) in [
        ("content", json!("x".repeat(2_001))),
        ("components", row(&six)),
        ("components", row(&[])),
        ("components", row(&[button("same"), button("same")])),
        ("components", row(&[button(&"x".repeat(101))])),
        ("components", row(&[button("a"), menu(json!([option]))])),
        ("components", row(&[menu(json!([]))])),
        ("components", row(&[menu(json!([option, option]))])),
        ("components", row(&[worded])),
        ("embeds", json!([{ "title": "x".repeat(257) }])),
        (
            "embeds",
            json!([{ "description": "x".repeat(4_000) }, { "description": "x".repeat(2_001) }]),
        ),
        ("embeds", json!([{ "image": { "url": "attachment://absent.png" } }])),
        ("attachments", json!([{ "id": 7 }])),
        ("allowed_mentions", json!({ "parse": ["users"], "users": ["1"] })),
        ("nonce", json!("x".repeat(26))),
        ("flags", json!(64)),
    ] {
        let reply = bot.post(&bot.general, with(field, value.clone())).await;
        assert_eq!(reply.error(), (400, 50035), "{value}");
        bot.assert_breach(field);
    }
    assert_eq!(bot.post(&bot.general, text(" ")).await.error(), (400, 50006));
    bot.assert_breach("empty");
    assert!(bot.ana.sees(&bot.general).is_empty());
}

#[tokio::test]
async fn limits_count_characters_and_not_bytes() {
    let bot = Puppet::start().await;
    let mut body = text(&"я".repeat(2_000));
    body["embeds"] =
        json!([{ "description": "я".repeat(4_096), "timestamp": "2026-01-01T00:00:00Z" }]);
    assert_eq!(bot.post(&bot.general, body).await.status, 200);
}

#[tokio::test]
#[should_panic(expected = "no allowed_mentions")]
async fn a_breach_that_nobody_takes_fails_the_test() {
    let bot = Puppet::start().await;
    bot.post(&bot.general, json!({ "content": "hello" })).await;
}

#[tokio::test]
async fn a_wrong_token_and_an_unknown_route_are_breaches() {
    let bot = Puppet::start().await;
    let anonymous = bot.http.get(format!("{}/api/v10/users/@me", bot.discord.url()));
    assert_eq!(send(anonymous).await.status, 401);
    bot.assert_breach("token");
    assert_eq!(bot.call("GET", "guilds/1/bans", json!({})).await.status, 404);
    bot.assert_breach("no such route");
}

#[tokio::test]
async fn only_an_allowed_mention_in_a_new_message_pings() {
    let bot = Puppet::start().await;
    let content = format!("{} {} @everyone", bot.ana.mention(), bot.bo.mention());
    let body =
        json!({ "content": content, "allowed_mentions": { "users": [bot.bo.id().to_string()] } });
    let posted = bot.general.message(bot.post(&bot.general, body.clone()).await.id()).unwrap();
    assert_eq!((posted.pings, posted.pings_everyone), (vec![bot.bo.id()], false));

    let id = bot.post(&bot.general, text("quiet")).await.id();
    bot.edit(&bot.general, id, body).await;
    let edited = bot.bo.wait_for(&bot.general, |message| message.edits == 1).await;
    assert_eq!((edited.pings, edited.mentions), (vec![], vec![bot.bo.id()]));
    assert_eq!(bot.general.history().len(), 3);
}

#[tokio::test]
async fn an_enforced_nonce_posts_once() {
    let bot = Puppet::start().await;
    let mut body = with("nonce", json!("once"));
    body["enforce_nonce"] = json!(true);
    let first = bot.post(&bot.general, body.clone()).await.id();
    assert_eq!(bot.post(&bot.general, body).await.id(), first);
    assert_ne!(bot.post(&bot.general, with("nonce", json!("once"))).await.id(), first);
}

#[tokio::test]
async fn the_attachments_of_an_edit_are_the_final_set() {
    let bot = Puppet::start().await;
    let listed = with("attachments", json!([{ "id": 0, "description": "A cat" }]));
    let posted = bot.upload("POST", &messages(&bot.general), listed.clone(), "old.png").await;
    let served = bot.http.get(posted.body["attachments"][0]["url"].as_str().unwrap()).send().await;
    assert_eq!(served.unwrap().text().await.unwrap(), "pixels");
    let (id, path) = (posted.id(), format!("{}/{}", messages(&bot.general), posted.id()));
    let files = || -> Vec<_> {
        bot.general.message(id).unwrap().attachments.into_iter().map(|file| file.filename).collect()
    };

    bot.upload("PATCH", &path, text("joined"), "second.png").await;
    assert_eq!(files(), ["old.png", "second.png"]);
    bot.upload("PATCH", &path, listed, "new.png").await;
    assert_eq!(files(), ["new.png"]);
    bot.edit(&bot.general, id, with("attachments", json!([]))).await;
    assert!(files().is_empty());
}

#[tokio::test]
async fn a_dm_reaches_only_its_owner_and_only_while_they_allow_it() {
    let bot = Puppet::start().await;
    let opened =
        bot.call("POST", "users/@me/channels", json!({ "recipient_id": bot.ana.id() })).await;
    let dms = bot.ana.dms();
    assert_eq!(opened.id(), dms.id());
    bot.post(&dms, text("secret")).await;
    assert_eq!((bot.ana.sees(&dms).len(), bot.bo.sees(&dms).len()), (1, 0));

    bot.ana.close_dms();
    assert_eq!(bot.post(&dms, text("again")).await.error(), (403, 50007));
    bot.ana.open_dms();
    bot.guild.remove_bot();
    assert_eq!(bot.post(&dms, text("again")).await.error(), (403, 50278));
    assert_eq!(bot.discord.stats().forbidden, 2);
}

#[tokio::test]
async fn lost_permissions_and_deletions_are_ordinary_life() {
    let bot = Puppet::start().await;
    let general = &bot.general;
    let id = bot.post(general, text("hello")).await.id();
    general.delete_message(id);
    assert_eq!(bot.edit(general, id, text("gone")).await.error(), (404, 10008));
    general.deny(ATTACH_FILES);
    assert_eq!(
        bot.upload("POST", &messages(general), text("look"), "a.png").await.error(),
        (403, 50013)
    );
    general.deny(SEND_MESSAGES);
    assert_eq!(bot.post(general, text("hello")).await.error(), (403, 50013));
    general.deny(VIEW_CHANNEL);
    assert_eq!(bot.post(general, text("hello")).await.error(), (403, 50001));
    general.delete();
    assert_eq!(bot.post(general, text("hello")).await.error(), (404, 10003));
}

#[tokio::test]
async fn a_post_revives_an_archived_thread_but_not_a_locked_one() {
    let bot = Puppet::start().await;
    let thread = bot.general.thread("side");
    let id = bot.post(&thread, text("hello")).await.id();
    thread.archive();
    assert_eq!(bot.edit(&thread, id, text("edit")).await.error(), (400, 50083));
    assert_eq!(bot.post(&thread, text("wake")).await.status, 200);
    assert_eq!(bot.edit(&thread, id, text("edit")).await.status, 200);
    thread.lock();
    assert_eq!(bot.post(&thread, text("knock")).await.error(), (403, 160_005));
}

#[tokio::test]
async fn an_invalid_body_is_explained_only_at_the_path_of_the_bad_part() {
    let bot = Puppet::start().await;
    let repeated = with("components", row(&[button("a"), button("b"), button("a")]));
    let embeds = with("embeds", json!([{ "title": "Fine" }, {}]));
    for (body, path, why) in [
        (repeated, "/components/0/components/2/custom_id", "duplicated"),
        (embeds, "/embeds/1", "empty"),
    ] {
        let reply = bot.post(&bot.general, body).await.body;
        assert_eq!(reply["message"], "Invalid Form Body");
        let detail = reply.pointer(&format!("/errors{path}/_errors/0/message"));
        assert!(detail.is_some_and(|detail| detail.to_string().contains(why)), "{reply}");
        bot.assert_breach(why);
    }
}
