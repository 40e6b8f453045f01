//! The buttons for firing at a sea: a row, and then a column.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::components;
use crate::discord::control::{Aim, Control, KeyPress};
use crate::game::{Cell, Mark, Sea};
use crate::phrases::{Language, say};

/// Four rows of buttons. The fifth row is for `Back` and the others.
const MOST_KEYS: usize = 4 * components::PER_ROW;

pub struct Keypad<'a> {
    pub sea: &'a Sea,
    pub aim: Aim,
    /// How many cells are gathered and fired together. Without it, a column's button fires.
    pub salvo: Option<usize>,
    pub language: Language,
    /// Makes a key's id, which says whose keypad it is.
    pub control: &'a dyn Fn(KeyPress) -> Control,
}

/// A row or a column.
struct Key {
    label: String,
    press: KeyPress,
    style: ButtonStyle,
    used: bool,
}

impl Keypad<'_> {
    /// `extras` go into the last row.
    pub fn rows(&self, extras: Vec<CreateButton>) -> Vec<CreateActionRow> {
        let Self { aim, language, .. } = self;
        let button =
            |key, phrase| components::button(&(self.control)(key), &say!(language, phrase));
        let mut last = Vec::new();
        let mut rows = if let Some(first) = aim.row.and_then(|row| Cell::new(row, 0)) {
            let label = say!(language, "button-row", row = first.letter().to_string());
            last.push(components::button(&Control::Label, &label).disabled(true));
            last.push(button(KeyPress::Aim(Aim { row: None, ..aim.clone() }), "button-back"));
            let keys = self.sea.size().row(first.row()).map(|cell| self.column_key(cell));
            self.lay_out(keys.collect(), "menu-columns")
        } else {
            if let Some(due) = self.salvo {
                let fire = button(KeyPress::Fire(aim.clone()), "button-fire");
                last.push(fire.style(ButtonStyle::Danger).disabled(aim.cells.len() != due));
                if let Some((_, earlier)) = aim.cells.split_last() {
                    let undone = Aim { cells: earlier.to_vec(), ..aim.clone() };
                    last.push(button(KeyPress::Aim(undone), "button-undo"));
                }
                last.push(button(KeyPress::Type(aim.clone()), "button-type"));
            }
            let firsts = self.sea.size().cells().filter(|cell| cell.column() == 0);
            self.lay_out(firsts.map(|first| self.row_key(first)).collect(), "menu-rows")
        };
        last.extend(extras);
        rows.extend(components::rows(last));
        rows
    }

    fn row_key(&self, first: Cell) -> Key {
        Key {
            label: first.letter().into(),
            press: KeyPress::Aim(Aim { row: Some(first.row()), ..self.aim.clone() }),
            style: ButtonStyle::Primary,
            used: self.sea.size().row(first.row()).all(|cell| self.sea.answer(cell).is_some()),
        }
    }

    fn column_key(&self, cell: Cell) -> Key {
        let (turn, gathered) = (self.aim.turn, self.aim.cells.contains(&cell));
        let press = if self.salvo.is_some() {
            let others = self.aim.cells.iter().copied().filter(|&other| other != cell);
            let cells = others.chain((!gathered).then_some(cell)).collect();
            KeyPress::Aim(Aim { turn, row: None, cells })
        } else {
            KeyPress::Fire(Aim { turn, row: None, cells: vec![cell] })
        };
        let style = match self.sea.mark(cell) {
            _ if gathered => ButtonStyle::Success,
            Mark::Untried => ButtonStyle::Primary,
            Mark::Clear | Mark::Miss => ButtonStyle::Secondary,
            Mark::Hit | Mark::Sunk => ButtonStyle::Danger,
        };
        let used = self.sea.answer(cell).is_some();
        Key { label: cell.number().to_string(), press, style, used }
    }

    /// Buttons where they fit. Otherwise menus with this prompt, which leave out what is used.
    fn lay_out(&self, keys: Vec<Key>, prompt: &str) -> Vec<CreateActionRow> {
        let control = |key: &Key| (self.control)(key.press.clone());
        if keys.len() <= MOST_KEYS {
            let button = |key: &Key| components::button(&control(key), &key.label).style(key.style);
            return components::rows(keys.iter().map(|key| button(key).disabled(key.used)));
        }
        let free: Vec<_> = keys.iter().filter(|key| !key.used).collect();
        let menu = |(number, keys): (usize, &[&Key])| {
            let (first, last) = (keys[0].label.as_str(), keys[keys.len() - 1].label.as_str());
            let options = keys.iter().map(|key| {
                let option = components::option(&control(key), &key.label);
                if key.style == ButtonStyle::Success { option.emoji('🎯') } else { option }
            });
            let prompt = say!(self.language, prompt, first, last);
            components::menu(number, prompt, options.collect())
        };
        components::evenly(&free, components::MENU_OPTIONS).enumerate().map(menu).collect()
    }
}
