//! Every puzzle has one solution, which reasoning finds, and a solver sees only what they have earned.

mod exhaustive;

use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::*;
use crate::game::fixtures::{berths, cells, custom, rng};
use crate::game::{Mark, Preset};

/// Of each day of the week. The large ones are slow to search without optimisation.
const PUZZLES: [u64; 7] = [400, 200, 200, 120, 30, 30, 20];

/// Its patrol boats at A4 and C6 could as well be at A6 and C4.
fn ambiguous(boats: &str) -> Puzzle {
    let rules = custom(Preset::Russian, 6, &[3, 2, 1, 1]);
    let fleet = Fleet::new(&rules, berths(&format!("F1-F3 A1-B1 {boats}"))).unwrap();
    Puzzle { rules, fleet, given: cells("F2 C1") }
}

#[test]
fn a_thousand_puzzles_each_have_one_solution_which_reasoning_of_their_grade_finds() {
    assert_eq!(PUZZLES.iter().sum::<u64>(), 1000);
    let days = Kind::WEEK.into_iter().zip(PUZZLES);
    let all: Vec<_> =
        days.flat_map(|(kind, count)| (0..count).map(move |seed| (kind, seed))).collect();
    all.into_par_iter().for_each(|(kind, seed)| {
        let puzzle = Puzzle::generate(kind, &mut rng(seed)).unwrap();
        let (clues, solution) = (puzzle.clues(), puzzle.solution());
        assert_eq!(
            exhaustive::solutions(&clues),
            std::slice::from_ref(&solution),
            "{kind:?} {seed}"
        );
        let reasoned = reasoning::solve(&clues, Grade::Hard);
        assert_eq!(
            (reasoned.grade, reasoned.ships),
            (Some(kind.grade), solution),
            "{kind:?} {seed}"
        );
        assert!((2..=6).contains(&puzzle.given.len()), "{kind:?} {seed}");
    });
}

#[test]
fn both_solvers_notice_a_puzzle_with_two_solutions() {
    let puzzle = ambiguous("A4 C6");
    assert_eq!((exhaustive::solutions(&puzzle.clues()).len(), puzzle.grade()), (2, None));
}

#[test]
fn the_week_grows_from_six_by_six_to_the_russian_fleet() {
    assert!(Kind::WEEK.is_sorted_by(|one, next| (one.size, one.grade) < (next.size, next.grade)));
    assert!(Kind::WEEK.is_sorted_by_key(|kind| kind.grade));
    let [monday, sunday] =
        [0, 6].map(|day| Puzzle::generate(Kind::WEEK[day], &mut rng(0)).unwrap());
    assert_eq!((monday.rules.size().get(), sunday.rules.preset()), (6, Some(Preset::Russian)));
}

#[test]
fn a_view_is_the_same_wherever_the_unfound_ships_are() {
    let shots = cells("F1 B4 F3 A1 B1");
    let [one, other] = ["A4 C6", "A6 C4"].map(ambiguous);
    for turn in 0..=shots.len() {
        assert_eq!(one.view(&shots[..turn]), other.view(&shots[..turn]));
    }
    assert_ne!(one.view(&cells("A4")), other.view(&cells("A4")));
}

#[test]
fn water_is_shaded_where_it_is_given_in_a_finished_line_diagonal_to_a_hit_and_beside_a_wreck() {
    let shaded = |shots, row| {
        let view = ambiguous("A4 C6").view(&cells(shots)).unwrap();
        let is_clear = |&cell: &Cell| view.sea().mark(cell) == Mark::Clear;
        Vec::from_iter(view.sea().size().row(row).filter(is_clear))
    };
    // The given F2 finishes column 2, and column 5 is empty.
    assert_eq!(shaded("", 2), cells("C1 C2 C5"));
    assert_eq!(shaded("A4", 1), cells("B2 B3 B4 B5"));
    assert_eq!(shaded("B1", 1), cells("B2 B3 B4 B5 B6"));
    let rules = custom(Preset::Russian, 6, &[3, 2, 1, 1]);
    let fleet = Fleet::new(&rules, berths("A1-A3 C1-C2 E3 E5")).unwrap();
    let view = Puzzle { rules, fleet, given: cells("C2") }.view(&[]).unwrap();
    assert_eq!(
        ["B1", "A1"].map(|it| view.sea().mark(it.parse().unwrap())),
        [Mark::Clear, Mark::Untried]
    );
}

#[test]
fn someone_who_guesses_among_the_unshaded_cells_always_finishes() {
    for seed in 0..20 {
        let rng = &mut rng(seed);
        let (puzzle, mut shots) = (Puzzle::generate(Kind::WEEK[0], rng).unwrap(), Vec::new());
        loop {
            let view = puzzle.view(&shots).unwrap();
            if view.is_solved() {
                let hits = shots.len() - view.misses() as usize + view.clues().ships.len();
                assert_eq!(hits, puzzle.solution().len());
                break;
            }
            let open = view.sea().untried().filter(|&cell| view.sea().mark(cell) == Mark::Untried);
            shots.push(open.choose(rng).unwrap());
        }
    }
}

#[test]
fn a_damaged_puzzle_does_not_load() {
    let stored = serde_json::to_string(&ambiguous("A4 C6")).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&stored).unwrap(), ambiguous("A4 C6"));
    for (whole, damaged) in [("A4", "A2"), ("\"C1\"", "\"Z1\"")] {
        assert!(serde_json::from_str::<Puzzle>(&stored.replace(whole, damaged)).is_err());
    }
}
