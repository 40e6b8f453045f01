//! The stored forms of games and drafts.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::game::Side::{Guest, Host};
use crate::game::fixtures::{any_game, any_rules, berths, cells, custom, rng, rules};
use crate::game::{Action, Fleet, GameState, Layout, Preset};

const STORED: &str = r#"
    {"rules": {"size": 5, "fleet": [2], "hits": "named", "touching": true, "firing": "single"},
     "first": "guest",
     "log": [{"ready": ["host", ["A1-A2"]]}, {"ready": ["guest", ["C3-D3"]]},
             {"fire": ["guest", ["B4"]]}, {"resign": "host"}]}"#;

#[test]
fn the_documented_form_is_what_is_read_and_written() {
    let rules = custom(Preset::Classic, 5, &[2]);
    let ready = |side, at| Action::Ready(side, Fleet::new(&rules, berths(at)).unwrap());
    let (shot, end) = (Action::Fire(Guest, cells("B4")), Action::Resign(Host));
    let mut game = GameState::new(rules.clone(), Guest);
    for action in [ready(Host, "A1-A2"), ready(Guest, "C3-D3"), shot, end] {
        game.apply(action).unwrap();
    }
    assert_eq!(serde_json::from_str::<GameState>(STORED).unwrap(), game);
    assert_eq!(json!(game), serde_json::from_str::<Value>(STORED).unwrap());
}

#[test]
fn the_other_stored_words_stay_as_they_are() {
    let endings = [Action::TimeOut(Guest), Action::CallOff];
    assert_eq!(json!(endings), json!([{"time_out": "guest"}, "call_off"]));
    assert_eq!(json!(rules(Preset::Salvo))["firing"], "salvo");
    assert_eq!(
        json!(custom(Preset::Russian, 6, &[1, 3])),
        json!({"size": 6, "fleet": [3, 1], "hits": "plain", "touching": false, "firing": "again"})
    );
    let draft = json!({"berths": ["A1-C1", "F6"], "placed": [1]});
    assert_eq!(json!(serde_json::from_value::<Layout>(draft.clone()).unwrap()), draft);
}

#[test]
fn a_stored_game_loads_as_the_game_that_was_played() {
    let rng = &mut rng(1);
    for _ in 0..60 {
        let game = any_game(&any_rules(rng), rng.random_range(0..100), rng);
        let stored = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<GameState>(&stored).unwrap(), game);
    }
}

#[test]
fn a_record_of_an_impossible_game_is_an_error() {
    for (sound, damaged) in [
        (r#""size": 5"#, r#""size": 27"#),
        ("[2]", "[]"),
        ("[2]", "[9]"),
        ("[2]", "[2, 2]"),
        ("single", "double"),
        ("A1-A2", "A1-B2"),
        ("A1-A2", "A1-A3"),
        ("A1-A2", "A5-A6"),
        ("B4", "Z26"),
        ("B4", "B0"),
        ("B4", "Б4"),
        (r#"["B4"]"#, "[]"),
        (r#""first": "guest""#, r#""first": "host""#),
        (r#"["host", "#, r#"["guest", "#),
        (r#"{"resign": "host"}"#, r#""call_off", "call_off""#),
    ] {
        assert!(
            serde_json::from_str::<GameState>(&STORED.replace(sound, damaged)).is_err(),
            "{damaged}"
        );
    }
}

#[test]
fn a_damaged_draft_shows_only_its_sound_ships_and_typing_mends_it() {
    let rules = custom(Preset::Russian, 6, &[3, 2, 1]);
    let typed = [(rules.ships()[2], berths("F6")[0])];
    for damaged in ["C1-C4", "G1-G2", "A3-A4", "B1-B2"] {
        let stored = json!({"berths": ["A1-A3", damaged, "E1"], "placed": [0, 1]});
        let mut draft: Layout = serde_json::from_value(stored).unwrap();
        let own = GameState::new(rules.clone(), Host).own_sea(Host, Some(&draft));
        let shown: Vec<_> = own.hulls().iter().map(|hull| hull.berth).collect();
        assert_eq!(shown, berths("A1-A3 E1"), "{damaged}");
        assert!(draft.to_fleet(&rules).is_err(), "{damaged}");
        draft.place(&rules, &typed, &mut rng(1)).unwrap();
        assert!(draft.to_fleet(&rules).is_ok(), "{damaged}");
    }
}

#[test]
fn a_record_cut_short_is_an_error() {
    assert!(
        (0..STORED.len()).all(|end| serde_json::from_str::<GameState>(&STORED[..end]).is_err())
    );
}

#[test]
fn a_record_with_a_wrong_byte_is_an_error_or_another_sound_game() {
    let rng = &mut rng(2);
    let stored =
        serde_json::to_vec(&any_game(&custom(Preset::Salvo, 6, &[3, 2, 1]), 6, rng)).unwrap();
    let mut errors = 0;
    for _ in 0..2_000 {
        let mut damaged = stored.clone();
        damaged[rng.random_range(0..stored.len())] = *b"0123569ACFZ-,[]\"\xFF".choose(rng).unwrap();
        match serde_json::from_slice::<GameState>(&damaged) {
            Ok(game) => assert_eq!(serde_json::from_value::<GameState>(json!(game)).unwrap(), game),
            Err(_) => errors += 1,
        }
    }
    assert!((1_800..2_000).contains(&errors), "{errors}");
}
