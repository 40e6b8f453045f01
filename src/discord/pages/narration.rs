//! The lines that tell a game: its turns, its ending, and how it stands.

use super::Scene;
use super::keypad::Trigger;
use super::markup::small;
use super::names::name;
use super::shots::{answer_sign, cell_list, shot_text};
use crate::game::{Answer, BySide, Class, Ending, Side, Turn};
use crate::model::PublicGame;
use crate::phrases::{Language, say};

/// A line for each run of turns by one player.
pub fn turns(language: Language, game: &PublicGame, turns: &[Turn]) -> Vec<String> {
    let mut lines = Vec::new();
    for run in turns.chunk_by(|one, next| one.shooter == next.shooter) {
        let shots = || run.iter().flat_map(|turn| &turn.shots);
        let said = shots().map(|&each| {
            let (sign, text) = (answer_sign(each.answer), shot_text(language, each));
            if each.answer.is_hit() {
                format!("{sign} **{text}**")
            } else {
                format!("{sign} {text}")
            }
        });
        let shooter = run[0].shooter;
        // More than two on a line would wrap in mid-shot on a phone.
        let gap = if shots().count() > 2 { "\n" } else { " " };
        let said = said.collect::<Vec<_>>().join(gap);
        lines.push(format!("**{}**{gap}{said}", name(language, game, shooter)));
        if shots()
            .any(|it| matches!(it.answer, Answer::Sunk(ship) if ship.class == Class::Battleship))
        {
            lines.push(say!(language, "old-cry", name = name(language, game, shooter.other())));
        }
    }
    lines
}

/// How the game ended, if it has.
pub fn ending(
    language: Language,
    game: &PublicGame,
    player: impl Fn(Side) -> String,
) -> Option<String> {
    let (phrase, winner) = match game.ending? {
        Ending::Sunk { winner } => ("end-sunk", winner),
        Ending::Resigned { winner } => ("end-resigned", winner),
        Ending::OutOfTime { winner } => ("end-out-of-time", winner),
        Ending::CalledOff => {
            let [host, guest] = Side::BOTH.map(&player);
            let is_given = game.pairing.is_some_and(|pairing| pairing.goes_on.is_some());
            let line = say!(
                language,
                if is_given { "end-unrated" } else { "end-called-off" },
                host,
                guest
            );
            return Some(
                [line].into_iter().chain(late(language, game)).collect::<Vec<_>>().join(" "),
            );
        }
    };
    Some(say!(language, phrase, winner = player(winner), loser = player(winner.other())))
}

/// Who let the time run out before the first shot.
fn late(language: Language, game: &PublicGame) -> Option<String> {
    let late = Side::BOTH.into_iter().find(|&side| game.late[side])?;
    let has_placed = game.reveal.as_ref().is_some_and(|it| it.seas[late].shows_ships_afloat());
    let name = name(language, game, late);
    Some(match (game.late[late.other()], has_placed) {
        (true, _) => say!(language, "end-both-late"),
        (false, true) => say!(language, "end-late-to-fire", name),
        (false, false) => say!(language, "end-late-to-place", name),
    })
}

/// The cells that wait for `Fire`, or how many are to be picked.
pub fn gathered(scene: &Scene, shooter: Side) -> Option<String> {
    let (cells, due) = (scene.game.gathered, scene.game.view.shots_due(shooter));
    let (count, cells) = (cells.len(), cell_list(cells.iter().copied()));
    match (scene.trigger(shooter), count) {
        _ if scene.game.is_computer(shooter) => None,
        (Trigger::Cell, _) => None,
        (_, 0) => Some(say!(scene.language, "salvo-empty", due)),
        (Trigger::Confirm, _) => Some(say!(scene.language, "salvo-of-one", cell = cells)),
        (Trigger::Salvo(_), _) => Some(say!(scene.language, "salvo-gathered", cells, count, due)),
    }
}

/// How to fire, until each player has.
pub fn hint(scene: &Scene) -> Option<String> {
    (scene.game.turn < 2).then(|| small(say!(scene.language, "firing-hint")))
}

/// That a game is a rematch, and the score before it.
pub fn rematch(scene: &Scene) -> Option<String> {
    scene.game.score.map(|wins| score(scene, "score-before", wins))
}

pub fn score(scene: &Scene, phrase: &str, wins: BySide<u32>) -> String {
    let [host, guest] = scene.names();
    say!(scene.language, phrase, host, guest, score = format!("{} – {}", wins.host, wins.guest))
}

/// Says that a backup was restored, until the game has moved on.
pub fn rolled_back(scene: &Scene) -> Option<String> {
    let game = scene.game;
    (game.is_open && game.rolled_back == Some(game.turn))
        .then(|| say!(scene.language, "rolled-back"))
}
