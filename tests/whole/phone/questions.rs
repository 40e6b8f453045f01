//! Which game a command means, and the questions that the bot asks.

use fake_discord::{Answer, User};

use super::{MINUTE, TEXT, tap_id, turn_of};
use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

/// Ana is to fire against Bo and against Cy, in one channel.
async fn two_games(harbour: &Harbour) -> [Table; 2] {
    let cy = harbour.server.member("Cy");
    let with_cy = Table::challenge(&harbour.channel, &harbour.ana, &cy, &[TEXT]).await;
    let tables = [harbour.battle(&[TEXT]).await, with_cy.accept().await.ready().await];
    for table in &tables {
        turn_of(table, &harbour.ana).await;
    }
    tables
}

async fn pick(player: &User, question: &Answer, table: &Table) -> Answer {
    let mut buttons = question.message().buttons().into_iter();
    let button = buttons.find(|it| it.label.starts_with(&table.name())).unwrap();
    player.click(question.message(), &button.label).await
}

#[tokio::test]
async fn a_shot_typed_just_after_its_game_ended_is_not_fired_in_another() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let [with_bo, with_cy] = two_games(&harbour).await;
    with_bo.give_up(bo).await;

    let question = ana.slash(channel, "fire", &[("at", "H8")]).await;
    assert_refused(&question, &format!("{}, your game against Bo, has just ended", with_bo.name()));
    let dropped = ana.click(question.message(), "Never mind").await;
    assert!(matches!(&dropped, Answer::Update(it) if it.rows.is_empty()));
    assert!(channel.history().iter().all(|card| !card.content.contains("H8")));

    let question = ana.slash(channel, "fire", &[("at", "H8")]).await;
    assert_says(pick(ana, &question, &with_cy).await.text(), "H8: ");
    with_cy.card(|card| card.content.contains("H8: ")).await;
    assert_says(ana.slash(channel, "fleet", &[]).await.text(), "Against Cy");
}

#[tokio::test]
async fn the_name_of_an_opponent_whose_game_has_just_ended_does_not_find_a_similar_one() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    Table::challenge(channel, ana, &server.member("Bob"), &[TEXT]).await.accept().await;
    harbour.placing(&[TEXT]).await.give_up(bo).await;
    assert_refused(&ana.slash(channel, "fleet", &[("game", "Bo")]).await, "That game is over");
}

#[tokio::test]
async fn a_game_that_is_found_both_as_open_and_as_just_ended_is_one_game() {
    let harbour = Harbour::open().await;
    harbour.placing(&[TEXT]).await;
    // Both queries now find it, as when it ends between them.
    let mark = sqlx::query("UPDATE games SET called_off_at = created_at");
    mark.execute(&mut harbour.database.connect().await).await.unwrap();
    assert_says(harbour.ana.slash(&harbour.channel, "fleet", &[]).await.text(), "Against Bo");
}

#[tokio::test]
async fn two_answers_at_once_fire_in_one_game() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let [with_bo, with_cy] = two_games(&harbour).await;
    let question = ana.slash(channel, "fire", &[("at", "H8")]).await;
    let answers = tokio::join!(pick(ana, &question, &with_bo), pick(ana, &question, &with_cy));
    assert_ne!(answers.0.text().contains("H8: "), answers.1.text().contains("H8: "));
}

#[tokio::test]
async fn a_game_that_ended_a_minute_ago_or_in_another_channel_is_not_asked_about() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, server, .. } = &harbour;
    let (cy, elsewhere) = (server.member("Cy"), server.channel("elsewhere"));
    let with_bo = harbour.placing(&[TEXT]).await;
    Table::challenge(&elsewhere, ana, &cy, &[TEXT]).await.accept().await;
    with_bo.give_up(bo).await;

    assert_says(ana.slash(channel, "fleet", &[]).await.text(), "has just ended");
    assert!(!ana.autocomplete(channel, "fire", &[("at", "")], "at").await.is_empty());
    harbour.skip(MINUTE);
    assert_says(ana.slash(channel, "fleet", &[]).await.text(), "Against Cy");

    harbour.placing(&[TEXT]).await.give_up(bo).await;
    assert_says(ana.slash(&elsewhere, "fleet", &[]).await.text(), "Against Cy");
}

#[tokio::test]
async fn in_dms_a_solo_game_does_not_take_a_shot_that_may_be_for_a_friend() {
    let harbour = Harbour::open().await;
    let (ana, dms) = (&harbour.ana, &harbour.ana.dms());
    ana.slash(dms, "solo", &[TEXT]).await;
    let table = harbour.battle(&[TEXT]).await;
    turn_of(&table, ana).await;

    let question = ana.slash(dms, "fire", &[("at", "H8")]).await;
    assert_refused(&question, "Which one");
    assert!(pick(ana, &question, &table).await.message().rows.is_empty());
    let has_shot = |it: &fake_discord::Message| it.content.contains("H8: ");
    table.card(has_shot).await;
    harbour.settle().await;
    assert_eq!(dms.history().iter().filter(|it| has_shot(it)).count(), 1);
}

#[tokio::test]
async fn two_games_against_one_friend_have_names_that_show_everywhere_and_can_be_typed() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let tables = [harbour.battle(&[TEXT]).await, harbour.battle(&[TEXT]).await];
    let [one, other] = tables.each_ref().map(Table::name);
    assert_ne!(one.split(' ').next(), other.split(' ').next());

    for (table, name) in tables.iter().zip([one, other]) {
        assert_says(&turn_of(table, ana).await.content, &name);
        assert_says(&table.board(ana, |_| true).await.content, &name);
        assert_says(ana.slash(channel, "games", &[]).await.text(), &name);
        let question = ana.slash(channel, "resign", &[]).await;
        pick(ana, &question, table).await;
        ana.wait_for(channel, |it| it.has_button("Resign") && it.content.contains(&name)).await;

        let suggested = ana.autocomplete(channel, "fleet", &[("game", &name)], "game").await;
        let island = name.split(' ').next().unwrap().to_uppercase();
        for typed in [&name, &island, &name.replace(' ', ""), &suggested[0].name] {
            assert_says(ana.slash(channel, "fleet", &[("game", typed)]).await.text(), &name);
        }
    }
}

#[tokio::test]
async fn which_game_is_spent_once_it_is_answered_and_lapses() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    let [with_bo, with_cy] = two_games(&harbour).await;
    let question = ana.slash(channel, "fire", &[("at", "H8")]).await;
    assert!(pick(ana, &question, &with_bo).await.message().rows.is_empty());
    assert_refused(&pick(ana, &question, &with_cy).await, "You have played since");
    assert_says(&channel.message(question.message().id).unwrap().content, "H8: ");

    let question = ana.slash(channel, "fire", &[("at", "J9")]).await;
    harbour.skip(5 * MINUTE);
    assert_says(pick(ana, &question, &with_cy).await.text(), "out of date");
    let board = ana.slash(channel, "fleet", &[("game", "Cy")]).await;
    assert!(!board.text().contains("H8: ") && !board.text().contains("J9: "));
}

#[tokio::test]
async fn every_question_can_be_refused_and_lapses() {
    let harbour = Harbour::open().await;
    let (Harbour { ana, channel, .. }, admin) = (&harbour, harbour.admin());
    harbour.battle(&[TEXT]).await;
    let cup = admin.slash(channel, "tournament create", &[("name", "Cup")]).await;
    for entrant in ["Cy", "Di"] {
        harbour.server.member(entrant).click(cup.message(), "Join").await;
    }
    let cup = admin.click(cup.message(), "Start").await;
    let questions = [
        (ana, ana.slash(channel, "privacy delete", &[]).await, "Delete"),
        (ana, ana.slash(channel, "resign", &[]).await, "Resign"),
        (&admin, admin.slash(channel, "setup new-season", &[]).await, "New season"),
        (&admin, admin.click(cup.message(), "Cancel").await, "Cancel"),
    ];
    harbour.skip(5 * MINUTE);
    for (person, question, yes) in &questions {
        assert_says(person.click(question.message(), yes).await.text(), "out of date");
        assert_says(person.click(question.message(), "Never mind").await.text(), "Nothing was");
    }
    assert_says(ana.slash(channel, "games", &[]).await.text(), "Your open game");
    assert_says(admin.slash(channel, "games", &[]).await.text(), "Cup");
    assert_says(admin.slash(channel, "setup show", &[]).await.text(), "season 1");
}

#[tokio::test]
async fn the_first_releases_questions_work_while_they_are_new() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.placing(&[TEXT]).await;
    let question = ana.slash(channel, "privacy delete", &[]).await;
    let id = format!("g:{}:call-off", table.id);
    assert_says(tap_id(&harbour, ana, question.message(), id).await.text(), "You offered");

    let question = bo.slash(channel, "privacy delete", &[]).await;
    harbour.skip(5 * MINUTE);
    let late = tap_id(&harbour, bo, question.message(), "delete-data".into()).await;
    assert_says(late.text(), "out of date");
}

#[tokio::test]
async fn an_offer_to_call_off_shows_on_its_players_board_and_is_withdrawn_there() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[TEXT]).await;
    let offer =
        async || ana.click(ana.slash(channel, "resign", &[]).await.message(), "Call off").await;
    offer().await;
    let card = table.card(|card| card.has_button("Call off")).await;
    let board = table.board(ana, |board| board.can_press("Withdraw")).await;
    assert_says(&board.content, "You have offered to call the game off");

    let withdrawn = ana.click(&board, "Withdraw").await.message().clone();
    assert!(!withdrawn.content.contains("offered") && !withdrawn.can_press("Withdraw"));
    assert_refused(&bo.click(&card, "Call off").await, "no longer stands");
    assert_refused(&offer().await, "after the next shot");

    table.fire(&table.card(|card| !card.has_button("Call off")).await, &["A1"], Way::Card).await;
    offer().await;
    let question = ana.slash(channel, "resign", &[]).await;
    assert_says(ana.click(question.message(), "Withdraw").await.text(), "withdrew your offer");
}

#[tokio::test]
async fn resigning_ones_own_challenge_offers_to_withdraw_it() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    harbour.challenge(&[]).await;
    assert_refused(&bo.slash(channel, "resign", &[]).await, "has not started");
    let question = ana.slash(channel, "resign", &[]).await;
    assert_says(question.text(), "Bo has not answered your challenge");
    assert_says(ana.click(question.message(), "Withdraw").await.text(), "withdrew your challenge");
    bo.wait_for(channel, |card| card.content.contains("was withdrawn")).await;
    assert_says(ana.slash(&ana.dms(), "games", &[]).await.text(), "Start one with `/battleship`");
}
