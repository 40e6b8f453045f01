//! Discord's bad days, one at a time.

use std::time::Duration;

use fake_discord::{Fault, Message, Route, permissions};

use crate::harness::{Harbour, Table, Way, assert_says, tap_cells};

const FAULTS: [Fault; 4] = [
    Fault::ServerError,
    Fault::LostAnswer,
    Fault::RateLimited { global: false, retry_after: Duration::from_millis(300) },
    Fault::RateLimited { global: true, retry_after: Duration::from_millis(300) },
];

async fn battle(harbour: &Harbour) -> (Table, Message) {
    let table = harbour.battle(&[("style", "text")]).await;
    let card = table.card_for_turn(0).await;
    (table, card)
}

/// Waits until both DM boards tell of a shot.
async fn boards_show(table: &Table, cell: &str) {
    for player in [&table.host, &table.guest] {
        player.wait_for(&player.dms(), |board| board.content.contains(&format!("{cell}: "))).await;
    }
}

#[tokio::test]
async fn a_shot_gets_through_whichever_call_fails_on_the_way() {
    let harbour = Harbour::open().await;
    harbour.prefer_pings().await;
    let (table, mut card) = battle(&harbour).await;
    for (row, route) in ('A'..).zip([Route::Callback, Route::Post, Route::TokenEdit]) {
        for (column, fault) in (1..).zip(FAULTS) {
            let cell = format!("{row}{column}");
            if route == Route::Post {
                card = harbour.leave(&table).await;
            }
            harbour.discord.inject(fault, route, 1);
            card = table.fire(&card, &[&cell], Way::Card).await;
            boards_show(&table, &cell).await;
        }
    }
    let stats = harbour.discord.stats();
    assert_eq!((stats.faults, stats.early_retries), (12, 0));
}

#[tokio::test]
async fn past_its_tokens_life_the_bot_goes_by_channel_and_never_posts_a_card_twice() {
    let harbour = Harbour::open().await;
    harbour.prefer_pings().await;
    let (table, _) = battle(&harbour).await;
    for (column, fault) in (1..).zip(FAULTS) {
        let (cell, card) = (format!("A{column}"), harbour.leave(&table).await);
        harbour.discord.expire_tokens();
        harbour.discord.inject(fault, Route::Post, 1);
        harbour.discord.inject(fault, Route::Edit, 1);
        table.fire(&card, &[&cell], Way::Dm).await;
        boards_show(&table, &cell).await;
    }
    let live = |all: &[Message]| all.iter().filter(|message| !message.rows.is_empty()).count() == 1;
    let story = harbour.ana.wait_until(&harbour.channel, live).await;
    let times_told = |shot| story.iter().filter(|message| message.content.contains(shot)).count();
    assert_eq!(["A1: ", "A2: ", "A3: ", "A4: "].map(times_told), [1; 4]);
}

#[tokio::test]
async fn a_call_that_hangs_holds_up_nothing_else_and_does_not_get_the_last_word() {
    let harbour = Harbour::open().await;
    let (table, card) = battle(&harbour).await;

    let (first, _) = table.players_on(&card);
    harbour.settle().await;
    let old_board = table.board(&first, |board| board.can_press("A")).await;
    let tells = |board: &Message| ["A1: ", "B2: "].map(|shot| board.content.contains(shot));

    // Both boards' edits for the first shot hang, and the next shot is played meanwhile.
    harbour.discord.inject(Fault::Hang(Duration::from_secs(6)), Route::TokenEdit, 2);
    let card = table.fire(&card, &["A1"], Way::Card).await;
    table.fire(&card, &["B2"], Way::Card).await;
    assert_eq!(tells(&first.sees(&first.dms())[0]), [false, false]);

    // A tap brings one board up to date, and then the edit that hung takes it back.
    assert_eq!(tells(first.click(&old_board, "A").await.message()), [true, true]);
    let mended = |_: &[Message]| {
        let versions: Vec<_> = first.dms().history().iter().map(tells).collect();
        versions.ends_with(&[[true, true], [true, false], [true, true]])
    };
    first.wait_until(&first.dms(), mended).await;
    boards_show(&table, "B2").await;
}

#[tokio::test]
async fn a_game_outlives_a_dropped_gateway_with_and_without_resume() {
    let harbour = Harbour::open().await;
    let (table, mut card) = battle(&harbour).await;
    for (resumable, cell) in [(true, "A1"), (false, "B2")] {
        harbour.discord.drop_gateway(resumable);
        harbour.discord.ready().await;
        card = table.fire(&card, &[cell], Way::Card).await;
    }
    let stats = harbour.discord.stats();
    assert_eq!((stats.resumes, stats.identifies), (1, 2));
}

#[tokio::test]
async fn an_interaction_that_is_delivered_twice_is_served_once() {
    let harbour = Harbour::open().await;
    harbour.discord.deliver_next_twice();
    let table = harbour.placing(&[]).await;
    let board = table.board(&harbour.ana, |board| board.has_button("Shuffle")).await;
    harbour.discord.deliver_next_twice();
    let shuffled = harbour.ana.click(&board, "Shuffle").await;
    assert_says(harbour.ana.click(shuffled.message(), "Ready").await.text(), "You are ready");
    assert_eq!(harbour.ana.sees(&harbour.channel).len(), 1);
}

#[tokio::test]
async fn a_deleted_card_or_board_is_posted_again() {
    let harbour = Harbour::open().await;
    let (table, card) = battle(&harbour).await;
    let (shooter, waiting) = table.players_on(&card);
    harbour.channel.delete_message(card.id);
    shooter.slash(&harbour.channel, "fleet", &[]).await;
    let card = table.card(|again| again.id != card.id).await;

    let columns = shooter.click(&card, "A").await;
    harbour.channel.delete_message(card.id);
    waiting.dms().delete_message(waiting.sees(&waiting.dms())[0].id);
    shooter.click(columns.message(), "A1").await;
    assert_says(&table.card_for_turn(1).await.content, "A1: ");
    boards_show(&table, "A1").await;
}

#[tokio::test]
async fn dms_that_close_in_mid_game_are_explained_and_not_tried_again() {
    let harbour = Harbour::open().await;
    let (table, mut card) = battle(&harbour).await;
    let ana = &harbour.ana;
    ana.close_dms();
    ana.dms().delete_message(ana.sees(&ana.dms())[0].id);
    for cell in ["A1", "A2", "A3", "A4"] {
        card = table.fire(&card, &[cell], Way::Card).await;
        ana.wait_for(&harbour.channel, |message| message.content.contains("can't send you DMs"))
            .await;
    }
    assert_eq!(harbour.discord.stats().forbidden, 1);
}

#[tokio::test]
async fn a_game_whose_channel_is_deleted_goes_on_in_dms() {
    let harbour = Harbour::open().await;
    let (table, card) = battle(&harbour).await;
    let (first, second) = table.players_on(&card);
    harbour.channel.delete();
    for (player, cell) in [(&first, "A1"), (&second, "B2"), (&first, "C3")] {
        tap_cells(player, &table.board(player, |board| board.can_press("A")).await, &[cell]).await;
        boards_show(&table, cell).await;
    }
}

#[tokio::test]
async fn a_card_that_can_no_longer_be_edited_is_replaced() {
    let harbour = Harbour::open().await;
    let thread = harbour.channel.thread("battle");
    let options = [("shots", "quiet"), ("style", "text")];
    let table = Table::challenge(&thread, &harbour.ana, &harbour.bo, &options)
        .await
        .accept()
        .await
        .ready()
        .await;
    let mut card = table.card_for_turn(0).await;
    harbour.discord.expire_tokens();
    thread.archive();
    card = table.fire(&card, &["A1"], Way::Dm).await;

    harbour.discord.age_messages(Duration::from_secs(2 * 3600));
    for column in 2..=7 {
        card = table.fire(&card, &[&format!("A{column}")], Way::Dm).await;
    }
    harbour.ana.wait_until(&thread, |all| all.len() == 1 && all[0].content.contains("A7: ")).await;
}

#[tokio::test]
async fn boards_are_text_where_the_bot_may_not_attach_files() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let mut card = table.card_for_turn(0).await;
    harbour.channel.deny(permissions::ATTACH_FILES);
    harbour.discord.expire_tokens();
    for (cell, way) in [("A1", Way::Dm), ("B2", Way::Card), ("C3", Way::Typed)] {
        card = table.fire(&card, &[cell], way).await;
        assert!(card.attachments.is_empty() && card.content.contains("```"), "{card}");
    }
    harbour.channel.allow(permissions::ATTACH_FILES);
    assert_eq!(table.fire(&card, &["D4"], Way::Card).await.attachments.len(), 1);
}

#[tokio::test]
async fn shots_that_could_not_be_posted_are_posted_once_the_bot_may_again() {
    let harbour = Harbour::open().await;
    let (table, card) = battle(&harbour).await;
    let (first, second) = table.players_on(&card);
    harbour.discord.expire_tokens();
    harbour.channel.deny(permissions::SEND_MESSAGES);
    let cells: Vec<_> =
        (0..14).map(|turn| format!("{}{}", ["A", "B"][turn % 2], turn / 2 + 1)).collect();
    for (player, cell) in [&first, &second].into_iter().cycle().zip(&cells) {
        player.slash(&player.dms(), "fire", &[("at", cell)]).await;
        table.card(|card| card.content.contains(&format!("{cell}: "))).await;
    }
    assert_eq!(harbour.discord.stats().forbidden, 1);

    harbour.channel.allow(permissions::SEND_MESSAGES);
    harbour.skip(Duration::from_secs(60));
    table.card(|again| again.id != card.id).await;
    harbour.settle().await;
    let story: String = first.sees(&harbour.channel).into_iter().map(|it| it.content).collect();
    assert!(cells.iter().all(|cell| story.matches(&format!("{cell}: ")).count() == 1), "{story}");
}

#[tokio::test]
async fn removal_from_a_server_calls_its_games_off_and_an_outage_does_not() {
    for while_away in [false, true] {
        let mut harbour = Harbour::open().await;
        let (table, card) = battle(&harbour).await;
        harbour.server.outage();
        harbour.server.restore();
        table.fire(&card, &["A1"], Way::Card).await;

        if while_away {
            harbour.bot.stop().await;
        }
        harbour.server.remove_bot();
        if while_away {
            harbour.restart().await;
        }
        let ana = &harbour.ana;
        ana.wait_for(&ana.dms(), |board| board.content.contains("called off")).await;
        assert_says(ana.slash(&ana.dms(), "games", &[]).await.text(), "no open games");
    }
}
