//! Nothing but proof ends a game: not a dead link, a wrong token, a second copy or a wrong clock.

mod application;
mod copies;
mod links;
mod servers;
mod settings;
mod time;

use std::time::Duration;

use fake_discord::Message;

use crate::harness::{Table, Way, assert_says};

const TEXT: (&str, &str) = ("style", "text");
/// Long enough for the bot to have ended a game, if it was going to.
const A_WHILE: Duration = Duration::from_secs(4);

/// Fires the next shot, which a game that has ended would refuse.
async fn assert_goes_on(table: &Table, card: &Message) {
    let newest = table.card(|newest| newest.id >= card.id).await;
    assert_says(&newest.content, "to fire");
    assert_says(&table.fire(&newest, &["J10"], Way::Typed).await.content, "J10: ");
}

async fn assert_lost_on_time(table: &Table) {
    assert_says(&table.card(|card| card.has_button("Rematch")).await.content, "ran out of time");
}
