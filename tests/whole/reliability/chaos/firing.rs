//! Taking a turn: on the card, on a board, or by `/fire`.

use fake_discord::Message;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::players::{Players, Sight, is_board};
use crate::reliability::reading;

/// A turn that someone sent, whether or not it was answered.
#[derive(Debug)]
pub struct Order {
    pub side: usize,
    /// A button is for one turn, and `/fire` for whichever it is.
    pub turn: Option<usize>,
    pub cells: Vec<String>,
}

impl Players {
    pub(super) async fn take_turn(&mut self, turn: usize, mut screen: Vec<Sight>) {
        self.bout.befall(turn);
        screen.retain(|(side, message)| {
            let called = format!("{} to fire", self.bout.players[*side].mention());
            let gone = message.channel_id == self.bout.channel.id()
                && self.bout.channel.message(message.id).is_none();
            reading::turn(message) == Some(turn)
                && (is_board(message) || message.content.contains(&called))
                && !gone
        });
        let Some((side, keys)) = screen.choose(&mut self.bout.rng).cloned() else { return };
        let (targets, due) = (self.targets(side), reading::shots_due(&keys));
        if turn >= self.bout.resign_at || targets.len() < due {
            self.resign(side).await;
        } else if self.bout.rng.random_bool(0.3) {
            let cells = targets[..due].to_vec();
            let at = cells.join(" ");
            self.orders.push(Order { side, turn: None, cells });
            self.command(side, "fire", &[("at", &at)]).await;
        } else {
            self.tap_out(side, keys, &targets).await;
        }
    }

    /// The cells that they have not seen fired at, those beside a hit first. A shot that was seen
    /// is never fired again, so if the bot loses one, it stays lost for the audit to find.
    fn targets(&mut self, side: usize) -> Vec<String> {
        let size = self.bout.size;
        let own = || self.shots.iter().filter(|shot| shot.side == side);
        let board = (0..size).flat_map(|row| (0..size).map(move |n| reading::cell(row, n)));
        let mut cells: Vec<_> = board.filter(|cell| own().all(|it| it.cell != *cell)).collect();
        cells.shuffle(&mut self.bout.rng);
        // Or they would insist for ever on a cell whose shot they missed seeing.
        if self.bout.rng.random_bool(0.1) {
            return cells;
        }
        cells.sort_by_cached_key(|cell| {
            let (row, column) = reading::position(cell);
            let mut hits =
                own().filter(|it| it.answer == "hit").map(|it| reading::position(&it.cell));
            !hits.any(|hit| hit.0.abs_diff(row) + hit.1.abs_diff(column) == 1)
        });
        cells
    }

    /// Taps from wherever the keypad was left, until a tap fires or goes unanswered.
    async fn tap_out(&mut self, side: usize, mut keys: Message, targets: &[String]) -> Option<()> {
        let turn = reading::turn(&keys);
        for _ in 0..2 * reading::shots_due(&keys) + 2 {
            let label = next_key(&keys, targets)?;
            let fires = reading::order(&keys.button(&label)?, "fire");
            if let Some((turn, cells)) = fires.clone() {
                self.orders.push(Order { side, turn: Some(turn), cells });
            }
            keys = self.tap(side, &keys, &label).await?;
            if fires.is_some() || reading::turn(&keys) != turn {
                break;
            }
        }
        Some(())
    }

    async fn resign(&mut self, side: usize) {
        if let Some(question) = self.command(side, "resign", &[]).await {
            self.resigned[side] = true;
            self.tap(side, &question, "Resign").await;
        }
    }
}

/// A cell that has a button of its own is tapped at once, be it a column's or a shortcut.
fn next_key(keys: &Message, targets: &[String]) -> Option<String> {
    if keys.can_press("Fire") {
        return Some("Fire".into());
    }
    let gathered = keys.button("Fire").and_then(|key| reading::order(&key, "fire"));
    let cell =
        targets.iter().find(|cell| gathered.iter().all(|(_, cells)| !cells.contains(cell)))?;
    [cell, &cell[..1]].into_iter().find(|label| keys.can_press(label)).map(String::from)
}
