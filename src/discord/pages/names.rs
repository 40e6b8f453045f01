//! What a player or a game is called on a page.

use super::escaping;
use super::markup::mention;
use crate::game::Side;
use crate::model::{Level, Name, PlayerId, PublicGame};
use crate::phrases::{Language, say};
use crate::render;

/// A game's name, for where it stands alone.
pub fn game_name(language: Language, game: &PublicGame) -> String {
    say!(language, "game-name", name = game.id.name().to_string())
}

/// A player's name, escaped for markdown.
pub fn name(language: Language, game: &PublicGame, side: Side) -> String {
    escaping::escape(&bare_name(language, game, side))
}

/// A player's name, for where Discord reads no markdown.
pub fn bare_name(language: Language, game: &PublicGame, side: Side) -> String {
    match game.computer.filter(|_| game.is_computer(side)) {
        Some(level) => level_name(language, level),
        None => {
            or_unnamed(language, game.names[side].as_ref().map(|it| escaping::bare(&it.display)))
        }
    }
}

pub fn level_name(language: Language, level: Level) -> String {
    let phrase = match level {
        Level::Cadet => "level-cadet",
        Level::Captain => "level-captain",
        Level::Admiral => "level-admiral",
    };
    say!(language, phrase)
}

pub fn mention_or_unnamed(language: Language, player: PlayerId) -> String {
    or_unnamed(language, (!player.is_erased()).then(|| mention(player)))
}

pub fn name_or_unnamed(language: Language, name: Option<&str>) -> String {
    or_unnamed(language, name.map(escaping::escape))
}

fn or_unnamed(language: Language, name: Option<String>) -> String {
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| say!(language, "unnamed"))
}

/// Someone's name, or their username if the font cannot draw it.
pub fn drawable_name(name: &Name) -> String {
    escaping::bare(if render::can_draw(&name.display) { &name.display } else { &name.username })
}
