//! `/battleship` and `/setup panel`.

use fake_discord::permissions::SEND_MESSAGES;

use super::{home, labels};
use crate::harness::{Harbour, Table, assert_refused, assert_says};

const ALL: [&str; 6] =
    ["Play a friend", "Play anyone", "Computer", "Daily", "Leaderboard", "How to play"];

#[tokio::test]
async fn it_has_a_picture_and_the_buttons_that_apply_in_each_place() {
    let Harbour { ana, bo, discord, channel, .. } = &Harbour::open().await;
    ana.install();
    for (place, buttons) in [
        (channel, &ALL[..]),
        (&discord.chat(&[ana, bo]), &["Play a friend", "Computer", "Daily", "How to play"]),
        (&ana.dms(), &["Computer", "Daily", "How to play"]),
    ] {
        let page = home(ana, place).await;
        assert_eq!(labels(&page), buttons);
        assert_eq!(page.attachments.len(), 1);

        let levels = ana.click(&page, "Computer").await;
        ana.click(levels.message(), "Admiral").await;
        ana.wait_for(place, |board| board.has_button("Ready") && board.content.contains("Admiral"))
            .await;
        assert_refused(&ana.click(levels.message(), "Admiral").await, "this tap did nothing");
        let question = ana.slash(place, "resign", &[]).await;
        ana.click(question.message(), "Resign").await;
    }
    let table = ana.click(&home(ana, channel).await, "Leaderboard").await;
    assert!(table.is_private());
    assert_says(table.text(), "Nobody is in this table");
}

#[tokio::test]
async fn it_lists_the_games_that_wait_for_the_caller_and_opens_their_boards() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.challenge(&[]).await;
    assert!(!home(ana, channel).await.content.contains("Waiting for you"));
    assert_says(&home(bo, channel).await.content, "Ana · challenges you");

    let table = table.accept().await;
    let page = home(ana, channel).await;
    assert_says(&page.content, "Bo · place your ships");
    assert!(ana.click(&page, &table.name()).await.message().has_button("Ready"));
}

#[tokio::test]
async fn a_friend_is_picked_from_a_menu_wherever_the_card_can_be_shown() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, discord, server, .. } = &harbour;
    ana.install();
    let barred = server.channel("barred");
    barred.deny(SEND_MESSAGES);
    for place in [&harbour.channel, &barred, &discord.chat(&[ana, bo])] {
        let menu = ana.click(&home(ana, place).await, "Play a friend").await;
        assert_refused(&ana.choose_in(menu.message(), 0, &[&ana.mention()]).await, "yourself");
        ana.choose_in(menu.message(), 0, &[&bo.mention()]).await;
        let card = bo.wait_for(place, |card| card.has_button("Accept")).await;
        assert_eq!(card.pings, [bo.id()]);
        Table::of(place, ana, bo, &card).accept().await;
    }
}

#[tokio::test]
async fn an_admin_posts_a_panel_that_answers_in_private_and_outlives_a_restart() {
    let mut harbour = Harbour::open().await;
    harbour.server.show_every_command();
    assert_refused(&harbour.ana.slash(&harbour.channel, "setup panel", &[]).await, "Manage Server");
    let panel = harbour.admin().slash(&harbour.channel, "setup panel", &[]).await;
    assert!(!panel.is_private());
    assert_eq!(labels(panel.message()), ALL);

    harbour.next_puzzle().await;
    harbour.restart().await;
    for button in ["Play a friend", "Computer", "Daily", "Leaderboard", "How to play"] {
        assert!(harbour.ana.click(panel.message(), button).await.is_private());
    }
    assert_eq!(harbour.channel.history().len(), 1);
}

#[tokio::test]
async fn where_games_may_not_start_the_computer_plays_in_dms_but_not_with_someone_banned() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let admin = harbour.admin();
    let menu = admin.slash(channel, "setup channels", &[]).await;
    admin.choose_in(menu.message(), 0, &[&harbour.server.channel("games").mention()]).await;
    admin.slash(channel, "setup ban", &[("player", &bo.mention())]).await;

    let play = async |user: &fake_discord::User| {
        let levels = user.click(&home(user, channel).await, "Computer").await;
        user.click(levels.message(), "Cadet").await
    };
    assert_says(play(ana).await.text(), "yours is in your DMs");
    ana.wait_for(&ana.dms(), |board| board.has_button("Ready")).await;
    assert_refused(&play(bo).await, "banned");
    assert_eq!(channel.history().len(), 0);
}
