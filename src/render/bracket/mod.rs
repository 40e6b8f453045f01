//! A knockout tournament, from the first round on the left to the final on the right.

mod badges;
mod layout;

use self::badges::Badge;
pub(super) use self::layout::Layout;
use super::chart::{self, lettering};
use super::lettering::Lettering;
use super::pegs::{AMBER, CASE, LABEL, RADAR, RIM, WHITE, sea};
use super::raster::{Area, Canvas};

/// Enough for 64 players.
const ROUNDS: usize = 6;

/// Two places in a bracket, one of which goes on to the next round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    pub entrants: [Entrant; 2],
    /// An index into `entrants`.
    pub winner: Option<usize>,
    pub playing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// Not decided yet.
    Unknown,
    Bye,
    Player {
        seed: u8,
        name: String,
    },
}

impl Tie {
    fn victor(&self) -> Option<&Entrant> {
        self.entrants.get(self.winner?)
    }
}

/// A PNG of the rounds, each with half the ties of the one before. The winners of ties `2n` and
/// `2n + 1` meet in tie `n` of the next.
pub fn bracket(title: &str, rounds: &[Vec<Tie>]) -> Vec<u8> {
    let rounds = &rounds[..rounds.len().min(ROUNDS)];
    let champion = match rounds.last().map(Vec::as_slice) {
        Some([last]) => last.victor().filter(|victor| matches!(victor, Entrant::Player { .. })),
        _ => None,
    };
    let layout = Layout::new(rounds.first().map_or(0, Vec::len), rounds.len(), champion.is_some());
    let mut canvas = chart::titled(title, layout.height);
    if let Some(Entrant::Player { seed, name }) = champion {
        banner(&mut canvas, layout.banner, *seed, name);
    }
    for (round, ties) in rounds.iter().enumerate() {
        for (index, tie) in ties.iter().enumerate() {
            let colour = match tie.victor() {
                None => RIM,
                victor if victor == champion => AMBER,
                Some(_) => CASE.toward(LABEL, 0.67),
            };
            for leg in layout.way_on(round, index).iter().flat_map(|way| way.windows(2)) {
                let ((x, y), (to_x, to_y)) = (leg[0].min(leg[1]), leg[0].max(leg[1]));
                canvas.fill(Area { x, y, width: to_x - x, height: to_y - y }.grown(2), colour);
            }
            card(&mut canvas, layout.tie(round, index), tie, champion);
        }
    }
    canvas.small_png()
}

fn banner(canvas: &mut Canvas, area: Area, seed: u8, name: &str) {
    canvas.fill(area, AMBER);
    let (lettering, cup, gap) = (lettering(40, CASE), 54, 16);
    let name = fitted(lettering, seed, name, area.width - cup - 3 * gap);
    let x = area.x + (area.width - cup - gap - lettering.width(&name)) / 2;
    let y = area.y + area.height / 2;
    Badge::Cup.put(canvas, CASE, cup, (x + cup / 2, y));
    lettering.write(canvas, &name, (x + cup + gap, y));
}

fn card(canvas: &mut Canvas, area: Area, tie: &Tie, champion: Option<&Entrant>) {
    let (decided, height) = (tie.victor().is_some(), area.height / 2);
    let playing = tie.playing && !decided;
    canvas.fill(area.grown(if playing { 4 } else { 2 }), if playing { RADAR } else { RIM });
    for (place, entrant) in tie.entrants.iter().enumerate() {
        let (won, dim) = (tie.winner == Some(place), CASE.toward(LABEL, 0.67));
        let (fill, ink, badge) = match entrant {
            Entrant::Unknown | Entrant::Bye => (CASE, dim, None),
            _ if won && Some(entrant) == champion => (AMBER, CASE, Some((Badge::Won, CASE))),
            _ if won => (sea(0), WHITE, Some((Badge::Won, WHITE))),
            _ if decided => (CASE, dim, None),
            _ => (CASE.toward(RIM, 0.5), WHITE, playing.then_some((Badge::Playing, RADAR))),
        };
        let row = Area { y: area.y + place as i32 * (height + 1), height: height - 1, ..area };
        canvas.fill(row, fill);

        let (em, y) = (height / 2 + 7, row.y + height / 2);
        let (large, small) = (lettering(em, ink), lettering(em * 5 / 6, ink));
        let (seed_x, name_x) = (row.x + em * 3 / 4, row.x + em * 8 / 5);
        match entrant {
            Entrant::Unknown => large.write(canvas, "?", (name_x, y)),
            Entrant::Bye => large.write(canvas, "—", (name_x, y)),
            Entrant::Player { seed, name } => {
                small.centre(canvas, &seed.to_string(), (seed_x, y));
                let end = row.right() - if badge.is_some() { em * 5 / 4 } else { em / 4 };
                large.write(canvas, &fitted(large, *seed, name, end - name_x), (name_x, y));
            }
        }
        if let Some((badge, colour)) = badge {
            badge.put(canvas, colour, em * 6 / 5, (row.right() - em * 2 / 3, y));
        }
    }
}

/// A player whose name cannot be drawn at all goes by their seed.
fn fitted(lettering: Lettering, seed: u8, name: &str, room: i32) -> String {
    let name = lettering.fit(name, room);
    if name.is_empty() { format!("#{seed}") } else { name }
}
