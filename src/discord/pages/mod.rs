//! What messages say and show. Each page is a pure function of views, a language and a style.

mod board;
mod buttons;
mod card;
mod chapter;
mod games;
mod keypad;
mod leaderboard;
mod pictures;
mod plain;
mod prompts;
mod refusal;
mod replay;
mod review;
mod story;
mod terms;
#[cfg(test)]
mod tests;

pub use board::{board, board_as_card};
pub use card::{card, closed_dms, shrunk, summoned};
pub use chapter::Chapter;
pub use games::{finished_label, game_id, game_label, games, typed_in, which_game};
pub use keypad::{gathers, keypad, salvos};
pub use leaderboard::{leaderboard, places};
pub use prompts::{fleet_form, resign, resigned, salvo_form};
pub use refusal::refusal;
pub use replay::replay;
pub use review::review;
pub use story::last_turn;

use super::control::{Aim, Focus};
use super::phrases::{Voice, say};
use crate::game::Side;
use crate::model::{Level, Match, PlayerId, Style, Timestamp};

/// A match, and how one surface shows it.
pub struct Scene<'a> {
    pub game: &'a Match,
    pub voice: Voice,
    pub style: Style,
    pub focus: &'a Focus,
}

impl Scene<'_> {
    fn name(&self, side: Side) -> String {
        name(self.voice, self.game, side)
    }

    fn mention(&self, side: Side) -> String {
        self.game.player(side).map_or_else(|| self.name(side), mention)
    }

    /// The aim for the present turn. One that was made for an earlier turn is none.
    fn aim(&self) -> Aim {
        match self.focus {
            Focus::Aim(aim) if aim.turn == self.game.turn() => aim.clone(),
            _ => Aim { turn: self.game.turn(), ..Aim::default() },
        }
    }
}

/// A player's name, escaped for markdown.
fn name(voice: Voice, game: &Match, side: Side) -> String {
    plain::escape(&bare_name(voice, game, side))
}

/// A player's name, for where Discord reads no markdown.
fn bare_name(voice: Voice, game: &Match, side: Side) -> String {
    match game.record.computer.filter(|_| game.is_computer(side)) {
        Some(Level::Cadet) => say!(voice, "level-cadet"),
        Some(Level::Captain) => say!(voice, "level-captain"),
        Some(Level::Admiral) => say!(voice, "level-admiral"),
        None => (game.names[side].as_ref().map(|name| plain::bare(&name.display)))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| say!(voice, "unnamed")),
    }
}

fn name_or_unnamed(voice: Voice, name: Option<&str>) -> String {
    name.map(plain::escape)
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| say!(voice, "unnamed"))
}

fn mention(player: PlayerId) -> String {
    format!("<@{}>", player.0)
}

/// Discord shows it as "in 5 minutes", in each reader's own language.
fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.seconds())
}

/// Discord's small grey text.
fn small(line: impl std::fmt::Display) -> String {
    format!("-# {line}")
}
