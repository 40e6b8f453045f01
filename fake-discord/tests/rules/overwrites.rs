//! Roles and overwrites: who may see a channel, and how the bot can tell.

use fake_discord::permissions::*;
use serde_json::json;

use crate::puppet::{Puppet, bits, text};

#[tokio::test]
async fn a_role_beats_everyone_and_a_member_beats_a_role_but_not_an_administrator() {
    let bot = Puppet::start().await;
    let (cy, di) = (bot.guild.member("Cy"), bot.guild.member("Di"));
    let crew = bot.guild.role("Crew", &[&bot.ana, &bot.bo]);
    bot.guild.grant(&di, ADMINISTRATOR);
    bot.general.deny_everyone(VIEW_CHANNEL);
    bot.general.allow_role(crew, VIEW_CHANNEL);
    bot.general.deny_member(&bot.bo, VIEW_CHANNEL);
    bot.general.deny_member(&di, VIEW_CHANNEL);
    for place in [&bot.general, &bot.general.thread("side")] {
        assert_eq!(bot.post(place, text("Hello")).await.status, 200);
        assert_eq!([&bot.ana, &bot.bo, &cy, &di].map(|it| it.sees(place).len()), [1, 0, 0, 1]);
    }
}

#[tokio::test]
async fn someone_who_may_not_view_a_channel_is_not_pinged_there() {
    let bot = Puppet::start().await;
    bot.general.deny_member(&bot.bo, VIEW_CHANNEL);
    let content = format!("{} {}", bot.ana.mention(), bot.bo.mention());
    let body = json!({ "content": content, "allowed_mentions": { "parse": ["users"] } });
    bot.post(&bot.general, body).await;
    assert_eq!(bot.ana.sees(&bot.general)[0].pings, [bot.ana.id()]);
}

#[tokio::test]
#[should_panic(expected = "Bo cannot do that: they have no access")]
async fn someone_who_may_not_view_a_channel_cannot_tap_there() {
    let bot = Puppet::start().await;
    let posted = bot.post_button().await;
    bot.general.deny_member(&bot.bo, VIEW_CHANNEL);
    bot.bo.click(&posted, "Go").await;
}

#[tokio::test]
async fn commands_need_use_application_commands() {
    let bot = Puppet::start().await;
    bot.general.deny_member(&bot.bo, USE_APPLICATION_COMMANDS);
    assert_eq!([&bot.ana, &bot.bo].map(|it| it.commands_in(&bot.general).len()), [1, 0]);
}

#[tokio::test]
async fn the_bot_can_read_roles_and_overwrites() {
    let bot = Puppet::start().await;
    let crew = bot.guild.role("Crew", &[&bot.ana]);
    bot.general.deny_everyone(VIEW_CHANNEL);
    bot.general.allow_role(crew, VIEW_CHANNEL);
    bot.general.deny_member(&bot.bo, SEND_MESSAGES);
    bot.general.deny(ATTACH_FILES);
    bot.general.thread("side");
    let overwrite = |id: u64, kind: u8, allow: u64, deny: u64| json!({ "id": id.to_string(), "type": kind, "allow": allow.to_string(), "deny": deny.to_string() });
    let channel = bot.get(&format!("channels/{}", bot.general.id())).await.body;
    let expected = [
        overwrite(bot.guild.id(), 0, 0, VIEW_CHANNEL),
        overwrite(crew, 0, VIEW_CHANNEL, 0),
        overwrite(bot.discord.bot().id(), 1, VIEW_CHANNEL, ATTACH_FILES),
        overwrite(bot.bo.id(), 1, 0, SEND_MESSAGES),
    ];
    assert_eq!(channel["permission_overwrites"], json!(expected));

    let path = format!("guilds/{}", bot.guild.id());
    assert_eq!(bot.get(&format!("{path}/channels")).await.body, json!([channel]));
    let roles = bot.get(&path).await.body["roles"].take();
    assert_eq!([&roles[0]["id"], &roles[1]["id"]], [&expected[0]["id"], &expected[1]["id"]]);
    assert_eq!([0, 1].map(|at| bits(&roles[at]["permissions"])), [EVERYONE, 0]);
}

#[tokio::test]
async fn an_interaction_has_the_members_roles_and_permissions_in_that_channel() {
    let bot = Puppet::start().await;
    let crew = bot.guild.role("Crew", &[&bot.ana]);
    bot.general.deny_everyone(ATTACH_FILES);
    bot.general.allow_role(crew, MANAGE_THREADS);
    let sent = bot.poll(&bot.general.private_thread("side"), text("Tea?")).await;
    assert_eq!(sent["member"]["roles"], json!([crew.to_string()]));
    assert_eq!(bits(&sent["member"]["permissions"]), EVERYONE & !ATTACH_FILES | MANAGE_THREADS);
    assert_eq!(bits(&sent["app_permissions"]), EVERYONE);
    assert_eq!(sent["channel"]["type"], 12);
    assert_eq!(sent["channel"]["parent_id"], bot.general.id().to_string());
}
