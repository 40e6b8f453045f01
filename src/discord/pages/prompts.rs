//! Forms, and the questions before what cannot be undone.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle,
};

use super::components::{self, press};
use super::page::Page;
use super::{Scene, name};
use crate::discord::control::{Control, GameAction};
use crate::game::{Cell, Ending, Side, notation};
use crate::model::{Game, TournamentAction, TournamentId};
use crate::phrases::{Language, say};

pub fn fleet_form(language: Language, game: &Game) -> CreateModal {
    let field = CreateInputText::new(
        InputTextStyle::Paragraph,
        say!(language, "form-fleet-label"),
        "ships",
    )
    .placeholder(say!(language, "form-fleet-example"));
    form(&Control::Game(game.id, GameAction::TypeFleet), say!(language, "form-fleet-title"), field)
}

pub fn salvo_form(
    language: Language,
    game: &Game,
    shooter: Side,
    gathered: &[Cell],
) -> CreateModal {
    let due = game.public().shots_due(shooter);
    let line = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let example: Vec<_> = game.public().target(shooter).untried().take(due).collect();
    let label = say!(language, "form-salvo-label", due = due);
    let mut field =
        CreateInputText::new(InputTextStyle::Short, label, "cells").placeholder(line(&example));
    if !gathered.is_empty() {
        field = field.value(line(gathered));
    }
    let submit = GameAction::TypeSalvo { turn: game.turn(), cells: Vec::new() };
    form(&Control::Game(game.id, submit), say!(language, "form-salvo-title"), field)
}

fn form(control: &Control, title: String, field: CreateInputText) -> CreateModal {
    let field = field.max_length(notation::LIMIT as u16);
    CreateModal::new(control.to_string(), title).components(vec![CreateActionRow::InputText(field)])
}

pub fn resign(language: Language, game: &Game, side: Side) -> Page {
    let (phrase, resign) = match game.turn() {
        _ if game.is_computer(side.other()) => ("resign-computer", GameAction::Resign),
        0 => ("resign-before-first-shot", GameAction::ResignUnplayed),
        _ => ("resign-question", GameAction::Resign),
    };
    let question = say!(language, phrase, opponent = name(language, game, side.other()));
    let stakes = game.record.pairing.as_ref().map(|_| say!(language, "tournament-stakes"));
    Page::lines([question].into_iter().chain(stakes)).rows(components::rows(vec![
        press(game.id, resign, say!(language, "button-resign")).style(ButtonStyle::Danger),
        press(game.id, GameAction::OfferCallOff, say!(language, "button-call-off")),
    ]))
}

pub fn delete_data(language: Language) -> Page {
    confirm(
        say!(language, "privacy-question"),
        &Control::DeleteData,
        say!(language, "button-delete"),
    )
}

pub fn end_season(language: Language, season: u32) -> Page {
    confirm(
        say!(language, "season-question", season = season),
        &Control::EndSeason(season),
        say!(language, "button-new-season"),
    )
}

/// Before leaving or cancelling a tournament that has started.
pub fn confirm_tournament_action(
    language: Language,
    tournament: TournamentId,
    action: TournamentAction,
) -> Page {
    let (question, label) = match action {
        TournamentAction::Cancel => ("tournament-cancel-question", "button-cancel"),
        _ => ("tournament-leave-question", "button-leave"),
    };
    confirm(
        say!(language, question),
        &Control::Tournament(tournament, action),
        say!(language, label),
    )
}

fn confirm(question: String, control: &Control, label: String) -> Page {
    Page::from(question).rows(components::rows(vec![
        components::button(control, &label).style(ButtonStyle::Danger),
    ]))
}

/// What the question turns into once it is answered.
pub fn resigned(language: Language, game: &Game) -> Page {
    let phrase = match game.ending() {
        None => "resign-offered",
        Some(Ending::CalledOff) => "resign-called-off",
        Some(_) => "resign-done",
    };
    say!(language, phrase).into()
}

/// The line and the button of a standing offer to call the game off.
pub(super) fn call_off(scene: &Scene) -> Option<(String, CreateButton)> {
    let (offered, language) = (scene.game.record.call_off?, scene.language);
    let line = say!(
        language,
        "call-off-offer",
        name = scene.name(offered),
        player = scene.mention(offered.other())
    );
    Some((line, press(scene.game.id, GameAction::AgreeCallOff, say!(language, "button-call-off"))))
}
