//! The daily puzzle as its solver sees it, and the result that they can share.

use std::time::Duration;

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::keypad::{Keypad, Trigger};
use super::markup::{countdown, small};
use super::puzzle_sea::{date, date_and_size, with_puzzle};
use super::shots::{answer_sign, shot_text};
use super::{Page, Secret, components, escaping};
use crate::discord::control::{Aim, Control, DailyAction, HomeAction};
use crate::game::puzzle::PuzzleView;
use crate::model::{Attempt, Day, Name, Style};
use crate::phrases::{Language, say};
use crate::store::OtherDays;

/// An attempt, and how it is to be shown.
pub struct Daily<'a> {
    pub attempt: &'a Attempt,
    pub view: &'a PuzzleView,
    pub other_days: OtherDays,
    pub today: Day,
    /// The row that is chosen on the keypad.
    pub row: Option<u8>,
    /// There are others here to show a result to.
    pub can_share: bool,
    pub language: Language,
    pub style: Style,
}

impl Daily<'_> {
    /// `note` goes first, and says why the puzzle is shown.
    pub fn page(&self, note: Option<String>) -> Secret {
        let Self { attempt, view, language, .. } = *self;
        let mut lines = Vec::from_iter(note);
        lines.push(say!(language, "daily-title", date = date(attempt.day)));
        match attempt.time_taken() {
            Some(time) => {
                lines.push(say!(language, "daily-solved"));
                lines.extend(result(language, attempt, time));
                let next = countdown(self.today.plus(1).start());
                lines.extend(
                    (attempt.day == self.today)
                        .then(|| small(say!(language, "daily-next", when = next))),
                );
            }
            None => lines.extend(self.progress()),
        }
        let page = with_puzzle(Page::lines(lines), view, attempt.day, (language, self.style));
        page.rows(self.rows()).into()
    }

    /// The buttons alone.
    pub fn buttons(&self) -> Secret {
        Page::default().rows(self.rows()).into()
    }

    fn progress(&self) -> Vec<String> {
        let Self { attempt, view, language, .. } = *self;
        let mut lines =
            Vec::from_iter((!self.other_days.has_solved).then(|| daily_rules(language)));
        let last = view
            .shots()
            .last()
            .map(|&shot| format!("{} {}", answer_sign(shot.answer), shot_text(language, shot)));
        let misses = say!(language, "daily-misses", count = attempt.misses);
        lines.push(match last {
            Some(last) => format!("{last} · {misses}"),
            None => small(say!(language, "firing-hint")),
        });
        lines.extend((attempt.day < self.today).then(|| small(say!(language, "daily-late"))));
        lines
    }

    fn rows(&self) -> Vec<CreateActionRow> {
        let Self { attempt, view, language, .. } = *self;
        let button = |day, action, phrase| {
            components::button(&Control::Daily(day, action), &say!(language, phrase))
        };
        let unfinished = self
            .other_days
            .unfinished
            .map(|day| button(day, DailyAction::Show, "button-unfinished"));
        if view.is_solved() {
            let share =
                button(attempt.day, DailyAction::Share, "button-share").style(ButtonStyle::Success);
            let today = (attempt.day < self.today).then(|| daily_button(language));
            return components::rows(
                [self.can_share.then_some(share), today, unfinished].into_iter().flatten(),
            );
        }
        let keypad = Keypad {
            sea: view.sea(),
            history: &|| Box::new(view.history().iter().cloned()),
            aim: Aim { turn: attempt.shots.len(), row: self.row, cells: Vec::new() },
            trigger: Trigger::Cell,
            is_waiting: false,
            skips_known_water: true,
            language,
            control: &|key| Control::Daily(attempt.day, DailyAction::Key(key)),
        };
        let rules = button(attempt.day, DailyAction::Rules, "button-rules");
        keypad.rows([rules].into_iter().chain(unfinished).collect())
    }
}

pub fn daily_rules(language: Language) -> String {
    say!(language, "daily-rules")
}

/// It holds nothing of the puzzle but its size.
pub fn shared_result(language: Language, by: &Name, attempt: &Attempt) -> Page {
    let title = say!(language, "daily-shared", name = escaping::escape(&by.display));
    let mut lines = vec![title, date_and_size(attempt.day)];
    lines.extend(result(language, attempt, attempt.time_taken().unwrap_or_default()));
    Page::lines(lines).rows(components::rows([daily_button(language)]))
}

/// The misses and the time.
pub(super) fn score(language: Language, misses: u32, time: Duration) -> String {
    let seconds = time.as_secs();
    let time = match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    };
    format!("{} · ⏱️\u{a0}{time}", say!(language, "daily-misses", count = misses))
}

fn result(language: Language, attempt: &Attempt, time: Duration) -> [String; 2] {
    let streak = match attempt.streak {
        Some(count) => say!(language, "daily-streak", count),
        None => small(say!(language, "daily-late")),
    };
    let sign = if attempt.misses == 0 { "🎯" } else { "💧" };
    [format!("{sign} {}", score(language, attempt.misses, time)), streak]
}

fn daily_button(language: Language) -> CreateButton {
    components::home_button(language, HomeAction::Daily, "button-daily").style(ButtonStyle::Primary)
}
