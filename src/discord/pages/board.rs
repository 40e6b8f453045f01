//! The private board: a player's own ships, and their target.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::components::{self, press};
use super::page::{Page, Secret};
use super::{Scene, keypad, narration, prompts, seas, small, terms};
use crate::discord::control::{Focus, GameAction};
use crate::game::{Berth, Direction, Phase, Sea, Ship, Side};
use crate::model::{Style, TurnRange};
use crate::phrases::say;
use crate::render::Panel;

const ARROWS: [(&str, Direction); 4] =
    [("←", Direction::Left), ("↑", Direction::Up), ("↓", Direction::Down), ("→", Direction::Right)];

/// `note` goes first, and says why the board is shown.
pub fn board(scene: &Scene, side: Side, note: Option<String>) -> Secret {
    draw(scene, side, note, latest(scene))
}

/// In a player's own DMs one message is both: it tells the card's chapter and shows their ships.
pub fn board_as_card(scene: &Scene, range: TurnRange, note: Option<String>) -> Secret {
    draw(scene, Side::Host, note, range)
}

fn draw(scene: &Scene, side: Side, note: Option<String>, range: TurnRange) -> Secret {
    let (game, language) = (scene.game, scene.language);
    let (own, aim, opponent) = (game.private(side).own, scene.aim(), scene.name(side.other()));
    let reveal = game.record.state.reveal();
    let selected = selected(scene, side).map(|ship| ship.id);
    let mine = Panel { selected, ..Panel::new(&own, say!(language, "board-yours")) };
    let target =
        reveal.as_ref().map_or(game.public().target(side), |reveal| &reveal.seas[side.other()]);
    let theirs = Panel::new(target, seas::title(scene, side.other()));

    let channel = format!("<#{}>", game.place.channel.0);
    let mut lines: Vec<_> = note.into_iter().chain(narration::rolled_back(scene)).collect();
    lines.push(match game.is_in_dms() {
        true => say!(language, "card-players", host = scene.name(side), guest = opponent.as_str()),
        false => say!(language, "board-title", opponent = opponent.as_str(), channel = channel),
    });
    if game.is_in_dms() && game.turn() == 0 {
        lines.extend(terms::terms(language, game));
    }
    lines.extend(narration::turns(language, game, range.turns(game.public())));
    let mut panels = match game.public().phase() {
        Phase::Placing { ready } => {
            lines.push(say!(
                language,
                if ready[side] { "board-waiting" } else { "board-placing" },
                opponent = opponent
            ));
            vec![mine]
        }
        Phase::Battle { to_move } if to_move == side => {
            lines.push(match game.is_in_dms() {
                true => say!(language, "to-fire", player = scene.mention(side)),
                false => say!(language, "board-your-turn"),
            });
            lines.extend(narration::gathered(scene, side));
            vec![mine, Panel { under_fire: true, aim: &aim.cells, ..theirs }]
        }
        Phase::Battle { .. } => {
            lines.push(say!(language, "board-their-turn", opponent = opponent));
            vec![Panel { under_fire: true, ..mine }, theirs]
        }
        Phase::Over(_) => {
            lines.extend(narration::ending(language, game, |side| scene.name(side)));
            if game.turn() == 0 {
                return Page::lines(lines).into();
            }
            vec![mine, theirs]
        }
    };
    if let Some(owner) = sole_sea(scene, side) {
        panels.remove(usize::from(owner == side));
    }
    lines.extend(offer(scene, side).map(|(line, _)| line));
    lines.extend(ships(scene, side, &own));
    lines.extend(game.awaits(side).then(|| small(narration::deadline(scene))));
    seas::illustrate(scene, Page::lines(lines), &panels).rows(buttons(scene, side)).into()
}

/// The last turn of each player, or all of a run of hits.
fn latest(scene: &Scene) -> TurnRange {
    let view = scene.game.public();
    let runs = view.turns().chunk_by(|one, next| one.shooter == next.shooter).rev().take(2);
    let count = runs.map(<[_]>::len).sum::<usize>().min(TurnRange::recent(view).turns(view).len());
    TurnRange::since(view.turns().len() - count, view)
}

/// Written so that it can be pasted back into `/place`.
fn ships(scene: &Scene, side: Side, own: &Sea) -> Vec<String> {
    let selected = selected(scene, side);
    let entries = own.hulls().iter().map(|hull| {
        let entry = format!("{} {}", narration::ship(scene.language, hull.ship), hull.berth);
        match (hull.sunk, selected == Some(hull.ship)) {
            (true, _) => format!("~~{entry}~~"),
            (_, true) => format!("▸ **{entry}**"),
            _ => entry,
        }
    });
    match scene.game.public().check_placing(side) {
        Ok(()) => entries.collect(),
        Err(_) => vec![small(entries.collect::<Vec<_>>().join(" · "))],
    }
}

/// Two big seas in one picture are too small to read, so in battle a board shows one: the sea under
/// fire, or the one that the player has switched to.
fn sole_sea(scene: &Scene, side: Side) -> Option<Side> {
    let Phase::Battle { to_move } = scene.game.public().phase() else { return None };
    let owner = match *scene.focus {
        Focus::Sea(owner, turn) if turn == scene.game.turn() => owner,
        _ if scene.game.is_computer(side.other()) => side.other(),
        _ => to_move.other(),
    };
    (seas::is_big(scene.game) && scene.style != Style::Text).then_some(owner)
}

/// The button for the other sea. It would drop a half-made aim, so then there is none.
fn switch(scene: &Scene, side: Side) -> Option<CreateButton> {
    let (other, aim) = (sole_sea(scene, side)?.other(), scene.aim());
    let label =
        if other == side { say!(scene.language, "board-yours") } else { seas::title(scene, other) };
    (aim.row.is_none() && aim.cells.is_empty())
        .then(|| press(scene.game.id, GameAction::Peek(other), label))
}

/// The opponent's offer to call the game off.
fn offer(scene: &Scene, side: Side) -> Option<(String, CreateButton)> {
    prompts::call_off(scene).filter(|_| scene.game.record.call_off != Some(side))
}

fn selected(scene: &Scene, side: Side) -> Option<Ship> {
    match *scene.focus {
        Focus::Ship(id) if scene.game.public().check_placing(side).is_ok() => {
            scene.game.public().rules().ship(id)
        }
        _ => None,
    }
}

pub(super) fn buttons(scene: &Scene, side: Side) -> Vec<CreateActionRow> {
    let (game, language, id) = (scene.game, scene.language, scene.game.id);
    let extras: Vec<_> =
        switch(scene, side).into_iter().chain(offer(scene, side).map(|(_, agree)| agree)).collect();
    if game.public().check_turn(side).is_ok() {
        return keypad::firing(scene, side, extras);
    }
    let Some(draft) = &game.record.drafts[side] else { return components::rows(extras) };

    let selected = selected(scene, side);
    let ships = game.public().rules().ships().iter().map(|&ship| {
        components::option(id, GameAction::Select(ship.id), narration::ship(language, ship))
            .description("■".repeat(ship.length().into()))
            .default_selection(selected == Some(ship))
    });
    let mut rows = vec![components::menu(0, say!(language, "menu-ship"), ships.collect())];
    if let Some(ship) = selected {
        let own = game.private(side).own;
        let berths = own.hulls().iter().filter(|hull| hull.ship == ship).map(|hull| hull.berth);
        let at_the_edge = |way| {
            berths
                .clone()
                .flat_map(Berth::cells)
                .any(|cell| cell.step(way, 1).is_none_or(|next| !own.size().contains(next)))
        };
        let arrows = ARROWS.map(|(arrow, way)| {
            press(id, GameAction::Nudge(ship.id, way), arrow)
                .style(ButtonStyle::Primary)
                .disabled(at_the_edge(way))
        });
        let rotate = press(id, GameAction::Rotate(ship.id), say!(language, "button-rotate"))
            .disabled(ship.length() == 1);
        rows.extend(components::rows(
            arrows.into_iter().chain([rotate.style(ButtonStyle::Primary)]).collect(),
        ));
    }
    rows.extend(components::rows(vec![
        press(id, GameAction::Ready { draft: draft.revision }, say!(language, "button-ready"))
            .style(ButtonStyle::Success),
        press(id, GameAction::Shuffle, say!(language, "button-shuffle")),
        press(id, GameAction::TypeFleet, say!(language, "button-type")),
    ]));
    rows.extend(components::rows(extras));
    rows
}
