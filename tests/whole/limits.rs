//! The limits on games and challenges.

use std::time::Duration;

use crate::harness::{Harbour, Table, assert_refused};

const MINUTE: Duration = Duration::from_secs(60);

#[tokio::test]
async fn two_players_have_one_unanswered_challenge_and_one_player_one_to_anyone() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.challenge(&[]).await;
    assert_refused(
        &ana.slash(channel, "challenge", &[("opponent", &bo.mention())]).await,
        "already have an unanswered",
    );
    assert_refused(
        &bo.slash(channel, "challenge", &[("opponent", &ana.mention())]).await,
        "already challenged you",
    );
    assert!(!ana.slash(channel, "challenge", &[]).await.is_private());
    assert_refused(&ana.slash(channel, "challenge", &[]).await, "challenge to anyone");
}

#[tokio::test]
async fn someone_who_declined_is_left_in_peace_for_ten_minutes() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    bo.click(&harbour.challenge(&[]).await.first_card, "Decline").await;
    harbour.skip(9 * MINUTE);
    assert_refused(
        &ana.slash(channel, "challenge", &[("opponent", &bo.mention())]).await,
        "just declined",
    );
    harbour.skip(MINUTE);
    harbour.challenge(&[]).await;
}

#[tokio::test]
async fn a_player_makes_five_challenges_a_minute_and_has_twenty_games_in_a_server() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, server, channel, .. } = &harbour;
    for minute in 0..4 {
        for number in 0..5 {
            Table::challenge(channel, ana, &server.member(&format!("Guest{minute}{number}")), &[])
                .await;
        }
        let cause = if minute < 3 { "5 challenges a minute" } else { "20 open games" };
        assert_refused(&ana.slash(channel, "challenge", &[]).await, cause);
        harbour.skip(MINUTE);
    }
    let offered = Table::challenge(channel, bo, ana, &[]).await;
    assert_refused(&ana.click(&offered.first_card, "Accept").await, "20 open games");
    assert!(ana.slash(channel, "games", &[]).await.message().all_text().contains("21 open games"));

    let elsewhere = harbour.discord.guild("Elsewhere");
    elsewhere.add(ana);
    assert!(!ana.slash(&elsewhere.channel("general"), "challenge", &[]).await.is_private());
}

#[tokio::test]
async fn games_against_the_computer_are_no_challenges() {
    let harbour = Harbour::open().await;
    for _ in 0..5 {
        harbour
            .ana
            .slash(&harbour.ana.dms(), "solo", &[("level", "cadet"), ("style", "text")])
            .await;
    }
    harbour.challenge(&[]).await;
}
