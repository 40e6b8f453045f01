//! Properties over seeded random text.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::game::fixtures::{any_fleet, any_rules, custom, rng};
use crate::game::notation::{Vocabulary, completions, duration, fleet, lengths, salvo};
use crate::game::{Berth, Cell, Class, Preset, Ship, Size};

const SCRAPS: &str = "a¦B¦h¦V¦z¦с¦İ¦0¦1¦2¦5¦10¦99999¦A1¦c3¦A1-A2¦ ¦ ¦ ¦-¦,¦.¦\n¦~~¦²¦🔟¦\u{301}¦\u{200B}¦\
    carrier ¦patrol boat ¦destroyer ¦ down ¦ to ¦ and ¦ the ¦half ¦min¦fire ¦place ¦sub ¦frigate ¦=>";

fn any_text(rng: &mut impl Rng) -> String {
    let scraps: Vec<_> = SCRAPS.split('¦').collect();
    let scrap = |_| match rng.random_range(0..20) {
        0 => rng.random::<char>().to_string(),
        1 => rng.random_range('\0'..'\u{3400}').to_string(),
        _ => scraps.choose(rng).unwrap().to_string(),
    };
    let mut scraps: Vec<_> = (0..10).map(scrap).collect();
    scraps.truncate(rng.random_range(0..=10));
    scraps.concat()
}

#[test]
fn whatever_is_read_from_any_text_keeps_the_promises_made_of_it() {
    let (rng, words) = (&mut rng(1), Vocabulary::english());
    let rules = custom(Preset::Classic, 10, &[5, 3, 2, 2, 1, 1]);
    let size = rules.size();
    let mut read = [0; 4];
    for _ in 0..5_000 {
        let text = any_text(rng);
        let offered = completions(&text, size, &words);
        assert!(offered.done.iter().chain(&offered.next).all(|&cell| size.contains(cell)));
        if let Ok(cells) = salvo(&text, size, &words) {
            let completed = [&offered.done[..], &offered.next[..1]].concat();
            assert!(offered.done == cells || completed == cells, "{text:?}");
            read[0] += 1;
        }
        if let Ok(ships) = fleet(&text, &rules, &words) {
            for (index, &(ship, berth)) in ships.iter().enumerate() {
                assert!(berth.is_on(size) && berth.length() == ship.length(), "{text:?}");
                assert!(ships[..index].iter().all(|&(other, _)| other != ship), "{text:?}");
            }
            read[1] += 1;
        }
        read[2] += usize::from(lengths(&text).is_ok_and(|lengths| !lengths.is_empty()));
        read[3] += usize::from(duration(&text, &words).is_ok());
    }
    assert!(read.iter().all(|&count| count > 0), "{read:?}");
}

fn decorated(cell: Cell, letter_first: bool, rng: &mut impl Rng) -> String {
    let shifted = |first: char, by: u8| char::from_u32(u32::from(first) + u32::from(by)).unwrap();
    let a = *['A', 'a', 'Ａ', 'ⓐ', '𝐀', '𝚊', '🇦', '🅰'].choose(rng).unwrap();
    let zero = *['0', '０', '٠', '۰', '०', '𝟎', '₀'].choose(rng).unwrap();
    let mut pick = |choices: &[&'static str]| *choices.choose(rng).unwrap();
    let unseen = pick(&["", "", "\u{200B}", "\u{200E}", "\u{FE0F}\u{20E3}"]);
    let joint = pick(&["", "", " ", "-", "–", ".", ":"]);
    let wrap = pick(&["", "", "**", "||", "`", "\"", "~~", "_"]);
    let letter = shifted(a, cell.row()).to_string();
    let digits = cell.number().to_string().into_bytes().into_iter();
    let number = digits.map(|digit| shifted(zero, digit - b'0').to_string() + unseen).collect();
    let (first, second) = if letter_first { (letter, number) } else { (number, letter) };
    format!("{wrap}{first}{joint}{second}{wrap}")
}

#[test]
fn a_decorated_salvo_equals_the_clean_one() {
    let rng = &mut rng(2);
    for _ in 0..2_000 {
        let size = Size::new(rng.random_range(5..=26)).unwrap();
        let board: Vec<_> = size.cells().collect();
        let (count, letter_first) = (rng.random_range(1..=6), rng.random());
        let cells: Vec<_> = board.sample(rng, count).copied().collect();
        let spellings: Vec<_> = cells.iter().map(|&c| decorated(c, letter_first, rng)).collect();
        let text = spellings.join([" ", ",", "; ", "/", "\n", " and ", "、"].choose(rng).unwrap());
        assert_eq!(salvo(&text, size, &Vocabulary::english()), Ok(cells), "{text:?}");
    }
}

fn listed((ship, berth): (Ship, Berth), rng: &mut impl Rng) -> String {
    let class = match ship.class {
        Class::PatrolBoat => "Patrol Boat".to_owned(),
        class => format!("{class:?}"),
    };
    let number = ship.number.map(|number| format!(" {number}")).unwrap_or_default();
    let (before, after) = [("", ""), ("", ""), ("▸ **", "**"), ("~~", "~~")].choose(rng).unwrap();
    format!("{before}{class}{number} {berth}{after}")
}

#[test]
fn the_list_on_a_private_board_pastes_back() {
    let (rng, words) = (&mut rng(3), Vocabulary::english());
    let largest = [1, 4].map(|length| custom(Preset::Classic, 26, &[length; 15]));
    let others: Vec<_> = (0..60).map(|_| any_rules(rng)).collect();
    for rules in largest.iter().chain(&others) {
        let ships: Vec<_> = any_fleet(rules, rng).ships(rules).collect();
        let lines: Vec<_> = ships.iter().map(|&ship| listed(ship, rng)).collect();
        for (start, joint) in [("", "\n"), ("", " "), ("-# ", " · "), ("-# ", " -# ")] {
            let text = format!("{start}{}", lines.join(joint));
            assert_eq!(fleet(&text, rules, &words).as_ref(), Ok(&ships), "{text:?}");
        }
    }
}
