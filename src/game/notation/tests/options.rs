//! The typed options of a challenge: ships' lengths and times.

use std::time::Duration;

use super::each;
use crate::game::notation::{Term, Unreadable, Vocabulary, duration, lengths};

fn seconds(text: &str) -> Result<u64, Unreadable> {
    duration(text, &Vocabulary::english()).map(|time| time.as_secs())
}

#[test]
fn lengths_are_listed_in_any_usual_way() {
    let table = "
        5 4 3 3 2 ¦ 5,4,3,3,2 ¦ 5-4-3-3-2 ¦ [5, 4, 3, 3, 2] ¦ 54332 ¦ ５４３３２ ¦ ５，４，３，３，２
        ¦ 5/4/3/3/2 ¦ 5+4+3+3+2 ¦ 5.4.3.3.2 ¦ 5, 4, 3, 3 and 2 ¦ `5 4 3 3 2` ¦ ٥ ٤ ٣ ٣ ٢";
    for text in each(table) {
        assert_eq!(lengths(text), Ok(vec![5, 4, 3, 3, 2]), "{text:?}");
    }
    assert_eq!(lengths("3"), Ok(vec![3]));
    assert_eq!(lengths("32"), Ok(vec![3, 2]));
}

#[test]
fn a_long_ship_is_left_for_the_rules_to_refuse() {
    assert_eq!(lengths("10"), Ok(vec![10]));
    assert_eq!(lengths("12"), Ok(vec![12]));
    assert_eq!(lengths("5 43 2"), Ok(vec![5, 43, 2]));
}

#[test]
fn products_and_fractions_are_not_lists_of_lengths() {
    let table =
        "2x3 ¦ 2 × 3 ¦ 2*3 ¦ 2·3 ¦ 2:3 ¦ 2(3) ¦ 3² ¦ 3.5 ¦ 4 3.5 2 ¦ -3 ¦ 5 259 ¦ five ¦ and ¦ ";
    for text in each(table) {
        assert_eq!(lengths(text), Err(Unreadable::NotLengths(text.into())));
    }
}

#[test]
fn times_are_read_as_people_write_them() {
    for (table, expected) in [
        ("30s ¦ 30 sec ¦ 30 Seconds ¦ ３０ｓ ¦ 0.5m ¦ half a minute", 30),
        ("5 min ¦ 5M ¦ 5 mins. ¦ 5-minute ¦ five minutes ¦ **5m**", 300),
        ("30m ¦ half an hour ¦ a half hour", 1_800),
        ("1h ¦ an hour ¦ 1 hr ¦ 60min", 3_600),
        ("1h30m ¦ 1 hour 30 minutes ¦ 1.5h ¦ 1,5 h ¦ 1.50 h ¦ 1 h, and 30 min", 5_400),
        ("an hour and a half ¦ one and a half hours ¦ 1 and a half hours", 5_400),
        ("2 days ¦ 2d ¦ 1d 24h", 172_800),
        ("1 week ¦ a week ¦ 1w", 604_800),
    ] {
        for text in each(table) {
            assert_eq!(seconds(text), Ok(expected), "{text:?}");
        }
    }
}

#[test]
fn a_time_without_its_unit_is_refused() {
    for text in each("30 ¦ 1:30 ¦ 1:30 h ¦ 1h30 ¦ 1.5 ¦ 1-2h ¦ 1/2 h ¦ 1 000 s") {
        assert_eq!(seconds(text), Err(Unreadable::NoUnit(text.into())));
    }
}

#[test]
fn a_time_that_could_be_misread_is_refused() {
    let table = "-5m ¦ .5h ¦ 1,500 s ¦ 30m-1h ¦ 1h 2h ¦ 1 month ¦ 5ms ¦ 1½h ¦ 1e3s ¦ min ¦ soon ¦ ";
    for text in each(table) {
        assert_eq!(seconds(text), Err(Unreadable::NotADuration(text.into())));
    }
}

#[test]
fn an_enormous_time_does_not_wrap_round() {
    for digits in [20, 60] {
        assert_eq!(seconds(&format!("{} weeks 1s", "9".repeat(digits))), Ok(u64::MAX));
    }
}

#[test]
fn units_may_be_in_another_language() {
    let words = Vocabulary::english()
        .with("ч", Term::Unit(Duration::from_secs(3_600)))
        .with("мин", Term::Unit(Duration::from_secs(60)))
        .with("и", Term::And);
    assert_eq!(duration("1 Ч и 30 мин.", &words), Ok(Duration::from_secs(5_400)));
}

#[test]
fn only_a_half_in_words_takes_the_unit_before_it() {
    let read = |text| duration(text, &Vocabulary::english());
    assert_eq!(read("1h and a half"), Ok(Duration::from_mins(90)));
    assert_eq!(read("1h and 0.5"), Err(Unreadable::NoUnit("1h and 0.5".into())));
}
