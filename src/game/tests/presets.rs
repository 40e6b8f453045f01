//! Presets, the options that change them, and the names of ships.

use crate::game::Class::{Battleship, Carrier, Cruiser, Destroyer, PatrolBoat, Submarine};
use crate::game::fixtures::{custom, rules};
use crate::game::{BadRules, Firing, Hits, Preset, RuleOptions, Rules};

fn options(preset: Preset) -> RuleOptions {
    RuleOptions { preset, ..RuleOptions::default() }
}

#[test]
fn each_preset_is_the_game_of_its_name() {
    let (classic, named, plain) = (&[5, 4, 3, 3, 2][..], Hits::Named, Hits::Plain);
    for (preset, size, fleet, touching, firing, hits) in [
        (Preset::Classic, 10, classic, true, Firing::Single, named),
        (Preset::Salvo, 10, classic, true, Firing::Salvo, named),
        (Preset::Quick, 7, &[4, 3, 2], true, Firing::Single, named),
        (Preset::Russian, 10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false, Firing::Again, plain),
        (Preset::German, 10, &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2], false, Firing::Again, plain),
    ] {
        let rules = rules(preset);
        let lengths: Vec<_> = rules.ships().iter().map(|ship| ship.length()).collect();
        assert_eq!((rules.size().get(), &lengths[..]), (size, fleet));
        assert_eq!((rules.touching(), rules.firing(), rules.hits()), (touching, firing, hits));
        assert_eq!(rules.preset(), Some(preset));
    }
}

#[test]
fn ships_are_named_longest_first_and_numbered_only_when_repeated() {
    let rules = custom(Preset::Classic, 10, &[1, 3, 2, 3, 5, 1, 3, 4]);
    let names: Vec<_> = rules.ships().iter().map(|ship| (ship.class, ship.number)).collect();
    let expected = [
        (Carrier, None),
        (Battleship, None),
        (Cruiser, Some(1)),
        (Cruiser, Some(2)),
        (Submarine, None),
        (Destroyer, None),
        (PatrolBoat, Some(1)),
        (PatrolBoat, Some(2)),
    ];
    assert_eq!(names, expected);
    assert!(rules.ships().iter().all(|&ship| rules.ship(ship.id) == Some(ship)));
}

#[test]
fn rules_are_a_preset_whenever_they_play_like_it() {
    assert_eq!(custom(Preset::Classic, 7, &[2, 3, 4]).preset(), Some(Preset::Quick));
    assert_eq!(custom(Preset::Classic, 8, &[2, 3, 4]).preset(), None);
}

#[test]
fn the_extra_shot_can_be_given_or_taken_except_in_salvo() {
    let firing = |preset, extra_shot| {
        let options = RuleOptions { extra_shot: Some(extra_shot), ..options(preset) };
        Rules::new(&options).map(|rules| rules.firing())
    };
    assert_eq!(firing(Preset::Classic, true), Ok(Firing::Again));
    assert_eq!(firing(Preset::Russian, false), Ok(Firing::Single));
    assert_eq!(firing(Preset::Salvo, false), Ok(Firing::Salvo));
    assert_eq!(firing(Preset::Salvo, true), Err(BadRules::SalvoWithExtraShot));
}

#[test]
fn options_beyond_their_limits_are_refused() {
    for (size, fleet, refusal) in [
        (4, vec![2], Some(BadRules::Size)),
        (27, vec![2], Some(BadRules::Size)),
        (10, vec![], Some(BadRules::ShipCount)),
        (10, vec![1; 16], Some(BadRules::ShipCount)),
        (10, vec![3, 0], Some(BadRules::ShipLength)),
        (10, vec![6], Some(BadRules::ShipLength)),
        (5, vec![1], None),
        (26, vec![5; 15], None),
    ] {
        let options = RuleOptions { size: Some(size), fleet: Some(fleet), ..Default::default() };
        assert_eq!(Rules::new(&options).err(), refusal, "{options:?}");
    }
}
