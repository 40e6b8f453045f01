//! A player has one live board in each place, and it is true.

use fake_discord::{Message, User};

use super::{TEXT, public, with_buttons};
use crate::harness::{Harbour, Table, Way, assert_says};

const FLEET: &str = "Carrier A1 right, Battleship C1 right, Cruiser E1 right, Submarine G1 right, Destroyer J1 right";

/// The only message in a player's DMs, ephemeral ones counted.
async fn only_dm(harbour: &Harbour, player: &User) -> Message {
    harbour.settle().await;
    let seen = player.sees(&player.dms());
    assert_eq!(seen.len(), 1, "{}", player.transcript(&player.dms()));
    seen[0].clone()
}

#[tokio::test]
async fn place_in_a_solo_game_in_dms_leaves_one_board_whose_ready_works() {
    let harbour = Harbour::open().await;
    let ana = &harbour.ana;
    let old = ana.slash(&ana.dms(), "solo", &[TEXT]).await;
    ana.slash(&ana.dms(), "place", &[("ships", FLEET)]).await;
    let board = only_dm(&harbour, ana).await;
    assert!(board.id != old.message().id && !board.ephemeral);
    assert_says(&board.content, "Carrier A1-A5");

    ana.click(&board, "Ready").await;
    let battle = ana.wait_for(&ana.dms(), |board| board.can_press("A")).await;
    assert_says(&battle.content, "Carrier A1-A5");
}

#[tokio::test]
async fn place_fire_and_fleet_in_a_dm_are_answered_with_the_board_and_the_old_one_goes() {
    let harbour = Harbour::open().await;
    let table = harbour.placing(&[TEXT]).await;
    for player in [&table.host, &table.guest] {
        table.board(player, |_| true).await;
        let answer = player.slash(&player.dms(), "place", &[("ships", FLEET)]).await;
        assert_eq!(only_dm(&harbour, player).await.id, answer.message().id);
    }
    let table = table.ready().await;
    let (shooter, other) = table.players().await;
    let fired = shooter.slash(&shooter.dms(), "fire", &[("at", "A1")]).await;
    assert_says(fired.text(), "A1: hit");
    assert_eq!(only_dm(&harbour, &shooter).await.id, fired.message().id);

    let fleet = other.slash(&other.dms(), "fleet", &[]).await;
    assert_eq!(only_dm(&harbour, &other).await.id, fleet.message().id);

    // Two taps, and an edit each for the card and the other board.
    let calls = || harbour.discord.stats().counted_calls + harbour.discord.stats().exempt_calls;
    let before = calls();
    table.fire(&table.card_for_turn(1).await, &["B2"], Way::Dm).await;
    assert_says(&only_dm(&harbour, &shooter).await.content, "B2: miss");
    assert_eq!(calls() - before, 4);
}

#[tokio::test]
async fn a_new_ephemeral_board_retires_the_one_before() {
    let harbour = Harbour::open().await;
    let (table, card) = harbour.challenge(&[TEXT]).await.begin().await;
    let (mover, other) = table.players_on(&card);
    for _ in 0..5 {
        mover.click(&card, "My fleet").await;
    }
    table.give_up(&other).await;
    harbour.settle().await;

    let seen = mover.sees(&harbour.channel);
    let boards: Vec<_> = seen.iter().filter(|message| message.ephemeral).collect();
    assert_eq!(boards.len(), 1);
    assert_says(&boards[0].content, "wins!");
}

#[tokio::test]
async fn after_an_erasure_the_dm_boards_say_that_their_games_are_over() {
    let harbour = Harbour::open().await;
    let Harbour { ana, channel, .. } = &harbour;
    harbour.challenge(&[TEXT]).await.begin().await;
    Table::challenge(channel, &harbour.bo, ana, &[TEXT]).await.accept().await;
    ana.slash(&ana.dms(), "solo", &[TEXT]).await;
    harbour.settle().await;
    ana.click(ana.slash(channel, "privacy delete", &[]).await.message(), "Delete").await;
    harbour.settle().await;

    let boards = public(ana, &ana.dms());
    assert!(
        with_buttons(&boards).is_empty() && boards.iter().all(|it| !it.content.contains("<t:"))
    );
    assert_eq!(boards.len(), 3);
    for phrase in ["wins!", "called off", "is over"] {
        assert!(boards.iter().any(|board| board.content.contains(phrase)), "no {phrase}");
    }
}

#[tokio::test]
async fn a_new_style_or_language_redraws_open_boards_at_once() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    let (_, card) = harbour.challenge(&[]).await.begin().await;
    ana.click(&card, "My fleet").await;
    ana.slash(&ana.dms(), "solo", &[]).await;
    let boards = async || {
        harbour.settle().await;
        let ephemeral = ana.sees(channel).into_iter().filter(|it| it.ephemeral);
        let mut boards = public(ana, &ana.dms());
        boards.extend(ephemeral.filter(|it| it.content.contains('⚓')));
        assert_eq!(boards.len(), 3);
        boards
    };

    ana.slash(channel, "preferences", &[TEXT]).await;
    assert!(
        boards().await.iter().all(|it| it.attachments.is_empty() && it.content.contains("```"))
    );
    ana.slash(channel, "preferences", &[("language", "de"), ("style", "auto")]).await;
    assert!(
        boards().await.iter().all(|it| it.content.contains("Kreuzer") && it.attachments.len() == 1)
    );
    assert_says(&public(bo, &bo.dms())[0].content, "Cruiser");
}

#[tokio::test]
async fn a_challengers_style_is_for_their_own_boards_only() {
    let harbour = Harbour::open().await;
    harbour.ana.slash(&harbour.channel, "preferences", &[TEXT]).await;
    let (_, card) = harbour.challenge(&[]).await.begin().await;
    let seen = [card, only_dm(&harbour, &harbour.ana).await, only_dm(&harbour, &harbour.bo).await];
    assert_eq!(seen.map(|message| message.attachments.len()), [1, 0, 1]);
}
