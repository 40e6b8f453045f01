//! The buttons or menus that choose a cell: a row, and then a column.
//!
//! They take the same spots whether or not a row is chosen, and the spot that chose a row never holds
//! a cell. So a second tap there does nothing.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use crate::discord::control::Control;
use crate::discord::pages::components::{self, MOST_ROWS, PER_ROW};
use crate::game::{Cell, Size};
use crate::phrases::{Language, say};

/// The last row is for other buttons.
const MOST_KEYS: usize = (MOST_ROWS - 1) * PER_ROW;
pub const NO_LABEL: &str = "·";

pub struct Key {
    pub label: String,
    pub style: ButtonStyle,
    /// Without one, the key is disabled.
    pub control: Option<Control>,
}

impl Key {
    pub fn disabled(label: impl Into<String>) -> Self {
        Self { label: label.into(), style: ButtonStyle::Secondary, control: None }
    }

    /// `spot` tells the disabled keys of one message apart.
    pub fn button(&self, spot: usize) -> CreateButton {
        let control = self.control.clone().unwrap_or(Control::Disabled(spot as u8));
        components::button(&control, &self.label).style(self.style).disabled(self.control.is_none())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// Buttons for the rows, and under them buttons for the columns.
    Together,
    /// The columns' buttons take the place of the rows', so it takes `Back` to change row.
    InTurn,
    /// Menus for the rows, and under them menus for the columns.
    Menus,
}

impl Arrangement {
    pub fn of(size: Size) -> Self {
        match usize::from(size.get()) {
            width if 2 * width <= MOST_KEYS => Self::Together,
            width if width < MOST_KEYS => Self::InTurn,
            _ => Self::Menus,
        }
    }
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

pub struct CellKeys<'a> {
    pub size: Size,
    pub row: Option<u8>,
    /// No cell can be chosen now.
    pub is_waiting: bool,
    pub language: Language,
    /// What chooses a row.
    pub choose_row: &'a dyn Fn(u8) -> Control,
    pub cell_key: &'a dyn Fn(Cell) -> Key,
}

impl CellKeys<'_> {
    /// The first spot after those of these keys.
    pub const NEXT_SPOT: usize = MOST_KEYS;

    pub fn rows(&self) -> Vec<CreateActionRow> {
        let row = self.row.filter(|&row| row < self.size.get());
        let (mut rows, mut columns) = (self.row_keys(), self.column_keys(row));
        match (Arrangement::of(self.size), row.map(usize::from)) {
            (Arrangement::Together, _) => {
                buttons(&rows, 0).into_iter().chain(buttons(&columns, rows.len())).collect()
            }
            (Arrangement::InTurn, None) => {
                rows.push(Key::disabled(NO_LABEL));
                buttons(&rows, 0)
            }
            (Arrangement::InTurn, Some(row)) => {
                columns.insert(row, rows.swap_remove(row));
                buttons(&columns, 0)
            }
            (Arrangement::Menus, _) => {
                let mut menus = self.menus(&rows, Axis::Rows, 0);
                menus.extend(self.menus(&columns, Axis::Columns, menus.len()));
                menus
            }
        }
    }

    /// A row is disabled when all of its cells are.
    fn row_keys(&self) -> Vec<Key> {
        let key = |row| {
            let is_open = !self.is_waiting
                && self.size.row(row).any(|cell| (self.cell_key)(cell).control.is_some());
            let is_chosen = self.row == Some(row);
            Key {
                label: self.size.row(row).take(1).map(Cell::letter).collect(),
                style: if is_chosen { ButtonStyle::Success } else { ButtonStyle::Primary },
                control: is_open.then(|| (self.choose_row)(row)),
            }
        };
        (0..self.size.get()).map(key).collect()
    }

    fn column_keys(&self, row: Option<u8>) -> Vec<Key> {
        match row {
            Some(row) => self.size.row(row).map(self.cell_key).collect(),
            None => self.size.row(0).map(|cell| Key::disabled(cell.number().to_string())).collect(),
        }
    }

    /// Menus leave the disabled keys out.
    fn menus(&self, keys: &[Key], axis: Axis, first_menu: usize) -> Vec<CreateActionRow> {
        let diagonal = self.size.cells().filter(|cell| cell.row() == cell.column());
        let keys: Vec<_> = diagonal.zip(keys).collect();
        let option = |(_, key): &(Cell, &Key)| {
            let option = components::option(key.control.as_ref()?, &key.label);
            Some(match axis {
                _ if key.style != ButtonStyle::Success => option,
                Axis::Rows => option.default_selection(true),
                Axis::Columns => option.emoji('🎯'),
            })
        };
        let menu = |(keys, number): (&[(Cell, &Key)], usize)| {
            let [first, last] = [keys[0].0, keys[keys.len() - 1].0].map(|cell| match axis {
                Axis::Rows => cell.letter().to_string(),
                Axis::Columns => cell.number().to_string(),
            });
            let prompt = if let Axis::Rows = axis { "menu-rows" } else { "menu-columns" };
            let prompt = say!(self.language, prompt, first, last);
            components::menu(number, prompt, keys.iter().filter_map(option).collect())
        };
        components::evenly(&keys, components::MENU_OPTIONS).zip(first_menu..).map(menu).collect()
    }
}

fn buttons(keys: &[Key], first_spot: usize) -> Vec<CreateActionRow> {
    components::rows(keys.iter().zip(first_spot..).map(|(key, spot)| key.button(spot)))
}
