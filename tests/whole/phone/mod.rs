//! Playing with one thumb: nothing happens by a slip, in the wrong game, or without saying why.

mod banks;
mod endings;
mod keypad;
mod placing;
mod questions;

use std::time::Duration;

use fake_discord::{Answer, Message, User};

use crate::harness::{Harbour, Table, Way};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const TEXT: (&str, &str) = ("style", "text");

/// Fires one turn if need be, so that it is this player's. Returns the card then.
async fn turn_of(table: &Table, player: &User) -> Message {
    let card = table.card(|card| card.can_press("A")).await;
    if table.players_on(&card).0 == *player {
        card
    } else {
        table.fire(&card, &["A1"], Way::Card).await
    }
}

/// Taps as if the message's button had this id, as one from the first release would.
async fn tap_id(harbour: &Harbour, player: &User, message: &Message, id: String) -> Answer {
    harbour.discord.alter_next_interaction(|event| event["data"]["custom_id"] = id.into());
    let any = message.buttons().into_iter().find(|button| !button.disabled).unwrap();
    player.click(message, any.name()).await
}
