//! The panel that a server gets when it adds the bot.

use std::time::Duration;

use fake_discord::permissions::{ATTACH_FILES, SEND_MESSAGES};
use fake_discord::{Channel, Fault, Guild, Route, User};

use crate::harness::{Harbour, assert_refused, assert_says, eventually, tap_cells};

/// A server that is about to add the bot, its system channel, and a member.
fn newcomer(harbour: &Harbour) -> (Guild, Channel, User) {
    let server = harbour.discord.guild_without_bot("Cove");
    let (channel, member) = (server.channel("welcome"), server.member("Cy"));
    server.set_system_channel(&channel);
    (server, channel, member)
}

/// The gateway's events come in order, so all before this server's have been acted on.
async fn another_is_welcomed(harbour: &Harbour) {
    let (server, channel, member) = newcomer(harbour);
    server.add_bot();
    member.wait_for(&channel, |_| true).await;
}

#[tokio::test]
async fn three_taps_lead_from_the_welcome_into_battle_even_where_members_may_only_read() {
    let harbour = Harbour::open().await;
    for is_read_only in [false, true] {
        let (server, channel, cy) = newcomer(&harbour);
        if is_read_only {
            channel.deny_everyone(SEND_MESSAGES);
        }
        server.add_bot();
        let welcome = cy.wait_for(&channel, |_| true).await;
        assert!(welcome.silent && welcome.attachments.len() == 1);
        assert_says(&welcome.content, "`shots:thread`");
        assert_says(&welcome.content, "</setup channels:");

        let levels = cy.click(&welcome, "Computer").await;
        let board = cy.click(levels.message(), "Cadet").await;
        cy.click(board.message(), "Ready").await;
        let board = cy.wait_for(&channel, |it| it.ephemeral && it.can_press("A")).await;
        assert_says(tap_cells(&cy, &board, &["A1"]).await.text(), "A1: ");

        harbour.settle().await;
        assert_eq!(channel.history().iter().any(|it| it.id != welcome.id), !is_read_only);
        cy.wait_for(&cy.dms(), |board| board.content.contains("A1: ")).await;
        if is_read_only {
            for button in ["Play a friend", "Play anyone"] {
                assert_refused(&cy.click(&welcome, button).await, "may not write in this channel");
            }
        }
    }
}

#[tokio::test]
async fn it_is_posted_once_in_the_servers_language_through_a_lost_response_restarts_and_outages() {
    let mut harbour = Harbour::open().await;
    let (server, channel, cy) = newcomer(&harbour);
    server.set_locale("de");
    harbour.discord.inject(Fault::LostAnswer, Route::Post, 1);
    server.add_bot();
    assert!(cy.wait_for(&channel, |_| true).await.has_button("Spielregeln"));
    let mut database = harbour.database.connect().await;
    let noted = || sqlx::query("SELECT id FROM realms WHERE id = $1").bind(server.id() as i64);
    eventually(async || noted().fetch_optional(&mut database).await.unwrap()).await;

    harbour.discord.age_messages(Duration::from_secs(600));
    harbour.restart().await;
    server.outage();
    server.restore();
    another_is_welcomed(&harbour).await;
    assert_eq!(channel.history().len(), 1);
}

#[tokio::test]
async fn a_server_that_came_while_the_bot_was_down_is_welcomed_unless_that_was_long_ago() {
    let mut harbour = Harbour::open().await;
    for (days, welcomes) in [(0, 1), (2, 0)] {
        harbour.bot.stop().await;
        let (server, channel, cy) = newcomer(&harbour);
        server.add_bot();
        harbour.skip(Duration::from_secs(days * 24 * 60 * 60));
        harbour.restart().await;
        cy.try_wait_for(&channel, Duration::from_secs(1 + 9 * welcomes), |_| true).await;
        assert_eq!(channel.history().len() as u64, welcomes);
    }
}

#[tokio::test]
async fn it_does_without_its_picture_or_stays_silent_as_its_permissions_allow() {
    let harbour = Harbour::open().await;
    let (server, silent, _) = newcomer(&harbour);
    silent.deny(SEND_MESSAGES);
    server.add_bot();
    let (server, plain, cy) = newcomer(&harbour);
    plain.deny(ATTACH_FILES);
    server.add_bot();
    let welcome = cy.wait_for(&plain, |it| it.has_button("Computer")).await;
    assert_eq!((welcome.attachments.len(), silent.history().len()), (0, 0));
}
