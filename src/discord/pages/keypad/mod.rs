//! The buttons for firing at a sea: the keys that choose a cell, and under them one row of others.
//!
//! The keypad is as tall in every turn, also while its player waits. Nothing that fires ever appears
//! on the spot that was just tapped.

mod cell_keys;
mod shortcuts;
#[cfg(test)]
mod tests;

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

pub use cell_keys::{CellKeys, Key};

use super::components::{self, PER_ROW};
use super::shots::answer_sign;
use crate::discord::control::{Aim, Control, KeyPress};
use crate::game::{Cell, Mark, Sea, Size};
use crate::phrases::{Language, say};
use cell_keys::{Arrangement, NO_LABEL};

pub struct Keypad<'a> {
    pub sea: &'a Sea,
    /// The sea after each turn that was fired at it.
    pub history: &'a dyn Fn() -> Box<dyn Iterator<Item = Sea> + 'a>,
    pub aim: Aim,
    pub trigger: Trigger,
    /// While it is someone else's turn, every key is disabled.
    pub is_waiting: bool,
    /// The keys of cells that are known to be water are disabled.
    pub skips_known_water: bool,
    pub language: Language,
    /// Makes a key's id, which says whose keypad it is.
    pub control: &'a dyn Fn(KeyPress) -> Control,
}

/// What fires.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// A cell's own key.
    Cell,
    /// `Fire`, once a cell is chosen.
    Confirm,
    /// `Fire`, once so many cells are gathered.
    Salvo(usize),
}

/// Whether a keypad for this board still shows the rows once one is chosen.
pub fn keeps_rows_in_view(size: Size) -> bool {
    Arrangement::of(size) != Arrangement::InTurn
}

impl Keypad<'_> {
    /// The first of the `extras` starts the last row. The others end it, in place of shortcuts.
    pub fn rows(&self, extras: Vec<CreateButton>) -> Vec<CreateActionRow> {
        let keys = CellKeys {
            size: self.sea.size(),
            row: self.aim.row,
            is_waiting: self.is_waiting,
            language: self.language,
            choose_row: &|row| (self.control)(self.choose_row(Some(row))),
            cell_key: &|cell| self.cell_key(cell, |press| press),
        };
        let mut rows = keys.rows();
        rows.push(CreateActionRow::Buttons(self.last_row(extras)));
        rows
    }

    /// The buttons before the shortcuts are as many in every state, so the shortcuts do not move.
    fn last_row(&self, extras: Vec<CreateButton>) -> Vec<CreateButton> {
        let typing = || self.tool(KeyPress::Type(self.bare_aim()), "button-type");
        let has_back = self.aim.row.is_some() && !keeps_rows_in_view(self.sea.size());
        let first = match extras.first() {
            _ if has_back => self.tool(self.choose_row(None), "button-back"),
            Some(extra) => extra.clone(),
            None => typing(),
        };
        let (lacks_type, is_empty) = (has_back || !extras.is_empty(), self.aim.cells.is_empty());
        let mut row = match self.trigger {
            Trigger::Cell => vec![first],
            Trigger::Confirm => vec![first, self.fire_button(1)],
            Trigger::Salvo(due) if lacks_type && is_empty => {
                vec![first, self.fire_button(due), typing()]
            }
            Trigger::Salvo(due) => vec![first, self.fire_button(due), self.undo_button()],
        };
        match (self.shortcuts(PER_ROW - row.len()), self.trigger) {
            (none, Trigger::Salvo(_)) if none.is_empty() && lacks_type && !is_empty => {
                row.push(typing())
            }
            (shortcuts, _) => row.extend(shortcuts),
        }
        let others = extras.get(1..).unwrap_or_default();
        row.truncate(PER_ROW - others.len());
        [&row, others].concat()
    }

    /// There are none, or as many as there is room for, so that no spot changes its width.
    fn shortcuts(&self, room: usize) -> Vec<CreateButton> {
        if !self.sea.has_wounded_ship() {
            return Vec::new();
        }
        let spots = shortcuts::shortcuts((self.history)(), room);
        let is_any = spots.iter().any(Option::is_some);
        let button = |(spot, cell): (usize, Option<Cell>)| {
            let shortcut = |press| KeyPress::Shortcut(spot as u8, Box::new(press));
            let key = cell.map_or(Key::disabled(NO_LABEL), |cell| self.cell_key(cell, shortcut));
            key.button(CellKeys::NEXT_SPOT + spot)
        };
        spots.into_iter().enumerate().filter(|_| is_any).map(button).collect()
    }

    /// `wrap` makes the id differ from that of another key for the same cell.
    fn cell_key(&self, cell: Cell, wrap: impl Fn(KeyPress) -> KeyPress) -> Key {
        if let Some(answer) = self.sea.answer(cell) {
            let style = if answer.is_hit() { ButtonStyle::Danger } else { ButtonStyle::Secondary };
            return Key { style, ..Key::disabled(answer_sign(answer)) };
        }
        let (turn, is_chosen) = (self.aim.turn, self.aim.cells.contains(&cell));
        let press = match self.trigger {
            Trigger::Cell => KeyPress::Fire(Aim { turn, row: None, cells: vec![cell] }),
            Trigger::Salvo(_) if is_chosen => KeyPress::Remove { turn, cell },
            Trigger::Salvo(_) | Trigger::Confirm => KeyPress::Add { turn, cell },
        };
        let style = match self.sea.mark(cell) {
            _ if is_chosen => ButtonStyle::Success,
            Mark::Clear => ButtonStyle::Secondary,
            _ => ButtonStyle::Primary,
        };
        let is_full = self.trigger == Trigger::Salvo(self.aim.cells.len()) && !is_chosen;
        let is_skipped = self.skips_known_water && self.sea.mark(cell) == Mark::Clear;
        let control =
            (!self.is_waiting && !is_full && !is_skipped).then(|| (self.control)(wrap(press)));
        Key { label: cell.to_string(), style, control }
    }

    fn fire_button(&self, due: usize) -> CreateButton {
        let fire = self.tool(KeyPress::Fire(Aim { row: None, ..self.aim.clone() }), "button-fire");
        fire.style(ButtonStyle::Danger).disabled(self.is_waiting || self.aim.cells.len() != due)
    }

    fn undo_button(&self) -> CreateButton {
        let remove = |&cell| {
            let remove = KeyPress::Remove { turn: self.aim.turn, cell };
            (self.control)(KeyPress::Shortcut(PER_ROW as u8, Box::new(remove)))
        };
        let undo = Key::disabled(say!(self.language, "button-undo"));
        Key { control: self.aim.cells.last().map(remove), ..undo }
            .button(CellKeys::NEXT_SPOT + PER_ROW)
    }

    fn tool(&self, press: KeyPress, phrase: &str) -> CreateButton {
        let label = say!(self.language, phrase);
        components::button(&(self.control)(press), &label).disabled(self.is_waiting)
    }

    fn choose_row(&self, row: Option<u8>) -> KeyPress {
        KeyPress::Aim(Aim { row, ..self.bare_aim() })
    }

    fn bare_aim(&self) -> Aim {
        Aim { turn: self.aim.turn, ..Aim::default() }
    }
}
