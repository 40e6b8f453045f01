//! Voiding games. `tables` has the test of random voids against a recomputation.

use std::time::Duration;

use crate::harness::{Harbour, Table, assert_refused, assert_says};

impl Harbour {
    /// Every standing of the present season, to the last digit.
    async fn standings(&self) -> Vec<(i64, f64, f64, i64, i64)> {
        let select = sqlx::query_as(
            "SELECT player, rating, deviation, wins, best_streak FROM standings ORDER BY player",
        );
        select.fetch_all(&mut self.database.connect().await).await.unwrap()
    }

    /// Has the season counted again with nothing left out that was there before.
    async fn recount(&self) {
        let [one, other] = ["One", "Other"].map(|name| self.server.member(name));
        self.beat(&one, &other, &[]).await;
        self.rule("void", &[("player", &one.mention())], "Void").await;
        self.until_none("SELECT id FROM realms WHERE recount IS NOT NULL AND $1 > 0", 0).await;
    }
}

#[tokio::test]
async fn a_rating_farmed_from_new_accounts_is_undone_even_after_they_are_erased() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    harbour.beat(bo, &server.member("Cy"), &[]).await;
    let (before, week) = (harbour.standings().await, harbour.table(&[("period", "week")]).await);
    let [account, ..] = harbour.earn_place(ana).await;
    harbour.beat(ana, bo, &[]).await;
    harbour.beat(ana, bo, &[("rated", "false")]).await;
    account.click(account.slash(channel, "privacy delete", &[]).await.message(), "Delete").await;
    assert!(harbour.table(&[]).await[0].starts_with("1 Ana"));

    let admin = harbour.admin();
    let question = admin.slash(channel, "referee void", &[("player", &ana.mention())]).await;
    assert_says(question.text(), "(6 W 0 L)");
    assert_says(admin.click(question.message(), "Void").await.text(), "Voided");
    assert_eq!(
        (harbour.standings().await, harbour.table(&[("period", "week")]).await),
        (before, week)
    );
    assert_eq!(ana.slash(channel, "history", &[]).await.text().matches("voided").count(), 4);
    assert_refused(&admin.click(question.message(), "Void").await, "no rated game");

    harbour.beat(ana, bo, &[]).await;
    let after = harbour.standings().await;
    harbour.recount().await;
    assert_eq!((harbour.standings().await, after.len()), (after, 3));
}

#[tokio::test]
async fn a_game_is_found_by_its_name_and_only_a_rated_one_of_this_season_can_be_voided() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, .. }, admin) = (&harbour, harbour.admin());
    let play = async |options: &[(&str, &str)]| {
        harbour.skip(Duration::from_secs(15));
        let table: Table = harbour.battle(options).await;
        table.resign(bo).await;
        table
    };
    harbour.next_midnight();
    let old = play(&[]).await;
    harbour.end_season().await;
    let (first, second, over_the_limit) = (play(&[]).await, play(&[]).await, play(&[]).await);
    let void = async |game: &str| admin.slash(channel, "referee void", &[("game", game)]).await;
    assert_refused(&void(&old.id).await, "past season");
    assert_refused(&void(&over_the_limit.id).await, "counts in no table");
    assert_refused(&void("Atlantis 1").await, "can't find that");
    assert_refused(&admin.slash(channel, "referee void", &[]).await, "Name a `game`");
    assert_eq!(
        admin.autocomplete(channel, "referee void", &[("game", "ana beat")], "game").await.len(),
        2
    );
    assert_eq!(ana.autocomplete(channel, "referee void", &[("game", "")], "game").await.len(), 0);

    let past = harbour.table(&[("season", "1")]).await;
    let question = void(&first.name().to_lowercase().replace(' ', "")).await;
    assert_says(question.text(), &format!("Void {} · Ana beat Bo?", first.name()));
    admin.click(question.message(), "Void").await;
    assert_eq!(
        [harbour.table(&[]).await, harbour.table(&[("season", "1")]).await],
        [past.clone(), past]
    );
    assert_says(
        ana.slash(channel, "history", &[]).await.text(),
        &format!("{} · Classic · first rating 1662", second.name()),
    );
    assert_refused(&void(&first.id).await, "voided already");

    let (server, far, [stranger, _]) = harbour.elsewhere();
    server.grant(&stranger, fake_discord::permissions::MANAGE_GUILD);
    let answer = stranger.slash(&far, "referee void", &[("game", &second.id)]).await;
    assert_refused(&answer, "can't find that");
}

#[tokio::test]
async fn a_recount_changes_nothing_for_those_who_played_the_erased_or_won_by_a_ban() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let [cy, di, ed] = ["Cy", "Di", "Ed"].map(|name| server.member(name));
    for (winner, loser) in [(&cy, &di), (&di, ana), (bo, &cy), (ana, &cy), (ana, bo)] {
        harbour.beat(winner, loser, &[]).await;
    }
    // A ban ends all of these at one moment.
    for opponent in [ana, bo, &di] {
        Table::challenge(channel, &ed, opponent, &[]).await.begin().await;
    }
    harbour.rule("ban", &[("player", &ed.mention())], "Ban").await;
    for person in [&cy, &di] {
        person.click(person.slash(channel, "privacy delete", &[]).await.message(), "Delete").await;
    }
    let before = harbour.standings().await;
    harbour.recount().await;
    assert_eq!(harbour.standings().await, before);

    // The first release kept only the other player's row, with 0 for the one who was erased.
    harbour.execute("DELETE FROM results WHERE player < 0; UPDATE results SET opponent = 0 WHERE opponent < 0").await;
    harbour.recount().await;
    for (now, then) in harbour.standings().await.iter().zip(&before) {
        assert!((now.1 - then.1).abs() < 15.0 && now.3 == then.3, "{now:?} {then:?}");
    }
}

#[tokio::test]
async fn a_recount_takes_in_the_games_that_end_during_it_and_is_finished_after_a_crash() {
    let mut harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let farmer = server.member("Farmer");
    harbour.beat(&farmer, ana, &[]).await;
    harbour.beat(ana, bo, &[]).await;
    // Copies of the last game, from before it, with ratings that are all wrong.
    harbour
        .execute(format!(
            "WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 2000)
             INSERT INTO results (game, player, opponent, realm, season, ended_at, won, shots, hits, classic, rating_before, rating_after, streak)
             SELECT n, player, opponent, realm, season, ended_at - n * 60000, (won + n) % 2, 1, 1, 1, 0, 0, 0
             FROM counter, results WHERE {} NOT IN (player, opponent)",
            farmer.id()
        ))
        .await;
    let (table, _) = harbour.challenge(&[]).await.begin().await;
    let is_counting = "SELECT id FROM realms WHERE recount IS NOT NULL AND $1 > 0";
    let meanwhile = async {
        harbour
            .until_none("SELECT id FROM realms WHERE id > 0 AND recount IS NULL AND $1 > 0", 0)
            .await;
        table.give_up(ana).await;
    };
    let named = [("player", &*farmer.mention())];
    tokio::join!(harbour.rule("void", &named, "Void"), meanwhile);
    harbour.until_none(is_counting, 0).await;
    let counted = harbour.standings().await;
    assert_eq!(counted.iter().map(|it| it.3).collect::<Vec<_>>(), [1001, 1001]);

    // As a crash in the middle leaves it.
    let (admin, channel) = (harbour.admin(), channel.clone());
    let backstop = harbour.now() + 30_000;
    harbour
        .execute(format!(
            r#"UPDATE standings SET rating = 0; UPDATE realms SET recount = 1 WHERE id > 0;
               INSERT INTO tasks (id, realm, lane, due_at, task) SELECT 1, id, 0, {backstop}, '"recount"' FROM realms WHERE id > 0"#
        ))
        .await;
    harbour.restart().await;
    let question = admin.slash(&channel, "setup new-season", &[]).await;
    assert_refused(
        &admin.click(question.message(), "New season").await,
        "still working the ratings out",
    );
    harbour.skip(Duration::from_secs(30));
    harbour.until_none(is_counting, 0).await;
    assert_eq!(harbour.standings().await, counted);
}
