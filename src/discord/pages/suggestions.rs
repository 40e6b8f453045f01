//! What autocomplete offers for a shot.

use crate::game::{PublicView, Side, notation};
use crate::phrases::Language;

/// What `/fire` could be completed to: the cells typed so far, and one more free one.
pub fn salvos(
    language: Language,
    view: &PublicView,
    shooter: Side,
    typed: &str,
) -> impl Iterator<Item = String> {
    let notation::Completions { done, next } =
        notation::completions(typed, view.rules().size(), language.vocabulary());
    let room = done.len() < view.shots_due(shooter);
    let start: String = done.iter().map(|cell| format!("{cell} ")).collect();
    next.into_iter()
        .filter(move |cell| {
            room && view.target(shooter).answer(*cell).is_none() && !done.contains(cell)
        })
        .map(move |cell| format!("{start}{cell}"))
}
