//! Who has a place in a table, and what the others are told.

use std::time::Duration;

use crate::harness::{Harbour, assert_refused, assert_says};

#[tokio::test]
async fn the_crown_goes_to_the_best_rating_with_a_place_whether_or_not_it_is_settled() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let [loser, ..] = harbour.earn_place(ana).await;
    harbour.earn_place(bo).await;
    let lucky = server.member("Lucky");
    harbour.beat(&lucky, &loser, &[]).await;
    for (player, change) in
        [(ana, "rating = 1349, settled_until = 9000000000000"), (&lucky, "rating = 2500")]
    {
        harbour
            .execute(format!("UPDATE standings SET {change} WHERE player = {}", player.id()))
            .await;
    }
    let table = harbour.table(&[]).await;
    assert!(table[0].starts_with("1 Bo · ") && table[0].contains('?'), "{table:?}");
    assert_eq!(table[1..3], ["2 Ana · 1349 · 5 W 0 L", "– Lucky · 2500? · 1 W 0 L"]);
    let page = lucky.slash(channel, "leaderboard", &[]).await;
    assert_says(page.text(), "Lucky · 2500? · 1 W 0 L\n-# needs 4 more games, 2 new opponents");
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "you are #2 of 2");

    assert_says(
        harbour.admin().slash(channel, "setup new-season", &[]).await.text(),
        "champion would be Bo",
    );
    assert_says(&harbour.end_season().await.content, &format!("{} is its champion", bo.mention()));
    assert_eq!(harbour.table(&[("season", "1")]).await, table);
    assert_eq!(harbour.table(&[]).await, [""; 0]);
    assert_refused(
        &ana.slash(channel, "leaderboard", &[("season", "3")]).await,
        "This is season 2",
    );
    assert_refused(
        &ana.slash(channel, "leaderboard", &[("season", "1"), ("period", "week")]).await,
        "Leave out",
    );
}

#[tokio::test]
async fn five_games_against_two_opponents_or_one_lucky_shot_give_no_place() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let cy = server.member("Cy");
    for loser in [bo, &cy].into_iter().cycle().take(5) {
        harbour.beat(ana, loser, &[]).await;
    }
    assert_says(
        ana.slash(channel, "leaderboard", &[]).await.text(),
        "you need 1 more game, 1 new opponent",
    );
    harbour
        .execute(format!("UPDATE standings SET shots = 1, hits = 1 WHERE player = {}", cy.id()))
        .await;
    harbour
        .execute(format!("UPDATE results SET shots = 1, hits = 1 WHERE player = {}", cy.id()))
        .await;
    for period in ["season", "week", "month", "all"] {
        let table = harbour.table(&[("by", "accuracy"), ("period", period)]).await;
        assert!(table.contains(&"– Cy · 100.0% · 0 W 2 L".to_owned()), "{table:?}");
    }
    assert_says(&harbour.end_season().await.content, "no champion");
}

#[tokio::test]
async fn a_player_who_is_in_no_table_is_told_the_real_reason() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.beat(ana, bo, &[("rules", "quick")]).await;
    assert_says(
        ana.slash(channel, "leaderboard", &[("by", "accuracy")]).await.text(),
        "no rated classic game",
    );
    harbour.skip(Duration::from_hours(8 * 24));
    assert_says(
        ana.slash(channel, "leaderboard", &[("period", "week")]).await.text(),
        "no rated game in this period",
    );
    harbour.rule("ban", &[("player", &ana.mention())], "Ban").await;
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "while you are banned");
}

#[tokio::test]
async fn a_season_without_games_keeps_the_last_champion_and_an_old_table_still_turns() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, server, .. } = &harbour;
    harbour.earn_place(ana).await;
    for _ in 0..4 {
        harbour.beat(&server.member("Other"), &server.member("Other"), &[]).await;
    }
    let old = ana.slash(channel, "leaderboard", &[]).await;
    let weekly = ana.slash(channel, "leaderboard", &[("period", "week")]).await;
    harbour.end_season().await;
    harbour.end_season().await;
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "Champion of season 1: Ana");
    let turned = ana.click(old.message(), "Next").await;
    assert!(turned.message().has_button("2 / 2") && turned.text().contains("season 1"));

    harbour.skip(Duration::from_hours(8 * 24));
    let emptied = ana.click(weekly.message(), "Next").await;
    assert!(
        emptied.message().rows.is_empty() && emptied.text().contains("Nobody is in this table")
    );
}

#[tokio::test]
async fn stats_say_which_seasons_an_accuracy_is_of() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    for hits in [1, 3] {
        harbour.end_season().await;
        harbour.beat(ana, bo, &[]).await;
        harbour
            .execute(format!("UPDATE standings SET shots = 10, hits = {hits} WHERE shots < 10"))
            .await;
    }
    assert_says(
        ana.slash(channel, "stats", &[]).await.text(),
        "this season: 30.0%\nAccuracy in classic games, all seasons: 20.0%",
    );
}

#[tokio::test]
async fn a_table_has_peoples_present_names() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    harbour.beat(ana, bo, &[]).await;
    server.set_nick(ana, "Nelson");
    server.set_nick(bo, "Drake");
    let page = ana.slash(channel, "leaderboard", &[]).await;
    assert_eq!(
        ["Nelson", "Drake", "Ana", "Bo"].map(|name| page.text().matches(name).count()),
        [2, 1, 0, 0]
    );
}

#[tokio::test]
async fn someone_who_has_left_is_not_listed_or_crowned_until_they_are_back_and_that_takes_few_calls()
 {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, server, discord, .. } = &harbour;
    harbour.earn_place(ana).await;
    harbour.earn_place(bo).await;
    harbour
        .execute(format!("UPDATE standings SET rating = 2000 WHERE player = {}", ana.id()))
        .await;
    harbour.settle().await;
    let first = async || {
        let before = discord.stats().counted_calls;
        let line = harbour.table(&[]).await.remove(0);
        (line[..4].to_owned(), discord.stats().counted_calls - before)
    };
    assert_eq!([first().await, first().await], [("1 An".into(), 8), ("1 An".into(), 0)]);
    server.remove(ana);
    harbour.skip(Duration::from_secs(60));
    assert_eq!(first().await.0, "1 Bo");
    server.add(ana);
    harbour.skip(Duration::from_secs(60));
    assert_eq!(first().await.0, "1 An");

    server.remove(ana);
    assert_says(&harbour.end_season().await.content, &format!("{} is its champion", bo.mention()));
}
