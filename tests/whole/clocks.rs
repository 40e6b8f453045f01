//! Time passing, on a clock that the tests move.

use std::time::Duration;

use fake_discord::{Message, User};

use crate::harness::{Harbour, Table, Way, assert_refused, assert_says};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// A battle after its first shot, its card, and the player to move.
async fn after_one_shot(harbour: &Harbour, options: &[(&str, &str)]) -> (Table, Message, User) {
    harbour.prefer_pings().await;
    let table = harbour.battle(options).await;
    let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Card).await;
    let (to_move, _) = table.players_on(&card);
    (table, card, to_move)
}

/// The card that replaces `old`, once `old` has been deleted.
async fn reposted(table: &Table, old: &Message) -> Message {
    table
        .host
        .wait_until(&table.channel, |all| all.iter().all(|message| message.id != old.id))
        .await;
    table.card(|_| true).await
}

#[tokio::test]
async fn running_out_of_time_loses_the_game_and_both_are_told() {
    let harbour = Harbour::open().await;
    let (table, card, late) = after_one_shot(&harbour, &[("clock", "5 min")]).await;
    harbour.skip(5 * MINUTE);

    let last = table.card(|card| card.has_button("Rematch")).await;
    let winner = table.players_on(&card).1;
    assert_says(
        &last.content,
        &format!("{} wins! {} ran out of time", winner.mention(), late.mention()),
    );
    assert_eq!(last.pings.len(), 2);
    assert_says(
        late.slash(&harbour.channel, "leaderboard", &[]).await.text(),
        &format!("{} · 1338?", late.name()),
    );
}

#[tokio::test]
async fn every_move_gets_the_whole_clock() {
    let harbour = Harbour::open().await;
    let (table, mut card, _) = after_one_shot(&harbour, &[("clock", "5 min")]).await;
    for cell in ["B1", "B2", "B3"] {
        harbour.skip(3 * MINUTE);
        card = table.fire(&harbour.leave(&table).await, &[cell], Way::Card).await;
    }
    assert_says(&card.content, "B3: ");
    assert_says(&card.content, "to fire");
}

#[tokio::test]
async fn a_shot_that_races_its_deadline_has_exactly_one_outcome() {
    let harbour = Harbour::open().await;
    const LAST_ROUND: u32 = 11;
    let mut outcomes = [0; 2];
    for round in 0..=LAST_ROUND {
        let [one, other] =
            ["One", "Other"].map(|name| harbour.server.member(&format!("{name}{round}")));
        let table = Table::challenge(&harbour.channel, &one, &other, &[("clock", "1 min")])
            .await
            .accept()
            .await
            .ready()
            .await;
        let card = table.fire(&table.card_for_turn(0).await, &["A1"], Way::Typed).await;
        let (shooter, _) = table.players_on(&card);

        // The deadline passes before the shot, after it, or somewhere on its way.
        harbour.skip(MINUTE / 2);
        let shot = shooter.slash(&harbour.channel, "fire", &[("at", "J10")]);
        let deadline = async {
            if round > 0 {
                tokio::time::sleep(Duration::from_micros(100) * 2u32.pow(round)).await;
            }
            if round == LAST_ROUND {
                table.card_for_turn(2).await;
            }
            harbour.skip(MINUTE / 2);
        };
        let fired = !tokio::join!(deadline, shot).1.is_private();

        let after = table.card_for_turn(2).await.content;
        assert_eq!(
            (after.contains("J10: "), after.contains("ran out of time")),
            (fired, !fired),
            "{after}"
        );
        outcomes[usize::from(fired)] += 1;
    }
    assert!(outcomes[0] > 0, "the deadline never won");
    assert!(outcomes[1] > 0, "the shot never won");
}

#[tokio::test]
async fn placing_gets_five_minutes_and_running_out_of_them_counts_for_nobody() {
    let harbour = Harbour::open().await;
    let table = harbour.placing(&[("clock", "10s")]).await;
    harbour.skip(4 * MINUTE);
    let board = table.board(&harbour.ana, |board| board.has_button("Ready")).await;
    assert_says(harbour.ana.click(&board, "Ready").await.text(), "You are ready");

    harbour.skip(MINUTE);
    let last = table.card(|card| card.has_button("Rematch")).await;
    assert_says(
        &last.content,
        "called off, and counts for nobody. Bo ran out of time while placing",
    );
    assert_says(harbour.ana.slash(&harbour.channel, "leaderboard", &[]).await.text(), "Nobody");
}

#[tokio::test]
async fn an_unanswered_challenge_lapses_after_a_day() {
    let harbour = Harbour::open().await;
    let card = harbour.challenge(&[]).await.first_card;
    harbour.skip(24 * HOUR);
    let lapsed =
        harbour.bo.wait_for(&harbour.channel, |message| message.content.contains("lapsed")).await;
    assert!(lapsed.id == card.id && lapsed.rows.is_empty());
    assert_refused(&harbour.bo.click(&card, "Accept").await, "no longer open");
}

#[tokio::test]
async fn a_long_clock_earns_one_more_ping_with_a_fifth_of_it_left() {
    let harbour = Harbour::open().await;
    let (table, _, to_move) = after_one_shot(&harbour, &[("clock", "1h")]).await;
    let card = harbour.leave(&table).await;
    harbour.skip(47 * MINUTE);
    let reminder = reposted(&table, &card).await;
    assert_eq!((&reminder.pings, &reminder.content), (&vec![to_move.id()], &card.content));
}

#[tokio::test]
async fn a_quiet_game_edits_one_card_and_pings_only_a_player_who_has_not_moved() {
    for (clock, patience) in [("1 day", MINUTE), ("40s", 20 * SECOND)] {
        let harbour = Harbour::open().await;
        let (table, card, _) =
            after_one_shot(&harbour, &[("shots", "quiet"), ("clock", clock)]).await;
        let card = table.fire(&card, &["B2"], Way::Dm).await;
        assert_eq!((card.id, harbour.ana.sees(&harbour.channel).len()), (table.first_card.id, 1));
        assert!(card.content.contains("A1: ") && card.content.contains("B2: "));

        harbour.skip(patience);
        assert_eq!(reposted(&table, &card).await.pings, [table.players_on(&card).0.id()]);
    }
}

#[tokio::test]
async fn a_game_is_called_off_only_when_the_opponent_agrees() {
    let harbour = Harbour::open().await;
    let (table, card, asked) = after_one_shot(&harbour, &[]).await;
    let asker = table.players_on(&card).1;
    let offer = async || {
        let question = asker.slash(&harbour.channel, "resign", &[]).await;
        assert_says(asker.click(question.message(), "Call off").await.text(), "You offered");
    };

    harbour.leave(&table).await;
    offer().await;
    let offered = table.card(|card| card.has_button("Call off")).await;
    assert_eq!(offered.pings, [asked.id()]);
    assert_refused(&asker.click(&offered, "Call off").await, "for your opponent to agree");
    assert!(!table.fire(&offered, &["B2"], Way::Card).await.has_button("Call off"));
    assert_refused(&asked.click(&offered, "Call off").await, "no longer stands");

    offer().await;
    asked.click(&table.board(&asked, |board| board.has_button("Call off")).await, "Call off").await;
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "called off");
    assert_says(asker.slash(&harbour.channel, "leaderboard", &[]).await.text(), "Nobody");
}
