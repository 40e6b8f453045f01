//! A game together with the language and style that one message shows it in.

use serenity::all::{CreateActionRow, CreateButton};

use super::keypad::Keypad;
use super::markup::mention;
use super::names::{bare_name, drawable_name, name};
use super::{Page, components, escaping, seas};
use crate::discord::control::{Aim, Control, Focus, GameAction};
use crate::game::{Firing, Side};
use crate::model::{PublicGame, Slot, Style};
use crate::phrases::{Language, say};
use crate::render::Panel;

const NAME_IN_TITLE: usize = 14;

pub struct Scene<'a> {
    pub game: &'a PublicGame<'a>,
    pub language: Language,
    pub style: Style,
    pub focus: &'a Focus,
}

impl<'a> Scene<'a> {
    /// What is private follows its player's preferences, and the card the server's language.
    pub fn of(game: &'a PublicGame<'a>, slot: Slot, may_attach: bool, focus: &'a Focus) -> Self {
        let reader = match slot {
            Slot::Board(side, _) => Some(side),
            Slot::Card | Slot::ThreadLink => game.is_in_dms.then_some(Side::Host),
        };
        let preferences = reader.map(|side| &game.preferences[side]);
        let language = Language::first_of([
            preferences.and_then(|preferences| preferences.language.as_deref()),
            reader.and_then(|side| game.locales[side].as_deref()),
            game.server_languages[0],
            game.server_languages[1],
        ]);
        // A game in DMs takes its own style from the player's, unless they asked for another.
        let preferred =
            preferences.filter(|_| slot != Slot::Card).and_then(|preferences| preferences.style);
        let style = if may_attach { preferred.unwrap_or(game.terms.style) } else { Style::Text };
        Self { game, language, style, focus }
    }

    pub fn name(&self, side: Side) -> String {
        name(self.language, self.game, side)
    }

    /// The host's name and the guest's.
    pub fn names(&self) -> [String; 2] {
        Side::BOTH.map(|side| self.name(side))
    }

    pub fn button(&self, action: GameAction, phrase: &str) -> CreateButton {
        components::game_button(self.game.id, action, say!(self.language, phrase))
    }

    pub fn mention(&self, side: Side) -> String {
        match self.game.players[side] {
            Some(bot) if self.game.is_computer(side) => {
                format!("{} {}", self.name(side), mention(bot))
            }
            Some(player) => mention(player),
            None => self.name(side),
        }
    }

    /// The aim for the present turn. One that was made for an earlier turn is none.
    pub fn aim(&self) -> Aim {
        match self.focus {
            Focus::Aim(aim) if aim.turn == self.game.turn => aim.clone(),
            _ => Aim { turn: self.game.turn, ..Aim::default() },
        }
    }

    /// A player's name for a picture, whose font lacks some scripts.
    pub fn drawable_name(&self, side: Side) -> String {
        match &self.game.names[side] {
            Some(name) if self.style != Style::Text => drawable_name(name),
            _ => bare_name(self.language, self.game, side),
        }
    }

    pub fn sea_title(&self, owner: Side) -> String {
        let name = escaping::cut(&self.drawable_name(owner), NAME_IN_TITLE);
        say!(self.language, "sea-title", name)
    }

    pub fn with_seas(&self, lines: Vec<String>, panels: &[Panel]) -> Page {
        seas::show(Page::lines(lines), panels, self.language, self.style, self.game.turn)
    }

    /// The keypad for `shooter`'s turn, with `extras` in its last row.
    pub fn keypad(&self, shooter: Side, extras: Vec<CreateButton>) -> Vec<CreateActionRow> {
        let (view, id) = (self.game.view, self.game.id);
        let keypad = Keypad {
            sea: view.target(shooter),
            aim: self.aim(),
            salvo: (view.rules().firing() == Firing::Salvo).then(|| view.shots_due(shooter)),
            language: self.language,
            control: &|key| Control::Game(id, GameAction::Key(key)),
        };
        if self.game.is_computer(shooter) { components::rows(extras) } else { keypad.rows(extras) }
    }
}
