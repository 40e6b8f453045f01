//! Several games at once.

use crate::harness::{Harbour, Table, Way, assert_says};

#[tokio::test]
async fn two_games_in_one_channel_with_one_player_in_both_do_not_mix() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let cy = harbour.server.member("Cy");
    let with_bo = harbour.battle(&[]).await;
    let with_cy = Table::challenge(channel, &cy, ana, &[]).await.accept().await.ready().await;

    let ways = [Way::Card, Way::Dm, Way::Typed];
    let (won, lost) =
        tokio::join!(with_bo.play_out(ana, 10, &ways), with_cy.play_out(&cy, 10, &ways));
    assert_says(&won.content, &format!("{} wins! {}", ana.mention(), harbour.bo.mention()));
    assert_says(&lost.content, &format!("{} wins! {}", cy.mention(), ana.mention()));
    assert_says(&won.content, "Ana · 17 shots · 100%");
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "1 W 1 L");
}

#[tokio::test]
async fn a_command_means_the_only_game_in_this_channel_and_otherwise_asks() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let (cy, elsewhere) = (harbour.server.member("Cy"), harbour.server.channel("elsewhere"));
    let with_bo = harbour.placing(&[]).await;
    assert_says(ana.slash(&elsewhere, "fleet", &[]).await.text(), "Against Bo");

    let with_cy = Table::challenge(&elsewhere, ana, &cy, &[]).await.accept().await;
    assert_says(ana.slash(channel, "fleet", &[]).await.text(), "Against Bo");
    assert_says(ana.slash(&elsewhere, "fleet", &[]).await.text(), "Against Cy");

    let typed = "**Carrier** J1-J5, Battleship A10 down, Cruiser H1 right, Submarine F1 right, Destroyer D1 across";
    let question = ana.slash(&ana.dms(), "place", &[("ships", typed)]).await;
    let choices = question.message().buttons();
    assert!(question.is_private() && choices.len() == 3);
    let label = format!("{} · Cy · place your ships · Classic", with_cy.name());
    ana.click(question.message(), &label).await;
    with_cy.board(ana, |it| it.content.contains("Carrier J1-J5\nBattleship A10-D10")).await;
    assert_ne!(with_bo.ships(ana).await, with_cy.ships(ana).await);

    let suggested = ana.autocomplete(&ana.dms(), "fleet", &[("game", "cy")], "game").await;
    assert_eq!(suggested.iter().map(|choice| &choice.value).collect::<Vec<_>>(), [&with_cy.id]);
    let list = ana.slash(&ana.dms(), "games", &[]).await;
    assert_says(list.text(), "Your 2 open games");
    assert_says(list.text(), &format!("/{}/{}", elsewhere.id(), with_cy.first_card.id));
}

#[tokio::test]
async fn fire_suggests_only_free_cells() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[]).await;
    let (shooter, _) = table.players().await;
    table.fire(&table.card_for_turn(0).await, &["B1"], Way::Card).await;

    let suggested = shooter.autocomplete(&harbour.channel, "fire", &[("at", "b")], "at").await;
    let cells: Vec<_> = suggested.into_iter().map(|choice| choice.value).collect();
    assert_eq!(cells, ["B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10"]);
}

#[tokio::test]
async fn a_long_leaderboard_comes_in_pages_with_the_callers_own_place() {
    let harbour = Harbour::open().await;
    let channel = &harbour.channel;
    for pair in 0..6 {
        let [winner, loser] =
            ["Winner", "Loser"].map(|name| harbour.server.member(&format!("{name}{pair}")));
        Table::challenge(channel, &winner, &loser, &[])
            .await
            .accept()
            .await
            .ready()
            .await
            .resign(&loser)
            .await;
    }
    let first = harbour.ana.slash(channel, "leaderboard", &[]).await;
    assert_says(first.text(), "Ana, you have no rated game");
    assert_eq!(
        (first.text().matches("Winner").count(), first.text().matches("Loser").count()),
        (6, 4)
    );

    let second = harbour.ana.click(first.message(), "Next").await;
    assert_eq!(second.text().matches("Loser").count(), 2);
    assert!(second.message().button("Next").unwrap().disabled);

    let other = harbour.discord.guild("Elsewhere");
    assert_says(
        other.member("Di").slash(&other.channel("general"), "leaderboard", &[]).await.text(),
        "Nobody",
    );
}

#[tokio::test]
async fn a_typed_name_means_the_only_game_against_that_person_or_else_asks() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let [ned, nedda, alexander] = ["Ned", "Nedda", "Alexander"].map(|name| server.member(name));
    for opponent in [&ned, &nedda, &alexander, bo, bo] {
        Table::challenge(channel, ana, opponent, &[("style", "text")]).await.accept().await;
    }
    let fleet = async |typed: &str| ana.slash(channel, "fleet", &[("game", typed)]).await;
    for (typed, name) in [
        ("Ned", "Ned"),
        (" @ned ", "Ned"),
        (&*ned.mention(), "Ned"),
        ("Alexander", "Alexander"),
        ("alex", "Alexander"),
    ] {
        assert_says(fleet(typed).await.text(), &format!("Against {name} "));
    }
    let question = fleet("Bo").await;
    assert_says(question.text(), "Which one");
    assert_eq!(question.message().buttons().len(), 3);
    assert_says(fleet("Zed").await.text(), "can't find that game");
}

#[tokio::test]
async fn a_typed_name_finds_a_finished_game_too() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let ned = server.member("Ned");
    for opponent in [&ned, bo, bo] {
        let table = Table::challenge(channel, ana, opponent, &[("rules", "quick")]).await;
        table.accept().await.ready().await.resign(opponent).await;
    }
    assert_says(ana.slash(channel, "review", &[("game", "Ned")]).await.text(), "Ned");
    let question = ana.slash(channel, "replay", &[("game", "bo")]).await;
    let choices = question.message().buttons();
    assert_eq!(choices.len(), 3);
    assert!(ana.click(question.message(), &choices[0].label).await.message().rows.is_empty());
    ana.wait_for(channel, |replay| replay.ephemeral && replay.has_button("Share")).await;
}
