//! Starting, changing and deleting threads, and what an archived one allows.

use fake_discord::{Channel, Unanswered, permissions::MANAGE_THREADS};
use serde_json::{Value, json};
use tokio::join;

use crate::puppet::{Puppet, Reply, button, row, text, with};

async fn start_thread(bot: &Puppet, channel: &Channel, mut body: Value) -> Reply {
    body["name"] = json!("side");
    bot.call("POST", &format!("channels/{}/threads", channel.id()), body).await
}

async fn own_thread(bot: &Puppet) -> Channel {
    start_thread(bot, &bot.general, json!({ "type": 11 })).await;
    bot.general.threads().pop().unwrap()
}

async fn change(bot: &Puppet, thread: &Channel, body: Value) -> Reply {
    bot.call("PATCH", &format!("channels/{}", thread.id()), body).await
}

#[tokio::test]
async fn a_threads_type_must_fit_its_channel() {
    let bot = Puppet::start().await;
    let news = bot.guild.announcement_channel("news");
    for (channel, right, wrong) in [(&bot.general, 11, 10), (&news, 10, 11)] {
        let refused = start_thread(&bot, channel, json!({ "type": wrong })).await;
        assert_eq!(refused.error(), (400, 50035));
        bot.assert_breach("type");
        assert_eq!(start_thread(&bot, channel, json!({ "type": right })).await.body["type"], right);
    }
    assert_eq!(bot.poll(&news, text("Tea?")).await["channel"]["type"], 5);
    assert_eq!(bot.poll(&news.thread("talk"), text("Tea?")).await["channel"]["type"], 10);
}

#[tokio::test]
async fn a_voice_channel_has_a_chat_but_no_threads() {
    let bot = Puppet::start().await;
    let voice = bot.guild.voice_channel("lounge");
    assert_eq!(bot.poll(&voice, text("Tea?")).await["channel"]["type"], 2);
    assert_eq!(start_thread(&bot, &voice, json!({ "type": 11 })).await.error(), (400, 50024));
    assert!(voice.threads().is_empty());
}

#[tokio::test]
async fn a_thread_archives_after_a_day_unless_the_bot_asks_for_another_of_four_times() {
    let bot = Puppet::start().await;
    for minutes in [json!(null), json!(10_080), json!(10_081)] {
        let body = json!({ "type": 11, "auto_archive_duration": minutes });
        start_thread(&bot, &bot.general, body).await;
    }
    bot.assert_breach("auto_archive_duration");
    let times: Vec<_> = bot.general.threads().iter().map(Channel::auto_archive_minutes).collect();
    assert_eq!(times, [Some(1_440), Some(10_080)]);
    assert_eq!(bot.general.auto_archive_minutes(), None);
}

#[tokio::test]
async fn commands_do_not_work_in_an_archived_thread_until_a_tap_reopens_it() {
    let bot = Puppet::start().await;
    let thread = own_thread(&bot).await;
    let id = bot.post(&thread, with("components", row(&[button("go")]))).await.id();
    assert_eq!(change(&bot, &thread, json!({ "archived": true })).await.status, 200);
    assert_eq!(bot.ana.try_slash(&thread, "poll", &[]).await.unwrap_err(), Unanswered::Archived);
    assert!(thread.is_archived());

    let message = thread.message(id).unwrap();
    join!(bot.ana.click(&message, "Go"), bot.answer(7, text("Gone")));
    assert!(!thread.is_archived());
    bot.poll(&thread, text("Tea?")).await;
}

#[tokio::test]
async fn an_archived_thread_can_be_changed_only_by_a_call_that_reopens_it() {
    let bot = Puppet::start().await;
    let thread = own_thread(&bot).await;
    thread.archive();
    assert_eq!(change(&bot, &thread, json!({ "name": "new" })).await.error(), (400, 50083));
    let changed = change(&bot, &thread, json!({ "name": "new", "archived": false })).await;
    assert_eq!(changed.body["name"], "new");
    assert!(!thread.is_archived());
}

#[tokio::test]
async fn locks_and_other_peoples_threads_need_manage_threads() {
    let bot = Puppet::start().await;
    let (own, locked) = (own_thread(&bot).await, own_thread(&bot).await);
    let anothers = bot.general.thread("talk");
    locked.archive();
    locked.lock();
    for status in [403, 200] {
        for (thread, body) in [
            (&own, json!({ "locked": true })),
            (&locked, json!({ "archived": false })),
            (&anothers, json!({ "archived": true })),
        ] {
            assert_eq!(change(&bot, thread, body.clone()).await.status, status, "{body}");
        }
        bot.guild.grant(&bot.discord.bot(), MANAGE_THREADS);
    }
    assert_eq!(bot.post(&own, text("hello")).await.error(), (403, 160_005));
}

#[tokio::test]
async fn even_its_creator_needs_manage_threads_to_delete_a_thread() {
    let bot = Puppet::start().await;
    let thread = own_thread(&bot).await;
    let path = format!("channels/{}", thread.id());
    assert_eq!(bot.call("DELETE", &path, json!({})).await.error(), (403, 50013));
    assert!(!thread.is_deleted());
    bot.guild.grant(&bot.discord.bot(), MANAGE_THREADS);
    assert_eq!(bot.call("DELETE", &path, json!({})).await.status, 200);
    assert!(thread.is_deleted());
    assert_eq!(bot.socket.lock().await.event("THREAD_DELETE").await["id"], thread.id().to_string());
}

#[tokio::test]
async fn changing_a_channel_that_is_no_thread_is_a_breach() {
    let bot = Puppet::start().await;
    assert_eq!(change(&bot, &bot.general, json!({ "archived": true })).await.status, 403);
    bot.assert_breach("only threads");
}

#[tokio::test]
async fn a_thread_on_a_message_has_its_id_and_there_is_no_second() {
    let bot = Puppet::start().await;
    let posted = bot.post(&bot.general, text("hello")).await;
    let id = posted.body["id"].as_str().unwrap();
    let path = |id| format!("channels/{}/messages/{id}/threads", bot.general.id());
    let start = async |id| bot.call("POST", &path(id), json!({ "name": "side" })).await;

    assert_eq!(start(id).await.body["id"], id);
    assert_eq!(bot.general.threads()[0].id().to_string(), id);
    assert_eq!(start(id).await.error(), (400, 160_004));
    assert_eq!(start("1").await.error(), (404, 10008));
}
