//! `/setup export`: a server's results as CSV.

use std::collections::HashMap;

use serenity::all::CreateAttachment;

use super::{Page, escaping};
use crate::league::{Part, Played};
use crate::model::PlayerId;
use crate::phrases::{Language, say};

/// Under the 10 MB that Discord takes.
const MOST_BYTES: usize = 8_000_000;
/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const OF_GAME: [&str; 6] = ["ended_at", "season", "game", "game_id", "rated", "voided"];
/// Once for the winner and once for the loser.
const OF_PLAYER: [&str; 6] = ["", "_id", "_shots", "_hits", "_rating_before", "_rating_after"];

pub struct ResultsFile {
    csv: csv::Writer<Vec<u8>>,
    names: HashMap<PlayerId, String>,
    games: usize,
}

impl ResultsFile {
    pub fn new(names: HashMap<PlayerId, String>) -> Self {
        let mut file =
            Self { csv: csv::Writer::from_writer(BYTE_ORDER_MARK.into()), names, games: 0 };
        let of_players =
            ["winner", "loser"].map(|who| OF_PLAYER.map(|column| format!("{who}{column}")));
        file.write(OF_GAME.map(str::to_owned), of_players);
        file
    }

    pub fn has_room(&self) -> bool {
        self.csv.get_ref().len() < MOST_BYTES
    }

    pub fn add(&mut self, played: &Played) {
        let ended_at = serenity::all::Timestamp::from_unix_timestamp(played.ended_at.seconds());
        let of_game = [
            ended_at.map(|time| time.to_string()).unwrap_or_default(),
            played.season.to_string(),
            played.game.name().to_string(),
            played.game.to_string(),
            played.is_rated().to_string(),
            played.is_voided.to_string(),
        ];
        self.write(of_game, played.parts.map(|part| self.of_player(part)));
        self.games += 1;
    }

    /// Unless it `is_whole`, the oldest games were left out.
    pub fn into_page(self, language: Language, is_whole: bool) -> Page {
        let text = say!(
            language,
            if is_whole { "setup-export" } else { "setup-export-cut" },
            count = self.games
        );
        Page::from(text).file(CreateAttachment::bytes(
            self.csv.into_inner().unwrap_or_default(),
            "battleship-results.csv",
        ))
    }

    /// Someone who has erased their data has only empty cells.
    fn of_player(&self, Part { player, tally, rating, .. }: Part) -> [String; 6] {
        if player.is_erased() {
            return Default::default();
        }
        let name = self.names.get(&player).map(|name| as_text(name)).unwrap_or_default();
        let [before, after] = rating
            .map(|(before, after)| [before, after].map(|it| format!("{it:.1}")))
            .unwrap_or_default();
        [name, player.0.to_string(), tally.shots.to_string(), tally.hits.to_string(), before, after]
    }

    /// Writing rows of one length to memory cannot fail.
    fn write(&mut self, of_game: [String; 6], of_players: [[String; 6]; 2]) {
        self.csv.write_record(of_game.iter().chain(of_players.as_flattened())).ok();
    }
}

/// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first. One that
/// splits lines at `;` would also start a cell after each of those.
fn as_text(name: &str) -> String {
    let guard = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{cell}") } else { cell.to_owned() }
    };
    escaping::bare(name).split(';').map(guard).collect::<Vec<_>>().join(";")
}
