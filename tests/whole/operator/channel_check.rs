//! `check --channel`.

use std::time::Duration;

use fake_discord::permissions::*;
use fake_discord::{Channel, FakeDiscord, Fault, Guild, Route, Settings};

use crate::harness::{Program, assert_says};

async fn server() -> (FakeDiscord, Guild) {
    let discord = FakeDiscord::start(Settings { global_rate: None, ..Settings::default() }).await;
    let server = discord.guild("Harbour");
    (discord, server)
}

#[track_caller]
fn assert_cleared_up(server: &Guild, channel: &Channel) {
    let (reader, threads) = (server.member("Ana"), channel.threads());
    for place in threads.iter().chain([channel]) {
        assert_eq!(reader.transcript(place), "");
    }
    assert!(threads.iter().all(|thread| thread.is_archived() || thread.is_deleted()));
}

#[tokio::test]
async fn it_tries_what_a_game_needs_reports_each_time_and_clears_up() {
    let (discord, server) = server().await;
    for channel in [server.channel("general"), server.announcement_channel("news")] {
        let limited = Fault::RateLimited { global: false, retry_after: Duration::from_millis(300) };
        discord.inject(limited, Route::Delete, 1);
        let link = format!("https://discord.com/channels/{}/{}", server.id(), channel.id());
        let output = Program::new(&discord).succeeds(&["check", "--channel", &link]).await;
        for step in [
            "post with buttons",
            "post with a picture",
            "edit",
            "open a thread",
            "delete a message",
        ] {
            let line = output.lines().find(|line| line.starts_with(&format!("{step}: ok, ")));
            assert!(line.is_some_and(|line| line.ends_with(" ms")), "no {step} in:\n{output}");
        }
        let posted = channel.history();
        assert!(posted.iter().any(|it| !it.attachments.is_empty() && !it.buttons().is_empty()));
        assert!(posted.iter().any(|it| it.edits > 0) && channel.threads().len() == 1);
        assert_cleared_up(&server, &channel);
    }
    assert_eq!(discord.stats().identifies, 0);
}

#[tokio::test]
async fn it_names_the_permission_that_is_missing() {
    let (discord, server) = server().await;
    for (permission, name) in [
        (VIEW_CHANNEL, "View Channel"),
        (SEND_MESSAGES, "Send Messages"),
        (ATTACH_FILES, "Attach Files"),
        (EMBED_LINKS, "Embed Links"),
        (CREATE_PUBLIC_THREADS, "Create Public Threads"),
        (SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
    ] {
        let channel = server.channel("general");
        channel.deny(permission);
        let output =
            Program::new(&discord).fails(&["check", "--channel", &channel.mention()]).await;
        assert_says(&output, &format!("the permission {name} is missing"));
        assert_eq!(output.matches(" is missing").count(), 1, "{output}");
        assert_cleared_up(&server, &channel);
    }
}

#[tokio::test]
async fn it_needs_no_thread_where_there_are_none_and_deletes_its_own_where_it_may() {
    let (discord, server) = server().await;
    let check = async |channel: &Channel| {
        Program::new(&discord).succeeds(&["check", "--channel", &channel.id().to_string()]).await
    };
    assert_says(&check(&server.voice_channel("talk")).await, "open a thread: skipped");
    server.grant(&discord.bot(), MANAGE_THREADS);
    let channel = server.channel("general");
    check(&channel).await;
    assert!(channel.threads()[0].is_deleted());
}

#[tokio::test]
async fn a_channel_that_does_not_exist_is_named() {
    let (discord, _) = server().await;
    let program = Program::new(&discord);
    assert_says(&program.fails(&["check", "--channel", "12345"]).await, "check the channel's id");
    let output = program.spawn(&["check", "--channel", "general"]).exits_with(2).await;
    assert_says(&output, "Copy Link");
}
