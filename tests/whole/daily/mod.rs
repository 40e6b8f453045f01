//! The daily puzzle.

#[cfg(unix)]
mod printing;
mod records;
mod solving;
mod together;

use fake_discord::{Channel, Message, User};
use serde_json::json;

use crate::harness::Harbour;

/// Two fleets with the same counts: their patrol boats lie at `A4 C6`, or at `A6 C4`.
const BOATS: [[&str; 2]; 2] = [["A4", "C6"], ["A6", "C4"]];
/// The shots that solve the first of them, in which `F2` is given.
const SHOTS: [&str; 6] = ["F1", "F3", "A1", "B1", "A4", "C6"];
const MISS: &str = "A6";

impl Harbour {
    /// Moves on to a new day, whose puzzle is the first of the [`BOATS`].
    pub async fn next_puzzle(&self) {
        self.plant(BOATS[0]).await;
        self.next_midnight();
    }

    /// Stores tomorrow's puzzle.
    async fn plant(&self, [one, other]: [&str; 2]) {
        let rules = json!({
            "size": 6, "fleet": [3, 2, 1, 1], "hits": "plain", "touching": false, "firing": "again",
        });
        let puzzle = json!({ "rules": rules, "fleet": ["F1-F3", "A1-B1", one, other], "given": ["F2", "C1"] });
        let insert = sqlx::query("INSERT INTO puzzles (day, puzzle) VALUES ($1, $2)");
        let insert = insert.bind(self.now() / 86_400_000 + 1).bind(puzzle.to_string());
        insert.execute(&mut self.database.connect().await).await.unwrap();
    }
}

async fn open(solver: &User, channel: &Channel) -> Message {
    let answer = solver.slash(channel, "daily", &[]).await;
    assert!(answer.is_private());
    answer.message().clone()
}

async fn fire(solver: &User, page: &Message, cells: &[&str]) -> Message {
    let mut page = page.clone();
    for label in cells.iter().flat_map(|&cell| [&cell[..1], cell]) {
        page = solver.click(&page, label).await.message().clone();
    }
    page
}

/// Solves the planted puzzle, with one miss or none.
async fn solve(solver: &User, channel: &Channel, with_a_miss: bool) -> Message {
    let shots = [&[MISS][..with_a_miss.into()], &SHOTS].concat();
    fire(solver, &open(solver, channel).await, &shots).await
}

fn alt_text(page: &Message) -> &str {
    page.attachments[0].description.as_deref().unwrap()
}
