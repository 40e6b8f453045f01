//! A server's table, a page at a time.

use super::{buttons, name_or_unnamed, plain, small};
use crate::discord::control::Control;
use crate::discord::delivery::Page;
use crate::discord::phrases::{Voice, say};
use crate::model::Person;
use crate::store::Ranked;

const PER_PAGE: u32 = 10;

/// The first and last place on a page, which counts from zero.
pub fn places(page: u32) -> (u32, u32) {
    let before = page.saturating_mul(PER_PAGE);
    (before.saturating_add(1), before.saturating_add(PER_PAGE))
}

/// `ranked` is the page's lines, and the caller's own.
pub fn leaderboard(voice: Voice, ranked: &[Ranked], page: u32, caller: &Person) -> Page {
    let mut lines = vec![say!(voice, "table-title")];
    let Some(pages) = ranked.first().map(|line| line.of.div_ceil(PER_PAGE)) else {
        lines.push(say!(voice, "table-empty"));
        return Page::lines(lines);
    };
    let (first, last) = places(page);
    lines.extend(
        ranked
            .iter()
            .filter(|each| (first..=last).contains(&each.place))
            .map(|each| line(voice, each)),
    );

    let name = plain::escape(&caller.name.display);
    lines.push(match ranked.iter().find(|each| each.player == caller.id) {
        Some(own) => say!(
            voice,
            "table-own-place",
            name = name,
            place = own.place,
            of = own.of,
            rating = rating(own.rating, own.provisional)
        ),
        None => say!(voice, "table-no-place", name = name),
    });
    if ranked.iter().any(|each| each.provisional) {
        lines.push(small(say!(voice, "table-provisional")));
    }
    let turn =
        |to: u32, phrase| buttons::button(&Control::Leaderboard { page: to }, &say!(voice, phrase));
    let pager = vec![
        turn(page.saturating_sub(1), "button-previous").disabled(page == 0),
        buttons::button(&Control::Label, &format!("{} / {pages}", page.saturating_add(1)))
            .disabled(true),
        turn(page.saturating_add(1), "button-next").disabled(page >= pages - 1),
    ];
    Page::lines(lines).rows(if pages > 1 { buttons::rows(pager) } else { Vec::new() })
}

pub fn rating(rating: f64, provisional: bool) -> String {
    format!("{}{}", rating.round(), if provisional { "?" } else { "" })
}

fn line(voice: Voice, ranked: &Ranked) -> String {
    let record = say!(voice, "table-record", wins = ranked.wins, losses = ranked.losses);
    let name = name_or_unnamed(voice, ranked.name.as_deref());
    format!(
        "`{:>2}` **{name}** · {} · {record}",
        ranked.place,
        rating(ranked.rating, ranked.provisional)
    )
}
