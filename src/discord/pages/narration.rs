//! The lines that tell a game: its turns, its ending, and how it stands.

use super::Scene;
use super::markup::{countdown, small};
use super::names::name;
use super::shots::{cell_list, shot_text};
use crate::game::{Answer, Class, Ending, Firing, Side, Turn};
use crate::model::PublicGame;
use crate::phrases::{Language, class_name, say};

/// A line for each run of turns by one player.
pub fn turns(language: Language, game: &PublicGame, turns: &[Turn]) -> Vec<String> {
    let mut lines = Vec::new();
    for run in turns.chunk_by(|one, next| one.shooter == next.shooter) {
        let shots = || run.iter().flat_map(|turn| &turn.shots);
        let said = shots().map(|&each| match each.answer {
            Answer::Miss => format!("💧 {}", shot_text(language, each)),
            Answer::Hit(_) => format!("💥 **{}**", shot_text(language, each)),
            Answer::Sunk(_) => format!("☠️ **{}**", shot_text(language, each)),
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
            let [host, guest] = Side::BOTH.map(player);
            let mut line = say!(language, "end-called-off", host, guest);
            if game.timed_out {
                line = format!("{line} {}", say!(language, "end-too-late"));
            }
            return Some(line);
        }
    };
    Some(say!(language, phrase, winner = player(winner), loser = player(winner.other())))
}

/// Which of a player's ships are afloat.
pub fn afloat(scene: &Scene, owner: Side) -> String {
    let sea = scene.game.view.sea(owner);
    let afloat: Vec<_> = sea.ships().iter().filter(|&&ship| !sea.has_sunk(ship)).collect();
    let classes = afloat.chunk_by(|one, next| one.class == next.class).map(|ships| {
        let name = class_name(scene.language, ships[0].class);
        if ships.len() > 1 { format!("{name} ×{}", ships.len()) } else { name }
    });
    let ships = classes.collect::<Vec<_>>().join(", ");
    small(say!(scene.language, "afloat", name = scene.name(owner), ships))
}

/// The cells gathered for a salvo so far.
pub fn gathered(scene: &Scene, shooter: Side) -> Option<String> {
    let (cells, due) = (scene.aim().cells, scene.game.view.shots_due(shooter));
    (scene.game.view.rules().firing() == Firing::Salvo).then(|| match cells.len() {
        0 => say!(scene.language, "salvo-empty", due),
        count => {
            say!(scene.language, "salvo-gathered", cells = cell_list(cells), count, due)
        }
    })
}

pub fn deadline(scene: &Scene) -> String {
    say!(scene.language, "deadline", when = countdown(scene.game.deadline))
}

/// Says that a backup was restored, until the game has moved on.
pub fn rolled_back(scene: &Scene) -> Option<String> {
    let game = scene.game;
    (game.is_open && game.rolled_back == Some(game.turn))
        .then(|| say!(scene.language, "rolled-back"))
}
