//! Skill and luck.

use super::super::{Grade, Habits, review};
use super::{LEVELS, mean, play};
use crate::game::fixtures::{any_fleet, any_game, battle, berths, cells, rng, rules};
use crate::game::{Action, Fleet, Hits, Preset, RuleOptions, Rules, Side};

#[test]
fn skill_ranks_the_levels_and_luck_favours_none() {
    const GAMES: u64 = 24;
    for hits in [Hits::Named, Hits::Plain] {
        let options = RuleOptions { preset: Preset::Quick, hits: Some(hits), ..Default::default() };
        let rules = Rules::new(&options).unwrap();
        let skills = LEVELS.map(|level| {
            let reviewed = |seed| {
                let fleet = any_fleet(&rules, &mut rng(seed));
                review(play(level, &rules, &fleet, &Habits::none(), !seed).public(), Side::Host)
            };
            let reviews: Vec<_> = (0..GAMES).map(reviewed).collect();
            let luck: f64 = reviews.iter().map(|r| f64::from(r.hits) - r.expected_hits).sum();
            let spread = reviews.iter().map(|r| r.luck_spread.powi(2)).sum::<f64>().sqrt();
            assert!(luck.abs() < 3.0 * spread, "{level:?}: {luck} ± {spread}");
            mean(reviews.iter().map(|review| review.skill))
        });
        assert!(skills[0] + 0.05 < skills[1] && skills[1] + 0.05 < skills[2], "{skills:?}");
        assert!(skills[2] > 0.95, "{skills:?}");
    }
}

#[test]
fn walking_away_from_a_sure_hit_is_the_costliest_shot() {
    let rules = rules(Preset::Classic);
    let fleet = Fleet::new(&rules, berths("A1-A5 C3-F3 J8-J10 E6-E8 H1-I1")).unwrap();
    let mut game = battle(&rules, fleet.clone(), fleet);
    for cell in cells("A1 A2 G7 A3") {
        for side in Side::BOTH {
            game.apply(Action::Fire(side, vec![cell])).unwrap();
        }
    }
    let review = review(game.public(), Side::Guest);
    assert_eq!(review.grades, [Grade::Weak, Grade::Best, Grade::Blunder, Grade::Best]);
    assert_eq!(review.hits, 3);
    let costliest = review.costliest.unwrap();
    assert_eq!((costliest.turn, vec![costliest.cell]), (5, cells("G7")));
    assert!(cells("A3 A4 A5").contains(&costliest.best) && costliest.best_chance > 0.999);
    assert_eq!(costliest.chances[costliest.cell], costliest.chance);
}

#[test]
fn every_shot_of_a_salvo_is_graded_and_a_game_without_shots_has_no_grades() {
    let rules = rules(Preset::Salvo);
    let game = any_game(&rules, 6, &mut rng(0));
    assert_eq!(review(game.public(), Side::Host).grades.len(), 15);

    let idle = review(any_game(&rules, 0, &mut rng(0)).public(), Side::Host);
    assert_eq!(
        (idle.skill, idle.expected_hits, idle.grades, idle.costliest),
        (0.0, 0.0, vec![], None)
    );
}

#[test]
fn the_best_shot_is_a_well_chosen_hit_and_without_a_hit_the_likeliest_miss() {
    let rules = rules(Preset::Classic);
    let fleet = || Fleet::new(&rules, berths("A1-A5 E4-E7 G1-G3 I1-I3 J9-J10")).unwrap();
    for (shots, best) in [("A1 A2", "A2"), ("J1 F5", "F5"), ("E5 E6 A1", "E5")] {
        let mut game = battle(&rules, fleet(), fleet());
        for (cell, back) in cells(shots).into_iter().zip(cells("C1 C2 C3")) {
            game.apply(Action::Fire(Side::Host, vec![cell])).unwrap();
            game.apply(Action::Fire(Side::Guest, vec![back])).unwrap();
        }
        let finest = review(game.public(), Side::Host).finest.unwrap();
        assert_eq!(finest.shot.cell.to_string(), best, "{shots}");
    }
}
