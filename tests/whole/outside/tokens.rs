//! What the bot shows with the tokens that it has, and what waits for the next tap.

use std::time::Duration;

use fake_discord::{Fault, Route, permissions};

use super::{Chat, MINUTE, Place, QUICK, my_fleet, pause};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says, eventually, tap_cells};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A game after one shot or two, in which it is the guest's turn or the host's.
async fn waiting_for(chat: &Chat, is_host: bool, options: &[(&str, &str)]) -> Table {
    let table = chat.battle(options).await;
    let card = table.fire(&table.card_for_turn(0).await, &["G1"], Way::Card).await;
    if (table.players_on(&card).0 == chat.host) != is_host {
        table.fire(&card, &["G1"], Way::Card).await;
    }
    table
}

#[tokio::test]
async fn a_present_player_is_nudged_through_the_last_tap() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    let table = waiting_for(&chat, false, &[]).await;
    assert_eq!(harbour.leave(&table).await.pings, [chat.guest.id()]);
    assert_eq!(chat.cards().len(), 1);
}

#[tokio::test]
async fn a_clock_that_ran_out_shows_at_the_next_tap_and_only_an_installer_gets_a_dm() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Group);
    let table = waiting_for(&chat, false, &[]).await;
    let stale = table.card(|_| true).await;
    let versions = chat.channel.history().len();
    pause(&harbour, 2 * DAY).await;

    let board = chat.host.wait_for(&chat.host.dms(), |_| true).await;
    assert_says(&board.content, "Di ran out of time");
    assert_eq!((chat.channel.history().len(), chat.guest.refused_dms()), (versions, 0));

    assert_refused(&chat.guest.click(&stale, "A").await, "is over");
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "ran out of time");
    harbour.settle().await;
    assert_eq!(chat.cards().len(), 1);
}

#[tokio::test]
async fn a_reminder_comes_by_dm_with_a_link_and_the_move_is_made_in_the_chat() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    let table = waiting_for(&chat, true, &[]).await;
    pause(&harbour, DAY * 9 / 10).await;

    let link = format!("https://discord.com/channels/@me/{}", chat.channel.id());
    let board = chat.host.wait_for(&chat.host.dms(), |_| true).await;
    assert_says(&board.content, &format!("It is your move. Make it in {link}"));
    assert!(!board.has_button("A") && board.has_button("Resign"));
    assert_refused(&chat.host.slash(&chat.host.dms(), "fire", &[("at", "A1")]).await, &link);

    let fired = chat.host.slash(&chat.channel, "fire", &[("at", "A1")]).await;
    assert_eq!(fired.message().pings, [chat.guest.id()]);
    table.card(|card| card.id == fired.message().id).await;
    chat.host.wait_for(&chat.host.dms(), |board| board.content.contains("A1: ")).await;
}

#[tokio::test]
async fn closed_dms_are_not_complained_of() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    chat.host.close_dms();
    let table = waiting_for(&chat, true, &[]).await;
    pause(&harbour, DAY * 9 / 10).await;
    let old = table.card(|_| true).await;
    chat.guest.click(&old, "My fleet").await;
    assert_eq!(table.card(|card| card.id > old.id).await.pings, [chat.host.id()]);
    harbour.settle().await;
    assert!(chat.channel.history().iter().all(|it| !it.content.contains("DMs")));
}

#[tokio::test]
async fn a_shot_from_a_board_replaces_a_card_that_no_token_reaches() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    let table = waiting_for(&chat, true, &[]).await;
    let (old, board) = (table.card(|_| true).await, my_fleet(&table, &chat.host).await);
    pause(&harbour, 20 * MINUTE).await;
    tap_cells(&chat.host, &board, &["A1"]).await;
    let new = table.card(|card| card.content.contains("A1: ")).await;
    assert_eq!(new.pings, [chat.guest.id()]);

    assert_says(chat.guest.click(&old, "A").await.text(), "out of date");
    chat.guest.wait_for(&chat.channel, |it| it.id == old.id && it.rows.is_empty()).await;
}

#[tokio::test]
async fn failing_follow_ups_stay_within_five_and_a_turn_that_was_never_shown_is_no_loss() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    let table = waiting_for(&chat, true, &[]).await;
    let board = my_fleet(&table, &chat.host).await;
    pause(&harbour, 20 * MINUTE).await;
    let keys = chat.host.click(&board, "A").await;
    pause(&harbour, 20 * MINUTE).await;
    let old = table.card(|_| true).await;

    harbour.discord.inject(Fault::ServerError, Route::FollowUp, 100);
    chat.host.click(keys.message(), "A1").await;
    eventually(async || (harbour.discord.stats().faults == 3).then_some(())).await;
    pause(&harbour, 2 * DAY).await;
    assert_eq!(harbour.discord.stats().faults, 3);
    harbour.discord.calm();

    chat.guest.click(&old, "My fleet").await;
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "is called off");
}

#[tokio::test]
async fn a_card_whose_response_was_lost_is_shrunk_when_it_is_tapped_even_after_the_game() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    for is_over in [false, true] {
        let table = waiting_for(&chat, false, &[]).await;
        harbour.settle().await;
        let known = table.card(|_| true).await;
        harbour.discord.inject(Fault::LostAnswer, Route::FollowUp, 1);
        harbour.skip(MINUTE);
        let lost = table.card(|card| card.id > known.id).await;
        let lost = chat.cards().into_iter().find(|card| card.id > known.id).unwrap_or(lost);
        table.card(|card| card.id > lost.id).await;
        if is_over {
            table.give_up(&chat.host).await;
            table.card(|card| card.has_button("Rematch")).await;
        }
        harbour.settle().await;
        chat.guest.click(&lost, "My fleet").await;
        chat.guest.wait_for(&chat.channel, |it| it.id == lost.id && it.rows.is_empty()).await;
        my_fleet(&table, &chat.guest).await;
        table.card(|card| card.has_button("My fleet")).await;
    }
}

#[tokio::test]
async fn where_answers_are_made_ephemeral_it_says_why_and_leaves_nothing_open() {
    let harbour = Harbour::open().await;
    let (server, [host, guest]) =
        (harbour.discord.guild_without_bot("Cove"), [&harbour.ana, &harbour.bo]);
    let channel = server.channel("deck");
    [host, guest].into_iter().for_each(|person| server.add(person));
    host.install();
    server.deny_external_apps();

    let opponent = guest.mention();
    for (command, options) in [("challenge", &[("opponent", &*opponent)][..]), ("solo", &[])] {
        assert_refused(&host.slash(&channel, command, options).await, "Use External Apps");

        // Discord may have reasons that the caller's permissions do not show.
        harbour.discord.alter_next_interaction(|event| {
            let all = permissions::EVERYONE | permissions::USE_EXTERNAL_APPS;
            event["member"]["permissions"] = all.to_string().into();
        });
        let id = host.slash(&channel, command, options).await.message().id;
        let why =
            host.wait_for(&channel, |it| it.id == id && it.content.contains("External")).await;
        assert!(why.rows.is_empty());
    }
    assert_says(host.slash(&channel, "games", &[]).await.text(), "no open games");
    harbour.settle().await;
    assert_eq!(channel.history().len(), 0);
}

#[tokio::test]
async fn a_guest_whose_answers_are_made_ephemeral_still_plays_on_the_card() {
    let harbour = Harbour::open().await;
    let (server, [host, guest]) =
        (harbour.discord.guild_without_bot("Cove"), [&harbour.ana, &harbour.bo]);
    [host, guest].into_iter().for_each(|person| server.add(person));
    host.install();
    server.deny_external_apps_to(guest);
    let channel = server.channel("deck");
    let table = Table::challenge(&channel, host, guest, &QUICK).await.accept().await;
    super::get_ready(&table).await;
    let mut card = table.card_for_turn(0).await;
    for cell in ["G1", "G2", "G3"] {
        pause(&harbour, 20 * MINUTE).await;
        table.fire(&card, &[cell], Way::Card).await;
        harbour.settle().await;
        card = table.card(|card| card.content.contains(cell)).await;
    }
    let private = guest.sees(&channel).into_iter().filter(|it| it.ephemeral);
    assert!(private.into_iter().all(|it| it.content.contains("Against")));
}

#[tokio::test]
async fn a_second_tap_leaves_a_last_card_as_it_is() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    let declined = chat.challenge(&[]).await.first_card;
    chat.host.click(&declined, "Decline").await;
    let table = waiting_for(&chat, true, &[]).await;
    let before = table.card(|_| true).await;
    table.give_up(&chat.host).await;
    harbour.settle().await;

    for (card, button, ending) in [(&declined, "Decline", "withdrawn"), (&before, "A", "wins!")] {
        let calls = harbour.discord.stats().exempt_calls;
        chat.host.click(card, button).await;
        // The defer, the refusal, and the look at the card.
        eventually(async || (harbour.discord.stats().exempt_calls >= calls + 3).then_some(()))
            .await;
        my_fleet(&table, &chat.guest).await;
        assert_says(&chat.channel.message(card.id).unwrap().content, ending);
    }
}

#[tokio::test]
async fn a_resignation_from_elsewhere_reaches_an_installer_by_dm() {
    let harbour = Harbour::open().await;
    let chat = Chat::new(&harbour, Place::Dm);
    let table = waiting_for(&chat, false, &[]).await;
    harbour.leave(&table).await;
    pause(&harbour, 20 * MINUTE).await;
    chat.guest.install();
    let question = chat.guest.slash(&chat.guest.dms(), "resign", &[]).await;
    chat.guest.click(question.message(), "Resign").await;
    assert_says(&chat.host.wait_for(&chat.host.dms(), |_| true).await.content, "Di resigned");
}
