//! The card: the one public message of a game.

use serenity::all::{ButtonStyle, CreateActionRow};

use super::markup::{channel_list, rating, small};
use super::page::Page;
use super::{Scene, components, narration, resign, rules_text, seas, tournament};
use crate::discord::control::GameAction;
use crate::game::{BySide, Ending, Phase, Side};
use crate::model::{PlayerId, PublicGame, Stage, TurnRange};
use crate::phrases::say;
use crate::render::Panel;

pub fn card(scene: &Scene, range: TurnRange) -> Page {
    let page = match (scene.game.stage, scene.game.view.phase()) {
        (Stage::Accepted, Phase::Placing { ready }) => placing(scene, ready),
        (Stage::Accepted, Phase::Battle { to_move }) => battle(scene, range, to_move),
        (Stage::Accepted, Phase::Over(ending)) => reveal(scene, range, ending),
        (stage, _) => challenge(scene, stage),
    };
    page.rows(buttons(scene))
}

/// An earlier card, cut down to its text once a newer one has been posted.
pub fn shrunk(scene: &Scene, range: TurnRange) -> Page {
    Page::lines(told(scene, range))
}

pub fn closed_dms(scene: &Scene, side: Side) -> Page {
    let page = Page::from(say!(scene.language, "closed-dms", player = scene.mention(side)));
    page.pinging(scene.game.players[side].filter(|_| scene.game.preferences[side].pings))
}

/// The channel's message for a game that is played in a thread.
pub fn thread_link(scene: &Scene) -> Page {
    let (game, language) = (scene.game, scene.language);
    let thread = channel_list(&[game.place.channel]);
    let mut lines = told(scene, TurnRange::Opening);
    if game.is_open {
        lines.push(say!(language, "thread-playing", thread));
        return Page::lines(lines);
    }
    lines.extend(narration::ending(language, game, |side| scene.mention(side)));
    lines.extend(Side::BOTH.map(|side| summary(scene, side)).into_iter().filter(|_| game.turn > 0));
    lines.push(say!(language, "thread-played", thread));
    Page::lines(lines).rows(buttons(scene))
}

/// Which turns a card with this text shows, given the last of them.
pub fn turns_in(scene: &Scene, text: &str, last: TurnRange) -> TurnRange {
    let longer = (0..last.start()).rev().map(|from| TurnRange::Turns(from, last.end()));
    let fitting =
        longer.take_while(|range| range.first_part_if_too_long(scene.game.view).is_none());
    fitting.filter(|&range| text.contains(&told(scene, range).join("\n"))).last().unwrap_or(last)
}

/// Those of these sides who are people, and allow pings.
pub fn players_to_ping(game: &PublicGame, sides: BySide<bool>) -> Vec<PlayerId> {
    let sides = Side::BOTH
        .into_iter()
        .filter(|&side| sides[side] && game.preferences[side].pings && !game.is_computer(side));
    sides.filter_map(|side| game.players[side]).collect()
}

pub fn card_buttons(scene: &Scene) -> Page {
    Page::default().rows(buttons(scene))
}

fn buttons(scene: &Scene) -> Vec<CreateActionRow> {
    let button = |action, phrase| scene.button(action, phrase);
    let my_fleet = button(GameAction::MyFleet, "button-my-fleet");
    let with_offer = |button| {
        [button].into_iter().chain(resign::call_off(scene).map(|(_, agree)| agree)).collect()
    };
    match (scene.game.stage, scene.game.view.phase()) {
        (Stage::Challenge, _) => components::rows([
            button(GameAction::Accept, "button-accept").style(ButtonStyle::Success),
            button(GameAction::Decline, "button-decline"),
        ]),
        (Stage::Accepted, Phase::Placing { .. }) => {
            components::rows(with_offer(my_fleet.style(ButtonStyle::Primary)))
        }
        (Stage::Accepted, Phase::Battle { to_move }) => scene.keypad(to_move, with_offer(my_fleet)),
        (Stage::Accepted, Phase::Over(_)) => {
            let looking_back = [
                button(GameAction::Replay, "button-replay"),
                button(GameAction::Review(None), "button-review"),
            ];
            let looking_back = looking_back.into_iter().filter(|_| scene.game.turn > 0);
            let rematch = button(GameAction::Rematch, "button-rematch").style(ButtonStyle::Success);
            components::rows([rematch].into_iter().chain(looking_back).chain([my_fleet]))
        }
        _ => Vec::new(),
    }
}

fn told(scene: &Scene, range: TurnRange) -> Vec<String> {
    let (game, language) = (scene.game, scene.language);
    match range {
        TurnRange::Opening => {
            let [host, guest] = scene.names();
            let mut lines = vec![say!(language, "card-players", host, guest)];
            lines.extend(tournament::pairing(language, game));
            [lines, rules_text::terms(language, game)].concat()
        }
        TurnRange::OpeningAnd(to) => {
            [told(scene, TurnRange::Opening), told(scene, TurnRange::Turns(0, to))].concat()
        }
        TurnRange::Turns(_, 0) => vec![say!(language, "card-start", name = scene.name(game.first))],
        TurnRange::Turns(..) => narration::turns(language, game, range.turns(game.view)),
    }
}

fn challenge(scene: &Scene, stage: Stage) -> Page {
    let (language, [host, guest]) = (scene.language, scene.names());
    let headline = match stage {
        Stage::Declined => {
            say!(language, "challenge-declined", host, guest)
        }
        Stage::Withdrawn => say!(language, "challenge-withdrawn", host),
        Stage::Lapsed => say!(language, "challenge-lapsed", host),
        _ if scene.game.is_for_anyone => say!(language, "challenge-anyone", host),
        _ => say!(language, "challenge", host, guest = scene.mention(Side::Guest)),
    };
    let mut lines: Vec<_> = narration::rolled_back(scene).into_iter().chain([headline]).collect();
    if stage == Stage::Challenge {
        lines.extend(rules_text::terms(language, scene.game));
    }
    Page::lines(lines)
}

fn placing(scene: &Scene, ready: BySide<bool>) -> Page {
    let mut lines = Vec::from_iter(narration::rolled_back(scene));
    lines.extend(told(scene, TurnRange::Opening));
    lines.extend(Side::BOTH.map(|side| match ready[side] {
        true => say!(scene.language, "card-ready", name = scene.name(side)),
        false => say!(scene.language, "card-placing", player = scene.mention(side)),
    }));
    lines.extend(resign::call_off(scene).map(|(line, _)| line));
    let hint = say!(scene.language, "card-placing-hint");
    lines.push(small(format!("{hint} {}", narration::deadline(scene))));
    Page::lines(lines)
}

fn battle(scene: &Scene, range: TurnRange, to_move: Side) -> Page {
    let mut lines = Vec::from_iter(narration::rolled_back(scene));
    lines.extend(told(scene, range));
    lines.push(say!(scene.language, "to-fire", player = scene.mention(to_move)));
    lines.extend(narration::gathered(scene, to_move));
    lines.extend(resign::call_off(scene).map(|(line, _)| line));
    if !scene.game.is_computer(to_move) {
        let hint = (scene.game.turn < 2).then(|| say!(scene.language, "firing-hint") + " ");
        lines.push(small(hint.unwrap_or_default() + &narration::deadline(scene)));
    }
    lines.extend(Side::BOTH.map(|side| narration::afloat(scene, side)));

    let aim = scene.aim();
    let panel = |owner| {
        let panel = Panel::new(scene.game.view.sea(owner), scene.sea_title(owner));
        if owner == to_move { panel } else { Panel { under_fire: true, aim: &aim.cells, ..panel } }
    };
    let is_big = seas::is_big(scene.game.view.rules());
    let shown = Side::BOTH.into_iter().filter(|&owner| owner != to_move || !is_big);
    scene.with_seas(lines, &shown.map(panel).collect::<Vec<_>>())
}

fn reveal(scene: &Scene, range: TurnRange, ending: Ending) -> Page {
    let mut lines = told(scene, range);
    lines.extend(narration::ending(scene.language, scene.game, |side| scene.mention(side)));
    if let (Some(side), None) = (scene.game.pairing.and_then(|it| it.goes_on), ending.winner()) {
        lines.push(say!(scene.language, "tournament-goes-on", name = scene.name(side)));
    }
    let Some(reveal) = scene.game.reveal.as_ref().filter(|_| scene.game.turn > 0) else {
        return Page::lines(lines);
    };
    lines.extend(Side::BOTH.map(|side| summary(scene, side)));
    if scene.game.ratings.is_some_and(|new| new.host.provisional || new.guest.provisional) {
        lines.push(small(say!(scene.language, "rating-provisional")));
    }
    let panels = Side::BOTH.map(|owner| Panel::new(&reveal.seas[owner], scene.sea_title(owner)));
    scene.with_seas(lines, &panels)
}

fn summary(scene: &Scene, side: Side) -> String {
    let (name, tally) = (scene.name(side), scene.game.view.tally(side));
    let accuracy = (100.0 * f64::from(tally.hits) / f64::from(tally.shots.max(1))).round();
    let line = say!(scene.language, "summary", name, shots = tally.shots, accuracy);
    let Some(change) = scene.game.ratings.map(|changes| changes[side]) else { return line };
    let rating = rating(change.after, change.provisional);
    let gain = format!("{:+}", change.gain());
    format!("{line} · {}", say!(scene.language, "summary-rating", rating, gain))
}
