//! The private board: a player's own ships, and their target.

use serenity::all::{CreateActionRow, CreateButton};

use super::components::{self, game_button};
use super::markup::{game_channel, small};
use super::page::{Page, Secret};
use super::shots::{hull_text, ship_name};
use super::{Scene, clocks, ending, narration, placing, resign, rules_text, seas, tournament_game};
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
    let mut lines: Vec<_> = note.into_iter().chain(narration::rolled_back(scene)).collect();
    lines.extend(heading(scene, player));
    lines.extend(narration::turns(language, game, range.turns(game.view)));
    lines.extend(match player.is_elsewhere && game.awaits[side] {
        true => vec![say!(language, "board-elsewhere", channel = game_channel(game))],
        false => status(scene, side),
    });
    lines.extend(resign::call_off(scene, Some(side)).0);
    let page = match game.view.phase() {
        Phase::Over(_) if game.turn == 0 => Page::lines(lines),
        Phase::Over(_) => {
            lines.extend(ending::summary(scene));
            lines.extend(ships(scene, side, &player.own));
            ending::with_seas(scene, lines, &panels(scene, player))
        }
        phase => {
            lines.extend(ships(scene, side, &player.own));
            let in_battle = matches!(phase, Phase::Battle { .. });
            lines.extend((in_battle || game.awaits[side]).then(|| small(clocks::deadline(scene))));
            lines.extend(clocks::reserves(scene).into_iter().filter(|_| in_battle));
            scene.with_seas(lines, &panels(scene, player), None)
        }
    };
    page.rows(buttons(scene, player)).into()
}

/// The board's buttons alone. While placing, they show where a ship lies.
pub fn board_buttons(scene: &Scene, player: &PlayerView) -> Secret {
    Page::default().rows(buttons(scene, player)).into()
}

fn heading(scene: &Scene, &PlayerView { side, is_elsewhere, .. }: &PlayerView) -> Vec<String> {
    let (game, language, opponent) = (scene.game, scene.language, scene.name(side.other()));
    let title = match game.is_in_dms {
        true => say!(language, "card-players", host = scene.name(side), guest = opponent),
        // Either the board is in that channel, or its next line links there.
        false if game.is_outside && (!is_elsewhere || game.awaits[side]) => {
            say!(language, "board-title-short", opponent)
        }
        false => say!(language, "board-title", opponent, channel = game_channel(game)),
    };
    let mut lines = vec![format!("{title} · {}", game.id.name())];
    lines.extend(tournament_game::pairing(language, game).map(small));
    if game.turn == 0 {
        lines.extend(narration::rematch(scene));
        lines.extend(rules_text::terms(language, game).into_iter().filter(|_| game.is_in_dms));
    }
    lines
}

/// What the player is to do now, or how the game ended.
fn status(scene: &Scene, side: Side) -> Vec<String> {
    let (game, language, opponent) = (scene.game, scene.language, scene.name(side.other()));
    match (game.view.phase(), selected(scene, side)) {
        (_, Some(ship)) if matches!(scene.focus, Focus::Sending(..)) => {
            vec![say!(language, "board-sending", ship = ship_name(language, ship))]
        }
        (Phase::Placing { ready }, _) => {
            vec![say!(
                language,
                if ready[side] { "board-waiting" } else { "board-placing" },
                opponent
            )]
        }
        (Phase::Battle { to_move }, _) if to_move == side => {
            let prompt = match game.is_in_dms {
                true => say!(language, "to-fire", player = scene.mention(side)),
                false => say!(language, "board-your-turn"),
            };
            let more = [narration::gathered(scene, side), narration::hint(scene)];
            [prompt].into_iter().chain(more.into_iter().flatten()).collect()
        }
        (Phase::Battle { .. }, _) => vec![say!(language, "board-their-turn", opponent)],
        (Phase::Over(_), _) => {
            let ending = narration::ending(language, game, |it| scene.name(it));
            ending.into_iter().chain(tournament_game::outcome(language, game)).collect()
        }
    }
}

/// In battle, the sea under fire comes first.
fn panels<'a>(scene: &Scene<'a>, player: &'a PlayerView) -> Vec<Panel<'a>> {
    let (game, side) = (scene.game, player.side);
    let selected = selected(scene, side).map(|ship| ship.id);
    let mine = Panel { selected, ..Panel::new(&player.own, say!(scene.language, "board-yours")) };
    let target =
        game.reveal.as_ref().map_or(game.view.target(side), |reveal| &reveal.seas[side.other()]);
    let aim = scene.aimed_at(side.other());
    let theirs = Panel { aim, ..Panel::new(target, scene.sea_title(side.other())) };
    let to_move = match game.view.phase() {
        Phase::Placing { .. } => return vec![mine],
        Phase::Over(_) => return vec![mine, theirs],
        Phase::Battle { to_move } => to_move,
    };
    let under_fire = scene.shooter_shown(to_move).other();
    let panel = |owner: Side| {
        let panel = if owner == side { &mine } else { &theirs };
        Panel { under_fire: owner == under_fire, ..panel.clone() }
    };
    match sole_sea(scene) {
        Some(owner) => vec![panel(owner)],
        None => vec![panel(under_fire), panel(under_fire.other())],
    }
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
        Ok(()) if !matches!(scene.focus, Focus::Sending(..)) => entries.collect(),
        _ => vec![small(entries.collect::<Vec<_>>().join(" · "))],
    }
}

/// Two big seas in one picture are too small to read, so in battle a board shows one: the sea under
/// fire, or the one that the player has switched to.
fn sole_sea(scene: &Scene) -> Option<Side> {
    let Phase::Battle { to_move } = scene.game.view.phase() else { return None };
    let owner = match *scene.focus {
        Focus::Sea(owner, turn) if turn == scene.game.turn => owner,
        _ => scene.shooter_shown(to_move).other(),
    };
    (seas::is_big(scene.game.view.rules()) && scene.style != Style::Text).then_some(owner)
}

/// The button for the other sea.
fn switch(scene: &Scene, side: Side) -> Option<CreateButton> {
    let other = sole_sea(scene)?.other();
    let label =
        if other == side { say!(scene.language, "board-yours") } else { scene.sea_title(other) };
    Some(game_button(scene.game.id, GameAction::Peek(other), label))
}

fn selected(scene: &Scene, side: Side) -> Option<Ship> {
    let (Focus::Ship(id) | Focus::Sending(id, _)) = *scene.focus else { return None };
    scene.game.view.rules().ship(id).filter(|_| scene.game.view.check_placing(side).is_ok())
}

fn buttons(scene: &Scene, player: &PlayerView) -> Vec<CreateActionRow> {
    let PlayerView { side, ref own, ref draft, has_next_game, is_elsewhere, .. } = *player;
    let next = has_next_game.then(|| scene.button(GameAction::NextGame, "button-next-game"));
    let offer = resign::call_off(scene, Some(side)).1.filter(|_| !is_elsewhere);
    // Outside, a player may have no commands.
    let leave = (scene.game.is_outside && scene.game.is_open)
        .then(|| scene.button(GameAction::AskToResign, "button-resign"));
    // `Next game` goes first, since the board that it brings up may have a shortcut on any later spot.
    let extras: Vec<_> = [next, switch(scene, side), offer, leave].into_iter().flatten().collect();
    let mut rows = match (scene.game.view.phase(), draft) {
        (Phase::Battle { .. } | Phase::Placing { .. }, _) if is_elsewhere => Vec::new(),
        (Phase::Battle { .. }, _) => return scene.keypad(side, extras),
        // Its player has erased their data.
        (Phase::Over(_), _) if scene.game.players[side].is_none() => Vec::new(),
        (Phase::Over(_), _) => return ending::buttons(scene, extras),
        (_, Some(draft)) => placing::buttons(scene, own, draft, selected(scene, side)),
        (_, None) => Vec::new(),
    };
    // The keypad for placing can take every row.
    rows.extend(components::rows(extras));
    rows.truncate(components::MOST_ROWS);
    rows
}
