//! Several cells, whole or still being typed.

use super::{each, read};
use crate::game::Size;
use crate::game::fixtures::cells;
use crate::game::notation::{Completions, Term, Unreadable, Vocabulary, completions, salvo};

fn complete(text: &str) -> Completions {
    completions(text, Size::new(10).unwrap(), &Vocabulary::english())
}

#[test]
fn any_way_of_listing_cells_is_the_same_salvo() {
    let table = "
        A1 B2 C3 D4 E5 ¦ a1,b2,c3,d4,e5 ¦ A1; B2; C3; D4; E5 ¦ a1/b2/c3/d4/e5 ¦ a1b2c3d4e5
        ¦ A-1, B-2, C-3, D-4 and E-5 ¦ A1\nB2\r\nC3\nD4\nE5 ¦ - A1\n- B2\n- C3\n- D4\n- E5
        ¦ 1A 2B 3C 4D 5E ¦ 1a2b3c4d5e ¦ 1 a, 2 b, 3 c, 4 d, 5 e ¦ A 1 B 2 C 3 D 4 E 5
        ¦ A1 2B C3 4-D, E 5 ¦ (A,1) (B,2) (C,3) (D,4) (E,5) ¦ A1-B2-C3-D4-E5 ¦ a1.b2.c3.d4.e5
        ¦ Ａ１、Ｂ２、Ｃ３、Ｄ４、Ｅ５ ¦ ||A1|| ~~B2~~ ~~C3~~ · D4 & E5 ¦ A1 | B2 | C3 | D4 | E5";
    for text in each(table) {
        assert_eq!(read(text, 10), Ok(cells("A1 B2 C3 D4 E5")), "{text:?}");
    }
}

#[test]
fn letters_that_are_also_words_are_rows() {
    assert_eq!(read("H1 V2 a 3 h 4", 26), Ok(cells("H1 V2 A3 H4")));
    assert_eq!(read("1h 2v 3 h", 26), Ok(cells("H1 V2 H3")));
}

#[test]
fn a_lone_letter_is_not_swallowed_by_the_word_that_it_would_complete() {
    for (text, stray) in [("B1 A nd C2", "A"), ("B1 an D C2", "an"), ("B1 A N D C2", "A")] {
        assert_eq!(read(text, 26), Err(Unreadable::NotACell(stray.into())), "{text:?}");
    }
}

#[test]
fn repeats_are_left_for_the_game_to_refuse() {
    assert_eq!(read("A1 a1", 10), Ok(cells("A1 A1")));
}

#[test]
fn one_bad_cell_refuses_the_salvo_and_is_named() {
    assert_eq!(read("A1 K5 C3", 10), Err(Unreadable::OffBoard("K5".into())));
    assert_eq!(read("a1,б2,c3", 10), Err(Unreadable::NotLatin("б2".into())));
    assert_eq!(read("A1 BB2 C3", 10), Err(Unreadable::NotACell("BB2".into())));
    assert_eq!(read("A1 B C3", 10), Err(Unreadable::NotACell("B".into())));
}

#[test]
fn a_run_of_cells_is_not_taken_for_its_two_ends() {
    for text in each("A1-A5 ¦ A1 – E1 ¦ A1..A5 ¦ A1…A5 ¦ A1:A5 ¦ A1→A5 ¦ a1 to a5 ¦ A1-E5")
    {
        assert_eq!(read(text, 10), Err(Unreadable::Run(text.into())));
    }
    assert_eq!(read("C3, A1-A5", 10), Err(Unreadable::Run("A1-A5".into())));
}

#[test]
fn dashes_between_all_of_three_cells_make_a_list_wherever_they_lie() {
    for text in each("A1-A2-A5 ¦ a1 - a2 - a5 ¦ A-1-A-2-A-5") {
        assert_eq!(read(text, 10), Ok(cells("A1 A2 A5")), "{text:?}");
    }
    assert_eq!(read("A1-A2, A4-A5", 10), Err(Unreadable::Run("A1-A2".into())));
}

#[test]
fn the_numbers_of_a_numbered_list_are_not_columns() {
    for text in each("1. A2\n2. B3 ¦ 1) 2a\r\n2) 3b ¦ 1. **A 2**\n2. **B 3**") {
        assert_eq!(read(text, 10), Ok(cells("A2 B3")), "{text:?}");
    }
    assert_eq!(read("1. A\n2. B", 10), Ok(cells("A1 B2")));
    assert!(read("1. A2\n3. B3", 10).is_err());
}

#[test]
fn a_number_that_could_belong_to_either_neighbour_is_refused() {
    for text in each("A1 2 B ¦ A1.5B ¦ 1 A2 B ¦ 1. A2 2. B3 ¦ A1 2 B3 ¦ 1A2 ¦ B1O C3") {
        assert!(matches!(read(text, 26), Err(Unreadable::NotACell(_))), "{text:?}");
    }
}

#[test]
fn another_language_s_and_may_be_a_single_letter() {
    let (size, words) = (Size::new(26).unwrap(), Vocabulary::english().with("y", Term::And));
    assert_eq!(salvo("A1 y B2 y Y3", size, &words), Ok(cells("A1 B2 Y3")));
    assert_eq!(salvo("1A y 2B", size, &words), Ok(cells("A1 B2")));
    assert!(salvo("A1 y", size, &words).is_err());
}

#[test]
fn an_unfinished_cell_completes_to_all_that_it_could_become() {
    let row_b = "B1 B2 B3 B4 B5 B6 B7 B8 B9 B10";
    for (text, done, next) in [
        ("b", "", row_b),
        ("B-", "", row_b),
        ("b1", "", "B1 B10"),
        ("b7", "", "B7"),
        ("1b", "", "B1"),
        ("7", "", "A7 B7 C7 D7 E7 F7 G7 H7 I7 J7"),
        ("a1, c3 and b", "A1 C3", row_b),
        ("a1b1", "A1", "B1 B10"),
        ("a1-c3-b7", "A1 C3", "B7"),
        ("a1-c3-b", "A1 C3", row_b),
        ("a1, c3-b7", "A1 C3", "B7"),
        ("a1 and and b7", "A1", "B7"),
    ] {
        assert_eq!(complete(text), Completions { done: cells(done), next: cells(next) }, "{text}");
    }
    let ones = complete("1").next;
    assert_eq!((ones.len(), ones[9], ones[10]), (20, cells("J1")[0], cells("A10")[0]));
}

#[test]
fn after_a_separator_any_cell_may_follow() {
    for (text, done) in [("", ""), ("a1 ", "A1"), ("a1,b2,", "A1 B2"), ("a1 and", "A1")] {
        let Completions { done: read, next } = complete(text);
        assert_eq!((read, next.len()), (cells(done), 100), "{text:?}");
    }
}

#[test]
fn nonsense_completes_to_nothing() {
    for text in each("hello ¦ k ¦ b11 ¦ 11 ¦ в ¦ k5 a ¦ k5, ¦ A1-A5 ¦ A1.5 ¦ B7² ¦ B1O ¦ and")
    {
        assert_eq!(complete(text).next, [], "{text:?}");
    }
    assert_eq!(complete(&" ".repeat(401)), Completions::default());
}
