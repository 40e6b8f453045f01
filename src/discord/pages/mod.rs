//! What messages say and show. Each page is a pure function of views, a language and a style.

mod board;
mod card;
mod channel_check;
mod components;
mod escaping;
mod export;
mod games;
mod history;
mod keypad;
mod leaderboard;
mod narration;
mod page;
mod prompts;
mod refusal;
mod replay;
mod review;
mod seas;
mod settings;
mod stats;
mod suggestions;
mod terms;
#[cfg(test)]
mod tests;
mod tournament;

pub use board::{board, board_as_card};
pub use card::{card, closed_dms, players_to_ping, shrunk};
pub use channel_check::{test_embed, test_message, test_picture};
pub use escaping::bare;
pub use export::Export;
pub use games::{game_id, game_label, games, games_called, label_matches, typed_in, which_game};
pub use history::{GAMES_A_PAGE, history};
pub use keypad::{gathers, keypad};
pub use leaderboard::{leaderboard, places, season_ended};
pub use narration::last_turn;
pub use page::{Page, Secret};
pub use prompts::{
    confirm_tournament_action, delete_data, end_season, fleet_form, resign, resigned, salvo_form,
};
pub use refusal::refusal;
pub use replay::replay;
pub use review::review;
pub use seas::is_big;
pub use settings::{channels, defaults, preferences, server_language, settings};
pub use stats::stats;
pub use suggestions::salvos;
pub use tournament::{thread_name, tournament};

use super::control::{Aim, Focus};
use crate::game::Side;
use crate::model::{Game, Level, PlayerId, Slot, Style, Timestamp};
use crate::phrases::{Language, say};

/// A game, and how one surface shows it.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub language: Language,
    pub style: Style,
    pub focus: &'a Focus,
}

impl<'a> Scene<'a> {
    /// What is private follows its player's preferences, and the card the server's language.
    pub fn of(game: &'a Game, slot: Slot, may_attach: bool, focus: &'a Focus) -> Self {
        let reader = match slot {
            Slot::Board(side, _) => Some(side),
            Slot::Card => game.is_in_dms().then_some(Side::Host),
        };
        let preferences = reader.map(|side| &game.preferences[side]);
        let language = Language::first_of([
            preferences.and_then(|preferences| preferences.language.as_deref()),
            reader.and_then(|side| game.record.locales[side].as_deref()),
            game.language.as_deref(),
            game.record.server_locale.as_deref(),
        ]);
        // A card in DMs has had the player's style since it was made, unless they asked for another.
        let preferred =
            preferences.filter(|_| slot != Slot::Card).and_then(|preferences| preferences.style);
        let style =
            if may_attach { preferred.unwrap_or(game.record.terms.style) } else { Style::Text };
        Self { game, language, style, focus }
    }

    fn name(&self, side: Side) -> String {
        name(self.language, self.game, side)
    }

    fn mention(&self, side: Side) -> String {
        match self.game.player(side) {
            Some(bot) if self.game.is_computer(side) => {
                format!("{} {}", self.name(side), mention(bot))
            }
            Some(player) => mention(player),
            None => self.name(side),
        }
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
fn name(language: Language, game: &Game, side: Side) -> String {
    escaping::escape(&bare_name(language, game, side))
}

/// A player's name, for where Discord reads no markdown.
fn bare_name(language: Language, game: &Game, side: Side) -> String {
    match game.record.computer.filter(|_| game.is_computer(side)) {
        Some(Level::Cadet) => say!(language, "level-cadet"),
        Some(Level::Captain) => say!(language, "level-captain"),
        Some(Level::Admiral) => say!(language, "level-admiral"),
        None => (game.names[side].as_ref().map(|name| escaping::bare(&name.display)))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| say!(language, "unnamed")),
    }
}

fn name_or_unnamed(language: Language, name: Option<&str>) -> String {
    name.map(escaping::escape)
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| say!(language, "unnamed"))
}

pub fn mention(player: PlayerId) -> String {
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
