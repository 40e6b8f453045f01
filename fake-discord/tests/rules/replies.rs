//! What a message says of its cause: the header of a reply, and the interaction that made it.

use fake_discord::Message;
use fake_discord::permissions::READ_MESSAGE_HISTORY;
use serde_json::json;
use tokio::join;

use crate::puppet::{Puppet, button, messages, row, text, with};

const ORIGINAL: &str = "/messages/@original";

fn header(message: &Message) -> (Option<u64>, bool) {
    (message.reply_to, message.original_deleted)
}

fn newest(bot: &Puppet) -> Message {
    bot.ana.sees(&bot.general).pop().unwrap()
}

#[tokio::test]
async fn a_follow_up_replies_to_the_first_answer_which_replies_to_nothing() {
    let bot = Puppet::start().await;
    let token = bot.poll(&bot.general, text("Tea?")).await;
    let first = newest(&bot);
    assert_eq!(header(&first), (None, false));
    for _ in 0..2 {
        let sent = bot.webhook("POST", &token, "", text("more")).await.body;
        assert_eq!(sent["message_reference"]["message_id"], first.id.to_string());
        assert_eq!(header(&newest(&bot)), (Some(first.id), false));
    }
    bot.post(&bot.general, text("a post")).await;
    assert_eq!(header(&newest(&bot)), (None, false));
}

#[tokio::test]
async fn the_messages_after_an_interaction_say_which_of_them_it_made() {
    let bot = Puppet::start().await;
    bot.post(&bot.general, text("earlier")).await;
    let poll = bot.poll(&bot.general, text("answer")).await;
    bot.post(&bot.general, text("post")).await;
    bot.webhook("POST", &poll, "", text("follow-up")).await;
    bot.post(&bot.general, text("past the limit")).await;

    let path = format!("{}?after={}&limit=3", messages(&bot.general), poll["id"].as_str().unwrap());
    let listed = bot.get(&path).await.body;
    let listed = listed.as_array().unwrap().iter().map(|message| {
        (message["content"].as_str().unwrap(), message["interaction_metadata"]["id"] == poll["id"])
    });
    assert_eq!(Vec::from_iter(listed), [("follow-up", true), ("post", false), ("answer", true)]);

    bot.general.deny(READ_MESSAGE_HISTORY);
    assert_eq!(bot.get(&path).await.body, json!([]));
}

#[tokio::test]
async fn a_new_message_that_answers_a_tap_replies_to_the_tapped_one_even_if_deferred() {
    let bot = Puppet::start().await;
    let tapped = bot.post_button().await;
    let (direct, _) = join!(bot.ana.click(&tapped, "Go"), bot.answer(4, text("Gone")));
    let (deferred, _) = join!(bot.ana.click(&tapped, "Go"), async {
        bot.webhook("POST", &bot.answer(5, json!({})).await, "", text("Gone")).await
    });
    for answer in [direct, deferred] {
        assert_eq!(header(answer.message()), (Some(tapped.id), false));
    }
}

#[tokio::test]
async fn an_update_is_no_reply_but_a_follow_up_after_it_is() {
    let bot = Puppet::start().await;
    let tapped = bot.post_button().await;
    let (updated, token) = join!(bot.ana.click(&tapped, "Go"), bot.answer(7, text("Gone")));
    assert_eq!(header(updated.message()), (None, false));
    bot.webhook("POST", &token, "", text("more")).await;
    assert_eq!(header(&newest(&bot)), (Some(tapped.id), false));
}

#[tokio::test]
async fn deleting_the_original_changes_the_header_of_its_replies_without_editing_them() {
    let bot = Puppet::start().await;
    let token = bot.poll(&bot.general, text("Tea?")).await;
    let first = newest(&bot).id;
    let before = bot.webhook("POST", &token, "", text("before")).await.id();
    let (changed, _) = join!(
        bot.bo.wait_for(&bot.general, |message| message.original_deleted),
        bot.webhook("DELETE", &token, ORIGINAL, json!({})),
    );
    assert_eq!((changed.id, changed.edits), (before, 0));
    assert_eq!(bot.general.history().len(), 2);
    assert!(bot.bo.transcript(&bot.general).contains("original message was deleted"));

    bot.edit(&bot.general, before, text("edited")).await;
    bot.webhook("POST", &token, "", text("after")).await;
    let headers: Vec<_> = bot.bo.sees(&bot.general).iter().map(header).collect();
    assert_eq!(headers, [(Some(first), true); 2]);
}

#[tokio::test]
async fn an_ephemeral_original_counts_as_deleted_even_for_its_owner() {
    let bot = Puppet::start().await;
    let mut private = with("components", row(&[button("go")]));
    private["flags"] = json!(64);
    let token = bot.poll(&bot.general, private).await;
    let original = newest(&bot);
    bot.webhook("POST", &token, "", text("a follow-up")).await;
    join!(bot.ana.click(&original, "Go"), bot.answer(4, text("an answer")));
    for reader in [&bot.ana, &bot.bo] {
        let public = reader.sees(&bot.general).into_iter().filter(|message| !message.ephemeral);
        let headers: Vec<_> = public.map(|message| header(&message)).collect();
        assert_eq!(headers, [(Some(original.id), true); 2]);
    }
}
