//! Typing a shot: what autocomplete offers, the form for a salvo, and the answer to `/fire`.

use serenity::all::{CreateInputText, CreateModal, InputTextStyle};

use super::markup::small;
use super::names::name;
use super::shots::cell_list;
use super::{components, narration};
use crate::discord::control::{Aim, Control, GameAction, KeyPress};
use crate::game::{Cell, Phase, PublicView, Side, notation};
use crate::model::PublicGame;
use crate::phrases::{Language, say};

/// What `/fire` could be completed to: the cells typed so far, and one more free one.
pub fn salvo_suggestions(
    language: Language,
    view: &PublicView,
    shooter: Side,
    typed: &str,
) -> impl Iterator<Item = String> {
    let notation::Completions { done, next } =
        notation::completions(typed, view.rules().size(), language.vocabulary());
    let room = done.len() < view.shots_due(shooter);
    let start: String = done.iter().map(|cell| format!("{cell} ")).collect();
    let is_free =
        move |cell: &Cell| view.target(shooter).answer(*cell).is_none() && !done.contains(cell);
    next.into_iter()
        .filter(move |cell| room && is_free(cell))
        .map(move |cell| format!("{start}{cell}"))
}

/// It opens with what was typed last time if that was `refused`, or else with the cells gathered.
pub fn salvo_form(
    language: Language,
    game: &PublicGame,
    shooter: Side,
    gathered: &[Cell],
    refused: Option<String>,
) -> CreateModal {
    let due = game.view.shots_due(shooter);
    let example = cell_list(game.view.target(shooter).untried().take(due));
    let label = say!(language, "form-salvo-label", due);
    let field = CreateInputText::new(InputTextStyle::Short, label, "cells").placeholder(example);
    let text = refused.unwrap_or_else(|| cell_list(gathered.iter().copied()));
    let title = say!(language, if due == 1 { "form-shot-title" } else { "form-salvo-title" });
    let submit = GameAction::Key(KeyPress::Type(Aim { turn: game.turn, ..Aim::default() }));
    components::form(&Control::Game(game.id, submit), title, field, Some(text))
}

/// The turn just fired, for a shooter who is not looking at the channel.
pub fn last_turn(language: Language, game: &PublicGame) -> String {
    let last = &game.view.turns()[game.turn.saturating_sub(1)..];
    let mut lines = narration::turns(language, game, last);
    if let Phase::Battle { to_move } = game.view.phase() {
        lines.push(say!(language, "to-fire", player = name(language, game, to_move)));
    }
    lines.extend(narration::ending(language, game, |side| name(language, game, side)));
    lines.push(small(format_args!("{} · <#{}>", game.id.name(), game.place.channel.0)));
    lines.join("\n")
}
