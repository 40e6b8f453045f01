//! Playing the computer, and looking back at a game.

use fake_discord::{Channel, Message, User};

use crate::harness::{Harbour, Way, assert_refused, assert_says, cells_listed, tap_cells};

/// The id of one of the keypad's buttons, if the player may fire. It differs from turn to turn.
fn key(card: &Message) -> Option<String> {
    card.button("E").filter(|key| !key.disabled).map(|key| key.custom_id)
}

/// The card once the player is to fire on a later turn than `after` was drawn for, or the last card.
async fn next_card(player: &User, channel: &Channel, after: Option<&Message>) -> Message {
    let ready = |card: &Message| key(card).is_some() && key(card) != after.and_then(key);
    player
        .wait_for(channel, |card| !card.ephemeral && (ready(card) || card.has_button("Rematch")))
        .await
}

/// Fires along the rows of a 5×5 board until the game ends.
async fn play_out(player: &User, channel: &Channel) -> Message {
    let mut card = next_card(player, channel, None).await;
    for cell in ('A'..='E').flat_map(|row| (1..=5).map(move |column| format!("{row}{column}"))) {
        if card.has_button("Rematch") {
            break;
        }
        tap_cells(player, &card, &[&cell]).await;
        card = next_card(player, channel, Some(&card)).await;
    }
    card
}

const SMALL: [(&str, &str); 2] = [("size", "5"), ("fleet", "3 2")];

#[tokio::test]
async fn every_level_plays_a_whole_game_in_one_message_in_a_dm() {
    let harbour = Harbour::open().await;
    for (level, name) in [("cadet", "Cadet"), ("captain", "Captain"), ("admiral", "Admiral")] {
        let player = harbour.server.member(&format!("Against{name}"));
        let board =
            player.slash(&player.dms(), "solo", &[SMALL[0], SMALL[1], ("level", level)]).await;
        assert_says(board.text(), &format!("against {name}"));
        assert_eq!(cells_listed(board.text()).len(), 5);
        player.click(board.message(), "Ready").await;

        assert_says(&play_out(&player, &player.dms()).await.content, " wins!");
        player.wait_until(&player.dms(), |all| all.len() == 1).await;
    }
}

#[tokio::test]
async fn naming_the_bot_starts_a_quiet_unrated_game_that_keeps_the_players_ships_off_the_card() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, discord, .. } = &harbour;
    let card = ana
        .slash(channel, "challenge", &[SMALL[0], SMALL[1], ("opponent", &discord.bot().mention())])
        .await;
    assert_says(card.text(), "unrated");
    let board = ana.wait_for(channel, |board| board.has_button("Ready")).await;
    assert!(board.ephemeral && bo.sees(channel).len() == 1);
    ana.click(&board, "Ready").await;

    let battle = next_card(ana, channel, None).await;
    assert!(battle.id == card.message().id && cells_listed(&battle.content).is_empty());
    assert_refused(&bo.click(&battle, "A").await, "not a player");
    assert_refused(&ana.slash(channel, "review", &[]).await, "not finished a game");

    let last = play_out(ana, channel).await;
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "Nobody");
    assert_says(ana.click(&last, "Rematch").await.text(), "Captain is ready");
    assert_refused(&ana.click(&last, "Rematch").await, "already");
}

/// Fires along the top two rows of an 8×8 board, resigns, and says whether anything was hit. That is
/// too few turns for the admiral to sink a classic fleet.
async fn opening_hits_the_admiral(player: &User) -> bool {
    let dms = player.dms();
    let board = player.slash(&dms, "solo", &[("level", "admiral"), ("size", "8")]).await;
    player.click(board.message(), "Ready").await;
    let mut card = next_turn(player, board.message()).await;
    for cell in ['A', 'B'].into_iter().flat_map(|row| (1..=8).map(move |n| format!("{row}{n}"))) {
        tap_cells(player, &card, &[&cell]).await;
        card = next_turn(player, &card).await;
    }
    let question = player.slash(&dms, "resign", &[]).await;
    player.click(question.message(), "Resign").await;

    let seas = card.attachments[0].description.as_ref().unwrap();
    let admirals = seas.split("’s fleet").find(|sea| sea.contains("Afloat, with")).unwrap();
    let admirals = admirals.split("Your fleet").next().unwrap();
    admirals.contains("Hits:") || admirals.contains("Sunk:")
}

/// As [`next_card`] in a DM, but never the last card of an earlier game.
async fn next_turn(player: &User, after: &Message) -> Message {
    let is_next = |card: &Message| key(card).is_some() && key(card) != key(after);
    player.wait_for(&player.dms(), is_next).await
}

/// The bot's fleets are not seeded. About nine in ten that do not hide are hit by this opening.
#[tokio::test]
async fn the_admiral_hides_from_a_fixed_opening_until_the_player_erases_their_games() {
    let harbour = Harbour::open().await;
    let ana = &harbour.ana;
    let mut hit = Vec::new();
    for _ in 0..7 {
        hit.push(opening_hits_the_admiral(ana).await);
    }
    assert!(hit[3..].iter().filter(|&&is_hit| is_hit).count() <= 1, "{hit:?}");

    for _ in 0..10 {
        let question = ana.slash(&ana.dms(), "privacy delete", &[]).await;
        assert_says(ana.click(question.message(), "Delete").await.text(), "erased");
        if opening_hits_the_admiral(ana).await {
            return;
        }
    }
    panic!("the admiral still hides after ten erasures");
}

#[tokio::test]
async fn the_computers_turn_survives_a_kill() {
    let mut harbour = Harbour::with_binary().await;
    let ana = harbour.ana.clone();
    let board = ana.slash(&ana.dms(), "solo", &[("level", "admiral"), ("style", "text")]).await;
    ana.click(board.message(), "Ready").await;
    let mut card = next_card(&ana, &ana.dms(), None).await;
    for cell in ["A1", "B2", "C3"] {
        tap_cells(&ana, &card, &[cell]).await;
        harbour.restart().await;
        card = next_card(&ana, &ana.dms(), Some(&card)).await;
    }
    assert_says(&card.content, "C3: ");
}

#[tokio::test]
async fn a_finished_game_has_a_replay_and_a_review_in_its_own_server_only() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let table = harbour.battle(&[("rules", "quick")]).await;
    for command in ["replay", "review"] {
        assert_refused(&ana.slash(channel, command, &[("game", &table.id)]).await, "not over");
    }
    let last = table.play_out(ana, 7, &[Way::Typed]).await;

    let replay = bo.slash(channel, "replay", &[]).await;
    assert!(!replay.is_private() && replay.message().attachments[0].bytes.starts_with(b"GIF89a"));
    assert!(harbour.server.member("Cy").click(&last, "Replay").await.is_private());

    let review = bo.click(&last, "Review").await;
    assert_says(review.text(), "(hits: 9, against");
    assert_says(review.text(), "the sea was very kind");
    assert_says(review.message().attachments[0].description.as_ref().unwrap(), "before Bo fired");

    let elsewhere = harbour.discord.guild("Elsewhere");
    elsewhere.add(ana);
    assert_refused(
        &ana.slash(&elsewhere.channel("general"), "replay", &[("game", &table.id)]).await,
        "can't find",
    );
    assert_eq!(
        ana.autocomplete(&ana.dms(), "review", &[("game", "won")], "game").await[0].value,
        table.id
    );
}
