//! What the bot can do where it is not a member: in chats, and in servers without it.

use fake_discord::{Channel, permissions::*};
use serde_json::{Value, json};
use tokio::join;

use crate::puppet::{Puppet, bits, button, messages, row, text, with};

/// Has Ana run `/poll`, and returns whether a public answer came out ephemeral.
async fn is_forced_ephemeral(bot: &Puppet, channel: &Channel) -> bool {
    let (answer, _) = join!(bot.ana.slash(channel, "poll", &[]), bot.answer(4, text("Tea?")));
    answer.is_private()
}

#[tokio::test]
async fn every_channel_route_is_refused_and_is_a_breach() {
    let bot = Puppet::installed().await;
    for place in [bot.chat(), bot.cove().1] {
        bot.poll(&place, text("Tea?")).await;
        let (channel, all) = (format!("channels/{}", place.id()), messages(&place));
        let one = format!("{all}/{}", bot.bo.sees(&place)[0].id);
        let thread = json!({ "name": "side", "type": 11 });
        for (method, path, body) in [
            ("GET", &channel, json!({})),
            ("PATCH", &channel, json!({ "archived": true })),
            ("DELETE", &channel, json!({})),
            ("POST", &format!("{channel}/threads"), thread.clone()),
            ("POST", &format!("{one}/threads"), thread),
            ("GET", &all, json!({})),
            ("POST", &all, text("Hello")),
            ("GET", &one, json!({})),
            ("PATCH", &one, text("Hello")),
            ("DELETE", &one, json!({})),
        ] {
            assert_eq!(bot.call(method, path, body).await.error(), (403, 50001), "{method} {path}");
            bot.assert_breach("never been a member");
        }
    }
}

#[tokio::test]
async fn a_token_allows_five_follow_ups_unless_a_server_has_the_bot() {
    let bot = Puppet::installed().await;
    for (place, is_limited) in [(&bot.chat(), true), (&bot.cove().1, true), (&bot.general, false)] {
        let token = bot.poll(place, text("Tea?")).await;
        for _ in 0..5 {
            let tail =
                format!("/messages/{}", bot.webhook("POST", &token, "", text("More")).await.id());
            assert_eq!(bot.webhook("PATCH", &token, &tail, text("Less")).await.status, 200);
            assert_eq!(bot.webhook("DELETE", &token, &tail, json!({})).await.status, 204);
        }
        let sixth = bot.webhook("POST", &token, "", text("More")).await;
        assert_eq!(sixth.error(), if is_limited { (400, 40094) } else { (200, 0) });
        assert_eq!(bot.discord.take_breaches().len(), usize::from(is_limited));
    }
}

#[tokio::test]
async fn a_public_answer_reaches_and_pings_only_those_in_the_chat() {
    let bot = Puppet::installed().await;
    let (chat, cy) = (bot.chat(), bot.guild.member("Cy"));
    let content = format!("{} {}", bot.bo.mention(), cy.mention());
    bot.poll(&chat, json!({ "content": content, "allowed_mentions": { "parse": ["users"] } }))
        .await;
    assert_eq!(bot.bo.sees(&chat)[0].pings, [bot.bo.id()]);
    assert!(cy.sees(&chat).is_empty());
    assert_eq!(bot.discord.chat(&[&bot.bo, &bot.ana]), chat);
}

#[tokio::test]
async fn a_deferred_update_can_edit_the_tapped_message_and_follow_up_in_private() {
    let bot = Puppet::installed().await;
    let chat = bot.chat();
    bot.poll(&chat, with("components", row(&[button("go")]))).await;
    let poll = bot.bo.sees(&chat).remove(0);
    let (answer, _) = join!(bot.bo.click(&poll, "Go"), async {
        let tap = bot.answer(6, Value::Null).await;
        bot.webhook("POST", &tap, "", with("flags", json!(64))).await;
        bot.webhook("PATCH", &tap, "/messages/@original", text("Voted")).await;
    });
    assert!(answer.is_private());
    let seen: Vec<_> = bot.ana.sees(&chat).into_iter().map(|it| (it.id, it.content)).collect();
    assert_eq!(seen, [(poll.id, "Voted".to_owned())]);
}

#[tokio::test]
async fn without_use_external_apps_every_answer_and_follow_up_is_ephemeral() {
    let bot = Puppet::installed().await;
    let (cove, deck) = bot.cove();
    cove.deny_external_apps();
    for (kind, data) in [(4, text("Tea?")), (5, Value::Null)] {
        join!(bot.ana.slash(&deck, "poll", &[]), async {
            let sent = bot.interaction().await;
            assert_eq!(bits(&sent["member"]["permissions"]), EVERYONE & !USE_EXTERNAL_APPS);
            let receipt = bot.callback(&sent, kind, data).await.body;
            assert_eq!(receipt["interaction"]["response_message_ephemeral"], true);
            for _ in 0..2 {
                assert_eq!(bot.webhook("POST", &sent, "", text("More")).await.body["flags"], 64);
            }
        });
    }
    assert_eq!([bot.ana.sees(&deck).len(), bot.bo.sees(&deck).len()], [5, 0]);
}

#[tokio::test]
async fn an_update_stays_public_for_someone_whose_answers_are_ephemeral() {
    let bot = Puppet::installed().await;
    let (cove, deck) = bot.cove();
    cove.deny_external_apps_to(&bot.bo);
    bot.poll(&deck, with("components", row(&[button("go")]))).await;
    let poll = bot.bo.sees(&deck).remove(0);
    for (kind, is_private) in [(4, true), (7, false)] {
        let (answer, _) = join!(bot.bo.click(&poll, "Go"), bot.answer(kind, text("Voted")));
        assert_eq!(answer.is_private(), is_private);
    }
    assert_eq!(bot.ana.sees(&deck)[0].content, "Voted");
}

#[tokio::test]
async fn answers_are_ephemeral_for_someone_who_may_not_post_until_the_bot_is_added() {
    let bot = Puppet::installed().await;
    let (cove, deck) = bot.cove();
    let thread = deck.thread("side");
    deck.deny_everyone(SEND_MESSAGES);
    assert!(is_forced_ephemeral(&bot, &deck).await);
    assert!(!is_forced_ephemeral(&bot, &thread).await);
    deck.deny_everyone(SEND_MESSAGES_IN_THREADS);
    assert!(is_forced_ephemeral(&bot, &thread).await);
    cove.deny_external_apps();
    cove.add_bot();
    assert!(!is_forced_ephemeral(&bot, &deck).await);
}

#[tokio::test]
async fn the_app_has_no_permission_that_everyone_lacks() {
    let bot = Puppet::installed().await;
    let deck = bot.cove().1;
    deck.deny_everyone(ATTACH_FILES | MENTION_EVERYONE);
    let sent = bot.poll(&deck, text("Tea?")).await;
    assert_eq!(bits(&sent["app_permissions"]), EMBED_LINKS | USE_EXTERNAL_EMOJIS);
}
