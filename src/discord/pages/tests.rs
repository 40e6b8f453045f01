//! Nothing public depends on a ship that has not been revealed.

use rand::RngExt;

use super::*;
use crate::ai::Costliest;
use crate::discord::audience::Audience;
use crate::discord::control::{Aim, Focus};
use crate::game::fixtures::{any_game, any_rules, rng, twin};
use crate::game::{
    Action, BySide, Cell, GameState, Grid, Hits, Layout, Phase, Preset, RuleOptions, Rules, Side,
};
use crate::model::fixtures::accepted;
use crate::model::{Draft, Game, Style, TurnRange};
use crate::phrases::Language;

/// All that the channel or the opponent can get out of the bot: text, pictures, alt text, file
/// names, component ids, the shortcuts and tags of hits, suggestions and refusals.
fn everything_public(game: &Game, style: Style) -> (Vec<Page>, Vec<String>) {
    let (language, view) = (Language::english(), game.view());
    let public = &game.to_public();
    let scene = |focus| Scene { game: public, language, style, focus };
    let range = TurnRange::recent(view);
    let mut pages = vec![card(&scene(&Focus::None), range), shrunk(&scene(&Focus::None), range)];
    let rows = (0..view.rules().size().get())
        .map(|row| Focus::Aim(Aim { turn: game.turn(), row: Some(row), cells: Vec::new() }));
    for focus in &rows.collect::<Vec<_>>() {
        pages.push(card_buttons(&Scene { game: public, language, style, focus }));
    }

    // The shortcuts and the aim of a player who confirms, and the keypads on both boards.
    let mut confirming = game.clone();
    confirming.preferences.host.confirm = true;
    confirming.record.gathered = view.target(Side::Host).untried().take(1).collect();
    pages.push(card(&Scene { game: &confirming.to_public(), ..scene(&Focus::None) }, range));
    for side in Side::BOTH.into_iter().filter(|_| game.turn() > 0) {
        let keypad = board_buttons(&scene(&Focus::None), &game.player_view(side));
        pages.extend(keypad.open_for(Audience::OwnDm));
    }

    let mut texts = vec![last_turn(language, public), game_label(language, public, game.host)];
    for side in Side::BOTH {
        texts.extend(salvo_suggestions(language, view, side, ""));
        let fired_at = view.turns().iter().flat_map(|turn| &turn.shots).map(|shot| shot.cell);
        for cell in fired_at.chain(Cell::new(25, 25)) {
            let refused = game.record.state.clone().apply(Action::Fire(side, vec![cell, cell]));
            texts.push(refusal(language, &refused.unwrap_err().into()));
        }
    }
    (pages, texts)
}

fn twins_look_alike(seed: u64, rules: impl Fn(u64) -> Rules) {
    let (rng, mut compared, mut with_shortcuts) = (&mut rng(seed), 0, 0);
    for round in 0..60 {
        let rules = rules(round);
        let game = any_game(&rules, rng.random_range(0..rules.size().area().min(80)), rng);
        let live = matches!(game.public().phase(), Phase::Battle { .. });
        let Some(other) = twin(&game, rng).filter(|_| live) else { continue };
        let style = [Style::Pegs, Style::Paper, Style::Text][round as usize % 3];
        let [one, other] = [game, other].map(|game| everything_public(&accepted(game), style));
        assert!(one == other, "round {round} of seed {seed} leaks under {rules:?}");
        compared += 1;
        with_shortcuts += usize::from(format!("{:?}", one.0[0].rows).contains(":short:"));
    }
    assert!(compared >= 30, "only {compared} games had a twin");
    assert!(with_shortcuts >= 10, "only {with_shortcuts} games had a wounded ship");
}

#[test]
fn another_fleet_that_fits_the_same_answers_looks_the_same_under_any_rules() {
    twins_look_alike(1, |round| any_rules(&mut rng(round)));
}

#[test]
fn with_plain_hits_on_touching_ships_a_sinking_gives_no_earlier_hit_away() {
    twins_look_alike(2, |round| {
        let preset = if round % 2 == 0 { Preset::Classic } else { Preset::Salvo };
        Rules::new(&RuleOptions {
            preset,
            size: Some(6),
            hits: Some(Hits::Plain),
            ..RuleOptions::default()
        })
        .unwrap()
    });
}

#[test]
fn the_card_knows_nothing_of_a_draft() {
    let rules = Rules::new(&RuleOptions::default()).unwrap();
    let [one, other] = [1, 2].map(|seed| {
        let mut game = accepted(GameState::new(rules.clone(), Side::Host));
        let layout = Layout::deal(&rules, &mut rng(seed)).unwrap();
        game.record.drafts.host = Some(Draft { layout, revision: seed as u32 });
        everything_public(&game, Style::Pegs)
    });
    assert!(one == other);
}

#[test]
fn the_reveal_does_tell_twins_apart() {
    let rng = &mut rng(3);
    let game = any_game(&Rules::new(&RuleOptions::default()).unwrap(), 10, rng);
    let [one, other] = [twin(&game, rng).unwrap(), game].map(|mut game| {
        game.apply(Action::Resign(Side::Host)).unwrap();
        everything_public(&accepted(game), Style::Pegs)
    });
    assert!(one != other);
}

#[test]
fn a_board_does_not_open_for_others() {
    let game = accepted(any_game(&Rules::new(&RuleOptions::default()).unwrap(), 4, &mut rng(4)));
    let (public, language) = (game.to_public(), Language::english());
    let scene = Scene { game: &public, language, style: Style::Text, focus: &Focus::None };
    let opens = |audience| {
        board(&scene, &game.player_view(Side::Host), None, None).open_for(audience).is_some()
    };
    assert_eq!(
        [Audience::Ephemeral, Audience::OwnDm, Audience::Others].map(opens),
        [true, true, false]
    );
}

#[test]
fn a_review_and_its_heat_map_write_a_small_chance_alike() {
    let state = any_game(&Rules::new(&RuleOptions::default()).unwrap(), 4, &mut rng(4));
    let mut reviews = BySide::from_fn(|side| crate::ai::review(state.public(), side));
    let chances = Grid::filled(state.public().rules().size(), 0.004);
    let (cell, best) = (Cell::A1, Cell::A1);
    reviews.host.costliest =
        Some(Costliest { turn: 0, cell, chance: 0.004, best, best_chance: 0.999, chances });
    let (game, language) = (accepted(state), Language::english());
    let scene =
        Scene { game: &game.to_public(), language, style: Style::Text, focus: &Focus::None };
    let text = review(&scene, &reviews, Side::Host).text;
    assert!(text.contains("had a <1% chance, when **A1** had 99%"), "{text}");
}
