//! What admins and players can set.

use fake_discord::permissions;

use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

#[tokio::test]
async fn the_bot_checks_the_permission_itself() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.server.show_every_command();
    let mention = bo.mention();
    let player = [("player", mention.as_str())];
    for (command, options) in [
        ("show", &[][..]),
        ("channels", &[]),
        ("defaults", &[("rules", "quick")]),
        ("language", &[("language", "de")]),
        ("ban", &player),
        ("unban", &player),
        ("new-season", &[]),
    ] {
        assert_refused(
            &ana.slash(channel, &format!("setup {command}"), options).await,
            "Manage Server",
        );
    }
    assert_refused(
        &ana.slash(channel, "tournament create", &[("name", "Cup")]).await,
        "Manage Events",
    );
    harbour.server.grant(ana, permissions::ADMINISTRATOR);
    assert_says(ana.slash(channel, "setup show", &[]).await.text(), "any channel");
}

#[tokio::test]
async fn games_start_only_in_the_chosen_channels_and_their_threads() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, .. }, admin) = (&harbour, harbour.admin());
    let arena = harbour.server.channel("arena");
    let menu = admin.slash(channel, "setup channels", &[]).await;
    let menu = admin.choose_in(menu.message(), 0, &[&arena.mention()]).await;

    for command in ["challenge", "solo"] {
        assert_refused(
            &ana.slash(channel, command, &[]).await,
            &format!("Go to {}", arena.mention()),
        );
    }
    Table::challenge(&arena.thread("side"), ana, bo, &[]).await;
    admin.click(menu.message(), "Any channel").await;
    assert!(!ana.slash(channel, "challenge", &[]).await.is_private());
}

#[tokio::test]
async fn a_chosen_channel_that_is_newer_than_a_list_of_channels_is_kept() {
    let harbour = Harbour::open().await;
    let (Harbour { channel, server, discord, .. }, admin) = (&harbour, harbour.admin());
    let [arena, doomed] = ["arena", "doomed"].map(|name| server.channel(name));
    let menu = admin.slash(channel, "setup channels", &[]).await;
    admin.choose_in(menu.message(), 0, &[&arena.mention(), &doomed.mention()]).await;

    let listed = [channel, &doomed].map(|it| serde_json::json!({ "id": it.id().to_string() }));
    discord.dispatch(
        "GUILD_CREATE",
        serde_json::json!({ "id": server.id().to_string(), "channels": listed }),
    );
    // Events are handled in order, so once this one shows, the list has been handled too.
    let deleted = doomed.mention();
    doomed.delete();
    for _ in 0..200 {
        let shown = admin.slash(channel, "setup show", &[]).await;
        if !shown.text().contains(&deleted) {
            return assert_says(shown.text(), &arena.mention());
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    panic!("the deleted channel was never forgotten");
}

#[tokio::test]
async fn a_servers_defaults_fill_in_what_a_challenge_leaves_out() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, channel, .. }, admin) = (&harbour, harbour.admin());
    admin.slash(channel, "setup defaults", &[("rules", "salvo"), ("size", "12")]).await;
    let shown = admin.slash(channel, "setup defaults", &[("clock", "1h")]).await;
    assert_refused(
        &admin.slash(channel, "setup defaults", &[("extra_shot", "true")]).await,
        "Salvo can't",
    );

    let terms = async |options| {
        let card = harbour.challenge(options).await.first_card;
        ana.click(&card, "Decline").await;
        card.content
    };
    assert_says(
        &terms(&[]).await,
        "1 hour a move · rated\n-# 12×12 · ships 5 4 3 3 2 · one shot for each",
    );
    assert_says(&terms(&[("rules", "quick")]).await, "Quick · 1 hour a move");
    admin.click(shown.message(), "Reset").await;
    assert_says(&terms(&[]).await, "Classic · 1 day a move");
}

#[tokio::test]
async fn a_ban_resigns_open_games_and_takes_even_someone_who_left_off_the_tables() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, .. }, admin) = (&harbour, harbour.admin());
    let table = harbour.battle(&[]).await;
    table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;

    let (ana_mention, bo_mention) = (ana.mention(), bo.mention());
    admin.slash(channel, "setup ban", &[("player", &bo_mention)]).await;
    assert_says(
        &table.card(|card| card.has_button("Rematch")).await.content,
        &format!("{bo_mention} resigned"),
    );
    assert_refused(&bo.slash(channel, "challenge", &[]).await, "banned");
    assert_refused(
        &bo.click(ana.slash(channel, "challenge", &[]).await.message(), "Accept").await,
        "banned",
    );
    assert_refused(
        &ana.slash(channel, "challenge", &[("opponent", &bo_mention)]).await,
        "can't be challenged",
    );

    let robot = harbour.discord.bot().mention();
    assert_refused(&admin.slash(channel, "setup ban", &[("player", &robot)]).await, "A bot");
    harbour.server.remove(ana);
    admin.slash(channel, "setup ban", &[("player", &ana_mention)]).await;
    assert_says(admin.slash(channel, "leaderboard", &[]).await.text(), "Nobody");
    admin.slash(channel, "setup unban", &[("player", &bo_mention)]).await;
    assert_says(admin.slash(channel, "leaderboard", &[]).await.text(), "` –` Bo · 1338?");
}

#[tokio::test]
async fn a_player_chooses_their_own_style_and_whether_they_are_pinged_or_challenged() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    bo.slash(&bo.dms(), "preferences", &[("challenges", "false"), ("style", "text")]).await;
    assert_refused(
        &ana.slash(channel, "challenge", &[("opponent", &bo.mention())]).await,
        "can't be challenged",
    );
    assert_says(
        bo.slash(channel, "preferences", &[("challenges", "true"), ("pings", "false")])
            .await
            .text(),
        "boards: text",
    );

    let table = harbour.battle(&[]).await;
    ana.slash(channel, "preferences", &[("notify", "channel")]).await;
    table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    harbour.skip(std::time::Duration::from_secs(24 * 3600));
    let last = table.card(|card| card.has_button("Rematch")).await;
    assert_eq!((last.attachments.len(), &last.pings), (1, &vec![ana.id()]));
    assert!(channel.history().iter().all(|message| !message.pings.contains(&bo.id())));
    assert!(
        bo.dms()
            .history()
            .iter()
            .all(|board| board.attachments.is_empty() && board.content.contains("```"))
    );
}
