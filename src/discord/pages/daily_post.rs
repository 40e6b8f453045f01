//! A server's post about the daily puzzle, and the page on which its channel is chosen.

use serenity::all::ButtonStyle;

use super::daily::score;
use super::markup::{channel_list, small};
use super::names::name_or_unnamed;
use super::puzzle_sea::{date_and_size, with_puzzle};
use super::{Page, components};
use crate::discord::control::{Control, DailyAction, Feature};
use crate::game::puzzle::PuzzleView;
use crate::model::{ChannelId, Day, Style};
use crate::phrases::{Language, say};
use crate::store::{Roundup, Solved};

pub const SOLVERS_LISTED: usize = 10;

/// `solution` is yesterday's, which there is unless nobody anywhere opened that puzzle.
pub fn daily_post(
    (language, style): (Language, Style),
    today: Day,
    yesterday: &Roundup,
    solution: Option<&PuzzleView>,
) -> Page {
    let mut lines = vec![say!(language, "daily-post"), date_and_size(today)];
    lines.extend(
        (yesterday.streak > 0)
            .then(|| say!(language, "daily-server-streak", count = yesterday.streak)),
    );
    lines.extend((!yesterday.results.is_empty()).then(|| say!(language, "daily-yesterday")));
    let line = |(place, Solved { name, misses, time, .. }): (u32, &Solved)| {
        let name = name_or_unnamed(language, name.as_deref());
        format!("`{place:>2}` **{name}** · {}", score(language, *misses, *time))
    };
    lines.extend((1..).zip(&yesterday.results).take(SOLVERS_LISTED).map(line));
    if let count @ 1.. = yesterday.results.len().saturating_sub(SOLVERS_LISTED) {
        lines.push(small(say!(language, "games-more", count)));
    }
    lines.extend(solution.map(|_| small(say!(language, "daily-solution"))));

    let page = match solution {
        Some(view) => with_puzzle(Page::lines(lines), view, today.plus(-1), (language, style)),
        None => Page::lines(lines),
    };
    let open = components::button(
        &Control::Daily(today, DailyAction::Open),
        &say!(language, "button-daily"),
    );
    page.rows(components::rows([open.style(ButtonStyle::Primary)]))
}

pub fn daily_channel(language: Language, chosen: Option<ChannelId>) -> Page {
    let lines = [daily_channel_line(language, chosen), small(say!(language, "setup-daily-hint"))];
    let off = components::turn_off(language, chosen.map(|_| Feature::DailyPost));
    Page::lines(lines).rows(
        [vec![components::channel_menu(language, &Control::DailyChannel, chosen)], off].concat(),
    )
}

pub(super) fn daily_channel_line(language: Language, chosen: Option<ChannelId>) -> String {
    match chosen {
        Some(channel) => say!(language, "setup-daily", channel = channel_list(&[channel])),
        None => say!(language, "setup-no-daily"),
    }
}
