//! What a finished game's card and boards have in common: the winner, the figures, and what to do next.

use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::markup::small;
use super::{Page, Scene, components, escaping, narration};
use crate::discord::control::GameAction;
use crate::game::{Ending, Side};
use crate::phrases::say;
use crate::render::Panel;

const NAME_IN_BANNER: usize = 20;

/// The seas, under a banner that names the winner.
pub fn with_seas(scene: &Scene, lines: Vec<String>, panels: &[Panel]) -> Page {
    let banner = match scene.game.ending.and_then(Ending::winner) {
        Some(winner) => {
            let name = escaping::cut(&scene.drawable_name(winner), NAME_IN_BANNER);
            say!(scene.language, "banner-wins", name)
        }
        None => say!(scene.language, "outcome-called-off"),
    };
    scene.with_seas(lines, panels, Some(&banner))
}

/// `Rematch` is above the last row, where a second tap on it would meet the next board's `Ready`.
pub fn buttons(scene: &Scene, extras: Vec<CreateButton>) -> Vec<CreateActionRow> {
    let rematch = scene.button(GameAction::Rematch, "button-rematch").style(ButtonStyle::Success);
    let recaps = [
        scene.button(GameAction::Replay, "button-replay"),
        scene.button(GameAction::Review(None), "button-review"),
    ];
    let recaps = recaps.into_iter().filter(|_| scene.game.turn > 0);
    let rematch = components::rows(scene.game.players.both().map(|_| rematch));
    [rematch, components::rows(recaps.chain(extras))].concat()
}

/// Each player's shots and rating, and the score if the game was a rematch.
pub fn summary(scene: &Scene) -> Vec<String> {
    if scene.game.turn == 0 {
        return Vec::new();
    }
    let mut lines = Vec::from(Side::BOTH.map(|side| shots(scene, side)));
    lines.extend(Side::BOTH.into_iter().filter_map(|side| rating(scene, side)));
    if let Some(mut score) = scene.game.score {
        scene.game.ending.and_then(Ending::winner).into_iter().for_each(|side| score[side] += 1);
        lines.push(narration::score(scene, "score-now", score));
    }
    if scene.game.ratings.is_some_and(|new| new.host.provisional || new.guest.provisional) {
        lines.push(small(say!(scene.language, "rating-settles")));
    }
    lines
}

fn shots(scene: &Scene, side: Side) -> String {
    let (name, tally) = (scene.name(side), scene.game.view.tally(side));
    let accuracy = (100.0 * f64::from(tally.hits) / f64::from(tally.shots.max(1))).round();
    say!(scene.language, "summary", name, shots = tally.shots, accuracy)
}

fn rating(scene: &Scene, side: Side) -> Option<String> {
    let change = scene.game.ratings?[side];
    let (rating, gain) = (change.after.round(), format!("{:+}", change.gain()));
    let rating = match change.is_first() {
        true => say!(scene.language, "summary-first-rating", rating),
        false => say!(scene.language, "summary-rating", rating, gain),
    };
    Some(format!("📊 **{}** · {rating}", scene.name(side)))
}
