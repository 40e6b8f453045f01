//! The menu on a person, and menus of people.

use serde_json::json;
use tokio::join;

use crate::puppet::{Puppet, row, text, user_command, with};

#[tokio::test]
async fn a_user_command_that_breaks_a_rule_is_refused() {
    let bot = Puppet::start().await;
    let option = json!({ "name": "why", "description": "Why", "type": 3 });
    for (field, value) in [
        ("name", json!("")),
        ("name", json!("x".repeat(33))),
        ("description", json!("Waves")),
        ("options", json!([option])),
        ("name_localizations", json!({ "de": "x".repeat(33) })),
        ("name_localizations", json!({ "lb": "Wénken" })),
        ("contexts", json!([3])),
        ("integration_types", json!([2])),
    ] {
        let mut wave = user_command("Wave");
        wave[field] = value;
        assert_eq!(bot.register(wave.clone()).await.error(), (400, 50035), "{wave}");
        bot.assert_breach("invalid");
    }
}

#[tokio::test]
async fn there_can_be_fifteen_user_commands() {
    let bot = Puppet::start().await;
    let commands: Vec<_> = (0..16).map(|at| user_command(&format!("Wave Number {at}"))).collect();
    assert_eq!(bot.register_all(&commands[..15]).await.status, 200);
    assert_eq!(bot.register_all(&commands).await.error(), (400, 50035));
    bot.assert_breach("more than 15");
}

#[tokio::test]
async fn a_user_command_names_and_resolves_its_target() {
    let bot = Puppet::installed().await;
    let id = bot.register(user_command("Wave")).await.body[0]["id"].take();
    let bo = bot.bo.id().to_string();
    for (place, in_server) in [(&bot.general, true), (&bot.cove().1, true), (&bot.chat(), false)] {
        assert_eq!(bot.ana.commands_in(place), ["Wave"]);
        let (_, sent) = join!(bot.ana.use_on(place, "Wave", &bot.bo), bot.answer(4, text("Hi")));
        let data = &sent["data"];
        assert_eq!([&data["id"], &data["type"], &data["target_id"]], [&id, &json!(2), &json!(bo)]);
        assert_eq!(data["resolved"]["users"][&bo]["global_name"], "Bo");
        assert_eq!(data["resolved"]["members"][&bo].is_object(), in_server);
        let answer = bot.webhook("GET", &sent, "/messages/@original", json!({})).await.body;
        assert_eq!(answer["interaction_metadata"]["target_user"]["id"], bo);
        assert_eq!(answer["type"], 23);
    }
}

#[tokio::test]
#[should_panic(expected = "there is no user command")]
async fn a_slash_command_is_not_in_the_menu_on_a_person() {
    let bot = Puppet::start().await;
    bot.ana.use_on(&bot.general, "poll", &bot.bo).await;
}

#[tokio::test]
async fn a_menu_of_people_works_where_the_bot_is_not_a_member() {
    let bot = Puppet::installed().await;
    let (bo, picked) = (bot.bo.id().to_string(), [&*bot.bo.mention()]);
    for (place, in_server) in [(bot.cove().1, true), (bot.chat(), false)] {
        bot.poll(&place, with("components", row(&[json!({ "type": 5, "custom_id": "who" })])))
            .await;
        let menu = bot.ana.sees(&place).remove(0);
        let (_, sent) = join!(bot.ana.choose_in(&menu, 0, &picked), bot.answer(7, text("Done")));
        assert_eq!(sent["data"]["values"], json!([bo]));
        assert_eq!(sent["data"]["resolved"]["users"][&bo]["global_name"], "Bo");
        assert_eq!(sent["data"]["resolved"]["members"][&bo].is_object(), in_server);
    }
}
