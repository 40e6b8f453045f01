//! What each injected fault does to a call, and which calls it strikes.

use std::time::Duration;

use fake_discord::{Fault, Route};
use serde_json::json;
use tokio::join;

use crate::{
    puppet::{Puppet, messages, text},
    waiting::give_up_when,
};

const MOMENT: Duration = Duration::from_millis(500);
const HOUR: Duration = Duration::from_secs(60 * 60);

#[tokio::test]
async fn after_its_caller_hangs_up_a_late_call_takes_effect_and_a_hanging_one_does_not() {
    let bot = Puppet::start().await;
    bot.discord.inject(Fault::Hang(MOMENT), Route::Post, 1);
    bot.discord.inject(Fault::Late(MOMENT), Route::Post, 1);
    for (content, faults) in [("hanging", 1), ("late", 2)] {
        let is_struck = || bot.discord.stats().faults == faults;
        give_up_when(bot.post(&bot.general, text(content)), is_struck).await;
    }
    let late = bot.ana.wait_for(&bot.general, |message| message.content == "late").await;
    assert_eq!(bot.contents(), ["late"]);
    assert!(bot.discord.withheld(late.id));

    bot.get(&format!("{}/{}", messages(&bot.general), late.id)).await;
    assert!(!bot.discord.withheld(late.id));
}

#[tokio::test]
async fn acknowledging_again_after_giving_up_on_a_late_callback_is_no_breach() {
    let bot = Puppet::start().await;
    bot.discord.inject(Fault::Late(MOMENT), Route::Callback, 1);
    let (answer, interaction) = join!(bot.ana.slash(&bot.general, "poll", &[]), async {
        let interaction = bot.interaction().await;
        let is_struck = || bot.discord.stats().faults == 1;
        give_up_when(bot.callback(&interaction, 4, text("Tea?")), is_struck).await;
        interaction
    });
    assert_eq!(answer.text(), "Tea?");
    assert_eq!(bot.callback(&interaction, 4, text("Again")).await.error(), (400, 40060));
    assert!(bot.discord.take_breaches().is_empty());
}

#[tokio::test]
async fn cloudflare_answers_in_html_with_a_retry_after_and_none_of_discords_headers() {
    let bot = Puppet::start().await;
    for status in [403, 429] {
        bot.discord.inject(Fault::Cloudflare { status, retry_after: HOUR }, Route::Post, 1);
        let reply = bot.post(&bot.general, text("hello")).await;
        assert_eq!((reply.status, reply.body), (status, json!(null)));
        assert_eq!(reply.headers["retry-after"], "3600");
        assert!(reply.headers["content-type"].as_bytes().starts_with(b"text/html"));
        assert!(reply.headers.keys().all(|name| !name.as_str().starts_with("x-ratelimit")));
    }
    assert!(bot.contents().is_empty());
}

#[tokio::test]
async fn an_injected_refusal_has_no_effect_and_is_no_breach() {
    let bot = Puppet::start().await;
    bot.discord.inject(Fault::Refused { status: 403, code: 200_000 }, Route::Post, 1);
    bot.discord.inject(Fault::InvalidForm, Route::Post, 1);
    assert_eq!(bot.post(&bot.general, text("hello")).await.error(), (403, 200_000));
    let invalid = bot.post(&bot.general, text("hello")).await;
    assert_eq!(invalid.error(), (400, 50035));
    assert!(
        invalid.body.pointer("/errors/components/0/components/1/custom_id/_errors/0").is_some()
    );
    assert!(bot.contents().is_empty());
    assert!(bot.discord.take_breaches().is_empty());
}

#[tokio::test]
async fn a_fault_strikes_the_calls_of_its_own_route_and_no_others() {
    let bot = Puppet::start().await;
    let thread = format!("channels/{}", bot.general.thread("side").id());
    let calls = [
        (Route::StartUp, "GET", "gateway/bot".to_owned()),
        (Route::StartUp, "GET", "applications/@me".to_owned()),
        (Route::StartUp, "GET", format!("applications/{}/commands", bot.discord.bot().id())),
        (Route::Lookup, "GET", format!("guilds/{}", bot.guild.id())),
        (Route::Lookup, "GET", thread.clone()),
        (Route::CloseThread, "PATCH", thread.clone()),
        (Route::CloseThread, "DELETE", thread),
    ];
    for filter in [Route::StartUp, Route::Lookup, Route::CloseThread, Route::Any] {
        bot.discord.inject(Fault::ServerError, filter, u32::MAX);
        for (route, method, path) in &calls {
            let meant = filter == *route || (filter == Route::Any && *route != Route::StartUp);
            let status = bot.call(method, path, json!({})).await.status;
            assert_eq!(status == 500, meant, "{filter:?} and {method} {path}");
        }
        bot.discord.calm();
    }
}
