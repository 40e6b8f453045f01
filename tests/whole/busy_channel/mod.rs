//! What a game leaves in its channel and in DMs, and whom it notifies.

mod cards;
mod late_calls;
mod next_game;
mod notifying;
mod one_board;
mod threads;

use std::time::Duration;

use fake_discord::{Channel, Message, User};

use crate::harness::{Harbour, Table};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const TEXT: (&str, &str) = ("style", "text");

/// A game after its first shot, whose players are notified in the channel, and its card.
async fn begin(harbour: &Harbour, options: &[(&str, &str)]) -> (Table, Message) {
    harbour.prefer_pings().await;
    harbour.challenge(options).await.begin().await
}

/// What everyone in a channel sees.
fn public(reader: &User, channel: &Channel) -> Vec<Message> {
    reader.sees(channel).into_iter().filter(|message| !message.ephemeral).collect()
}

fn with_buttons(messages: &[Message]) -> Vec<&Message> {
    messages.iter().filter(|message| !message.rows.is_empty()).collect()
}

/// The cell of every shot that these messages tell of, in reading order.
fn cells_told(messages: &[Message]) -> Vec<String> {
    let words = messages.iter().flat_map(|message| message.content.split([' ', '\n', '*']));
    let is_cell = |word: &&str| word.len() > 1 && word.get(1..).is_some_and(is_number);
    words.filter_map(|word| word.strip_suffix(':')).filter(is_cell).map(str::to_owned).collect()
}

fn is_number(text: &str) -> bool {
    text.parse::<u8>().is_ok()
}

/// The cells of a classic game that the host wins with the last shot of `rounds` rounds.
async fn long_game(table: &Table, rounds: usize) -> [Vec<String>; 2] {
    let water = |ships: &[String]| {
        let board = ('A'..='J').flat_map(|row| (1..=10).map(move |n| format!("{row}{n}")));
        board.filter(|cell| !ships.contains(cell)).collect::<Vec<_>>()
    };
    let (own, target) = (table.ships(&table.host).await, table.ships(&table.guest).await);
    [[&water(&target)[..rounds - target.len()], &target].concat(), water(&own)]
}
