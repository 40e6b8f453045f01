//! `shots:thread`, and the lock that makes it a server's rule.

use fake_discord::{Channel, Fault, Route, permissions};

use super::{MINUTE, TEXT, cells_told, public};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

const THREAD: (&str, &str) = ("shots", "thread");

/// The table in the thread that its game has moved to.
async fn moved(table: Table) -> Table {
    table.host.wait_for(&table.channel, |link| link.content.contains("Play or watch in")).await;
    let thread = table.channel.threads().pop().unwrap();
    let card = table.host.wait_for(&thread, |card| card.has_button("My fleet")).await;
    Table::of(&thread, &table.host, &table.guest, &card)
}

#[tokio::test]
async fn the_channel_keeps_one_message_that_links_to_the_thread_and_ends_with_the_result() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let challenge = harbour.challenge(&[THREAD, ("rules", "quick")]).await;
    assert!(channel.threads().is_empty());
    let table = moved(challenge.clone().accept().await).await;
    let thread = table.channel.clone();
    assert_eq!(thread.id(), challenge.first_card.id);
    assert_says(&public(ana, channel)[0].content, &thread.mention());
    assert_eq!(table.first_card.pings, [ana.id(), bo.id()]);

    let ways = [Way::Card, Way::Dm, Way::Typed];
    let last = table.ready().await.play_out(ana, 7, &ways).await;
    harbour.settle().await;
    let [link] = &public(ana, channel)[..] else { panic!("{}", ana.transcript(channel)) };
    assert_says(&link.content, &format!("{} wins!", ana.mention()));
    assert_says(&link.content, &thread.mention());
    assert!(thread.is_archived() && cells_told(&public(ana, &thread)).len() >= 17);
    for message in [link, &last] {
        assert_eq!(bo.click(message, "Replay").await.message().attachments.len(), 1);
    }
}

#[tokio::test]
async fn where_no_thread_can_be_made_the_game_is_played_as_post() {
    let places: [fn(&Harbour) -> Channel; 4] = [
        |harbour| harbour.channel.thread("talk"),
        |harbour| {
            let limited = Fault::RateLimited { global: false, retry_after: 5 * MINUTE };
            harbour.discord.inject(limited, Route::OpenThread, 1);
            harbour.channel.clone()
        },
        |harbour| {
            harbour.channel.deny(permissions::CREATE_PUBLIC_THREADS);
            harbour.channel.clone()
        },
        |harbour| {
            let too_many = Fault::Refused { status: 400, code: 160_006 };
            harbour.discord.inject(too_many, Route::OpenThread, 100);
            harbour.channel.clone()
        },
    ];
    for place in places {
        let harbour = Harbour::open().await;
        let place = place(&harbour);
        let table = Table::challenge(&place, &harbour.ana, &harbour.bo, &[TEXT, THREAD]).await;
        let (table, card) = table.begin().await;
        table.fire(&card, &["B2"], Way::Typed).await;
        table.give_up(&harbour.ana).await;
        harbour.settle().await;
        assert_eq!(cells_told(&public(&harbour.ana, &place)), ["A1", "B2"]);
        assert!(place.threads().is_empty() && !place.is_archived());
    }
}

#[tokio::test]
async fn a_thread_whose_answer_was_lost_is_found_and_the_game_goes_on_there_after_a_restart() {
    let mut harbour = Harbour::open().await;
    harbour.discord.inject(Fault::LostAnswer, Route::OpenThread, 1);
    let table = moved(harbour.placing(&[TEXT, THREAD]).await).await.ready().await;
    harbour.restart().await;

    let (shooter, next) = table.players().await;
    next.click(&table.card_for_turn(0).await, "My fleet").await;
    assert!(shooter.slash(&harbour.channel, "fire", &[("at", "A1")]).await.is_private());
    let card = table.card_for_turn(1).await;
    harbour.skip(MINUTE);
    table.card(|new| new.id != card.id).await;
    assert_eq!(public(&shooter, &harbour.channel).len(), 1);
}

#[tokio::test]
async fn a_rematch_from_the_thread_stays_there_and_one_from_the_channel_gets_its_own() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let first = moved(harbour.placing(&[TEXT, THREAD]).await).await.ready().await;
    first.resign(bo).await;
    harbour.settle().await;

    let link = &public(ana, channel)[0];
    let second = Table::of(channel, bo, ana, bo.click(link, "Rematch").await.message());
    let second = moved(second.accept().await).await.ready().await;
    assert_ne!(second.channel.id(), first.channel.id());
    let last = second.resign(bo).await;
    harbour.settle().await;

    let thread = &second.channel;
    let third = Table::of(thread, bo, ana, bo.click(&last, "Rematch").await.message());
    let third = third.accept().await.ready().await;
    assert!(!thread.is_archived());
    third.resign(bo).await;
    harbour.settle().await;
    assert!(thread.is_archived() && channel.threads().len() == 2);
}

#[tokio::test]
async fn a_solo_game_can_have_a_thread_too() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    ana.slash(channel, "solo", &[TEXT, THREAD]).await;
    ana.wait_for(channel, |link| link.content.contains("Play or watch in")).await;
    ana.click(&ana.wait_for(channel, |board| board.has_button("Ready")).await, "Ready").await;
    ana.wait_for(&channel.threads()[0], |card| card.can_press("A")).await;
    assert_eq!(public(ana, channel).len(), 1);
}

#[tokio::test]
async fn a_lock_keeps_members_from_choosing_other_shots() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, .. }, admin) = (&harbour, harbour.admin());
    let before = harbour.battle(&[TEXT]).await.resign(bo).await;
    ana.slash(channel, "solo", &[TEXT]).await;
    ana.click(ana.slash(channel, "resign", &[]).await.message(), "Resign").await;
    let solo =
        ana.wait_for(channel, |card| card.id > before.id && card.has_button("Rematch")).await;
    let set = admin.slash(channel, "setup defaults", &[THREAD, ("lock", "true")]).await;
    assert_says(set.text(), "Nobody can choose other `shots`");

    for command in ["challenge", "solo"] {
        let refused = ana.slash(channel, command, &[("shots", "post")]).await;
        assert_refused(&refused, "a thread for each game");
    }
    assert!(ana.slash(channel, "challenge", &[THREAD]).await.message().has_button("Accept"));
    let rematch = Table::of(channel, bo, ana, bo.click(&before, "Rematch").await.message());
    moved(rematch.accept().await).await;
    ana.click(&solo, "Rematch").await;
    ana.wait_for(channel, |link| {
        link.content.contains("Captain") && link.content.contains("Play or watch")
    })
    .await;

    admin.slash(channel, "setup defaults", &[("lock", "false")]).await;
    assert!(!ana.slash(channel, "solo", &[("shots", "post")]).await.is_private());
}

#[tokio::test]
async fn a_thread_stays_open_for_another_game_that_was_started_in_it() {
    let harbour = Harbour::open().await;
    let table = moved(harbour.placing(&[TEXT, THREAD]).await).await.ready().await;
    harbour.server.member("Cy").slash(&table.channel, "solo", &[TEXT]).await;
    table.resign(&harbour.bo).await;
    harbour.settle().await;
    assert!(!table.channel.is_archived());
}
