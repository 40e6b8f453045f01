//! A knockout, round by round from the top. Each tie takes the whole width, so that names can be read
//! on a phone.

mod badges;

use self::badges::Badge;
use super::chart::{self, MARGIN, TITLE_HEIGHT, WIDTH, text_style};
use super::pegs::{AMBER, GREEN, LABEL, NAVY, RIM, WHITE, sea};
use super::raster::{Area, Canvas};

const BANNER: i32 = 72;
const HEADING: i32 = 50;
const ROW: i32 = 50;
const GAP: i32 = 8;
/// The widths of a tie's number, and of its score.
const NUMBER: i32 = 44;
const SCORE: i32 = 72;
const NAME_SIZE: i32 = 32;

pub struct BracketRound {
    pub label: String,
    pub ties: Vec<BracketTie>,
}

pub struct BracketTie {
    /// By which a later tie can refer to its winner.
    pub number: usize,
    pub entrants: [BracketEntrant; 2],
    /// The games that each has won, if that is worth showing.
    pub score: Option<[u8; 2]>,
    pub is_playing: bool,
}

pub struct BracketEntrant {
    pub name: String,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is not known yet who this will be.
    Unknown,
    Undecided,
    Won,
    /// They have lost, or left.
    Out,
}

pub fn bracket(title: &str, champion: Option<&str>, rounds: &[BracketRound]) -> Vec<u8> {
    let mut y = TITLE_HEIGHT + champion.map_or(0, |_| BANNER + GAP);
    let height = |round: &BracketRound| HEADING + round.ties.len() as i32 * (ROW + GAP);
    let mut canvas =
        chart::titled(title, y + rounds.iter().map(height).sum::<i32>() + MARGIN - GAP);
    if let Some(name) = champion {
        banner(&mut canvas, name);
    }
    for round in rounds {
        text_style(28, AMBER).write(&mut canvas, &round.label, (MARGIN, y + HEADING / 2));
        for (tie, index) in round.ties.iter().zip(0..) {
            row(&mut canvas, tie, y + HEADING + index * (ROW + GAP));
        }
        y += height(round);
    }
    canvas.small_png()
}

fn banner(canvas: &mut Canvas, name: &str) {
    let area = Area { x: MARGIN, y: TITLE_HEIGHT, width: WIDTH - 2 * MARGIN, height: BANNER };
    canvas.fill(area, AMBER);
    let (text_style, cup, gap) = (text_style(40, NAVY), 54, 16);
    let name = text_style.fit(name, area.width - cup - 3 * gap);
    let x = area.x + (area.width - cup - gap - text_style.width(&name)) / 2;
    let y = area.y + area.height / 2;
    Badge::Cup.draw(canvas, NAVY, cup, (x + cup / 2, y));
    text_style.write(canvas, &name, (x + cup + gap, y));
}

fn row(canvas: &mut Canvas, tie: &BracketTie, y: i32) {
    let whole = Area { x: MARGIN + NUMBER, y, width: WIDTH - 2 * MARGIN - NUMBER, height: ROW };
    let (width, middle) = ((whole.width - SCORE) / 2, (whole.x + whole.width / 2, y + ROW / 2));
    text_style(24, LABEL).write(canvas, &tie.number.to_string(), (MARGIN, middle.1));
    canvas.fill(whole.grown(2), if tie.is_playing { GREEN } else { RIM });
    canvas.fill(whole, NAVY);
    for (entrant, x) in tie.entrants.iter().zip([whole.x, whole.right() - width]) {
        name(canvas, entrant, Area { x, width, ..whole });
    }
    match tie.score {
        Some([one, other]) => {
            text_style(28, WHITE).centre(canvas, &format!("{one}–{other}"), middle)
        }
        None if tie.is_playing => Badge::Playing.draw(canvas, GREEN, 40, middle),
        None => text_style(28, LABEL).centre(canvas, "–", middle),
    }
}

fn name(canvas: &mut Canvas, entrant: &BracketEntrant, area: Area) {
    let (fill, ink) = match entrant.fate {
        Fate::Unknown | Fate::Out => (NAVY, NAVY.toward(LABEL, 0.67)),
        Fate::Undecided => (NAVY.toward(RIM, 0.5), WHITE),
        Fate::Won => (sea(0), WHITE),
    };
    canvas.fill(area, fill);
    let (text_style, name) =
        text_style(NAME_SIZE, ink).shrink_to_fit(&entrant.name, area.width - 2 * GAP);
    let (x, y) = (area.x + GAP, area.y + ROW / 2);
    text_style.write(canvas, &name, (x, y));
    if entrant.fate == Fate::Out {
        canvas.fill(Area { x, y: y + 1, width: text_style.width(&name), height: 2 }, ink);
    }
}
