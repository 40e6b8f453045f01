//! Acknowledgements, and what an interaction's token can do afterwards.

use std::time::Duration;

use fake_discord::{Answer, Settings, Unanswered};
use serde_json::{Value, json};
use tokio::join;

use crate::puppet::{Puppet, button, row, text, with};

const ORIGINAL: &str = "/messages/@original";

fn form() -> Value {
    let field = json!({ "type": 4, "style": 1, "custom_id": "name", "label": "Име".repeat(15) });
    json!({ "custom_id": "form", "title": "Who?", "components": row(&[field]) })
}

#[tokio::test]
async fn a_second_acknowledgement_is_a_breach() {
    let bot = Puppet::start().await;
    let (answer, interaction) =
        join!(bot.ana.slash(&bot.general, "poll", &[]), bot.answer(4, text("Tea?")));
    assert_eq!(answer.text(), "Tea?");
    assert_eq!(bot.callback(&interaction, 4, text("Again")).await.error(), (400, 40060));
    bot.assert_breach("twice");
}

#[tokio::test]
async fn a_missed_deadline_is_one_breach_however_late_the_bot_answers() {
    let bot =
        Puppet::with(Settings { ack_deadline: Duration::ZERO, ..Settings::unlimited() }).await;
    let outcome = bot.ana.try_slash(&bot.general, "poll", &[]).await;
    assert_eq!(outcome.unwrap_err(), Unanswered::NotAcknowledged);
    assert_eq!(bot.callback(&bot.interaction().await, 4, text("Late")).await.error(), (404, 10062));
    bot.assert_breach("not acknowledged");
}

#[tokio::test]
async fn an_ephemeral_answer_is_hidden_from_others_and_from_the_channels_routes() {
    let bot = Puppet::start().await;
    let (answer, _) =
        join!(bot.ana.slash(&bot.general, "poll", &[]), bot.answer(4, with("flags", json!(64))));
    assert!(answer.is_private());
    assert_eq!((bot.ana.sees(&bot.general).len(), bot.bo.sees(&bot.general).len()), (1, 0));
    assert!(bot.general.history().is_empty());
    assert_eq!(
        bot.edit(&bot.general, answer.message().id, text("edit")).await.error(),
        (404, 10008)
    );
}

#[tokio::test]
#[should_panic(expected = "someone else's ephemeral message")]
async fn nobody_can_press_a_button_that_they_cannot_see() {
    let bot = Puppet::start().await;
    let mut body = with("components", row(&[button("go")]));
    body["flags"] = json!(64);
    let (answer, _) = join!(bot.ana.slash(&bot.general, "poll", &[]), bot.answer(4, body));
    bot.bo.click(answer.message(), "Go").await;
}

#[tokio::test]
async fn a_defer_fixes_who_sees_the_first_follow_up() {
    let bot = Puppet::start().await;
    let (answer, ()) = join!(bot.ana.slash(&bot.general, "poll", &[]), async {
        let interaction = bot.answer(5, Value::Null).await;
        for _ in 0..2 {
            bot.webhook("POST", &interaction, "", with("flags", json!(64))).await;
        }
    });
    assert!(!answer.is_private());
    assert_eq!((bot.ana.sees(&bot.general).len(), bot.bo.sees(&bot.general).len()), (2, 1));
}

#[tokio::test]
async fn after_a_deferred_update_the_original_is_the_tapped_message() {
    let bot = Puppet::start().await;
    let message = bot.post_button().await;
    let (answer, _) = join!(bot.bo.click(&message, "Go"), async {
        bot.webhook("PATCH", &bot.answer(6, Value::Null).await, ORIGINAL, text("Gone")).await
    });
    assert!(matches!(answer, Answer::Update(now) if now.id == message.id && now.has_button("Go")));
}

#[tokio::test]
async fn a_token_reaches_only_its_own_messages_and_only_for_a_while() {
    let bot = Puppet::start().await;
    let other = format!("/messages/{}", bot.post_button().await.id);
    let (_, interaction) =
        join!(bot.ana.slash(&bot.general, "poll", &[]), bot.answer(4, text("Tea?")));
    assert_eq!(
        bot.webhook("PATCH", &interaction, &other, text("Mine")).await.error(),
        (404, 10008)
    );
    bot.assert_breach("does not belong");
    assert_eq!(bot.webhook("PATCH", &interaction, ORIGINAL, text("Coffee?")).await.status, 200);
    bot.discord.expire_tokens();
    assert_eq!(
        bot.webhook("PATCH", &interaction, ORIGINAL, text("Late")).await.error(),
        (401, 50027)
    );
    let stats = bot.discord.stats();
    assert_eq!((stats.early_expiries, stats.invalid_calls), (1, 0));
}

#[tokio::test]
async fn a_form_cannot_answer_a_form() {
    let bot = Puppet::start().await;
    let message = bot.post_button().await;
    let (opened, _) = join!(bot.ana.click(&message, "Go"), bot.answer(9, form()));
    let (answer, receipt) = join!(bot.ana.submit(opened.form(), &["Ana"]), async {
        let submission = bot.interaction().await;
        assert_eq!(submission["data"]["components"][0]["components"][0]["value"], "Ana");
        assert_eq!(bot.callback(&submission, 9, form()).await.error(), (400, 50035));
        bot.callback(&submission, 7, text("Welcome")).await
    });
    bot.assert_breach("9 cannot answer");
    assert_eq!(answer.text(), "Welcome");
    assert_eq!(receipt.body["resource"]["message"]["id"], message.id.to_string());
}

#[tokio::test]
async fn updating_a_deleted_message_fails_without_blame() {
    let bot = Puppet::start().await;
    let message = bot.post_button().await;
    bot.general.delete_message(message.id);
    let (answer, _) = join!(bot.ana.click(&message, "Go"), async {
        let interaction = bot.interaction().await;
        assert_eq!(bot.callback(&interaction, 7, text("New")).await.error(), (404, 10008));
        bot.callback(&interaction, 4, text("That is gone")).await
    });
    assert_eq!(answer.text(), "That is gone");
}

#[tokio::test]
async fn a_menu_sends_the_values_behind_its_labels() {
    let bot = Puppet::start().await;
    let options = json!([{ "label": "Tea", "value": "t" }, { "label": "Milk", "value": "m" }]);
    let menu = json!({ "type": 3, "custom_id": "drinks", "options": options, "max_values": 2 });
    bot.post(&bot.general, with("components", row(&[menu]))).await;
    let message = bot.ana.wait_until(&bot.general, |all| all.len() == 1).await.remove(0);
    let (_, sent) =
        join!(bot.ana.choose_in(&message, 0, &["Milk", "Tea"]), bot.answer(7, text("Done")));
    assert_eq!(sent["data"]["values"], json!(["m", "t"]));
}

#[tokio::test]
async fn acting_and_waiting_can_be_spawned() {
    let bot = Puppet::start().await;
    let (ana, bo, general) = (bot.ana.clone(), bot.bo.clone(), bot.general.clone());
    let people = tokio::spawn(async move {
        let seen = bo.wait_for(&general, |message| message.content == "Tea?");
        join!(seen, ana.slash(&general, "poll", &[]))
    });
    bot.answer(4, text("Tea?")).await;
    let (seen, answer) = people.await.unwrap();
    assert_eq!(seen.id, answer.message().id);
}

#[tokio::test]
async fn the_error_of_an_invalid_acknowledgement_is_under_data() {
    let bot = Puppet::start().await;
    let (_, refused) = join!(bot.ana.slash(&bot.general, "poll", &[]), async {
        let interaction = bot.interaction().await;
        let refused = bot.callback(&interaction, 4, text(&"x".repeat(2_001))).await;
        bot.callback(&interaction, 4, text("Tea?")).await;
        refused
    });
    assert!(refused.body["errors"]["data"]["content"]["_errors"].is_array(), "{}", refused.body);
    bot.assert_breach("content");
}

#[tokio::test]
async fn a_callback_without_with_response_has_a_body_only_if_the_setting_is_on() {
    for (callback_bodies, status) in [(false, 204), (true, 200)] {
        let bot = Puppet::with(Settings { callback_bodies, ..Settings::unlimited() }).await;
        let (_, reply) = join!(bot.ana.slash(&bot.general, "poll", &[]), async {
            let interaction = bot.interaction().await;
            let [id, token] = ["id", "token"].map(|field| interaction[field].as_str().unwrap());
            let body = json!({ "type": 4, "data": text("Tea?") });
            bot.call("POST", &format!("interactions/{id}/{token}/callback"), body).await
        });
        assert_eq!(reply.status, status);
        assert_eq!(reply.body["resource"]["message"]["content"] == "Tea?", callback_bodies);
    }
}

#[tokio::test]
async fn only_the_next_interaction_is_altered_and_ignoring_it_is_no_breach() {
    let bot =
        Puppet::with(Settings { ack_deadline: Duration::ZERO, ..Settings::unlimited() }).await;
    bot.discord.alter_next_interaction(|interaction| interaction["locale"] = json!(7));
    for (locale, breaches) in [(json!(7), 0), (json!("en-US"), 1)] {
        bot.ana.try_slash(&bot.general, "poll", &[]).await.unwrap_err();
        assert_eq!(bot.interaction().await["locale"], locale);
        assert_eq!(bot.discord.take_breaches().len(), breaches);
    }
}

#[tokio::test]
async fn fields_added_to_a_user_are_sent_with_that_user() {
    let bot = Puppet::start().await;
    bot.ana.add_fields(json!({ "avatar": "odd", "novelty": true }));
    let user = bot.poll(&bot.general, text("Tea?")).await["member"]["user"].take();
    assert_eq!([&user["avatar"], &user["novelty"]], [&json!("odd"), &json!(true)]);
    assert_eq!(user["global_name"], "Ana");
}
