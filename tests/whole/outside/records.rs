//! Whose games outside are, and that no server has a say in them.

use serde_json::Value;

use super::{Chat, MINUTE, Place, QUICK, get_ready, my_fleet, pause};
use crate::harness::{Harbour, Table, assert_refused, assert_says, tap_cells};

/// Ana beats Bo in their own DM.
async fn ana_wins(harbour: &Harbour) -> Table {
    let Harbour { ana, bo, discord, .. } = harbour;
    ana.install();
    bo.install();
    let table = Table::challenge(&discord.chat(&[ana, bo]), ana, bo, &QUICK).await.accept().await;
    get_ready(&table).await;
    table.resign(bo).await;
    table
}

#[tokio::test]
async fn such_a_game_is_in_its_players_own_history_and_head_to_head_and_in_no_table() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = ana_wins(&harbour).await;
    let (ana_named, bo_named) = (ana.mention(), bo.mention());

    for place in [channel, &table.channel, &ana.dms()] {
        let history = ana.slash(place, "history", &[]).await;
        assert_says(history.text(), "Beat Bo");
        assert!(history.is_private());
        assert_says(ana.click(history.message(), "Review").await.text(), "Ana against Bo");
        assert_says(bo.slash(&table.channel, "history", &[]).await.text(), "Lost to Ana");
    }
    for place in [channel, &table.channel] {
        let stats = ana.slash(place, "stats", &[("player", &bo_named)]).await;
        assert_says(stats.text(), "Head to head: Bo 0 – 1 Ana");
    }
    assert_says(ana.slash(&table.channel, "stats", &[]).await.text(), "1 W 0 L");

    let cy = harbour.server.member("Cy");
    assert_says(
        cy.slash(channel, "history", &[("player", &ana_named)]).await.text(),
        "no finished",
    );
    assert_refused(&cy.slash(channel, "replay", &[("game", &table.id)]).await, "can't find");
    assert_says(cy.slash(channel, "leaderboard", &[]).await.text(), "Nobody is in this table");
    assert_says(ana.slash(channel, "stats", &[]).await.text(), "No rated game");
    let others = bo.slash(&table.channel, "history", &[("player", &ana_named)]).await;
    assert_refused(&others, "only your own");
}

#[tokio::test]
async fn a_servers_settings_bans_and_removal_stop_at_its_border() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, discord, .. } = &harbour;
    let admin = harbour.admin();
    admin.slash(channel, "setup defaults", &[("rules", "russian"), ("shots", "thread")]).await;
    ana.install();
    let table = Table::challenge(&discord.chat(&[ana, bo]), ana, bo, &[]).await;
    assert_says(&table.first_card.content, "Classic");

    admin.slash(channel, "setup ban", &[("player", &bo.mention())]).await;
    let table = table.accept().await;
    harbour.server.remove_bot();
    harbour.skip(MINUTE);
    assert!(bo.click(&my_fleet(&table, bo).await, "Ready").await.text().contains("You are ready"));
}

#[tokio::test]
async fn a_game_goes_on_when_its_server_adds_the_bot() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, discord, .. } = &harbour;
    let server = discord.guild_without_bot("Cove");
    [ana, bo].into_iter().for_each(|person| server.add(person));
    ana.install();
    let table = Table::challenge(&server.channel("deck"), ana, bo, &QUICK).await.accept().await;
    get_ready(&table).await;
    server.add_bot();
    if table.players().await.0 == *ana {
        assert!(!ana.slash(&table.channel, "fire", &[("at", "A1")]).await.is_private());
    }
    // Bo has not installed the app, so nothing in his taps says that the game is outside.
    let board = bo.slash(&table.channel, "fleet", &[]).await;
    pause(&harbour, 20 * MINUTE).await;
    tap_cells(bo, board.message(), &["B2"]).await;
    assert_eq!(table.card(|card| card.content.contains("B2: ")).await.pings, [ana.id()]);

    pause(&harbour, 20 * MINUTE).await;
    table.give_up(bo).await;
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "resigned");
}

#[tokio::test]
async fn a_replay_in_a_chat_is_of_a_game_from_elsewhere_only_if_that_is_named() {
    let harbour = Harbour::open().await;
    let table = ana_wins(&harbour).await;
    let Harbour { ana, discord, .. } = &harbour;
    let other = discord.chat(&[ana, &discord.person("Cy")]);
    assert_refused(&ana.slash(&other, "replay", &[]).await, "not finished a game here");
    assert!(!ana.slash(&other, "replay", &[("game", &table.id)]).await.is_private());
    assert_says(ana.slash(&table.channel, "replay", &[]).await.text(), &table.name());
}

#[tokio::test]
async fn the_same_two_can_have_a_challenge_in_each_of_two_chats() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Group);
    chat.challenge(&[]).await;
    let again =
        chat.host.slash(&chat.channel, "challenge", &[("opponent", &chat.guest.mention())]).await;
    assert_refused(&again, "already have an unanswered challenge");
    let dm = harbour.discord.chat(&[&chat.host, &chat.guest]);
    let table = Table::challenge(&dm, &chat.host, &chat.guest, &[]).await;
    let list = chat.host.slash(&chat.channel, "games", &[]).await;
    assert_says(&list.message().all_text(), &format!("/@me/{}/{}", dm.id(), table.first_card.id));
}

#[tokio::test]
async fn it_is_exported_and_erased() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::ServerWithoutBot);
    let table = chat.battle(&[]).await;
    let export = chat.host.slash(&chat.channel, "privacy export", &[]).await;
    assert!(export.is_private());
    let data: Value = serde_json::from_slice(&export.message().attachments[0].bytes).unwrap();
    let game = &data["games"][0];
    assert_eq!(
        (&game["outside_the_bots_servers"], &game["you_take_dms"]),
        (&true.into(), &true.into())
    );
    assert_eq!((game["server"].is_string(), &game["unrated_because"]), (true, &"outside".into()));

    let question = chat.host.slash(&chat.channel, "privacy delete", &[]).await;
    chat.host.click(question.message(), "Delete").await;
    table.card(|card| card.content.contains("is called off")).await;
    let named =
        "SELECT player FROM members WHERE player = $1 UNION SELECT id FROM games WHERE host = $1";
    let left = sqlx::query(named).bind(chat.host.id() as i64);
    assert!(left.fetch_all(&mut harbour.database.connect().await).await.unwrap().is_empty());
}
