//! The private board: a player's own ships, and their target.

use serenity::all::{CreateActionRow, CreateButton};

use super::components::{self, game_button};
use super::markup::small;
use super::page::{Page, Secret};
use super::shots::hull_text;
use super::{Scene, narration, placing, resign, rules_text, seas};
use crate::discord::control::{Focus, GameAction};
use crate::game::{Phase, Sea, Ship, Side};
use crate::model::{PlayerView, Style, TurnRange};
use crate::phrases::say;
use crate::render::Panel;

/// `note` goes first, and says why the board is shown. It tells the turns in `range`, or else the
/// latest.
pub fn board(
    scene: &Scene,
    player: &PlayerView,
    note: Option<String>,
    range: Option<TurnRange>,
) -> Secret {
    let range = range.unwrap_or_else(|| latest(scene));
    let (game, language, side) = (scene.game, scene.language, player.side);
    let (aim, opponent) = (scene.aim(), scene.name(side.other()));
    let selected = selected(scene, side).map(|ship| ship.id);
    let mine = Panel { selected, ..Panel::new(&player.own, say!(language, "board-yours")) };
    let target =
        game.reveal.as_ref().map_or(game.view.target(side), |reveal| &reveal.seas[side.other()]);
    let theirs = Panel::new(target, scene.sea_title(side.other()));

    let channel = format!("<#{}>", game.place.channel.0);
    let mut lines: Vec<_> = note.into_iter().chain(narration::rolled_back(scene)).collect();
    lines.push(match game.is_in_dms {
        true => say!(language, "card-players", host = scene.name(side), guest = &opponent),
        false => say!(language, "board-title", opponent = &opponent, channel),
    });
    if game.is_in_dms && game.turn == 0 {
        lines.extend(rules_text::terms(language, game));
    }
    lines.extend(narration::turns(language, game, range.turns(game.view)));
    let mut panels = match game.view.phase() {
        Phase::Placing { ready } => {
            let phrase = if ready[side] { "board-waiting" } else { "board-placing" };
            lines.push(say!(language, phrase, opponent));
            vec![mine]
        }
        Phase::Battle { to_move } if to_move == side => {
            lines.push(match game.is_in_dms {
                true => say!(language, "to-fire", player = scene.mention(side)),
                false => say!(language, "board-your-turn"),
            });
            lines.extend(narration::gathered(scene, side));
            vec![mine, Panel { under_fire: true, aim: &aim.cells, ..theirs }]
        }
        Phase::Battle { .. } => {
            lines.push(say!(language, "board-their-turn", opponent));
            vec![Panel { under_fire: true, ..mine }, theirs]
        }
        Phase::Over(_) => {
            lines.extend(narration::ending(language, game, |side| scene.name(side)));
            if game.turn == 0 {
                return Page::lines(lines).rows(buttons(scene, player)).into();
            }
            vec![mine, theirs]
        }
    };
    if let Some(owner) = sole_sea(scene, side) {
        panels.remove(usize::from(owner == side));
    }
    lines.extend(offer(scene, side).map(|(line, _)| line));
    lines.extend(ships(scene, side, &player.own));
    lines.extend(game.awaits[side].then(|| small(narration::deadline(scene))));
    scene.with_seas(lines, &panels).rows(buttons(scene, player)).into()
}

/// The board's buttons alone. While placing, they show where a ship lies.
pub fn board_buttons(scene: &Scene, player: &PlayerView) -> Secret {
    Page::default().rows(buttons(scene, player)).into()
}

/// The last turn of each player, or all of a run of hits.
fn latest(scene: &Scene) -> TurnRange {
    let view = scene.game.view;
    let runs = view.turns().chunk_by(|one, next| one.shooter == next.shooter).rev().take(2);
    let count = runs.map(<[_]>::len).sum::<usize>().min(TurnRange::recent(view).turns(view).len());
    TurnRange::since(view.turns().len() - count, view)
}

/// Written so that it can be pasted back into `/place`.
fn ships(scene: &Scene, side: Side, own: &Sea) -> Vec<String> {
    let selected = selected(scene, side);
    let entries = own.hulls().iter().map(|hull| {
        let entry = hull_text(scene.language, hull);
        match (hull.sunk, selected == Some(hull.ship)) {
            (true, _) => format!("~~{entry}~~"),
            (_, true) => format!("▸ **{entry}**"),
            _ => entry,
        }
    });
    match scene.game.view.check_placing(side) {
        Ok(()) => entries.collect(),
        Err(_) => vec![small(entries.collect::<Vec<_>>().join(" · "))],
    }
}

/// Two big seas in one picture are too small to read, so in battle a board shows one: the sea under
/// fire, or the one that the player has switched to.
fn sole_sea(scene: &Scene, side: Side) -> Option<Side> {
    let Phase::Battle { to_move } = scene.game.view.phase() else { return None };
    let owner = match *scene.focus {
        Focus::Sea(owner, turn) if turn == scene.game.turn => owner,
        _ if scene.game.is_computer(side.other()) => side.other(),
        _ => to_move.other(),
    };
    (seas::is_big(scene.game.view.rules()) && scene.style != Style::Text).then_some(owner)
}

/// The button for the other sea. There is none while the player is aiming, since it would undo that.
fn switch(scene: &Scene, side: Side) -> Option<CreateButton> {
    let (other, aim) = (sole_sea(scene, side)?.other(), scene.aim());
    let label =
        if other == side { say!(scene.language, "board-yours") } else { scene.sea_title(other) };
    (aim.row.is_none() && aim.cells.is_empty())
        .then(|| game_button(scene.game.id, GameAction::Peek(other), label))
}

/// The opponent's offer to call the game off.
fn offer(scene: &Scene, side: Side) -> Option<(String, CreateButton)> {
    resign::call_off(scene).filter(|_| scene.game.call_off != Some(side))
}

fn selected(scene: &Scene, side: Side) -> Option<Ship> {
    let Focus::Ship(id) = *scene.focus else { return None };
    scene.game.view.rules().ship(id).filter(|_| scene.game.view.check_placing(side).is_ok())
}

fn buttons(scene: &Scene, player: &PlayerView) -> Vec<CreateActionRow> {
    let PlayerView { side, ref own, draft, has_next_game, .. } = *player;
    let next = has_next_game.then(|| scene.button(GameAction::NextGame, "button-next-game"));
    let agree = offer(scene, side).map(|(_, agree)| agree);
    let extras: Vec<_> = [switch(scene, side), agree, next].into_iter().flatten().collect();
    if scene.game.view.check_turn(side).is_ok() {
        return scene.keypad(side, extras);
    }
    let placing = draft.map(|draft| placing::buttons(scene, own, draft, selected(scene, side)));
    [placing.unwrap_or_default(), components::rows(extras)].concat()
}
