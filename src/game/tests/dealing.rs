//! Random layouts: legal, fair, and found even for fleets that barely fit.

use std::collections::HashSet;

use crate::game::fixtures::{any_fleet, any_rules, cells, custom, rng, rules};
use crate::game::{BadRules, Grid, Layout, Preset, RuleOptions, Rules};

#[test]
fn any_playable_rules_are_dealt_a_legal_fleet() {
    let rng = &mut rng(1);
    for _ in 0..150 {
        let rules = any_rules(rng);
        let layout = Layout::deal(&rules, rng).unwrap();
        assert_eq!(layout.to_fleet(&rules).err(), None, "{rules:?}");
    }
}

/// The expected shares are those of all classic layouts, counted.
#[test]
fn every_classic_layout_is_equally_likely() {
    const DEALS: u32 = 30_000;
    let (rules, rng) = (rules(Preset::Classic), &mut rng(2));
    let mut counts = Grid::filled(rules.size(), 0);
    for _ in 0..DEALS {
        for (_, berth) in Layout::deal(&rules, rng).unwrap().ships(&rules) {
            berth.cells().for_each(|cell| counts[cell] += 1);
        }
    }
    for (four, expected) in [("A1 A10 J1 J10", 0.0800), ("E5 E6 F5 F6", 0.2136)] {
        let count: u32 = cells(four).into_iter().map(|cell| counts[cell]).sum();
        let share = f64::from(count) / f64::from(4 * DEALS);
        assert!((share - expected).abs() < 0.004, "{four}: {share}");
    }
}

#[test]
fn the_tightest_fleets_are_dealt_in_more_than_one_way() {
    let rng = &mut rng(3);
    for (preset, size, fleet) in [
        (Preset::Classic, 5, &[5; 5][..]),
        (Preset::Classic, 5, &[3, 3, 3, 3, 3, 3, 3, 3, 1]),
        (Preset::Classic, 8, &[5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]),
        (Preset::Classic, 8, &[5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 4, 3, 1, 1]),
        (Preset::Russian, 5, &[1; 9]),
        (Preset::Russian, 7, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
        (Preset::Russian, 11, &[5; 12]),
    ] {
        let rules = custom(preset, size, fleet);
        let deal = |_| any_fleet(&rules, rng).ships(&rules).collect::<Vec<_>>();
        let layouts: HashSet<_> = (0..4).map(deal).collect();
        assert!(layouts.len() > 1, "{fleet:?} on {size}");
    }
}

#[test]
fn fleets_that_cannot_fit_are_refused() {
    for (preset, size, fleet) in [
        (Preset::Classic, 5, &[5, 5, 5, 5, 5, 1][..]),
        // These two have room by area alone.
        (Preset::Classic, 6, &[4; 9]),
        (Preset::Russian, 6, &[1; 10]),
        (Preset::German, 7, &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]),
    ] {
        let (size, fleet) = (Some(size), Some(fleet.to_vec()));
        let options = RuleOptions { preset, size, fleet, ..RuleOptions::default() };
        assert_eq!(Rules::new(&options), Err(BadRules::TooTight), "{options:?}");
    }
}
