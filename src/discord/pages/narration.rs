//! Turns, ships and endings in words.

use super::{Scene, countdown, name, small};
use crate::game::{Answer, Class, Ending, Phase, Ship, Shot, Side, Turn};
use crate::model::Game;
use crate::phrases::{Language, class_name, say};

pub fn ship(language: Language, ship: Ship) -> String {
    let name = class_name(language, ship.class);
    ship.number.map_or(name.clone(), |number| format!("{name} {number}"))
}

/// `B7: hit, Cruiser`.
pub fn shot(language: Language, Shot { cell, answer }: Shot) -> String {
    let cell = cell.to_string();
    match answer {
        Answer::Miss => say!(language, "shot-miss", cell = cell),
        Answer::Hit(None) => say!(language, "shot-hit", cell = cell),
        Answer::Hit(Some(hit)) => {
            say!(language, "shot-hit-named", cell = cell, ship = ship(language, hit))
        }
        Answer::Sunk(sunk) => say!(language, "shot-sunk", cell = cell, ship = ship(language, sunk)),
    }
}

/// A line for each run of turns by one player.
pub fn turns(language: Language, game: &Game, turns: &[Turn]) -> Vec<String> {
    let mut lines = Vec::new();
    for run in turns.chunk_by(|one, next| one.shooter == next.shooter) {
        let shots = || run.iter().flat_map(|turn| &turn.shots);
        let said = shots().map(|&each| match each.answer {
            Answer::Miss => format!("💧 {}", shot(language, each)),
            Answer::Hit(_) => format!("💥 **{}**", shot(language, each)),
            Answer::Sunk(_) => format!("☠️ **{}**", shot(language, each)),
        });
        let shooter = run[0].shooter;
        // More than two on a line would wrap in mid-shot on a phone.
        let gap = if shots().count() > 2 { "\n" } else { " " };
        lines.push(
            [format!("**{}**", name(language, game, shooter))]
                .into_iter()
                .chain(said)
                .collect::<Vec<_>>()
                .join(gap),
        );
        if shots().any(
            |shot| matches!(shot.answer, Answer::Sunk(ship) if ship.class == Class::Battleship),
        ) {
            lines.push(say!(language, "old-cry", name = name(language, game, shooter.other())));
        }
    }
    lines
}

/// The turn just fired, for a shooter who is not looking at the channel.
pub fn last_turn(language: Language, game: &Game) -> String {
    let last = &game.public().turns()[game.turn().saturating_sub(1)..];
    let mut lines = turns(language, game, last);
    if let Phase::Battle { to_move } = game.public().phase() {
        lines.push(say!(language, "to-fire", player = name(language, game, to_move)));
    }
    lines.extend(ending(language, game, |side| name(language, game, side)));
    lines.push(small(format_args!("<#{}>", game.place.channel.0)));
    lines.join("\n")
}

/// How the game ended, if it has.
pub fn ending(language: Language, game: &Game, player: impl Fn(Side) -> String) -> Option<String> {
    let (phrase, winner) = match game.ending()? {
        Ending::Sunk { winner } => ("end-sunk", winner),
        Ending::Resigned { winner } => ("end-resigned", winner),
        Ending::OutOfTime { winner } => ("end-out-of-time", winner),
        Ending::CalledOff => {
            let [host, guest] = Side::BOTH.map(player);
            let mut line = say!(language, "end-called-off", host = host, guest = guest);
            if game.record.state.timed_out() {
                line = format!("{line} {}", say!(language, "end-too-late"));
            }
            return Some(line);
        }
    };
    Some(say!(language, phrase, winner = player(winner), loser = player(winner.other())))
}

/// Which of a player's ships are afloat.
pub fn afloat(scene: &Scene, owner: Side) -> String {
    let sea = scene.game.public().sea(owner);
    let afloat: Vec<_> = sea.ships().iter().filter(|&&ship| !sea.has_sunk(ship)).collect();
    let classes = afloat.chunk_by(|one, next| one.class == next.class).map(|ships| {
        let name = class_name(scene.language, ships[0].class);
        if ships.len() > 1 { format!("{name} ×{}", ships.len()) } else { name }
    });
    small(say!(
        scene.language,
        "afloat",
        name = scene.name(owner),
        ships = classes.collect::<Vec<_>>().join(", ")
    ))
}

/// The cells gathered for a salvo so far.
pub fn gathered(scene: &Scene, shooter: Side) -> Option<String> {
    let cells: Vec<_> = scene.aim().cells.iter().map(ToString::to_string).collect();
    let due = scene.game.public().shots_due(shooter);
    super::gathers(scene.game).then(|| match cells.len() {
        0 => say!(scene.language, "salvo-empty", due = due),
        count => {
            say!(
                scene.language,
                "salvo-gathered",
                cells = cells.join(" "),
                count = count,
                due = due
            )
        }
    })
}

pub fn deadline(scene: &Scene) -> String {
    say!(scene.language, "deadline", when = countdown(scene.game.deadline()))
}

/// Says that a backup was restored, until the game has moved on.
pub fn rolled_back(scene: &Scene) -> Option<String> {
    let game = scene.game;
    (game.is_open() && game.record.rolled_back == Some(game.turn()))
        .then(|| say!(scene.language, "rolled-back"))
}
