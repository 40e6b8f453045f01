//! Typed fleets, read and then laid over a dealt one.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::WORDS;
use crate::game::notation::fleet;
use crate::game::{Berth, GameState, Layout, Preset, RuleOptions, Rules, Ship, Side};

static DEALT: LazyLock<[(Rules, Layout); 3]> = LazyLock::new(|| {
    [Preset::Classic, Preset::Quick, Preset::Russian].map(|preset| {
        let rules = Rules::new(&RuleOptions { preset, ..RuleOptions::default() }).unwrap();
        let layout = Layout::deal(&rules, &mut rng()).unwrap();
        (rules, layout)
    })
});

pub fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(0)
}

pub fn check(text: &str) {
    for (rules, dealt) in &*DEALT {
        let Ok(ships) = fleet(text, rules, &WORDS) else { continue };
        assert!(!ships.is_empty(), "{text:?}");
        for (index, &(ship, berth)) in ships.iter().enumerate() {
            assert!(berth.is_on(rules.size()) && berth.length() == ship.length(), "{text:?}");
            assert!(ships[..index].iter().all(|&(other, _)| other != ship), "{text:?}");
        }
        let list = ships.iter().map(listed).collect::<Vec<_>>().join("\n");
        assert_eq!(fleet(&list, rules, &WORDS).as_ref(), Ok(&ships), "{text:?} as {list:?}");

        let mut layout = dealt.clone();
        if layout.place(rules, &ships, &mut rng()).is_err() {
            assert_eq!(&layout, dealt, "{text:?} is refused, yet moves ships");
            continue;
        }
        assert!(layout.to_fleet(rules).is_ok(), "{text:?}");
        let own = GameState::new(rules.clone(), Side::Host).own_sea(Side::Host, Some(&layout));
        let is_shown = |typed| own.hulls().iter().any(|hull| (hull.ship, hull.berth) == typed);
        assert!(ships.into_iter().all(is_shown), "{text:?}");
    }
}

fn listed((ship, berth): &(Ship, Berth)) -> String {
    let number = ship.number.map(|number| format!(" {number}")).unwrap_or_default();
    format!("{:?}{number} {berth}", ship.class)
}
