//! The keypad as a player's finger meets it.

use crate::ai::{self, Habits};
use crate::discord::audience::Audience;
use crate::discord::control::{Aim, Control, Focus, GameAction, KeyPress};
use crate::discord::pages::{Scene, board_buttons, card_buttons};
use crate::game::fixtures::{any_fleet, battle, berths, cells, custom, rng, rules};
use crate::game::{Action, BySide, Cell, Fleet, Hits, Phase, Preset, RuleOptions, Rules, Side};
use crate::model::fixtures::accepted;
use crate::model::{Game, Level, PlayerView, Style};
use crate::phrases::Language;

/// A button's label, and what it does unless it is disabled.
type Button = (String, Option<KeyPress>);
type Spot = (usize, usize);

#[derive(Clone, Copy)]
enum On {
    Card,
    Board,
}

struct Keys(Vec<Vec<Button>>);

impl Keys {
    fn of(game: &Game, side: Side, on: On, row: Option<u8>) -> Self {
        let focus = &Focus::Aim(Aim { turn: game.turn(), row, cells: Vec::new() });
        let (public, language) = (game.to_public(), Language::english());
        let scene = Scene { game: &public, language, style: Style::Pegs, focus };
        let page = match on {
            On::Card => card_buttons(&scene),
            On::Board => {
                board_buttons(&scene, &game.player_view(side)).open_for(Audience::OwnDm).unwrap()
            }
        };
        let mut ids = Vec::new();
        let mut read = |button: &serde_json::Value| {
            let id = button["custom_id"].as_str().unwrap().to_owned();
            let press = match Control::parse(&id).unwrap() {
                _ if button["disabled"] == true => None,
                Control::Game(_, GameAction::Key(KeyPress::Shortcut(_, key))) => Some(*key),
                Control::Game(_, GameAction::Key(key)) => Some(key),
                _ => None,
            };
            assert!(!ids.contains(&id), "{id} is there twice");
            ids.push(id);
            (button["label"].as_str().unwrap_or_default().to_owned(), press)
        };
        let rows = serde_json::to_value(page.rows).unwrap();
        let rows = rows.as_array().unwrap().iter().map(|row| row["components"].as_array().unwrap());
        let keys = Self(rows.map(|row| row.iter().map(&mut read).collect()).collect());
        assert!(keys.0.len() <= 5 && keys.0.iter().all(|row| (1..=5).contains(&row.len())));
        keys
    }

    fn find(&self, label: &str) -> Option<Spot> {
        let is_it = |(other, press): &Button| other == label && press.is_some();
        self.0.iter().enumerate().find_map(|(y, row)| Some((y, row.iter().position(is_it)?)))
    }

    fn fires_at(&self, (y, x): Spot) -> bool {
        matches!(self.0[y].get(x), Some((_, Some(KeyPress::Fire(_)))))
    }

    fn last_row(&self) -> String {
        let label = |(label, press): &Button| match press {
            Some(_) => label.clone(),
            None => format!("({label})"),
        };
        self.0.last().unwrap().iter().skip(1).map(label).collect::<Vec<_>>().join(" ")
    }
}

/// Two captains play a game, each with as few taps as their keypad allows. No spot that was tapped
/// may fire in the next keypad that the player gets. Returns their taps and their shots.
fn play(rules: &Rules, seed: u64, on: On) -> (usize, usize) {
    let rng = &mut rng(seed);
    let mut game = accepted(battle(rules, any_fleet(rules, rng), any_fleet(rules, rng)));
    let (mut taps, mut last_spots) = (0, BySide::<Option<Spot>>::default());
    let height = Keys::of(&game, Side::Host, on, None).0.len();
    while let Phase::Battle { to_move } = game.view().phase() {
        let cell = ai::choose(Level::Captain, game.view(), to_move, &Habits::none(), rng)[0];
        let mut keys = Keys::of(&game, to_move, on, None);
        assert!(last_spots[to_move].is_none_or(|spot| !keys.fires_at(spot)), "seed {seed}");
        if keys.find(&cell.to_string()).is_none() {
            let spot = keys.find(&cell.letter().to_string()).unwrap();
            keys = Keys::of(&game, to_move, on, Some(cell.row()));
            assert!(!keys.fires_at(spot), "a second tap on row {} fires", cell.letter());
            taps += 1;
        }
        let spot = keys.find(&cell.to_string()).unwrap();
        assert!(keys.fires_at(spot) && keys.0.len() == height);
        (taps, last_spots[to_move]) = (taps + 1, Some(spot));
        game.record.state.apply(Action::Fire(to_move, vec![cell])).unwrap();
    }
    (taps, game.turn())
}

#[test]
fn a_second_tap_on_the_same_spot_never_fires_and_the_keypad_keeps_its_height() {
    let plain = RuleOptions { hits: Some(Hits::Plain), size: Some(6), ..RuleOptions::default() };
    let sizes = [5, 11, 15, 19].map(|size| custom(Preset::Classic, size, &[5, 4, 3]));
    let others = [rules(Preset::Russian), rules(Preset::Quick), Rules::new(&plain).unwrap()];
    for (rules, seed) in sizes.iter().chain(&others).zip(0..) {
        play(rules, seed, [On::Card, On::Board][seed as usize % 2]);
    }
}

/// `cargo test --lib taps_a_shot -- --nocapture` prints the figure.
#[test]
fn a_sensible_player_takes_under_1_7_taps_a_shot() {
    let games = (0..20).map(|seed| play(&rules(Preset::Classic), seed, On::Card));
    let (taps, shots) = games.fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
    println!("{taps} taps for {shots} shots: {:.3}", taps as f64 / shots as f64);
    assert!(10 * taps <= 17 * shots);
}

/// The host has fired these, and the guest has missed as often.
fn after(options: RuleOptions, shots: &str) -> Game {
    let rules = Rules::new(&RuleOptions { fleet: Some(vec![4, 2]), ..options }).unwrap();
    let fleet = || Fleet::new(&rules, berths("C3-C6 A1-A2")).unwrap();
    let mut state = battle(&rules, fleet(), fleet());
    for (cell, column) in cells(shots).into_iter().zip(0..) {
        state.apply(Action::Fire(Side::Host, vec![cell])).unwrap();
        state.apply(Action::Fire(Side::Guest, Vec::from_iter(Cell::new(9, column)))).unwrap();
    }
    accepted(state)
}

#[test]
fn the_cells_beside_a_hit_keep_their_spots_and_a_line_of_hits_comes_first() {
    for (shots, row) in [
        ("H8", ""),
        ("C4", "C3 B4 D4 C5"),
        ("C4 B4", "C3 (💧) D4 C5"),
        ("C4 B4 C5", "C3 C6 B5 (💥)"),
        ("C4 B4 C5 C3 C6", ""),
        ("A1", "B1 A2 (·) (·)"),
    ] {
        let game = after(RuleOptions::default(), shots);
        assert_eq!(Keys::of(&game, Side::Host, On::Card, None).last_row(), row, "after {shots}");
    }
}

#[test]
fn plain_hits_have_no_shortcuts_once_every_hit_is_accounted_for() {
    let game = after(RuleOptions { hits: Some(Hits::Plain), ..RuleOptions::default() }, "A1 A2");
    assert_eq!(Keys::of(&game, Side::Host, On::Card, None).last_row(), "");
}

#[test]
fn a_board_keeps_its_keypad_while_its_player_waits_and_nothing_on_it_can_be_tapped() {
    for size in [5, 10, 15, 26] {
        let rules = custom(Preset::Classic, size, &[2]);
        let fleet = || any_fleet(&rules, &mut rng(1));
        let game = accepted(battle(&rules, fleet(), fleet()));
        let [own, waiting] = Side::BOTH.map(|side| Keys::of(&game, side, On::Board, None).0);
        assert!(own.iter().map(Vec::len).eq(waiting.iter().map(Vec::len)), "{size}");
        assert!(waiting.iter().flatten().all(|(_, press)| press.is_none()), "{size}");
    }
}

#[test]
fn choosing_a_cell_moves_no_shortcut_and_only_fire_fires() {
    for (preset, size) in
        [Preset::Salvo, Preset::Classic].into_iter().flat_map(|it| [(it, 10), (it, 15)])
    {
        let rules = custom(preset, size, &[4]);
        let fleet = || Fleet::new(&rules, berths("C3-C6")).unwrap();
        let mut game = accepted(battle(&rules, fleet(), fleet()));
        game.preferences.host.confirm = true;
        for (side, cell) in [(Side::Host, "C4"), (Side::Guest, "A1")] {
            game.record.state.apply(Action::Fire(side, cells(cell))).unwrap();
        }
        for (on, row) in
            [On::Card, On::Board].into_iter().flat_map(|it| [(it, None), (it, Some(4))])
        {
            let [before, after] = ["", "C3"].map(|gathered| {
                game.record.gathered = cells(gathered);
                Keys::of(&game, Side::Host, on, row)
            });
            let spot = before.find("C3").unwrap();
            assert_eq!(after.find("C3"), Some(spot), "{preset:?} at {size}");
            let fires = |(_, press): &&Button| matches!(press, Some(KeyPress::Fire(_)));
            let firing = |keys: &Keys| {
                keys.0.iter().flatten().filter(fires).map(|it| it.0.clone()).collect::<String>()
            };
            assert_eq!([firing(&before), firing(&after)], ["", "Fire"]);
        }
    }
}

#[test]
fn no_shortcut_takes_the_spot_of_withdraw() {
    let mut game = after(RuleOptions::default(), "C4");
    let keypad = |game: &Game| {
        let (public, language) = (game.to_public(), Language::english());
        let scene = Scene { game: &public, language, style: Style::Pegs, focus: &Focus::None };
        let player = PlayerView { has_next_game: true, ..game.player_view(Side::Host) };
        let page = board_buttons(&scene, &player).open_for(Audience::OwnDm).unwrap();
        let row = serde_json::to_value(&page.rows[4]).unwrap();
        [0, 4].map(|spot| row["components"][spot]["label"].clone())
    };
    game.record.call_off = Some(Side::Host);
    assert_eq!(keypad(&game), ["Next game", "Withdraw"]);
    (game.record.call_off, game.record.call_off_withdrawn) = (None, Some(Side::Host));
    assert_eq!(keypad(&game), ["Next game", "Withdraw"]);
}
