//! Resigning, withdrawing a challenge, and offering to call a game off.

use serenity::all::{ButtonStyle, CreateButton};

use super::components::{self, game_button};
use super::markup::small;
use super::names::{game_name, name};
use super::page::Page;
use super::{Asking, Scene, tournament_game};
use crate::discord::control::{Control, GameAction};
use crate::game::{Ending, Side};
use crate::model::{Interruption, PublicGame, Stage};
use crate::phrases::{Language, say};

pub fn resign(asking: Asking, game: &PublicGame, side: Side) -> Page {
    let (language, control) = (asking.language, |action| Control::Game(game.id, action));
    let opponent = name(language, game, side.other());
    let named = |question| format!("{question}\n{}", small(game_name(language, game)));
    if game.stage == Stage::Challenge {
        let question = match game.is_for_anyone {
            true => say!(language, "resign-challenge-anyone"),
            false => say!(language, "resign-challenge", opponent),
        };
        return asking.confirmation(
            named(question),
            control(GameAction::Withdraw),
            "button-withdraw",
        );
    }
    let (phrase, resign) = match game.turn {
        _ if game.is_computer(side.other()) => ("resign-computer", GameAction::Resign),
        0 if game.pairing.is_some() => ("resign-tournament", GameAction::ResignUnplayed),
        _ if game.pairing.is_some() => ("resign-tournament", GameAction::Resign),
        0 => ("resign-before-first-shot", GameAction::ResignUnplayed),
        _ => ("resign-question", GameAction::Resign),
    };
    let call_off = match game.call_off == Some(side) {
        true => (GameAction::WithdrawCallOff, "button-withdraw"),
        false => (GameAction::OfferCallOff, "button-call-off"),
    };
    let button = |(action, label)| asking.button(control(action), &say!(language, label));
    let stakes = tournament_game::stakes(language, game);
    let lines = [named(say!(language, phrase, opponent))].into_iter().chain(stakes);
    Page::lines(lines).rows(components::rows([
        button((resign, "button-resign")).style(ButtonStyle::Danger),
        button(call_off),
        asking.never_mind(),
    ]))
}

pub fn agree_to_call_off(asking: Asking, game: &PublicGame) -> Page {
    let lines = [say!(asking.language, "resign-agree-question")]
        .into_iter()
        .chain(tournament_game::stakes(asking.language, game));
    asking.confirmation(
        Page::lines(lines).text,
        Control::Game(game.id, GameAction::AgreeCallOff),
        "button-call-off",
    )
}

/// What the question turns into once it is answered.
pub fn resigned(language: Language, game: &PublicGame, side: Side) -> Page {
    // Before the first shot that calls the game off, but a tournament still counts it as lost.
    let has_lost_it =
        game.pairing.is_some_and(|it| it.interruption == Some(Interruption::Resigned(side)));
    let phrase = match game.ending {
        _ if game.stage == Stage::Withdrawn => "resign-challenge-withdrawn",
        None if game.call_off == Some(side) => "resign-offered",
        None => "resign-offer-withdrawn",
        Some(Ending::CalledOff) if !has_lost_it => "resign-called-off",
        Some(_) => "resign-done",
    };
    say!(language, phrase).into()
}

/// The line and the button of a standing offer to call the game off, on the card or on a side's board.
/// After `Withdraw` that button stays for the turn, so that no cell takes the spot that was tapped.
pub(super) fn call_off(
    scene: &Scene,
    board: Option<Side>,
) -> (Option<String>, Option<CreateButton>) {
    let language = scene.language;
    let withdraw = || {
        game_button(scene.game.id, GameAction::WithdrawCallOff, say!(language, "button-withdraw"))
    };
    match scene.game.call_off {
        Some(offered) if board == Some(offered) => {
            let opponent = scene.name(offered.other());
            (Some(say!(language, "call-off-offered", opponent)), Some(withdraw()))
        }
        Some(offered) => {
            let (name, player) = (scene.name(offered), scene.mention(offered.other()));
            let line = say!(language, "call-off-offer", name, player);
            (Some(line), Some(scene.button(GameAction::AgreeCallOff, "button-call-off")))
        }
        None if board.is_some() && board == scene.game.call_off_withdrawn => {
            (None, Some(withdraw().disabled(true)))
        }
        None => (None, None),
    }
}
