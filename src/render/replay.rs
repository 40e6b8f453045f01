//! A finished game as an animation: calm seas, every turn as the public saw it, then the fleets.

use std::ops::RangeInclusive;

use super::raster::Film;
use super::{Look, Panel, backdrop, picture};
use crate::game::{Answer, BySide, PublicView, Reveal, Side, Turn};

// Times are in hundredths of a second.
const OPENING: u16 = 100;
const REVEAL: u16 = 500;
/// What the turns share between them, as far as [`TURN`] allows.
const BATTLE: usize = 3000;
const TURN: RangeInclusive<usize> = 10..=150;

/// A looping GIF of both seas, each under its owner's title.
pub fn replay(
    public: &PublicView,
    reveal: &Reveal,
    titles: &BySide<String>,
    look: Look,
) -> Vec<u8> {
    let panels = Side::BOTH.map(|owner| Panel::new(&reveal.seas[owner], &titles[owner]));
    let frames = picture::arrange(&panels);
    let backdrop = backdrop::draw(&panels, &frames, look);
    let frames = BySide { host: &frames[0], guest: &frames[1] };

    let (mut canvas, calm) = (backdrop.clone(), public.before(0));
    for owner in Side::BOTH {
        picture::foreground(&mut canvas, &Panel::new(calm.sea(owner), ""), frames[owner], look);
    }
    let mut film = Film::new(&canvas, OPENING);

    let all_beats: usize = public.turns().iter().map(beats).sum();
    for (turn, sea) in public.history() {
        let frame = frames[turn.shooter.other()];
        canvas.copy(&backdrop, frame.panel);
        picture::foreground(&mut canvas, &Panel::new(&sea, ""), frame, look);
        let time = (BATTLE * beats(turn) + all_beats / 2) / all_beats;
        film.show(&canvas, time.clamp(*TURN.start(), *TURN.end()) as u16);
    }
    film.show(&picture::draw(&panels, look), REVEAL);
    film.gif()
}

/// A turn's share of the time: the eye lingers on hits, and longer on sinkings.
fn beats(turn: &Turn) -> usize {
    let beats = turn.shots.iter().map(|shot| match shot.answer {
        Answer::Miss => 2,
        Answer::Hit(_) => 3,
        Answer::Sunk(_) => 6,
    });
    beats.sum()
}
