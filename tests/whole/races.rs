//! Fifty presses at once have the effect of one.

use fake_discord::{Answer, Message, User};
use futures_util::future::join_all;

use crate::harness::{Harbour, assert_says};

/// Presses a button fifty times at once, and returns the answers that everyone saw. On a busy
/// machine a refusal can come after a deferral that shows nothing.
async fn stampede(people: &[&User], message: &Message, label: &str) -> Vec<Answer> {
    let presses = people.iter().cycle().take(50).map(|person| person.click(message, label));
    join_all(presses)
        .await
        .into_iter()
        .filter(|answer| !answer.is_private() && !matches!(answer, Answer::Silent))
        .collect()
}

#[tokio::test]
async fn of_fifty_people_one_accepts() {
    let Harbour { ana, server, channel, discord, .. } = &Harbour::open().await;
    let crowd: Vec<_> = (0..50).map(|number| server.member(&format!("Guest{number}"))).collect();
    let card = ana.slash(channel, "challenge", &[]).await;
    assert_eq!(
        stampede(&crowd.iter().collect::<Vec<_>>(), card.message(), "Accept").await.len(),
        1
    );
    ana.wait_for(&ana.dms(), |board| board.has_button("Ready")).await;
    assert!(discord.stats().dms_opened <= 2);
}

#[tokio::test]
async fn fifty_presses_of_a_cell_of_the_last_shot_and_of_rematch_each_count_once() {
    let harbour = Harbour::open().await;
    let Harbour { ana, bo, channel, .. } = &harbour;
    // With another shot after a hit, a repeated press would be on turn.
    let options = [("rules", "quick"), ("extra_shot", "true"), ("style", "text")];
    let table = harbour.battle(&options).await;
    let mut card = table.card_for_turn(0).await;
    let (winner, loser) = table.players_on(&card);
    let cells = table.ships(&loser).await;
    for (turn, cell) in cells.iter().enumerate() {
        if turn == 0 || turn == cells.len() - 1 {
            let columns = winner.click(&card, &cell[..1]).await;
            assert_eq!(stampede(&[&winner], columns.message(), cell).await.len(), 1);
        } else {
            // The bot may still be refusing the other presses, and then answers this in private.
            winner.slash(channel, "fire", &[("at", cell)]).await;
        }
        card = table.card_for_turn(turn + 1).await;
    }
    assert_says(&card.content, &format!("{} · 9 shots · 100%", winner.name()));
    assert_says(ana.slash(channel, "leaderboard", &[]).await.text(), "1662? · 1 W 0 L");

    assert_eq!(stampede(&[ana, bo], &card, "Rematch").await.len(), 1);
    assert_says(ana.slash(channel, "games", &[]).await.text(), "Your open game");
}
