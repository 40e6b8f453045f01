//! Who may rule, how rulings are recorded, and those in a tournament.

use std::collections::HashSet;

use serde_json::Value;

use super::cup::Cup;
use crate::harness::{Harbour, Table, assert_refused, assert_says};

#[tokio::test]
async fn only_the_named_role_and_admins_may_rule_and_each_ruling_is_asked_recorded_and_announced() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, bo, channel, server, .. }, admin) = (&harbour, harbour.admin());
    let (role, news) = (server.role("Crew", &[ana]), server.channel("news"));
    let named = [("player", &*bo.mention())];
    for command in ["void", "kick", "award", "ban", "unban"] {
        assert_refused(
            &ana.slash(channel, &format!("referee {command}"), &named).await,
            "for referees",
        );
    }
    assert_refused(&ana.slash(channel, "referee log", &[]).await, "for referees");
    assert_refused(
        &admin.slash(channel, "setup referees", &[("role", "@everyone")]).await,
        "everyone's",
    );
    assert_says(
        admin.slash(channel, "setup referees", &[("role", "Crew")]).await.text(),
        &format!("<@&{role}>"),
    );
    admin
        .choose_in(
            admin.slash(channel, "setup announcements", &[]).await.message(),
            0,
            &[&news.mention()],
        )
        .await;

    let question = ana.slash(channel, "referee ban", &named).await;
    assert!(!bo.slash(channel, "solo", &[]).await.is_private());
    assert_says(ana.click(question.message(), "Ban").await.text(), "is banned");
    assert_refused(&ana.click(question.message(), "Ban").await, "banned already");
    assert_refused(&bo.slash(channel, "solo", &[]).await, "banned");
    admin.slash(channel, "setup unban", &named).await;
    harbour.finish_tasks().await;
    let announced: Vec<_> = bo.sees(&news).into_iter().map(|it| (it.content, it.pings)).collect();
    assert_eq!(
        announced,
        ["⚖️ **Ana** banned **Bo** from Battleship here.", "⚖️ **Admin** let **Bo** play again."]
            .map(|it| (it.to_owned(), vec![]))
    );

    let export = bo.slash(channel, "privacy export", &[]).await;
    let export: Value = serde_json::from_slice(&export.message().attachments[0].bytes).unwrap();
    assert_eq!(export["player"]["rulings"][1]["kind"], "ban");
    admin.slash(channel, "setup ban", &[("player", &ana.mention())]).await;
    assert_refused(
        &ana.slash(channel, "referee unban", &[("player", &ana.mention())]).await,
        "banned",
    );
    admin.slash(channel, "setup unban", &[("player", &ana.mention())]).await;
    let question = ana.slash(channel, "referee ban", &named).await;
    admin.click(admin.slash(channel, "setup referees", &[]).await.message(), "Turn off").await;
    assert_refused(&ana.click(question.message(), "Ban").await, "for referees");
    for person in [ana, bo] {
        person.click(person.slash(channel, "privacy delete", &[]).await.message(), "Delete").await;
    }
    assert_says(
        admin.slash(channel, "referee log", &[]).await.text(),
        "Unnamed player banned Unnamed player",
    );
}

#[tokio::test]
async fn a_kick_and_an_award_decide_a_tie_and_touch_no_other_game() {
    let (cup, seen) =
        (Cup::with(Harbour::open().await, 5, &[("best_of", "3")]).await, &mut HashSet::new());
    let Cup { harbour, players, admin, .. } = &cup;
    let named = |seed: usize| players[seed].mention();
    harbour.rule("kick", &[("player", &named(4))], "Kick").await;
    let told = admin.wait_for(&harbour.channel, |it| it.content.contains("⚖️")).await;
    assert_eq!(told.pings, [players[4].id()]);
    assert_refused(&players[4].click(&cup.card, "Join").await, "A referee has taken you out");
    cup.start().await;
    let games = cup.next_games(seen, 2).await;
    let (own, _) =
        Table::challenge(&harbour.channel, &players[3], &harbour.ana, &[("rated", "false")])
            .await
            .begin()
            .await;
    let of = |seed: usize| games.iter().find(|it| it.guest.id() == players[seed].id()).unwrap();
    let last_card = async |seed| of(seed).card(|card| card.has_button("Rematch")).await.content;

    harbour.rule("kick", &[("player", &named(3))], "Kick").await;
    assert_says(&last_card(3).await, "A referee has taken P3 out of the tournament.");
    let waiting = admin.slash(&harbour.channel, "referee award", &[("player", &named(0))]).await;
    assert_refused(&waiting, "not playing a tournament's game");

    let question = admin.slash(&harbour.channel, "referee award", &[("player", &named(2))]).await;
    admin.click(question.message(), "Award").await;
    assert_says(&last_card(2).await, "P2 wins the tie.\nP1 is out");
    let last = cup.next_game(seen).await;
    assert_eq!([last.host.name(), last.guest.name()], ["P0", "P2"]);
    assert_refused(&admin.click(question.message(), "Award").await, "has ended");
    assert_says(players[3].slash(&harbour.channel, "games", &[]).await.text(), &own.name());
    assert_eq!(harbour.table(&[]).await, [""; 0]);
}

#[tokio::test]
async fn a_player_in_two_tournaments_is_kicked_from_the_one_that_is_chosen() {
    let cup = Cup::sign_up(Harbour::open().await, 1).await;
    let (Cup { admin, players, .. }, channel) = (&cup, &cup.harbour.channel);
    players[0]
        .click(
            admin.slash(channel, "tournament create", &[("name", "Other")]).await.message(),
            "Join",
        )
        .await;
    let which = admin.slash(channel, "referee kick", &[("player", &players[0].mention())]).await;
    let question = admin.choose(which.message(), "Other").await;
    assert_says(question.text(), "out of Other?");
    admin.click(question.message(), "Kick").await;
    let games = players[0].slash(channel, "games", &[]).await;
    assert!(games.text().contains("Cup") && !games.text().contains("Other"));
}
