//! Registering commands, and typing them.

use fake_discord::permissions::MANAGE_GUILD;
use serde_json::{Value, json};
use tokio::join;

use crate::puppet::{Puppet, command, text, user_command, with};

fn option(name: &str, kind: u8, extra: Value) -> Value {
    let mut option = extra;
    option["name"] = json!(name);
    option["type"] = json!(kind);
    option["description"] = option.get("description").cloned().unwrap_or(json!("Something"));
    option
}

#[tokio::test]
async fn a_command_that_breaks_a_rule_is_refused() {
    let bot = Puppet::start().await;
    let plain = option("plain", 3, json!({}));
    let choice = json!({ "name": "One", "value": "1" });
    for options in [
        json!([plain, option("needed", 3, json!({ "required": true }))]),
        json!([plain, plain]),
        json!([plain, option("sub", 1, json!({}))]),
        json!([option("Capital", 3, json!({ "options": [] }))]),
        json!([option("wordy", 3, json!({ "description": "x".repeat(101), "options": [] }))]),
        json!([option("many", 3, json!({ "choices": vec![&choice; 26] }))]),
        json!([option("both", 3, json!({ "choices": [choice], "autocomplete": true }))]),
        json!([option("mistyped", 4, json!({ "choices": [choice] }))]),
        json!([option("abroad", 3, json!({ "name_localizations": { "lb": "moien" } }))]),
    ] {
        assert_eq!(bot.register(command(options.clone())).await.error(), (400, 50035), "{options}");
        bot.assert_breach("/poll");
    }
}

#[tokio::test]
async fn a_command_without_contexts_is_accepted_but_is_a_breach() {
    let bot = Puppet::start().await;
    let vague = json!({ "name": "vague", "description": "Anywhere", "integration_types": [0] });
    assert_eq!(bot.register(vague).await.status, 200);
    bot.assert_breach("/vague sets no contexts");
}

#[tokio::test]
async fn typed_text_becomes_options_of_the_registered_types() {
    let bot = Puppet::start().await;
    let options = [
        option("who", 6, json!({})),
        option("days", 4, json!({})),
        option("open", 5, json!({})),
        option("drink", 4, json!({ "choices": [{ "name": "Tea", "value": 0 }] })),
    ];
    bot.register(command(json!([option("new", 1, json!({ "options": options }))]))).await;
    let typed = [("who", &*bot.bo.mention()), ("days", "7"), ("open", "True"), ("drink", "tea")];
    let (_, sent) =
        join!(bot.ana.slash(&bot.general, "poll new", &typed), bot.answer(4, text("Done")));

    let bo = bot.bo.id().to_string();
    let options = sent["data"]["options"][0]["options"].as_array().unwrap();
    let values: Value = options.iter().map(|option| option["value"].clone()).collect();
    assert_eq!(values, json!([bo, 7, true, 0]));
    assert_eq!(sent["data"]["resolved"]["users"][&bo]["global_name"], "Bo");
}

#[tokio::test]
async fn an_options_user_who_is_not_in_the_server_is_resolved_without_a_member() {
    let bot = Puppet::start().await;
    bot.register(command(json!([option("who", 6, json!({}))]))).await;
    let (bo, typed) = (bot.bo.id().to_string(), [("who", &*bot.bo.mention())]);
    for is_member in [true, false] {
        let (_, sent) =
            join!(bot.ana.slash(&bot.general, "poll", &typed), bot.answer(4, text("Done")));
        let resolved = &sent["data"]["resolved"];
        assert!(resolved["users"][&bo].is_object());
        assert_eq!(resolved["members"][&bo].is_object(), is_member);
        bot.guild.remove(&bot.bo);
    }
}

#[tokio::test]
async fn an_autocomplete_takes_up_to_25_choices_and_no_defer() {
    let bot = Puppet::start().await;
    bot.register(command(json!([option("drink", 3, json!({ "autocomplete": true }))]))).await;
    let choices = |count| json!({ "choices": vec![json!({ "name": "Tea", "value": "t" }); count] });
    let (offered, _) = join!(bot.ana.autocomplete(&bot.general, "poll", &[], "drink"), async {
        let interaction = bot.interaction().await;
        bot.callback(&interaction, 5, Value::Null).await;
        bot.assert_breach("5 cannot answer");
        bot.callback(&interaction, 8, choices(26)).await;
        bot.assert_breach("choices");
        bot.callback(&interaction, 8, choices(25)).await
    });
    assert_eq!(offered.len(), 25);
}

#[tokio::test]
#[should_panic(expected = "is required")]
async fn a_required_option_cannot_be_left_out() {
    let bot = Puppet::start().await;
    bot.register(command(json!([option("question", 3, json!({ "required": true }))]))).await;
    bot.ana.slash(&bot.general, "poll", &[]).await;
}

#[tokio::test]
#[should_panic(expected = "not offered in DMs")]
async fn a_command_for_servers_cannot_be_run_in_a_dm() {
    let bot = Puppet::start().await;
    let mut for_servers = command(json!([]));
    for_servers["contexts"] = json!([0]);
    bot.register(for_servers).await;
    bot.ana.slash(&bot.ana.dms(), "poll", &[]).await;
}

#[tokio::test]
#[should_panic(expected = "Bo cannot do that: /poll needs a permission")]
async fn a_command_for_managers_is_offered_only_to_them() {
    let bot = Puppet::start().await;
    let mut for_managers = command(json!([]));
    for_managers["default_member_permissions"] = json!(MANAGE_GUILD.to_string());
    bot.register(for_managers).await;
    bot.guild.grant(&bot.ana, MANAGE_GUILD);
    join!(bot.ana.slash(&bot.general, "poll", &[]), bot.answer(4, text("Done")));
    bot.bo.slash(&bot.general, "poll", &[]).await;
}

#[tokio::test]
async fn a_command_keeps_its_id_when_it_is_registered_again() {
    let bot = Puppet::start().await;
    let id = bot.discord.commands()[0]["id"].take();
    let put = bot.register_all(&[user_command("poll"), command(json!([]))]).await.body;
    assert_eq!([put[0]["id"] == id, put[1]["id"] == id], [false, true]);
    assert_eq!(
        bot.get(&format!("applications/{}/commands", bot.discord.bot().id())).await.body,
        put
    );
}

#[tokio::test]
async fn a_mention_of_a_command_that_is_not_registered_is_a_breach() {
    let bot = Puppet::start().await;
    let poll = command(json!([option("new", 1, json!({}))]));
    let put = bot.register_all(&[poll, user_command("wave")]).await.body;
    let [poll, wave] = [0, 1].map(|at| put[at]["id"].as_str().unwrap());
    bot.post(&bot.general, text(&format!(r"</poll:{poll}> </poll new:{poll}> \</x:1> </b>"))).await;
    assert!(bot.discord.take_breaches().is_empty());
    for (path, id) in [("poll", "1"), ("vote", poll), ("poll old", poll), ("wave", wave)] {
        let mention = format!("</{path}:{id}>");
        for body in [text(&mention), with("embeds", json!([{ "description": mention }]))] {
            assert_eq!(bot.post(&bot.general, body).await.status, 200);
            bot.assert_breach(&mention);
        }
    }
}
