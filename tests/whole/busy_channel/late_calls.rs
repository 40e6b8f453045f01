//! Calls that land after the bot has given up on them, or has died.

use std::time::Duration;

use fake_discord::permissions::SEND_MESSAGES;
use fake_discord::{Fault, Message, Route, User};
use sqlx::Executor;
use tokio::time::sleep;

use super::{MINUTE, SECOND, TEXT, begin, cells_told, public, with_buttons};
use crate::harness::{Harbour, Table, Way, assert_says, eventually};

async fn assert_one_card(harbour: &Harbour, cells: &[&str]) {
    harbour.catch_up().await;
    let left = public(&harbour.ana, &harbour.channel);
    let transcript = harbour.ana.transcript(&harbour.channel);
    assert_eq!(cells_told(&left), cells, "{transcript}");
    let live: Vec<_> = with_buttons(&left).iter().map(|card| card.id).collect();
    assert_eq!(live, [left.last().unwrap().id], "{transcript}");
}

async fn struck(harbour: &Harbour) {
    eventually(async || (harbour.discord.stats().faults > 0).then_some(())).await
}

#[tokio::test]
async fn a_post_that_lands_twelve_seconds_late_leaves_no_stale_card() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    harbour.settle().await;
    harbour.discord.inject(Fault::Late(12 * SECOND), Route::Post, 1);
    harbour.skip(MINUTE);
    struck(&harbour).await;

    let (mover, other) = table.players_on(&card);
    for (player, cell) in [(&mover, "B2"), (&other, "C3")] {
        player.slash(&harbour.channel, "fire", &[("at", cell)]).await;
    }
    sleep(13 * SECOND).await;
    assert_one_card(&harbour, &["A1", "B2", "C3"]).await;
}

#[tokio::test]
async fn an_edit_that_lands_seventeen_seconds_late_is_mended() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    let (mover, _) = table.players_on(&card);
    harbour.settle().await;
    harbour.discord.inject(Fault::Late(17 * SECOND), Route::TokenEdit, 2);
    let card = table.fire(&card, &["B2"], Way::Card).await;
    table.fire(&card, &["C3"], Way::Card).await;

    let is_true = |board: &Message| board.content.contains("Your turn");
    let went_back_and_forth = |_: &Message| {
        let versions: Vec<_> = mover.dms().history().iter().map(is_true).collect();
        versions.ends_with(&[true, false, true])
    };
    let mended = mover.try_wait_for(&mover.dms(), 40 * SECOND, went_back_and_forth).await;
    assert_says(&mended.unwrap().content, "C3: ");
}

#[tokio::test]
async fn a_kill_while_the_answer_to_fire_is_on_its_way_leaves_one_card() {
    // The answer lands while the bot is dead, or never does.
    for fault in [Fault::Late(SECOND / 2), Fault::Hang(SECOND / 2)] {
        let mut harbour = Harbour::with_binary().await;
        let (table, card) = begin(&harbour, &[TEXT]).await;
        let (mover, channel) = (table.players_on(&card).0, harbour.channel.clone());
        harbour.settle().await;
        harbour.discord.inject(fault, Route::Callback, 1);
        let kill = async {
            struck(&harbour).await;
            harbour.restart().await;
        };
        drop(tokio::join!(mover.try_slash(&channel, "fire", &[("at", "B2")]), kill));
        table.card_for_turn(2).await;
        assert_one_card(&harbour, &["A1", "B2"]).await;
    }
}

#[tokio::test]
async fn a_lost_answer_is_found_in_its_channel_when_the_bot_was_down_for_longer_than_tokens_last() {
    let mut harbour = Harbour::with_binary().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    let (mover, channel) = (table.players_on(&card).0, harbour.channel.clone());
    harbour.settle().await;
    harbour.discord.inject(Fault::Late(SECOND / 2), Route::Callback, 1);
    let kill = async {
        struck(&harbour).await;
        harbour.bot.stop().await;
        table.card_for_turn(2).await;
        harbour.discord.expire_tokens();
        harbour.restart().await;
    };
    drop(tokio::join!(mover.try_slash(&channel, "fire", &[("at", "B2")]), kill));
    assert_one_card(&harbour, &["A1", "B2"]).await;
}

#[tokio::test]
async fn a_follow_up_whose_response_was_lost_is_not_posted_again() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    harbour.channel.deny(SEND_MESSAGES);
    let card = table.fire(&card, &["B2"], Way::Card).await;
    harbour.settle().await;
    harbour.discord.inject(Fault::LostAnswer, Route::FollowUp, 1);
    harbour.skip(MINUTE);
    table.card(|new| new.id != card.id).await;
    assert_eq!(harbour.discord.stats().faults, 1);
    assert_one_card(&harbour, &["A1", "B2"]).await;
}

#[tokio::test]
async fn a_board_whose_response_was_lost_is_found_although_the_dms_have_closed_since() {
    let harbour = Harbour::open().await;
    let table = harbour.challenge(&[TEXT]).await;
    harbour.discord.inject(Fault::LostAnswer, Route::Post, 1000);
    let table = table.accept().await;
    for player in [&harbour.ana, &harbour.bo] {
        table.board(player, |_| true).await;
        player.close_dms();
    }
    harbour.discord.calm();
    table.give_up(&harbour.ana).await;
    for player in [&harbour.ana, &harbour.bo] {
        table.board(player, |board| board.has_button("Rematch")).await;
        assert_eq!(public(player, &player.dms()).len(), 1);
    }
}

#[tokio::test]
async fn a_card_whose_response_was_lost_is_found_although_posts_have_been_forbidden_since() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    harbour.settle().await;
    harbour.discord.inject(Fault::LostAnswer, Route::Post, 1000);
    harbour.skip(MINUTE);
    let lost = table.card(|new| new.id != card.id).await;
    harbour.channel.deny(SEND_MESSAGES);
    harbour.discord.calm();
    harbour.ana.wait_for(&harbour.channel, |it| it.id == lost.id && it.edits > 0).await;
    assert_one_card(&harbour, &["A1"]).await;
}

/// A database that crashes keeps what waited for the disk, and loses the later notes on messages.
#[tokio::test]
async fn a_database_crash_just_after_a_new_card_leaves_one_card() {
    for (way, route) in [(Way::Card, Route::Post), (Way::Typed, Route::Callback)] {
        let mut harbour = Harbour::open().await;
        let (table, card) = begin(&harbour, &[TEXT]).await;
        harbour.skip(2 * MINUTE);
        let card = table.card(|new| new.id != card.id).await;
        harbour.settle().await;

        let mut database = harbour.database.connect().await;
        harbour.discord.inject(Fault::Late(Duration::from_secs(1)), route, 1);
        let copy = async {
            struck(&harbour).await;
            database.execute("CREATE TABLE on_disk AS SELECT * FROM surfaces").await.unwrap();
        };
        tokio::join!(table.fire(&card, &["B2"], way), copy);
        harbour.bot.stop().await;
        let lose = "DELETE FROM surfaces; INSERT INTO surfaces SELECT * FROM on_disk";
        database.execute(sqlx::raw_sql(lose)).await.unwrap();
        harbour.restart().await;
        assert_one_card(&harbour, &["A1", "B2"]).await;
    }
}

#[tokio::test]
async fn a_board_whose_answer_was_lost_is_found_although_it_has_no_buttons() {
    let mut harbour = Harbour::with_binary().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    let (mover, _) = table.players_on(&card);
    harbour.settle().await;
    harbour.discord.inject(Fault::Late(SECOND / 2), Route::Callback, 1);
    let kill = async {
        struck(&harbour).await;
        harbour.restart().await;
    };
    drop(tokio::join!(
        async { mover.try_slash(&mover.dms(), "fire", &[("at", "B2")]).await },
        kill
    ));
    mover
        .wait_until(&mover.dms(), |_| {
            mover.dms().history().iter().any(|it| it.edits == 0 && it.content.contains("B2: "))
        })
        .await;
    harbour.catch_up().await;
    let [board] = &public(&mover, &mover.dms())[..] else { panic!("not one board") };
    assert_says(&board.content, "is taking aim");
}

/// Asks for a board in DMs, and checks that the new one replaces the old and follows the game.
async fn assert_board_is_replaced(harbour: &Harbour, table: &Table, ask: impl AsyncFnOnce(&User)) {
    let (mover, _) = table.players_on(&table.card_for_turn(1).await);
    harbour.settle().await;
    ask(&mover).await;
    harbour.catch_up().await;
    mover.slash(&harbour.channel, "fire", &[("at", "B2")]).await;
    harbour.catch_up().await;
    let transcript = mover.transcript(&mover.dms());
    let [board] = &public(&mover, &mover.dms())[..] else { panic!("not one board:\n{transcript}") };
    assert_says(&board.content, "B2: ");
}

#[tokio::test]
async fn a_lost_answer_is_found_although_the_next_call_for_it_came_too_late() {
    let unknown_interaction = (Fault::Refused { status: 404, code: 10062 }, Route::Callback);
    let invalid_token = (Fault::Refused { status: 401, code: 50027 }, Route::Read);
    for (refusal, route) in [unknown_interaction, invalid_token] {
        let harbour = Harbour::open().await;
        let (table, _) = begin(&harbour, &[TEXT]).await;
        assert_board_is_replaced(&harbour, &table, async |player| {
            harbour.discord.inject(Fault::LostAnswer, Route::Callback, 1);
            harbour.discord.inject(refusal, route, 1);
            player.slash(&player.dms(), "fleet", &[]).await;
            eventually(async || (harbour.discord.stats().faults == 2).then_some(())).await;
        })
        .await;
    }
}

#[tokio::test]
async fn a_lost_board_is_found_although_it_followed_a_defer() {
    let harbour = Harbour::open().await;
    let (table, _) = begin(&harbour, &[TEXT]).await;
    assert_board_is_replaced(&harbour, &table, async |player| {
        // After a while the command must store that the player is present, and so waits for the lock.
        harbour.skip(30 * SECOND);
        harbour.discord.inject(Fault::LostAnswer, Route::FollowUp, 1);
        let (mut database, dms) = (harbour.database.connect().await, player.dms());
        let lock = "BEGIN; UPDATE realms SET id = id; UPDATE surfaces SET slot = slot";
        database.execute(sqlx::raw_sql(lock)).await.unwrap();
        let unlock = async {
            sleep(Duration::from_millis(2300)).await;
            database.execute("COMMIT").await.unwrap();
        };
        drop(tokio::join!(player.try_slash(&dms, "fleet", &[]), unlock));
        struck(&harbour).await;
    })
    .await;
}

#[tokio::test]
async fn an_erased_players_board_is_forgotten_although_its_post_was_failing() {
    let harbour = Harbour::open().await;
    harbour.discord.inject(Fault::ServerError, Route::Post, 1000);
    harbour.placing(&[TEXT]).await;
    eventually(async || (harbour.discord.stats().faults >= 2).then_some(())).await;
    for player in [&harbour.ana, &harbour.bo] {
        let question = player.slash(&harbour.channel, "privacy delete", &[]).await;
        player.click(question.message(), "Delete").await;
    }
    harbour.discord.calm();
    harbour.settle().await;
    assert!(
        harbour
            .database
            .connect()
            .await
            .fetch_all("SELECT * FROM surfaces")
            .await
            .unwrap()
            .is_empty()
    );
}
