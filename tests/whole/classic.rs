//! A classic game from the challenge to the leaderboard.

use fake_discord::{Answer, REAL_DELAY, Settings};

use crate::harness::{Bot, Harbour, Table, Way, assert_says, cells_listed, tap_cells};

#[tokio::test]
async fn the_binary_plays_a_whole_game_with_only_a_token_and_an_address() {
    let essentials = |mut settings: Vec<(&'static str, String)>, _| {
        settings.retain(|(name, _)| ["DISCORD_TOKEN", "DISCORD_API_URL"].contains(name));
        Bot::binary(&settings)
    };
    let settings = Settings { delay: REAL_DELAY, ..Settings::unlimited() };
    let harbour = Harbour::start(settings, essentials).await;
    let Harbour { ana, bo, channel, .. } = &harbour;

    let last = harbour.battle(&[]).await.play_out(bo, 10, &[Way::Card, Way::Dm, Way::Typed]).await;
    assert_says(&last.content, &format!("{} wins", bo.mention()));
    assert_says(&last.content, "Bo · 17 shots · 100% accuracy");
    assert_says(&last.content, "Bo · first rating 1662");

    let table = ana.slash(channel, "leaderboard", &[]).await;
    assert_says(table.text(), "Bo · 1662? · 1 W 0 L\n-# needs 4 more games");
    assert_says(table.text(), "Ana · 1338? · 0 W 1 L");
    assert_says(table.text(), "Ana, for a place you need");
}

#[tokio::test]
async fn a_challenge_pings_the_opponent_alone_and_nobody_gets_a_dm_before_agreeing() {
    let harbour = Harbour::open().await;
    let table = harbour.challenge(&[]).await;
    assert_eq!(table.first_card.pings, [harbour.bo.id()]);
    assert_says(&table.first_card.content, "Classic");

    let declined = harbour.bo.click(&table.first_card, "Decline").await;
    assert_says(declined.text(), "Bo declined");
    assert!(declined.message().buttons().is_empty());
    assert_eq!(harbour.discord.stats().dms_opened, 0);
}

#[tokio::test]
async fn anyone_may_accept_an_open_challenge_and_its_maker_may_withdraw_it() {
    let Harbour { ana, server, channel, .. } = &Harbour::open().await;
    let first = ana.slash(channel, "challenge", &[]).await;
    assert!(first.message().pings.is_empty());
    assert_says(ana.click(first.message(), "Decline").await.text(), "withdrawn");

    let second = ana.slash(channel, "challenge", &[]).await;
    assert_says(
        server.member("Cy").click(second.message(), "Accept").await.text(),
        "Ana against Cy",
    );
}

#[tokio::test]
async fn the_channel_reads_as_the_story_of_the_battle_with_one_live_card() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let (first, second) = table.players().await;
    let target = table.ships(&second).await;
    let water = ["A1", "J10", "A10", "J1", "E5", "F6", "C8", "H3"];
    let own = table.ships(&first).await;
    let miss = water.into_iter().find(|cell| !own.iter().any(|ship| ship == cell)).unwrap();

    let card = table.fire(&table.card_for_turn(0).await, &[&target[0]], Way::Card).await;
    assert_says(&card.content, &format!("{}: hit, Carrier", target[0]));
    assert_says(&card.content, &format!("{} to fire", second.mention()));
    assert!(
        card.attachments[0].description.as_ref().unwrap().contains(&format!("Hits: {}", target[0]))
    );
    table.fire(&card, &[miss], Way::Typed).await;

    let bystander = harbour.server.member("Cy");
    let story = bystander
        .wait_until(&harbour.channel, |all| all.iter().filter(|m| !m.rows.is_empty()).count() == 1)
        .await;
    let texts: Vec<_> = story.iter().map(|message| message.content.replace("**", "")).collect();
    assert_says(&texts[0], "Ana against Bo");
    assert!(texts[0].ends_with(&format!("\n{} 💥 {}: hit, Carrier", first.name(), target[0])));
    assert_says(&texts[1], &format!("{miss}: miss"));
    assert_eq!(story.iter().map(|message| message.attachments.len()).collect::<Vec<_>>(), [0, 1]);
}

#[tokio::test]
async fn a_row_shows_its_columns_with_used_ones_disabled_and_a_way_back() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let card = table.fire(&table.card_for_turn(0).await, &["B7"], Way::Card).await;
    let card = table.fire(&card, &["C1"], Way::Card).await;
    let (shooter, _) = table.players_on(&card);

    let columns = shooter.click(&card, "B").await.message().clone();
    let used = &columns.rows[3].buttons()[1];
    let answer = if card.content.contains("B7: miss") { "💧" } else { "💥" };
    assert_eq!((&*used.label, used.disabled), (answer, true));
    assert!(columns.can_press("B6") && columns.can_press("J"));
    assert_eq!((&columns.content, columns.attachments.len()), (&card.content, 1));
}

#[tokio::test]
async fn sinking_the_battleship_earns_the_old_cry() {
    let harbour = Harbour::open().await;
    harbour.battle(&[]).await.play_out(&harbour.ana, 10, &[Way::Typed]).await;
    harbour.settle().await;
    let story = harbour.ana.sees(&harbour.channel);
    let cries: Vec<_> = story
        .iter()
        .filter(|m| !m.ephemeral && m.content.contains("You sank my battleship!"))
        .collect();
    assert_eq!(cries.len(), 1);
    assert_says(&cries[0].content, "sunk, Battleship");
}

#[tokio::test]
async fn two_players_with_closed_dms_play_a_whole_game_and_are_told_how_once() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    ana.close_dms();
    bo.close_dms();
    let table = harbour.placing(&[]).await;
    let advice = |player: &fake_discord::User, message: &fake_discord::Message| {
        message.content.contains("can't send you DMs") && message.pings == [player.id()]
    };
    for player in [ana, bo] {
        player.wait_for(channel, |message| advice(player, message)).await;
        let board =
            player.click(&table.card(|card| card.has_button("My fleet")).await, "My fleet").await;
        assert!(board.is_private());
        player.click(board.message(), "Ready").await;
    }

    assert_says(
        &table.play_out(ana, 10, &[Way::Card]).await.content,
        &format!("{} wins", ana.mention()),
    );
    assert_eq!(ana.sees(channel).iter().filter(|message| advice(ana, message)).count(), 1);
    assert_eq!(harbour.discord.stats().forbidden, 2);
}

#[tokio::test]
async fn an_ephemeral_board_fires_and_keeps_up_with_the_game() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    let board = shooter.click(&card, "My fleet").await.message().clone();
    assert_eq!(cells_listed(&board.content).len(), 17);

    assert!(
        matches!(tap_cells(&shooter, &board, &["A1"]).await, Answer::Update(after) if after.ephemeral)
    );
    table.fire(&table.card_for_turn(1).await, &["D4"], Way::Card).await;
    shooter
        .wait_for(&harbour.channel, |m| {
            m.id == board.id && m.content.contains("D4: ") && m.can_press("A")
        })
        .await;
}

#[tokio::test]
async fn a_rematch_must_be_accepted_and_the_other_player_starts() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[]).await;
    let (_, second) = table.players().await;
    let last = table.play_out(ana, 10, &[Way::Typed]).await;

    let rematch = Table::of(channel, bo, ana, bo.click(&last, "Rematch").await.message());
    assert_eq!(rematch.first_card.pings, [ana.id()]);
    assert_eq!(rematch.accept().await.ready().await.players().await.0.id(), second.id());
}

#[tokio::test]
async fn resigning_asks_first_and_gives_the_opponent_the_win() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;

    let question = harbour.bo.slash(&harbour.bo.dms(), "resign", &[]).await;
    assert_says(harbour.bo.slash(&harbour.channel, "games", &[]).await.text(), "Ana");
    harbour.bo.click(question.message(), "Resign").await;
    let last = table.card(|card| card.has_button("Rematch")).await;
    assert_says(
        &last.content,
        &format!("{} wins! {} resigned", harbour.ana.mention(), harbour.bo.mention()),
    );
    assert_says(harbour.bo.slash(&harbour.channel, "games", &[]).await.text(), "no open games");
}
