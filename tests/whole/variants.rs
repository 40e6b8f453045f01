//! Every way to play.

use fake_discord::MenuKind;

use crate::harness::{Harbour, Way, assert_refused, assert_says, tap_cells};

/// Plays one game by taps and one by typing. fake-discord holds both to Discord's limits.
async fn played_to_the_end(options: &[(&str, &str)], size: u8) {
    let harbour = Harbour::open().await;
    // The longest names there are, all of it markup.
    harbour.server.set_nick(&harbour.ana, &"*_".repeat(16));
    harbour.server.set_nick(&harbour.bo, &"🚢".repeat(32));
    for ways in [&[Way::Card, Way::Dm][..], &[Way::Typed]] {
        let last = harbour.battle(options).await.play_out(&harbour.bo, size, ways).await;
        assert_says(&last.content, &format!("{} wins", harbour.bo.mention()));
        let text = options.contains(&("style", "text"));
        assert_eq!(
            (last.attachments.len(), last.all_text().matches("```").count()),
            if text { (0, 4) } else { (1, 0) }
        );
    }
}

macro_rules! whole_games {
    ($($name:ident: $size:literal, $options:expr;)*) => {$(
        #[tokio::test]
        async fn $name() {
            played_to_the_end(&$options, $size).await;
        }
    )*};
}

whole_games! {
    salvo_is_played_to_its_end: 10, [("rules", "salvo")];
    quick_is_played_to_its_end: 7, [("rules", "quick")];
    russian_is_played_to_its_end: 10, [("rules", "russian"), ("style", "paper")];
    german_is_played_to_its_end: 10, [("rules", "german"), ("shots", "quiet")];
    the_smallest_board_is_played_to_its_end: 5, [("size", "5"), ("fleet", "3 2 1"), ("hits", "plain")];
    the_widest_board_of_buttons_is_played_to_its_end: 19, [("size", "19"), ("rules", "salvo")];
    the_biggest_board_is_played_to_its_end_in_pegs: 26, [("size", "26")];
    the_biggest_board_is_played_to_its_end_on_paper: 26, [("size", "26"), ("style", "paper")];
    the_biggest_board_is_played_to_its_end_in_text: 26, [("size", "26"), ("style", "text")];
    the_biggest_salvo_is_played_to_its_end_in_text: 26,
        [("size", "26"), ("style", "text"), ("rules", "salvo"), ("fleet", "5 5 4 4 3 3 3 3 1 1 1 1 1 1 1")];
}

#[tokio::test]
async fn the_card_states_the_rules_before_anyone_accepts() {
    let options = [
        ("size", "12"),
        ("fleet", "2,4,4"),
        ("touching", "false"),
        ("extra_shot", "true"),
        ("hits", "plain"),
        ("clock", "90 min"),
    ];
    let card = Harbour::open().await.challenge(&options).await.first_card;
    for fact in [
        "House rules",
        "12×12",
        "ships 4 4 2",
        "may not touch",
        "extra shot",
        "does not name",
        "1 hour 30 minutes a move",
    ] {
        assert_says(&card.content, fact);
    }
}

#[tokio::test]
async fn impossible_rules_are_refused_when_the_challenge_is_made() {
    let Harbour { ana, bo, channel, .. } = &Harbour::open().await;
    for (options, cause) in [
        (&[("rules", "german"), ("size", "7")][..], "does not fit"),
        (&[("rules", "salvo"), ("extra_shot", "true")], "Salvo can't"),
        (&[("fleet", "6 2")], "1 to 5 cells"),
        (&[("fleet", "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1")], "1 to 15 ships"),
        (&[("fleet", "many")], "can't read “many”"),
        (&[("clock", "9s")], "10 seconds to 7 days"),
        (&[("clock", "8 days")], "10 seconds to 7 days"),
        (&[("clock", "30")], "needs a unit"),
    ] {
        assert_refused(&ana.slash(channel, "challenge", options).await, cause);
    }
    assert!(bo.sees(channel).is_empty());
}

#[tokio::test]
async fn a_salvo_is_gathered_changed_and_fired_as_one() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("rules", "salvo")]).await;
    let mut card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    for label in ["A", "A1", "B", "B2", "C", "C3", "B", "B2", "D", "D4", "Undo", "E", "E5"] {
        card = shooter.click(&card, label).await.message().clone();
    }
    assert_says(&card.content, "Aiming at A1 C3 E5 (3 of 5)");
    assert!(card.button("Fire").unwrap().disabled);

    let sixth = card.clone();
    for label in ["F", "F6", "G", "G7"] {
        card = shooter.click(&card, label).await.message().clone();
    }
    assert!(card.can_press("G7") && !card.can_press("G8") && !card.can_press("H"));
    assert_refused(&shooter.click(&sixth, "E8").await, "already has its 5");
    shooter.click(&card, "Fire").await;
    let next = table.card_for_turn(1).await;
    for cell in ["A1: ", "C3: ", "E5: ", "F6: ", "G7: "] {
        assert_says(&next.content, cell);
    }
}

#[tokio::test]
async fn a_typed_salvo_is_refused_whole_and_says_which_cell() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("rules", "salvo")]).await;
    let card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    let form = shooter.click(&card, "Type").await.form().clone();
    for (typed, cause) in [
        ("A1 B2", "Too few cells"),
        ("A1 B2 C3 D4 E5 F6", "Too many cells"),
        ("A1 B2 C3 D4 b2", "B2 is in your salvo twice"),
        ("A1 B2 K3 D4 E5", "“K3” is off the board"),
    ] {
        assert_refused(&shooter.submit(&form, &[typed]).await, cause);
    }
    shooter.submit(&form, &["a1b2c3d4e5"]).await;
    assert_says(&table.card_for_turn(1).await.content, "E5: ");
}

#[tokio::test]
async fn a_shot_on_the_biggest_board_takes_two_menus() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("size", "26")]).await;
    let card = table.card_for_turn(0).await;
    assert!(
        card.menus()
            .iter()
            .filter(|menu| !menu.disabled)
            .map(|menu| (menu.kind, menu.options.len()))
            .eq([(MenuKind::Text, 13); 2])
    );
    tap_cells(&table.players_on(&card).0, &card, &["Z26"]).await;
    assert_says(&table.card_for_turn(1).await.content, "Z26: ");
}

#[tokio::test]
async fn a_hit_earns_another_shot_and_names_no_ship_under_russian_rules() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("rules", "russian")]).await;
    let (shooter, other) = table.players().await;
    let hit = &table.ships(&other).await[0];
    let card = table.fire(&table.card_for_turn(0).await, &[hit], Way::Card).await;
    assert_says(&card.content, &format!("{hit}: hit\n🎯 {} to fire", shooter.mention()));
}

#[tokio::test]
async fn a_big_private_board_shows_one_sea_and_switches_to_the_other() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("size", "13")]).await;
    let (shooter, other) = table.players().await;
    let alt_text =
        |board: &fake_discord::Message| board.attachments[0].description.clone().unwrap();
    let target = table.board(&shooter, |board| board.can_press("A")).await;
    assert!(alt_text(&target).starts_with(&other.name()) && !alt_text(&target).contains("Ships:"));

    let own = shooter.click(&target, "Your fleet").await.message().clone();
    assert!(alt_text(&own).starts_with("Your fleet") && alt_text(&own).contains("Ships: Carrier"));
    assert_eq!(alt_text(shooter.click(&own, "A").await.message()), alt_text(&target));
}

#[tokio::test]
async fn the_salvo_form_starts_with_the_cells_gathered_so_far() {
    let harbour = Harbour::open().await;
    let table = harbour.battle(&[("rules", "salvo")]).await;
    let mut card = table.card_for_turn(0).await;
    let (shooter, _) = table.players_on(&card);
    for key in ["B", "B7", "C", "C3"] {
        card = shooter.click(&card, key).await.message().clone();
    }
    let form = shooter.click(&card, "Type").await;
    assert_eq!(form.form().fields[0].value.as_deref(), Some("B7 C3"));
}
