//! What a message tells someone who reads it.

use fake_discord::{Button, Message, User};

/// One shot and its answer. A side is 0 for the host and 1 for the guest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shot {
    pub side: usize,
    pub cell: String,
    /// `miss`, `hit` or `sunk`.
    pub answer: String,
}

/// The shots after each name, as in `**Ana** 💧 B7: miss 💥 **B8: hit, Cruiser**`, on one line or several.
pub fn shots(message: &Message, names: &[String; 2]) -> Vec<Shot> {
    let apart = |text: String, sign| {
        text.replace(&format!(" {sign}"), &format!("  {sign}"))
            .replace(&format!("\n{sign}"), &format!("  {sign}"))
    };
    let content = ["💧", "💥", "☠"].into_iter().fold(message.content.clone(), apart);
    let mut shots = Vec::new();
    for (side, name) in names.iter().enumerate() {
        let prefix = format!("**{name}** ");
        let lines = content.lines().filter_map(|line| line.strip_prefix(&prefix));
        for entry in lines.flat_map(|line| line.split("  ")) {
            let entry = entry.trim().replace("**", "");
            if let [_, cell, answer, ..] = entry.split([' ', ',']).collect::<Vec<_>>()[..]
                && let Some(cell) = cell.strip_suffix(':')
            {
                shots.push(Shot { side, cell: cell.into(), answer: answer.into() });
            }
        }
    }
    shots
}

/// Who is said to have won: by a mention on a card, and by name on a board.
pub fn winner(message: &Message, players: &[User; 2]) -> Option<usize> {
    let named = message.content.split_once("🏆 ")?.1.split_once(" wins!")?.0;
    players.iter().position(|player| named == player.mention() || named == player.name())
}

pub fn is_final(message: &Message) -> bool {
    message.content.contains(" wins!") || message.content.contains("is called off")
}

/// The game that a message's buttons belong to.
pub fn game(message: &Message) -> Option<String> {
    let game =
        |button: &Button| Some(button.custom_id.strip_prefix("g:")?.split(':').next()?.to_owned());
    message.buttons().iter().find_map(game)
}

/// The turn that a message's keys were drawn for.
pub fn turn(message: &Message) -> Option<usize> {
    let buttons = message.buttons();
    buttons.iter().find_map(|key| order(key, "row")).map(|it| it.0)
}

/// The turn that a key of this kind is for, and what follows it in the key's id.
pub fn order(key: &Button, kind: &str) -> Option<(usize, Vec<String>)> {
    let skipped = if key.custom_id.contains(":short:") { 4 } else { 2 };
    let mut parts = key.custom_id.split(':').skip(skipped);
    parts.next().filter(|&found| found == kind)?;
    Some((parts.next()?.parse().ok()?, parts.map(str::to_owned).collect()))
}

/// From `Pick 3 cells` or `(1 of 3)`.
pub fn shots_due(message: &Message) -> usize {
    let number = |lead| message.content.rsplit_once(lead)?.1.split([' ', ')']).next()?.parse().ok();
    number("Pick ").or_else(|| number(" of ")).unwrap_or(1)
}

pub fn cell(row: u8, column: u8) -> String {
    format!("{}{}", char::from(b'A' + row), column + 1)
}

/// The row and the column, each from 0.
pub fn position(cell: &str) -> (u8, u8) {
    (cell.as_bytes()[0] - b'A', cell[1..].parse::<u8>().unwrap() - 1)
}
