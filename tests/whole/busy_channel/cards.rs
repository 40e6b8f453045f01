//! A card grows by a turn at a time, until a new one must follow it.

use std::time::Instant;

use fake_discord::{Answer, Fault, Message, Route, Settings, permissions};
use futures_util::future::join_all;

use super::{MINUTE, SECOND, TEXT, begin, cells_told, long_game, public, with_buttons};
use crate::harness::{Bot, Harbour, Table, Way, assert_says, tap_cells};

/// Plays 45 rounds by taps on the card, and returns the cells in the order that they were fired at.
async fn play(table: &Table, pause: impl AsyncFn()) -> Vec<String> {
    let mut plans = long_game(table, 45).await.map(Vec::into_iter);
    let (mut card, mut fired) = (table.card_for_turn(0).await, Vec::new());
    while !card.has_button("Rematch") {
        pause().await;
        let side = usize::from(table.players_on(&card).0.id() == table.guest.id());
        let cell = plans[side].next().unwrap();
        card = table.fire(&card, &[&cell], Way::Card).await;
        fired.push(cell);
    }
    fired
}

#[tokio::test]
async fn ninety_turns_leave_a_few_messages_that_tell_every_shot_once_and_in_order() {
    for seconds in [0, 3, 10] {
        let harbour = Harbour::open().await;
        let table = harbour.battle(&[TEXT]).await;
        let fired = play(&table, async || harbour.skip(seconds * SECOND)).await;
        harbour.settle().await;

        let left = public(&harbour.server.member("Cy"), &harbour.channel);
        assert!(fired.len() >= 89);
        assert_eq!(cells_told(&left), fired);
        let pings = harbour.channel.history().into_iter().filter(|it| it.edits == 0);
        let pings: usize = pings.map(|message| message.pings.len()).sum();
        assert_eq!((left.len(), pings, with_buttons(&left).len()), (9, 1, 1));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_games_share_a_channel_under_discords_limits_without_a_follow_up() {
    let harbour = Harbour::start(Settings::default(), Bot::inside).await;
    // A channel takes five posts in five seconds, and past that a follow-up is right. So the games take
    // turns to start their second card, even if a busy machine has brought them all to it at once.
    let next_post = tokio::sync::Mutex::new(());
    let game = async |number: u32| {
        tokio::time::sleep(number * SECOND).await;
        let [host, guest] = ["Ana", "Bo"].map(|name| harbour.server.member(name));
        let table = Table::challenge(&harbour.channel, &host, &guest, &[TEXT]).await;
        let table = table.accept().await.ready().await;
        let mut card = table.card_for_turn(0).await;
        for turn in 0..12 {
            let posting = if turn == 10 { Some(next_post.lock().await) } else { None };
            tokio::time::sleep(if posting.is_some() { SECOND * 5 / 4 } else { SECOND / 2 }).await;
            let (cell, tapped) = (format!("{}{}", ["A", "B"][turn % 2], turn / 2 + 1), card.id);
            card = table.fire(&card, &[&cell], Way::Card).await;
            assert_eq!(card.id != tapped, posting.is_some(), "turn {turn}");
        }
    };
    join_all((0..10).map(game)).await;
    harbour.settle().await;

    let left = public(&harbour.ana, &harbour.channel);
    assert_eq!((left.len(), cells_told(&left).len()), (20, 120));
    assert!(left.iter().all(|message| message.reply_to.is_none()));
}

#[tokio::test]
async fn a_turn_is_the_taps_own_answer_and_shows_both_players_last_shots() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    let answer = tap_cells(&table.players_on(&card).0, &card, &["B2"]).await;
    let Answer::Update(grown) = answer else { panic!("{answer:?}") };
    assert_eq!((grown.id, grown.attachments.len()), (table.first_card.id, 1));
    assert_eq!(cells_told(&[grown]), ["A1", "B2"]);
}

#[tokio::test]
async fn a_card_of_two_minutes_shrinks_and_the_turn_goes_on_a_new_one_that_pings_nobody() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[TEXT]).await;
    let mut card = table.card_for_turn(0).await;
    for cell in ["A1", "A2", "A3", "A4", "A5"] {
        harbour.skip(25 * SECOND);
        card = table.fire(&card, &[cell], Way::Card).await;
    }
    harbour.settle().await;
    let [old, new] = &public(&harbour.ana, &harbour.channel)[..] else { panic!("not two cards") };
    assert_eq!(cells_told(std::slice::from_ref(old)), ["A1", "A2", "A3", "A4"]);
    assert!(old.rows.is_empty() && !old.content.contains("to fire"));
    assert_eq!(cells_told(std::slice::from_ref(new)), ["A5"]);
    assert!(new.pings.is_empty() && new.reply_to.is_none() && harbour.bo.raw_ids(new).is_empty());
}

#[tokio::test]
async fn salvos_get_a_new_card_before_one_would_grow_too_long() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[TEXT, ("rules", "salvo")]).await;
    table.play_out(&harbour.ana, 10, &[Way::Card]).await;
    harbour.settle().await;
    let left = public(&harbour.ana, &harbour.channel);
    let shots: Vec<_> = left.chunks(1).map(|card| cells_told(card).len()).collect();
    assert!(shots.len() > 1 && shots.iter().all(|&count| count <= 16), "{shots:?}");
}

#[tokio::test]
async fn fire_in_the_channel_is_answered_with_a_new_card_that_later_taps_grow() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[TEXT]).await;
    let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    let typed = table.fire(&card, &["B2"], Way::Typed).await;
    assert!(typed.id != card.id && typed.pings.is_empty());
    assert_eq!(table.fire(&typed, &["C3"], Way::Card).await.id, typed.id);
    harbour.settle().await;
    assert_eq!(cells_told(&public(&harbour.ana, &harbour.channel)), ["A1", "B2", "C3"]);
}

#[tokio::test]
async fn a_card_goes_on_growing_after_a_restart() {
    let mut harbour = Harbour::with_binary().await;
    let table = harbour.battle(&[TEXT]).await;
    let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    harbour.settle().await;
    harbour.restart().await;
    let card = table.fire(&card, &["B2"], Way::Dm).await;
    assert_eq!(card.id, table.first_card.id);
    assert_eq!(cells_told(&[card]), ["A1", "B2"]);
}

/// Has the player to move pinged, and returns the new card.
async fn nudge(harbour: &Harbour, table: &Table, card: &Message) -> Message {
    harbour.settle().await;
    harbour.skip(MINUTE);
    table.card(|new| new.id != card.id).await
}

#[tokio::test]
async fn a_new_card_goes_by_the_channel_while_follow_ups_are_rate_limited() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    let limited = Fault::RateLimited { global: false, retry_after: MINUTE };
    harbour.discord.inject(limited, Route::FollowUp, 1);
    assert_eq!(nudge(&harbour, &table, &card).await.pings, [table.players_on(&card).0.id()]);
    assert_eq!(harbour.discord.stats().faults, 0);
}

#[tokio::test]
async fn a_new_card_is_a_follow_up_where_the_bot_may_no_longer_post() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    harbour.channel.deny(permissions::SEND_MESSAGES);
    assert_eq!(nudge(&harbour, &table, &card).await.reply_to, Some(card.id));
}

#[tokio::test]
async fn a_new_card_is_a_follow_up_when_the_calls_have_run_out() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    harbour.settle().await;
    let retry_after = 5 * SECOND;
    harbour.discord.inject(Fault::RateLimited { global: true, retry_after }, Route::Post, 1);
    let limited_until = Instant::now() + retry_after;
    let new = nudge(&harbour, &table, &card).await;
    assert!(new.reply_to.is_some() && new.shown_at < limited_until);
}

#[tokio::test]
async fn nothing_public_is_drawn_under_a_message_that_was_deleted() {
    for may_post in [true, false] {
        let harbour = Harbour::open().await;
        let (table, mut card) = begin(&harbour, &[TEXT, ("shots", "quiet")]).await;
        if !may_post {
            harbour.channel.deny(permissions::SEND_MESSAGES);
        }
        card = nudge(&harbour, &table, &card).await;
        harbour.catch_up().await;
        harbour.channel.allow(permissions::SEND_MESSAGES);
        let (mover, _) = table.players_on(&card);
        let board = mover.click(&card, "My fleet").await;
        tap_cells(&mover, board.message(), &["B2"]).await;
        table.card_for_turn(2).await;
        table.give_up(&mover).await;
        harbour.catch_up().await;

        let left = public(&mover, &harbour.channel);
        assert_says(&left.last().unwrap().content, "wins!");
        assert!(left.iter().all(|message| !message.original_deleted), "{left:?}");
    }
}

#[tokio::test]
async fn the_link_in_games_leads_to_the_game_after_its_card_is_posted_anew() {
    for shots in ["quiet", "post"] {
        let harbour = Harbour::open().await;
        let Harbour { ana, channel, .. } = &harbour;
        let (table, card) = begin(&harbour, &[TEXT, ("shots", shots)]).await;
        let card = table.fire(&card, &["B2"], Way::Typed).await;
        harbour.settle().await;
        let list = ana.slash(channel, "games", &[]).await;
        nudge(&harbour, &table, &card).await;
        harbour.settle().await;

        match list.text().split_once(&format!("/{}/", channel.id())) {
            Some((_, rest)) => {
                let linked = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap();
                assert!(channel.message(linked.parse().unwrap()).is_some());
            }
            None => assert_says(list.text(), &channel.mention()),
        }
    }
}

#[tokio::test]
async fn the_turns_of_a_live_card_that_is_deleted_come_back_on_the_next() {
    let harbour = Harbour::open().await;
    let (table, card) = begin(&harbour, &[TEXT]).await;
    let card = table.fire(&card, &["B2"], Way::Card).await;
    harbour.channel.delete_message(card.id);
    table.fire(&card, &["C3"], Way::Dm).await;
    assert_eq!(cells_told(&public(&harbour.ana, &harbour.channel)), ["A1", "B2", "C3"]);
}
