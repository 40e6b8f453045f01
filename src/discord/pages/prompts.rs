//! Forms, and the questions before what cannot be undone.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use super::buttons::{self, press};
use super::{Scene, name};
use crate::discord::control::{Control, Press};
use crate::discord::delivery::Page;
use crate::discord::phrases::{Voice, say};
use crate::game::{Cell, Ending, Side, notation};
use crate::model::{Game, GameId, Signal};

pub fn fleet_form(voice: Voice, game: &Game) -> CreateModal {
    let field =
        CreateInputText::new(InputTextStyle::Paragraph, say!(voice, "form-fleet-label"), "ships")
            .placeholder(say!(voice, "form-fleet-example"));
    form(&Control::Game(game.id, Press::TypeFleet), say!(voice, "form-fleet-title"), field)
}

pub fn salvo_form(voice: Voice, game: &Game, shooter: Side, gathered: &[Cell]) -> CreateModal {
    let due = game.public().shots_due(shooter);
    let line = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let example: Vec<_> = game.public().target(shooter).untried().take(due).collect();
    let label = say!(voice, "form-salvo-label", due = due);
    let mut field =
        CreateInputText::new(InputTextStyle::Short, label, "cells").placeholder(line(&example));
    if !gathered.is_empty() {
        field = field.value(line(gathered));
    }
    let submit = Press::TypeSalvo { turn: game.turn(), cells: Vec::new() };
    form(&Control::Game(game.id, submit), say!(voice, "form-salvo-title"), field)
}

fn form(control: &Control, title: String, field: CreateInputText) -> CreateModal {
    let field = field.max_length(notation::LIMIT as u16);
    CreateModal::new(control.to_string(), title).components(vec![CreateActionRow::InputText(field)])
}

pub fn resign(voice: Voice, game: &Game, side: Side) -> Page {
    let (phrase, resign) = match game.turn() {
        _ if game.is_computer(side.other()) => ("resign-computer", Press::Resign),
        0 => ("resign-before-first-shot", Press::ResignUnplayed),
        _ => ("resign-question", Press::Resign),
    };
    let question = say!(voice, phrase, opponent = name(voice, game, side.other()));
    let stakes = game.record.pairing.as_ref().map(|_| say!(voice, "tournament-stakes"));
    Page::lines([question].into_iter().chain(stakes)).rows(buttons::rows(vec![
        press(game.id, resign, say!(voice, "button-resign")).style(ButtonStyle::Danger),
        press(game.id, Press::OfferCallOff, say!(voice, "button-call-off")),
    ]))
}

pub fn delete_data(voice: Voice) -> Page {
    confirm(say!(voice, "privacy-question"), &Control::DeleteData, say!(voice, "button-delete"))
}

pub fn end_season(voice: Voice, season: u32) -> Page {
    confirm(
        say!(voice, "season-question", season = season),
        &Control::EndSeason(season),
        say!(voice, "button-new-season"),
    )
}

/// Before leaving or cancelling a tournament that has started.
pub fn confirm_signal(voice: Voice, tournament: GameId, signal: Signal) -> Page {
    let (question, label) = match signal {
        Signal::Cancel => ("tournament-cancel-question", "button-cancel"),
        _ => ("tournament-leave-question", "button-leave"),
    };
    confirm(say!(voice, question), &Control::Tournament(tournament, signal), say!(voice, label))
}

fn confirm(question: String, control: &Control, label: String) -> Page {
    Page::from(question)
        .rows(buttons::rows(vec![buttons::button(control, &label).style(ButtonStyle::Danger)]))
}

/// What the question turns into once it is answered.
pub fn resigned(voice: Voice, game: &Game) -> Page {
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
