//! Who is offered a command where, and what an interaction says of the installations behind it.

use fake_discord::{Settings, Unanswered, permissions::*};
use serde_json::{Value, json};
use tokio::join;

use crate::puppet::{Puppet, Socket, bits, button, command, row, text, with};

const OWNERS: &str = "authorizing_integration_owners";

fn with_button() -> Value {
    with("components", row(&[button("go")]))
}

#[tokio::test]
async fn the_application_says_whether_it_has_user_installs() {
    for user_installs in [true, false] {
        let bot = Puppet::with(Settings { user_installs, ..Settings::unlimited() }).await;
        let config = bot.get("applications/@me").await.body["integration_types_config"].take();
        assert_eq!([config["0"].is_object(), config["1"].is_object()], [true, user_installs]);
    }
}

#[tokio::test]
async fn without_user_installs_no_command_may_ask_for_them() {
    let bot = Puppet::with(Settings { user_installs: false, ..Settings::unlimited() }).await;
    for (field, value) in [("integration_types", json!([0, 1])), ("contexts", json!([0, 2]))] {
        let mut poll = command(json!([]));
        poll[field] = value;
        let reply = bot.register(poll).await;
        assert_eq!(reply.error(), (400, 50035));
        assert!(reply.body["errors"]["0"][field].is_object());
        bot.assert_breach("needs user installs");
    }
}

#[tokio::test]
async fn a_command_is_offered_by_its_contexts_and_by_who_has_installed_what() {
    let bot = Puppet::installed().await;
    let scoped = |name, installs: &[u8], contexts: &[u8]| json!({ "name": name, "description": "Ask", "integration_types": installs, "contexts": contexts });
    bot.register_all(&[
        scoped("server", &[0], &[0, 1, 2]),
        scoped("own", &[1], &[0, 1, 2]),
        scoped("chat", &[0, 1], &[2]),
    ])
    .await;
    let (deck, chat, Puppet { ana, bo, general, .. }) = (bot.cove().1, bot.chat(), &bot);
    let (loner, stranger) = (bot.discord.person("Cy"), bot.discord.person("Di"));
    loner.install();
    for (person, place, offered) in [
        (ana, general, "server own"),
        (ana, &ana.dms(), "server own"),
        (ana, &deck, "own"),
        (ana, &chat, "own chat"),
        (bo, general, "server"),
        (bo, &bo.dms(), "server"),
        (bo, &deck, ""),
        (bo, &chat, ""),
        (&loner, &loner.dms(), "own"),
        (&loner, &chat, ""),
        (&stranger, &stranger.dms(), ""),
    ] {
        assert_eq!(person.commands_in(place).join(" "), offered, "{} in {place:?}", person.name());
    }
    ana.uninstall();
    assert!(ana.commands_in(&chat).is_empty());
}

#[tokio::test]
#[should_panic(expected = "Bo cannot do that: /poll is not offered")]
async fn only_an_installer_can_run_a_command_in_a_chat() {
    let bot = Puppet::installed().await;
    bot.bo.slash(&bot.chat(), "poll", &[]).await;
}

#[tokio::test]
async fn an_interaction_tells_its_context_its_owners_and_the_apps_permissions() {
    let bot = Puppet::installed().await;
    let group = bot.discord.chat(&[&bot.ana, &bot.bo, &bot.discord.person("Cy")]);
    let (ana, harbour) = (bot.ana.id().to_string(), bot.guild.id().to_string());
    let in_chats = ATTACH_FILES | EMBED_LINKS | MENTION_EVERYONE;
    let with_emojis = in_chats | USE_EXTERNAL_EMOJIS;
    for (place, context, kind, owners, permissions) in [
        (&bot.general, 0, 0, json!({ "0": harbour, "1": ana }), EVERYONE),
        (&bot.cove().1, 0, 0, json!({ "1": ana }), with_emojis),
        (&bot.ana.dms(), 1, 1, json!({ "0": "0", "1": ana }), with_emojis),
        (&bot.chat(), 2, 1, json!({ "1": ana }), in_chats),
        (&group, 2, 3, json!({ "1": ana }), in_chats),
    ] {
        let sent = bot.poll(place, text("Tea?")).await;
        assert_eq!([&sent["context"], &sent["channel"]["type"]], [context, kind]);
        assert_eq!((&sent[OWNERS], bits(&sent["app_permissions"])), (&owners, permissions));
        let present = ["guild_id", "guild_locale", "member", "user"].map(|it| !sent[it].is_null());
        assert_eq!(present, [context == 0, context == 0, context == 0, context != 0]);
        let answer = bot.webhook("GET", &sent, "/messages/@original", json!({})).await;
        assert_eq!(answer.body["interaction_metadata"][OWNERS], owners);
    }
}

#[tokio::test]
async fn anyones_tap_and_form_have_the_owners_of_the_message() {
    let bot = Puppet::installed().await;
    let (chat, owners) = (bot.chat(), json!({ "1": bot.ana.id().to_string() }));
    bot.poll(&chat, with_button()).await;
    let field = json!({ "type": 4, "custom_id": "why", "style": 1, "label": "Why" });
    let form = json!({ "custom_id": "form", "title": "Reason", "components": row(&[field]) });
    let poll = bot.bo.sees(&chat).remove(0);
    let (form, tap) = join!(bot.bo.click(&poll, "Go"), bot.answer(9, form));
    let (answer, sent) =
        join!(bot.bo.submit(form.form(), &["Thirst"]), bot.answer(4, with_button()));
    let (_, again) = join!(bot.bo.click(answer.message(), "Go"), bot.answer(7, text("Done")));
    for sent in [tap, sent, again] {
        assert_eq!(sent["user"]["id"], bot.bo.id().to_string());
        assert_eq!([&sent[OWNERS], &sent["message"]["interaction_metadata"][OWNERS]], [&owners; 2]);
    }
}

#[tokio::test]
async fn after_the_bots_removal_only_an_installer_reaches_it_from_that_server() {
    let bot = Puppet::installed().await;
    let posted = bot.post_button().await;
    bot.guild.remove_bot();
    assert!(bot.bo.commands_in(&bot.general).is_empty());
    assert_eq!(bot.bo.try_slash(&bot.general, "poll", &[]).await.err(), Some(Unanswered::Offline));
    assert_eq!(bot.ana.try_click(&posted, "Go").await.err(), Some(Unanswered::Offline));
    let sent = bot.poll(&bot.general, text("Tea?")).await;
    assert_eq!(sent[OWNERS], json!({ "1": bot.ana.id().to_string() }));
    assert_eq!(bot.post(&bot.general, text("Hello")).await.error(), (403, 50001));
}

#[tokio::test]
async fn someone_who_has_left_the_bots_server_keeps_the_commands_in_their_dms() {
    let bot = Puppet::start().await;
    bot.guild.remove(&bot.ana);
    assert_eq!(bot.poll(&bot.ana.dms(), text("Tea?")).await[OWNERS], json!({ "0": "0" }));
}

#[tokio::test]
async fn a_post_to_a_dm_needs_a_shared_server_or_an_install() {
    let bot = Puppet::start().await;
    let cy = bot.cove().0.member("Cy");
    assert_eq!(bot.post(&cy.dms(), text("Hello")).await.error(), (403, 50278));
    cy.install();
    assert_eq!(bot.post(&cy.dms(), text("Hello")).await.status, 200);
    cy.close_dms();
    assert_eq!(bot.post(&cy.dms(), text("Hello")).await.error(), (403, 50007));
    assert_eq!([cy.refused_dms(), bot.ana.refused_dms()], [1, 0]);
}

#[tokio::test]
async fn a_chat_is_on_shard_zero_and_a_server_without_the_bot_on_the_shard_of_its_id() {
    let bot = Puppet::installed().await;
    let (deck, chat) = (bot.cove().1, bot.chat());
    for (shard, served, unserved) in [(0, &chat, &deck), (1, &deck, &chat)] {
        bot.discord.drop_gateway(false);
        let mut socket = Socket::identify(&bot.discord, [shard, 2]).await;
        socket.event("READY").await;
        *bot.socket.lock().await = socket;
        assert_eq!(bot.poll(served, text("Tea?")).await["channel_id"], served.id().to_string());
        assert_eq!(bot.ana.try_slash(unserved, "poll", &[]).await.err(), Some(Unanswered::Offline));
    }
}
