//! Resigning, and offering to call a game off.

use serenity::all::{ButtonStyle, CreateButton};

use super::Scene;
use super::components::{self, game_button};
use super::names::name;
use super::page::Page;
use crate::discord::control::GameAction;
use crate::game::{Ending, Side};
use crate::model::PublicGame;
use crate::phrases::{Language, say};

pub fn resign(language: Language, game: &PublicGame, side: Side) -> Page {
    let (phrase, resign) = match game.turn {
        _ if game.is_computer(side.other()) => ("resign-computer", GameAction::Resign),
        0 => ("resign-before-first-shot", GameAction::ResignUnplayed),
        _ => ("resign-question", GameAction::Resign),
    };
    let question = say!(language, phrase, opponent = name(language, game, side.other()));
    let stakes = game.pairing.map(|_| say!(language, "tournament-stakes"));
    Page::lines([question].into_iter().chain(stakes)).rows(components::rows([
        game_button(game.id, resign, say!(language, "button-resign")).style(ButtonStyle::Danger),
        game_button(game.id, GameAction::OfferCallOff, say!(language, "button-call-off")),
    ]))
}

/// What the question turns into once it is answered.
pub fn resigned(language: Language, game: &PublicGame) -> Page {
    let phrase = match game.ending {
        None => "resign-offered",
        Some(Ending::CalledOff) => "resign-called-off",
        Some(_) => "resign-done",
    };
    say!(language, phrase).into()
}

/// The line and the button of a standing offer to call the game off.
pub(super) fn call_off(scene: &Scene) -> Option<(String, CreateButton)> {
    let offered = scene.game.call_off?;
    let (name, player) = (scene.name(offered), scene.mention(offered.other()));
    let line = say!(scene.language, "call-off-offer", name, player);
    Some((line, scene.button(GameAction::AgreeCallOff, "button-call-off")))
}
