//! One cell, in many spellings.

use super::{each, read};
use crate::game::fixtures::cells;
use crate::game::notation::{LIMIT, Unreadable};

#[track_caller]
fn assert_mean(table: &str, width: u8, cell: &str) {
    for text in each(table) {
        assert_eq!(read(text, width), Ok(cells(cell)), "{text:?}");
    }
}

#[track_caller]
fn assert_refused(table: &str, width: u8, cause: fn(String) -> Unreadable) {
    for text in each(table) {
        assert_eq!(read(text, width), Err(cause(text.to_owned())));
    }
}

#[test]
fn case_order_and_punctuation_do_not_matter() {
    assert_mean("B7 ¦ b7 ¦ B 7 ¦ B-7 ¦ b–7 ¦ B.7 ¦ B,7 ¦ B:7 ¦ B07 ¦ 7B ¦ 7-b", 10, "B7");
    assert_mean("B—7 ¦ B−7 ¦ B‑7 ¦ Bー7 ¦ B - 7 ¦ B/7 ¦ B_7 ¦ 7 b ¦ 7, B ¦ B\u{A0}7", 10, "B7");
    assert_mean("j10 ¦ 10j ¦ J010", 10, "J10");
    assert_mean("z26", 26, "Z26");
}

#[test]
fn quotes_brackets_and_markdown_are_ignored() {
    assert_mean(r#"**B7** ¦ "b7" ¦ „B-7“ ¦ (b7) ¦ b7! ¦ «b7» ¦ 「B7」 ¦ [B][7] ¦ ¿b7?"#, 10, "B7");
    assert_mean("||b7|| ¦ `B7` ¦ ~~b7~~ ¦ __B7__ ¦ > b7 ¦ -# b7 ¦ ´b7´ ¦ ʼb7ʼ ¦ 🎯 b7…", 10, "B7");
    assert_eq!(read("  b7 \n", 10), Ok(cells("B7")));
}

#[test]
fn invisible_characters_are_ignored() {
    assert_mean("\u{FEFF}J10 ¦ J\u{200B}1\u{200D}0 ¦ \u{200F}J10\u{200E}", 10, "J10");
    assert_mean("\u{2066}J10\u{2069} ¦ J1\u{AD}0 ¦ J\u{332}1\u{332}0\u{332}", 10, "J10");
}

#[test]
fn other_fonts_digits_and_emoji_are_read() {
    assert_mean("Ｂ７ ¦ B٧ ¦ B۷ ¦ B७ ¦ B৭ ¦ B๗ ¦ 🇧7️⃣ ¦ 🅱️ 7️⃣ ¦ Ⓑ⑦ ¦ 🅑❼ ¦ 🄱➆", 10, "B7");
    assert_mean("𝐁𝟕 ¦ 𝔹𝟟 ¦ 𝓫7 ¦ B⁷ ¦ B₇ ¦ ⒝⑺", 10, "B7");
    assert_mean("🇯🔟 ¦ J1️⃣0️⃣ ¦ Ⓙ⑩ ¦ J❿ ¦ J➓ ¦ J⓾ ¦ J١٠ ¦ J¹⁰", 10, "J10");
    assert_mean("İ3 ¦ ı3 ¦ i\u{307}3 ¦ ℹ️3", 10, "I3");
}

#[test]
fn emoji_are_read_by_the_names_that_discord_copies() {
    assert_mean(":regional_indicator_b::seven: ¦ :b: :seven: ¦ B :seven: ¦ :b:7", 10, "B7");
    assert_mean(":regional_indicator_j: :keycap_ten: ¦ j :one::zero:", 10, "J10");
    assert_mean(":a::one: :a::five:", 10, "A1 A5");
    assert_refused(":a::one::one:", 10, Unreadable::OffBoard);
    assert_refused("A:1:A:5", 10, Unreadable::Run);
}

#[test]
fn small_capitals_are_letters_but_signs_for_units_are_not() {
    assert_mean("ʙ7", 10, "B7");
    assert_mean("ᴢ7", 26, "Z7");
    assert_refused("㎡ ¦ 7℃", 26, Unreadable::NotACell);
}

#[test]
fn look_alikes_are_read_where_they_can_mean_no_other_row() {
    for width in [5, 10, 26] {
        assert_mean("А1 ¦ а1 ¦ Α1 ¦ α1", width, "A1");
        assert_mean("Β2 ¦ β2", width, "B2");
        assert_mean("Ε5", width, "E5");
    }
    assert_mean("с3 ¦ С3", 10, "C3");
    assert_mean("Н3", 10, "H3");
    assert_mean("Е3", 5, "E3");
}

#[test]
fn letters_that_could_mean_another_row_are_refused() {
    for width in [10, 26] {
        assert_refused(
            "В7 ¦ Б2 ¦ Е3 ¦ К1 ¦ М1 ¦ О1 ¦ Р1 ¦ Т1 ¦ Х1 ¦ І1",
            width,
            Unreadable::NotLatin,
        );
        assert_refused(
            "Η1 ¦ Ζ1 ¦ Κ1 ¦ Γ1 ¦ Ν1 ¦ Ç3 ¦ Ñ3 ¦ Ä1 ¦ Ł1 ¦ ب7",
            width,
            Unreadable::NotLatin,
        );
    }
    assert_refused("С3 ¦ Н3", 26, Unreadable::NotLatin);
    assert_refused("Ё3 ¦ Н3", 5, Unreadable::NotLatin);
}

#[test]
fn cells_beyond_the_edge_are_off_the_board() {
    let table = "A11 ¦ K5 ¦ A0 ¦ A100 ¦ A257 ¦ 11a ¦ A1🔟 ¦ A99999999999999999999";
    assert_refused(table, 10, Unreadable::OffBoard);
    assert_refused("Z27", 26, Unreadable::OffBoard);
}

#[test]
fn what_is_not_a_letter_and_a_number_is_refused_on_any_board() {
    for width in [10, 26] {
        assert_refused(
            "3,7 ¦ AA1 ¦ B ¦ 7 ¦ BO ¦ Bl ¦  ¦ ?! ¦ Bl0 ¦ Ⅴ7 ¦ 7º",
            width,
            Unreadable::NotACell,
        );
        assert_refused("A1.5 ¦ B1O ¦ B7² ¦ B1½ ¦ B7b ¦ A1-5 ¦ B1⭕", width, Unreadable::NotACell);
        for text in each("A1 0 ¦ 1 A 2 ¦ A1,5 ¦ 1 0A ¦ A\n1 ¦ A\u{202E}21 ¦ A1️⃣ 0️⃣")
        {
            assert!(matches!(read(text, width), Err(Unreadable::NotACell(_))), "{text:?}");
        }
    }
}

#[test]
fn the_limit_counts_characters_and_a_refusal_quotes_few() {
    let padded = |length: usize| format!("B7{}", "！".repeat(length - 2));
    assert_eq!(read(&padded(LIMIT), 10), Ok(cells("B7")));
    assert_eq!(read(&padded(LIMIT + 1), 10), Err(Unreadable::TooLong));
    let quoted = format!("{}…", "ж".repeat(24));
    assert_eq!(read(&"ж".repeat(LIMIT), 10), Err(Unreadable::NotACell(quoted)));
}
