//! The games in the database, replayed without any of the bot's code.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use sqlx::any::AnyRow;
use sqlx::{Executor, Row};

use crate::harness::Database;
use crate::reliability::reading::{self, Shot};

#[derive(Default)]
pub struct Stored {
    pub id: i64,
    pub channel: u64,
    pub open: bool,
    /// Each side's ships, as their cells.
    pub fleets: [Vec<Vec<String>>; 2],
    pub turns: Vec<Vec<Shot>>,
    pub resigned: Option<usize>,
    pub winner: Option<usize>,
    pub called_off: bool,
    pub short_clock: bool,
    /// Since 1970.
    pub timed_out_at: Option<Duration>,
}

pub async fn rows(database: &Database, query: &'static str) -> Vec<AnyRow> {
    database.connect().await.fetch_all(query).await.unwrap()
}

pub async fn games(database: &Database) -> Vec<Stored> {
    rows(database, "SELECT * FROM games").await.iter().map(replay).collect()
}

/// For each message that the bot has yet to write: its game's channel, and whether the write is put
/// off though no call is out or has failed, as it is after Discord has forbidden one.
pub async fn pending(database: &Database) -> Vec<(u64, bool)> {
    let query = "SELECT channel, notes, surfaces.due_at FROM surfaces JOIN games ON id = subject
                 WHERE surfaces.due_at IS NOT NULL";
    let soon = SystemTime::UNIX_EPOCH.elapsed().unwrap() + Duration::from_secs(1);
    let read = |row: &AnyRow| {
        let notes: Value = serde_json::from_str(&row.get::<String, _>("notes")).unwrap();
        let idle = notes["tickets"][0].is_null() && notes["failures"] == 0;
        let later = row.get::<i64, _>("due_at") > soon.as_millis() as i64;
        (row.get::<i64, _>("channel") as u64, idle && later)
    };
    rows(database, query).await.iter().map(read).collect()
}

fn replay(row: &AnyRow) -> Stored {
    let record: Value = serde_json::from_str(&row.get::<String, _>("record")).unwrap();
    let mut game = Stored {
        id: row.get("id"),
        channel: row.get::<i64, _>("channel") as u64,
        open: row.get::<i64, _>("open") == 1,
        short_clock: record["terms"]["clock"].as_u64().unwrap() < 60,
        ..Stored::default()
    };
    let side = |name: &Value| usize::from(name == "guest");
    let list = |list: &Value| serde_json::from_value::<Vec<String>>(list.clone()).unwrap();
    let mut fired = [BTreeSet::new(), BTreeSet::new()];
    for action in record["game"]["log"].as_array().unwrap() {
        if let Some(ready) = action.get("ready") {
            game.fleets[side(&ready[0])] = list(&ready[1]).iter().map(|it| cells(it)).collect();
        } else if let Some(fire) = action.get("fire") {
            let side = side(&fire[0]);
            let (fleet, fired) = (&game.fleets[1 - side], &mut fired[side]);
            let shots = list(&fire[1]).into_iter().map(|cell| {
                fired.insert(cell.clone());
                let answer = match fleet.iter().find(|ship| ship.contains(&cell)) {
                    None => "miss",
                    Some(ship) if ship.iter().all(|cell| fired.contains(cell)) => "sunk",
                    Some(_) => "hit",
                };
                Shot { side, cell, answer: answer.into() }
            });
            game.turns.push(shots.collect());
            game.winner = fleet.iter().flatten().all(|cell| fired.contains(cell)).then_some(side);
        } else if let Some(loser) = action.get("resign") {
            game.resigned = Some(side(loser));
            game.winner = (!game.turns.is_empty()).then_some(1 - side(loser));
        } else if action == "call_off" {
            game.called_off = true;
        } else if let Some(loser) = action.get("time_out") {
            game.timed_out_at = record["ended_at"].as_u64().map(Duration::from_millis);
            game.winner = (!game.turns.is_empty()).then_some(1 - side(loser));
        }
    }
    game
}

fn cells(berth: &str) -> Vec<String> {
    let (first, last) = berth.split_once('-').unwrap_or((berth, berth));
    let ((top, left), (bottom, right)) = (reading::position(first), reading::position(last));
    (top..=bottom).flat_map(|row| (left..=right).map(move |n| reading::cell(row, n))).collect()
}
