//! The card: the one public message of a game.

use serenity::all::{ButtonStyle, CreateActionRow};

use super::markup::{channel_list, small};
use super::names::game_name;
use super::page::Page;
use super::{
    Scene, clocks, components, ending, narration, resign, rules_text, seas, tournament_game,
};
use crate::discord::control::GameAction;
use crate::game::{BySide, Phase, Side};
use crate::model::{PlayerId, PublicGame, Stage, TurnRange};
use crate::phrases::say;
use crate::render::Panel;

pub fn card(scene: &Scene, range: TurnRange) -> Page {
    let page = match (scene.game.stage, scene.game.view.phase()) {
        (Stage::Accepted, Phase::Placing { ready }) => placing(scene, ready),
        (Stage::Accepted, Phase::Battle { to_move }) => battle(scene, range, to_move),
        (Stage::Accepted, Phase::Over(_)) => reveal(scene, range),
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
    lines.extend(ending::summary(scene));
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
    let with_offer = |button| [button].into_iter().chain(resign::call_off(scene, None).1).collect();
    match (scene.game.stage, scene.game.view.phase()) {
        (Stage::Challenge, _) => components::rows([
            button(GameAction::Accept, "button-accept").style(ButtonStyle::Success),
            button(GameAction::Decline, "button-decline"),
        ]),
        (Stage::Accepted, Phase::Placing { .. }) => {
            components::rows(with_offer(my_fleet.style(ButtonStyle::Primary)))
        }
        (Stage::Accepted, Phase::Battle { to_move }) => {
            scene.keypad(scene.shooter_shown(to_move), with_offer(my_fleet))
        }
        (Stage::Accepted, Phase::Over(_)) => ending::buttons(scene, vec![my_fleet]),
        _ => Vec::new(),
    }
}

fn told(scene: &Scene, range: TurnRange) -> Vec<String> {
    let (game, language) = (scene.game, scene.language);
    match range {
        TurnRange::Opening => {
            let [host, guest] = scene.names();
            let players = say!(language, "card-players", host, guest);
            let mut lines = vec![format!("{players} · {}", game.id.name())];
            lines.extend(narration::rematch(scene));
            lines.extend(tournament_game::pairing(language, game));
            [lines, rules_text::terms(language, game)].concat()
        }
        TurnRange::OpeningAnd(to) => {
            [told(scene, TurnRange::Opening), told(scene, TurnRange::Turns(0, to))].concat()
        }
        TurnRange::Turns(_, 0) => vec![say!(language, "card-start", name = scene.name(game.first))],
        TurnRange::Turns(..) => narration::turns(language, game, range.turns(game.view)),
    }
}

fn tournament_unless_told(scene: &Scene, range: TurnRange) -> Option<String> {
    let is_told = matches!(range, TurnRange::Opening | TurnRange::OpeningAnd(_));
    tournament_game::pairing(scene.language, scene.game).filter(|_| !is_told).map(small)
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
        lines.extend(narration::rematch(scene));
        lines.extend(rules_text::terms(language, scene.game));
        lines.push(small(game_name(scene.language, scene.game)));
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
    lines.extend(resign::call_off(scene, None).0);
    let hint = if scene.game.is_outside { "card-placing-outside" } else { "card-placing-hint" };
    let hint = say!(scene.language, hint);
    lines.push(small(format!("{hint} {}", clocks::deadline(scene))));
    Page::lines(lines)
}

fn battle(scene: &Scene, range: TurnRange, to_move: Side) -> Page {
    let mut lines = Vec::from_iter(narration::rolled_back(scene));
    lines.extend(told(scene, range));
    lines.push(say!(scene.language, "to-fire", player = scene.mention(to_move)));
    lines.extend(narration::gathered(scene, to_move));
    lines.extend(resign::call_off(scene, None).0);
    lines.extend(narration::hint(scene));
    lines.push(small(format!(
        "{} · {}",
        game_name(scene.language, scene.game),
        clocks::deadline(scene)
    )));
    lines.extend(clocks::reserves(scene));
    lines.extend(tournament_unless_told(scene, range));

    let panel = |owner| Panel {
        aim: scene.aimed_at(owner),
        ..Panel::new(scene.game.view.sea(owner), scene.sea_title(owner))
    };
    let shooter = scene.shooter_shown(to_move);
    let mut panels = vec![Panel { under_fire: true, ..panel(shooter.other()) }];
    panels.extend((!seas::is_big(scene.game.view.rules())).then(|| panel(shooter)));
    scene.with_seas(lines, &panels, None)
}

fn reveal(scene: &Scene, range: TurnRange) -> Page {
    let mut lines = Vec::from_iter(tournament_unless_told(scene, range));
    lines.extend(told(scene, range));
    lines.extend(narration::ending(scene.language, scene.game, |side| scene.mention(side)));
    lines.extend(tournament_game::outcome(scene.language, scene.game));
    let Some(reveal) = scene.game.reveal.as_ref().filter(|_| scene.game.turn > 0) else {
        return Page::lines(lines);
    };
    lines.extend(ending::summary(scene));
    lines.push(small(game_name(scene.language, scene.game)));
    let panels = Side::BOTH.map(|owner| Panel::new(&reveal.seas[owner], scene.sea_title(owner)));
    ending::with_seas(scene, lines, &panels)
}
