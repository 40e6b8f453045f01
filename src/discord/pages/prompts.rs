//! Forms, and the question before a resignation.

use serenity::all::{ButtonStyle, CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::buttons::{self, press};
use super::name;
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
    let resign =
        press(game.id, Press::Resign, say!(voice, "button-resign")).style(ButtonStyle::Danger);
    Page::from(say!(voice, phrase, opponent = name(voice, game, side.other())))
        .rows(buttons::rows(vec![resign]))
}

pub fn resigned(voice: Voice, game: &Match) -> Page {
    say!(
        voice,
        if game.ending() == Some(Ending::CalledOff) { "resign-called-off" } else { "resign-done" }
    )
    .into()
}
