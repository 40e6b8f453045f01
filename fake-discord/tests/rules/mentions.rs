//! Mentions that a reader may see as a raw id.

use fake_discord::{Message, User};
use serde_json::{Value, json};

use crate::puppet::{Puppet, text, with};

async fn show(bot: &Puppet, body: Value) -> Message {
    bot.general.message(bot.post(&bot.general, body).await.id()).unwrap()
}

fn ping(user: &User) -> Value {
    json!({ "content": user.mention(), "allowed_mentions": { "parse": ["users"] } })
}

#[tokio::test]
async fn a_mention_is_unresolved_if_it_is_not_allowed_in_an_embed_or_of_someone_absent() {
    let bot = Puppet::start().await;
    let mut embedded = with("embeds", json!([{ "description": bot.bo.mention() }]));
    embedded["allowed_mentions"] = json!({ "parse": ["users"] });
    for body in [text(&bot.bo.mention()), embedded] {
        assert_eq!(show(&bot, body).await.unresolved_mentions(), [bot.bo.id()]);
    }
    assert!(show(&bot, ping(&bot.bo)).await.unresolved_mentions().is_empty());
    bot.guild.remove(&bot.bo);
    assert_eq!(show(&bot, ping(&bot.bo)).await.unresolved_mentions(), [bot.bo.id()]);
}

#[tokio::test]
async fn a_reader_sees_a_raw_id_until_that_user_has_been_named_in_the_channel() {
    let bot = Puppet::start().await;
    let (ana, bo, cy) = (&bot.ana, &bot.bo, &bot.guild.member("Cy"));
    let everybody = [ana, bo, cy, &bot.discord.bot()].map(User::mention).join(" ");
    let list = show(&bot, text(&everybody)).await;
    assert_eq!(cy.raw_ids(&list), [ana.id(), bo.id()]);

    bot.post(&bot.guild.channel("other"), ping(bo)).await;
    bot.poll(&bot.general, with("flags", json!(64))).await;
    assert_eq!(cy.raw_ids(&list), [ana.id(), bo.id()]);

    show(&bot, ping(bo)).await;
    assert_eq!(cy.raw_ids(&list), [ana.id()]);
    bot.poll(&bot.general, text("Tea?")).await;
    assert!(cy.raw_ids(&list).is_empty());
    assert_eq!(ana.raw_ids(&list), [cy.id()]);
}
