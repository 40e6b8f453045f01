//! Forms, and the ways out of a game.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use super::buttons::{self, press};
use super::{Scene, name};
use crate::discord::control::{Control, Press};
use crate::discord::delivery::Page;
use crate::discord::phrases::{Voice, say};
use crate::game::{Ending, Side, notation};
use crate::model::Match;

pub fn fleet_form(voice: Voice, game: &Match) -> CreateModal {
    let field =
        CreateInputText::new(InputTextStyle::Paragraph, say!(voice, "form-fleet-label"), "ships")
            .placeholder(say!(voice, "form-fleet-example"));
    form(&Control::Game(game.id, Press::TypeFleet), say!(voice, "form-fleet-title"), field)
}

pub fn salvo_form(voice: Voice, game: &Match, shooter: Side) -> CreateModal {
    let due = game.public().shots_due(shooter);
    let example: Vec<_> =
        game.public().target(shooter).untried().take(due).map(|cell| cell.to_string()).collect();
    let field = CreateInputText::new(
        InputTextStyle::Short,
        say!(voice, "form-salvo-label", due = due),
        "cells",
    )
    .placeholder(example.join(" "));
    form(
        &Control::Game(game.id, Press::TypeSalvo { turn: game.turn() }),
        say!(voice, "form-salvo-title"),
        field,
    )
}

fn form(control: &Control, title: String, field: CreateInputText) -> CreateModal {
    let field = field.max_length(notation::LIMIT as u16);
    CreateModal::new(control.to_string(), title).components(vec![CreateActionRow::InputText(field)])
}

pub fn resign(voice: Voice, game: &Match, side: Side) -> Page {
    let phrase = if game.turn() == 0 { "resign-before-first-shot" } else { "resign-question" };
    Page::from(say!(voice, phrase, opponent = name(voice, game, side.other()))).rows(buttons::rows(
        vec![
            press(game.id, Press::Resign, say!(voice, "button-resign")).style(ButtonStyle::Danger),
            press(game.id, Press::OfferCallOff, say!(voice, "button-call-off")),
        ],
    ))
}

/// What the question turns into once it is answered.
pub fn resigned(voice: Voice, game: &Match) -> Page {
    let phrase = match game.ending() {
        None => "resign-offered",
        Some(Ending::CalledOff) => "resign-called-off",
        Some(_) => "resign-done",
    };
    say!(voice, phrase).into()
}

/// The line and the button of a standing offer to call the game off.
pub(super) fn call_off(scene: &Scene) -> Option<(String, CreateButton)> {
    let (offered, voice) = (scene.game.record.call_off?, scene.voice);
    let line = say!(
        voice,
        "call-off-offer",
        name = scene.name(offered),
        player = scene.mention(offered.other())
    );
    Some((line, press(scene.game.id, Press::AgreeCallOff, say!(voice, "button-call-off"))))
}
