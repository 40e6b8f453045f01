//! How a game ends, and what can be done afterwards.

use fake_discord::{Message, permissions};
use serde_json::Value;

use super::{MINUTE, TEXT};
use crate::harness::{Harbour, Table, Way, assert_lacks_number, assert_refused, assert_says};

const QUICK: (&str, &str) = ("rules", "quick");

async fn finished_board(table: &Table, player: &fake_discord::User) -> Message {
    table.board(player, |board| board.has_button("Rematch")).await
}

#[tokio::test]
async fn the_last_picture_names_the_winner_and_a_first_rating_is_only_a_rating() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[QUICK]).await;
    let card = table.resign(bo).await;
    for last in [&card, &finished_board(&table, bo).await] {
        assert!(last.attachments[0].description.as_ref().unwrap().starts_with("★ Ana wins ★"));
        assert_says(&last.content, "Bo · first rating 1338\n");
        assert_lacks_number(&last.content, "162");
        assert!(!last.content.contains('?'), "{}", last.content);
    }
    assert_says(bo.slash(channel, "history", &[]).await.text(), "first rating 1338");
    assert_says(
        &harbour.battle(&[QUICK]).await.resign(ana).await.content,
        "Bo · rating 1567 (+229)",
    );
}

#[tokio::test]
async fn a_rematch_starts_when_both_tap_it_on_their_boards_and_keeps_the_score() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[QUICK, TEXT]).await;
    table.resign(bo).await;
    let board = finished_board(&table, bo).await;
    let rows: Vec<_> = board.rows.iter().map(ToString::to_string).collect();
    assert_eq!(rows, ["[Rematch] ", "[Replay] [Review] "]);

    assert_says(bo.click(&board, "Rematch").await.text(), &channel.mention());
    assert_refused(&bo.click(&board, "Rematch").await, "already been offered");
    let offer = ana.wait_for(channel, |card| card.has_button("Accept")).await;
    assert_says(&offer.content, "Rematch · Bo 0 – 1 Ana");
    let placing = ana.click(&finished_board(&table, ana).await, "Rematch").await;
    assert!(placing.message().has_button("Ready"));

    let again = Table::of(channel, bo, ana, &offer).ready().await;
    assert_says(&again.card_for_turn(0).await.content, "Rematch · Bo 0 – 1 Ana");
    assert_says(&again.resign(ana).await.content, "Now Bo 1 – 1 Ana");
    assert_says(ana.slash(channel, "stats", &[]).await.text(), "1 W 1 L");
}

#[tokio::test]
async fn two_taps_on_rematch_at_once_start_one_game() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let last = harbour.battle(&[QUICK, TEXT]).await.resign(bo).await;
    tokio::join!(ana.click(&last, "Rematch"), bo.click(&last, "Rematch"));
    let games = ana.slash(channel, "games", &[]).await;
    assert!(games.text().contains("Your open game") && games.text().contains("place your ships"));
}

#[tokio::test]
async fn a_rematch_from_a_dm_obeys_the_servers_bans_and_channels() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, server, .. }, admin) = (&harbour, harbour.admin());
    let table = harbour.battle(&[QUICK, TEXT]).await;
    table.resign(bo).await;
    let (anas, bos) = (finished_board(&table, ana).await, finished_board(&table, bo).await);
    admin.slash(channel, "setup ban", &[("player", &bo.mention())]).await;
    assert_refused(&bo.click(&bos, "Rematch").await, "banned");

    let menu = admin.slash(channel, "setup channels", &[]).await;
    admin.choose_in(menu.message(), 0, &[&server.channel("games").mention()]).await;
    assert_refused(&ana.click(&anas, "Rematch").await, "can't be started in this channel");
}

#[tokio::test]
async fn nothing_is_posted_for_someone_who_has_left_is_banned_or_may_not_write() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, server, discord, .. }, admin) = (&harbour, harbour.admin());
    let table = harbour.battle(&[QUICK, TEXT]).await;
    let last = table.resign(bo).await;
    let (anas, bos) = (finished_board(&table, ana).await, finished_board(&table, bo).await);

    server.remove(bo);
    assert_refused(&bo.click(&bos, "Rematch").await, "can't post that");
    let review = bo.click(&bos, "Review").await;
    assert_refused(&bo.click(review.message(), "Share").await, "can't post that");

    let cy = server.member("Cy");
    let review = cy.click(&last, "Review").await;
    let only_reading = permissions::VIEW_CHANNEL.to_string();
    discord.alter_next_interaction(|event| event["member"]["permissions"] = only_reading.into());
    assert_refused(&cy.click(review.message(), "Share").await, "can't post that");
    admin.slash(channel, "setup ban", &[("player", &cy.mention())]).await;
    assert_refused(&cy.click(review.message(), "Share").await, "banned");

    channel.delete();
    assert_refused(&ana.click(&anas, "Rematch").await, "can't post that");
}

#[tokio::test]
async fn a_private_review_or_replay_is_shared_with_the_channel() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[QUICK]).await;
    let last = table.play_out(ana, 7, &[Way::Typed]).await;

    let review = bo.click(&last, "Review").await;
    assert_eq!(review.text().matches("Best shot: **").count(), 2);
    assert!(bo.click(review.message(), "Share").await.message().rows.is_empty());
    let shared = ana.wait_for(channel, |it| it.content.contains("Shared by Bo")).await;
    assert!(shared.content.contains("Best shot") && shared.rows.is_empty() && !shared.ephemeral);

    let board = finished_board(&table, ana).await;
    let replay = ana.click(&board, "Replay").await;
    channel.deny(permissions::SEND_MESSAGES);
    assert_refused(&ana.click(replay.message(), "Share").await, "can't post that");
    channel.allow(permissions::SEND_MESSAGES);
    assert_says(ana.click(replay.message(), "Share").await.text(), &channel.mention());
    let shared = bo.wait_for(channel, |it| it.content.contains("Shared by Ana")).await;
    assert_eq!(shared.attachments[0].filename, "replay.gif");
    assert_refused(&ana.click(replay.message(), "Share").await, "already");
}

#[tokio::test]
async fn a_game_that_is_called_off_after_a_shot_is_the_last_game_and_is_in_the_history() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.battle(&[QUICK]).await.resign(bo).await;
    let (table, _) = harbour.challenge(&[QUICK]).await.begin().await;
    ana.click(ana.slash(channel, "resign", &[]).await.message(), "Call off").await;
    bo.click(&table.card(|card| card.has_button("Call off")).await, "Call off").await;
    harbour.placing(&[QUICK]).await.give_up(bo).await;

    let replay = bo.slash(channel, "replay", &[]).await;
    assert!(replay.text().contains(&table.name()) && replay.text().contains("called off"));
    for place in [channel, &ana.dms()] {
        let history = ana.slash(place, "history", &[]).await;
        let lines: Vec<_> = history.text().lines().skip(1).collect();
        assert!(
            matches!(lines[..], [new, old] if new.contains("Called off") && old.contains("Beat"))
        );
    }
    let (_, elsewhere, [cy, _]) = harbour.elsewhere();
    let history = cy.slash(&elsewhere, "history", &[("player", &ana.mention())]).await;
    assert_says(history.text(), "no finished games here");
}

#[tokio::test]
async fn when_time_runs_out_before_the_first_shot_it_says_who_was_late() {
    let harbour = Harbour::open().await;
    let (ana, options) = (&harbour.ana, [("clock", "5 min"), TEXT]);
    let (neither, one) = (harbour.placing(&options).await, harbour.placing(&options).await);
    ana.click(&one.board(ana, |board| board.has_button("Ready")).await, "Ready").await;
    let both = harbour.battle(&options).await;
    let (first, _) = both.players().await;
    harbour.skip(5 * MINUTE);

    for (table, says) in [
        (neither, "Both ran out of time while placing".to_owned()),
        (one, "Bo ran out of time while placing".to_owned()),
        (both, format!("{} ran out of time before the first shot", first.name())),
    ] {
        assert_says(&table.card(|card| card.has_button("Rematch")).await.content, &says);
    }
}

#[tokio::test]
async fn an_export_has_the_dm_channel_and_each_games_times_ending_and_clocks() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, .. } = &harbour;
    ana.slash(&ana.dms(), "preferences", &[("confirm", "true")]).await;
    let table = harbour.battle(&[("clock", "evening"), ("bank", "1 min"), TEXT]).await;
    table.resign(bo).await;

    let export = ana.slash(&ana.dms(), "privacy export", &[]).await;
    let data: Value = serde_json::from_slice(&export.message().attachments[0].bytes).unwrap();
    let (player, game) = (&data["player"], &data["games"][0]);
    assert_eq!(player["dm_channel"], ana.dms().id().to_string());
    assert_eq!(player["preferences"]["confirm"], true);
    assert_eq!([&game["clock_s"], &game["bank_s"], &game["your_bank_left_ms"]], [300, 60, 60_000]);
    assert_eq!([&game["ending"], &game["name"]], ["resigned", &table.name()]);
    let times =
        ["created_at_ms", "accepted_at_ms", "ended_at_ms"].map(|it| game[it].as_i64().unwrap());
    assert!(times.is_sorted());
}
