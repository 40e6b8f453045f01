//! A knockout tournament, from the first round on the left to the final on the right.

mod badges;
mod layout;

use self::badges::Badge;
pub(super) use self::layout::BracketLayout;
use super::chart::{self, text_style};
use super::pegs::{AMBER, GREEN, LABEL, NAVY, RIM, WHITE, sea};
use super::raster::{Area, Canvas};
use super::text_style::TextStyle;

/// Enough for 64 players.
const ROUNDS: usize = 6;

/// One pairing in a bracket, whose winner goes on to the next round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BracketTie {
    pub entrants: [BracketEntrant; 2],
    /// An index into `entrants`.
    pub winner: Option<usize>,
    pub playing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BracketEntrant {
    /// Not decided yet.
    Unknown,
    Bye,
    Player {
        seed: u8,
        name: String,
    },
}

impl BracketTie {
    fn winning_entrant(&self) -> Option<&BracketEntrant> {
        self.entrants.get(self.winner?)
    }
}

/// A PNG of the rounds, each with half the ties of the one before. The winners of ties `2n` and
/// `2n + 1` meet in tie `n` of the next.
pub fn bracket(title: &str, rounds: &[Vec<BracketTie>]) -> Vec<u8> {
    let rounds = &rounds[..rounds.len().min(ROUNDS)];
    let champion = match rounds.last().map(Vec::as_slice) {
        Some([last]) => last.winning_entrant(),
        _ => None,
    };
    let champion = champion.filter(|winner| matches!(winner, BracketEntrant::Player { .. }));
    let layout =
        BracketLayout::new(rounds.first().map_or(0, Vec::len), rounds.len(), champion.is_some());
    let mut canvas = chart::titled(title, layout.height);
    if let Some(BracketEntrant::Player { seed, name }) = champion {
        banner(&mut canvas, layout.banner, *seed, name);
    }
    for (round, ties) in rounds.iter().enumerate() {
        for (index, tie) in ties.iter().enumerate() {
            let colour = match tie.winning_entrant() {
                None => RIM,
                winning_entrant if winning_entrant == champion => AMBER,
                Some(_) => NAVY.toward(LABEL, 0.67),
            };
            for leg in layout.connector(round, index).iter().flat_map(|line| line.windows(2)) {
                let ((x, y), (to_x, to_y)) = (leg[0].min(leg[1]), leg[0].max(leg[1]));
                canvas.fill(Area { x, y, width: to_x - x, height: to_y - y }.grown(2), colour);
            }
            tie_box(&mut canvas, layout.tie(round, index), tie, champion);
        }
    }
    canvas.small_png()
}

fn banner(canvas: &mut Canvas, area: Area, seed: u8, name: &str) {
    canvas.fill(area, AMBER);
    let (text_style, cup, gap) = (text_style(40, NAVY), 54, 16);
    let name = fitted(text_style, seed, name, area.width - cup - 3 * gap);
    let x = area.x + (area.width - cup - gap - text_style.width(&name)) / 2;
    let y = area.y + area.height / 2;
    Badge::Cup.draw(canvas, NAVY, cup, (x + cup / 2, y));
    text_style.write(canvas, &name, (x + cup + gap, y));
}

fn tie_box(canvas: &mut Canvas, area: Area, tie: &BracketTie, champion: Option<&BracketEntrant>) {
    let (decided, height) = (tie.winning_entrant().is_some(), area.height / 2);
    let playing = tie.playing && !decided;
    canvas.fill(area.grown(if playing { 4 } else { 2 }), if playing { GREEN } else { RIM });
    for (place, entrant) in tie.entrants.iter().enumerate() {
        let (won, dim) = (tie.winner == Some(place), NAVY.toward(LABEL, 0.67));
        let (fill, ink, badge) = match entrant {
            BracketEntrant::Unknown | BracketEntrant::Bye => (NAVY, dim, None),
            _ if won && Some(entrant) == champion => (AMBER, NAVY, Some((Badge::Won, NAVY))),
            _ if won => (sea(0), WHITE, Some((Badge::Won, WHITE))),
            _ if decided => (NAVY, dim, None),
            _ => (NAVY.toward(RIM, 0.5), WHITE, playing.then_some((Badge::Playing, GREEN))),
        };
        let row = Area { y: area.y + place as i32 * (height + 1), height: height - 1, ..area };
        canvas.fill(row, fill);

        let (em, y) = (height / 2 + 7, row.y + height / 2);
        let (large, small) = (text_style(em, ink), text_style(em * 5 / 6, ink));
        let (seed_x, name_x) = (row.x + em * 3 / 4, row.x + em * 8 / 5);
        match entrant {
            BracketEntrant::Unknown => large.write(canvas, "?", (name_x, y)),
            BracketEntrant::Bye => large.write(canvas, "—", (name_x, y)),
            BracketEntrant::Player { seed, name } => {
                small.centre(canvas, &seed.to_string(), (seed_x, y));
                let end = row.right() - if badge.is_some() { em * 5 / 4 } else { em / 4 };
                large.write(canvas, &fitted(large, *seed, name, end - name_x), (name_x, y));
            }
        }
        if let Some((badge, colour)) = badge {
            badge.draw(canvas, colour, em * 6 / 5, (row.right() - em * 2 / 3, y));
        }
    }
}

/// The name cut to fit, or the seed if none of the name can be drawn.
fn fitted(text_style: TextStyle, seed: u8, name: &str, room: i32) -> String {
    let name = text_style.fit(name, room);
    if name.is_empty() { format!("#{seed}") } else { name }
}
