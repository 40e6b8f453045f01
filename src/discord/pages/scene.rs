//! A game together with the language and style that one message shows it in.

use serenity::all::{CreateActionRow, CreateButton};

use super::keypad::{Keypad, Trigger};
use super::markup::mention;
use super::names::{bare_name, drawable_name, name};
use super::{Page, components, escaping, seas};
use crate::discord::control::{Aim, Control, Focus, GameAction};
use crate::game::{Cell, Firing, Side};
use crate::model::{PublicGame, Slot, Style};
use crate::phrases::{Language, say};
use crate::render::Panel;

pub const NAME_IN_TITLE: usize = 14;

pub struct Scene<'a> {
    pub game: &'a PublicGame<'a>,
    pub language: Language,
    pub style: Style,
    pub focus: &'a Focus,
}

impl<'a> Scene<'a> {
    /// What is private follows its player's preferences, and the card the server's language. In a chat,
    /// the card is in its host's.
    pub fn of(game: &'a PublicGame<'a>, slot: Slot, may_attach: bool, focus: &'a Focus) -> Self {
        let preferences = reader(game, slot).map(|side| &game.preferences[side]);
        // A game in DMs takes its own style from the player's, unless they asked for another.
        let preferred =
            preferences.filter(|_| slot != Slot::Card).and_then(|preferences| preferences.style);
        let style = if may_attach { preferred.unwrap_or(game.terms.style) } else { Style::Text };
        Self { game, language: Self::language_of(game, slot), style, focus }
    }

    pub fn language_of(game: &PublicGame, slot: Slot) -> Language {
        let reader = reader(game, slot);
        let host = game.is_outside.then_some(Side::Host);
        Language::first_of([
            reader.and_then(|side| game.preferences[side].language.as_deref()),
            reader.and_then(|side| game.locales[side].as_deref()),
            game.server_languages[0],
            game.server_languages[1],
            host.and_then(|side| game.preferences[side].language.as_deref()),
            host.and_then(|side| game.locales[side].as_deref()),
        ])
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

    /// The computer goes by its level, and not by the bot's name.
    pub fn mention(&self, side: Side) -> String {
        match self.game.players[side] {
            Some(player) if !self.game.is_computer(side) => mention(player),
            _ => format!("**{}**", self.name(side)),
        }
    }

    /// Whose target and keypad are shown while `to_move` is to fire. The computer's turn is over too
    /// soon for anything to be moved for it.
    pub fn shooter_shown(&self, to_move: Side) -> Side {
        if self.game.is_computer(to_move) { to_move.other() } else { to_move }
    }

    pub fn trigger(&self, shooter: Side) -> Trigger {
        match self.game.view.rules().firing() {
            Firing::Salvo => Trigger::Salvo(self.game.view.shots_due(shooter)),
            _ if self.game.preferences[shooter].confirm => Trigger::Confirm,
            _ => Trigger::Cell,
        }
    }

    /// What `shooter` has chosen in the present turn, if it is theirs.
    pub fn aim(&self, shooter: Side) -> Aim {
        let turn = self.game.turn;
        let row = match self.focus {
            Focus::Aim(aim) if aim.turn == turn => aim.row,
            _ => None,
        };
        let cells = self.aimed_at(shooter.other()).to_vec();
        Aim { turn, row: row.filter(|_| self.game.awaits[shooter]), cells }
    }

    /// The cells of `owner`'s sea that wait for `Fire`.
    pub fn aimed_at(&self, owner: Side) -> &'a [Cell] {
        let shooter = owner.other();
        let is_aiming = self.game.awaits[shooter] && self.trigger(shooter) != Trigger::Cell;
        if is_aiming { self.game.gathered } else { &[] }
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

    pub fn with_seas(&self, lines: Vec<String>, panels: &[Panel], banner: Option<&str>) -> Page {
        seas::show(Page::lines(lines), panels, banner, self.game.view, (self.language, self.style))
    }

    /// `shooter`'s keypad, with `extras` in its last row.
    pub fn keypad(&self, shooter: Side, extras: Vec<CreateButton>) -> Vec<CreateActionRow> {
        let (view, id) = (self.game.view, self.game.id);
        let keypad = Keypad {
            sea: view.target(shooter),
            history: &|| Box::new(view.history_of_target(shooter)),
            aim: self.aim(shooter),
            trigger: self.trigger(shooter),
            is_waiting: !self.game.awaits[shooter],
            skips_known_water: false,
            language: self.language,
            control: &|key| Control::Game(id, GameAction::Key(key)),
        };
        keypad.rows(extras)
    }
}

/// The one player who sees a slot, unless others do.
fn reader(game: &PublicGame, slot: Slot) -> Option<Side> {
    match slot {
        Slot::Board(side, _) => Some(side),
        Slot::Card | Slot::ThreadLink => game.is_in_dms.then_some(Side::Host),
    }
}
