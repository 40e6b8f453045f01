//! A finished game as an animation: empty seas, every turn as the public saw it, then the fleets.

use std::ops::RangeInclusive;

use super::raster::Animation;
use super::{Look, Panel, backdrop, picture};
use crate::game::{Answer, BySide, PublicView, Reveal, Side, Turn};

// Times are in hundredths of a second.
const OPENING_TIME: u16 = 100;
const REVEAL_TIME: u16 = 500;
/// The total time of all turns, before each is clamped to [`TURN_TIME`].
const BATTLE_TIME: usize = 3000;
const TURN_TIME: RangeInclusive<usize> = 10..=150;

/// A looping GIF of both seas, each under its owner's title.
pub fn replay(view: &PublicView, reveal: &Reveal, titles: &BySide<String>, look: Look) -> Vec<u8> {
    let panels = Side::BOTH.map(|owner| Panel::new(&reveal.seas[owner], &titles[owner]));
    let layouts = picture::arrange(&panels);
    let backdrop = backdrop::draw(&panels, &layouts, look);
    let layouts = BySide { host: &layouts[0], guest: &layouts[1] };

    let (mut canvas, start) = (backdrop.clone(), view.before(0));
    for owner in Side::BOTH {
        picture::foreground(&mut canvas, &Panel::new(start.sea(owner), ""), layouts[owner], look);
    }
    let mut animation = Animation::new(&canvas, OPENING_TIME);

    let total_weight: usize = view.turns().iter().map(time_weight).sum();
    for (turn, sea) in view.history() {
        let layout = layouts[turn.shooter.other()];
        canvas.copy(&backdrop, layout.panel);
        picture::foreground(&mut canvas, &Panel::new(&sea, ""), layout, look);
        let time = (BATTLE_TIME * time_weight(turn) + total_weight / 2) / total_weight;
        animation.show(&canvas, time.clamp(*TURN_TIME.start(), *TURN_TIME.end()) as u16);
    }
    animation.show(&picture::draw(&panels, look), REVEAL_TIME);
    animation.gif()
}

/// A turn's share of the time: hits are shown for longer than misses, and sinkings longer still.
fn time_weight(turn: &Turn) -> usize {
    let time_weight = turn.shots.iter().map(|shot| match shot.answer {
        Answer::Miss => 2,
        Answer::Hit(_) => 3,
        Answer::Sunk(_) => 6,
    });
    time_weight.sum()
}
