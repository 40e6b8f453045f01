//! Which games count, seasons, stats and history.

use std::time::Duration;

use crate::harness::{Harbour, assert_refused, assert_says};

#[tokio::test]
async fn a_pairs_fourth_game_of_a_day_is_unrated_and_the_card_says_so() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.next_midnight();
    for (winner, loser) in [(ana, bo), (bo, ana), (ana, bo)] {
        assert_says(&harbour.beat(winner, loser, &[]).await.content, "rating");
    }
    assert!(!harbour.beat(ana, bo, &[]).await.content.contains("rating"));
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "2 W 1 L");

    let fifth = harbour.challenge(&[]).await;
    assert_says(&fifth.first_card.content, "unrated (three games");
    harbour.skip(Duration::from_secs(86_400 - 30));
    assert_says(bo.click(&fifth.first_card, "Accept").await.text(), "a move · rated");
}

#[tokio::test]
async fn a_game_is_unrated_by_choice_with_its_own_fleet_or_on_a_small_board() {
    let harbour = Harbour::open().await;
    for (options, says) in [
        (&[("rated", "false")][..], "· unrated\n"),
        (&[("fleet", "4 3 2")], "unrated (own fleet)"),
        (&[("rules", "quick"), ("size", "6")], "unrated (small board)"),
        (&[("rules", "quick")], "· rated\n"),
    ] {
        let card = harbour.challenge(options).await.first_card;
        assert_says(&card.content, says);
        harbour.ana.click(&card, "Decline").await;
    }
    harbour.beat(&harbour.ana, &harbour.bo, &[("rated", "false")]).await;
    assert_says(
        harbour.ana.slash(&harbour.channel, "leaderboard", &[("by", "wins")]).await.text(),
        "Nobody",
    );
}

#[tokio::test]
async fn a_new_season_asks_first_names_the_champion_once_and_keeps_the_past() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, .. }, admin) = (&harbour, harbour.admin());
    harbour.earn_place(ana).await;
    let question = admin.slash(channel, "setup new-season", &[]).await;
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "season 1");

    admin.click(question.message(), "New season").await;
    let ended = bo.sees(channel).pop().unwrap();
    assert!(!ended.original_deleted);
    assert_says(
        &ended.content,
        &format!("Season 1 is over, and {} is its champion", ana.mention()),
    );
    assert_refused(&admin.click(question.message(), "New season").await, "already ended");

    harbour.beat(bo, ana, &[]).await;
    let season = ana.slash(channel, "leaderboard", &[]).await;
    assert_says(season.text(), "season 2\nWithout a place\n` –` Bo · 1662? · 1 W 0 L");
    assert_says(season.text(), "Champion of season 1: Ana");
    assert_says(
        ana.slash(channel, "leaderboard", &[("period", "all")]).await.text(),
        "? · 5 W 1 L",
    );
}

#[tokio::test]
async fn stats_show_the_record_a_graph_and_the_head_to_head() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    assert_says(ana.slash(channel, "stats", &[]).await.text(), "No rated game");
    for (winner, loser) in [(ana, bo), (ana, bo), (bo, ana)] {
        harbour.beat(winner, loser, &[]).await;
    }
    let stats = bo.slash(channel, "stats", &[("player", &ana.mention())]).await;
    for fact in ["2 W 1 L", "Winning streak: 0 (best 2)", "Head to head: Ana 2 – 1 Bo"] {
        assert_says(stats.text(), fact);
    }
    assert_says(stats.message().attachments[0].description.as_ref().unwrap(), "from 1500 to");
}

#[tokio::test]
async fn history_pages_through_this_servers_games_and_in_a_dm_through_all_ones_own() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let other = harbour.discord.guild("Elsewhere");
    other.add(ana);
    for _ in 0..5 {
        harbour.beat(ana, bo, &[]).await;
    }
    harbour.beat_in(&other.channel("general"), &other.member("Di"), ana, &[]).await;

    let here = bo.slash(channel, "history", &[("player", &ana.mention())]).await;
    assert!(here.text().matches("Beat **Bo**").count() == 5 && !here.message().has_button("Next"));
    assert_eq!(
        bo.click(here.message(), "Replay").await.message().attachments[0].filename,
        "replay.gif"
    );

    let everywhere = ana.slash(&ana.dms(), "history", &[]).await;
    assert_says(everywhere.text(), "1\u{fe0f}\u{20e3} Lost to Di");
    assert_eq!(ana.click(everywhere.message(), "Next").await.text().matches("Beat").count(), 1);
}
