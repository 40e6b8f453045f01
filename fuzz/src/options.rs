//! The typed options of a challenge: ships' lengths and times.

use std::cmp::Reverse;
use std::time::Duration;

use crate::WORDS;
use crate::fleet::rng;
use crate::game::notation::{duration, lengths};
use crate::game::{Layout, RuleOptions, Rules};

pub fn check(text: &str) {
    if let Ok(time) = duration(text, &WORDS) {
        let clean = format!("{}.{:02}s", time.as_secs(), time.subsec_millis() / 10);
        let held = if time.as_millis() > u64::MAX.into() { Duration::MAX } else { time };
        assert_eq!(duration(&clean, &WORDS), Ok(held), "{text:?} as {clean:?}");
        assert_eq!(duration(&text.to_ascii_uppercase(), &WORDS), Ok(time), "{text:?}");
    }
    if let Ok(fleet) = lengths(text) {
        if text.is_ascii() && !text.contains(':') {
            let digits = |text: &str| text.replace(|c| !matches!(c, '1'..='9'), "");
            assert_eq!(digits(text), digits(&format!("{fleet:?}")), "{text:?}");
        }
        check_rules(fleet, text);
    }
}

/// The text's length chooses the board, so that the fuzzer can vary it with spaces.
fn check_rules(mut fleet: Vec<u8>, text: &str) {
    let options = RuleOptions {
        size: Some(5 + (text.len() / 2 % 6) as u8),
        touching: Some(text.len().is_multiple_of(2)),
        fleet: Some(fleet.clone()),
        ..RuleOptions::default()
    };
    let Ok(rules) = Rules::new(&options) else { return };
    let clean = fleet.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    assert_eq!(lengths(&clean).as_ref(), Ok(&fleet), "{text:?}");
    fleet.sort_by_key(|&length| Reverse(length));
    assert!(rules.ships().iter().map(|ship| ship.length()).eq(fleet), "{text:?}");
    let dealt = Layout::deal(&rules, &mut rng()).and_then(|layout| layout.to_fleet(&rules));
    assert!(dealt.is_ok(), "{text:?} is allowed, but cannot be dealt");
}
