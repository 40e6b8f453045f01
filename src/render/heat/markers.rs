//! The crosshair and the star, each in two tones so that it shows on any tint.

use super::scale::inks;
use crate::render::Look;
use crate::render::raster::{Canvas, Pen, Shape};

#[derive(Clone, Copy)]
pub enum Marker {
    /// Wide enough to go around a number, or around the star.
    Crosshair,
    Star,
}

impl Marker {
    pub fn draw(self, canvas: &mut Canvas, look: Look, unit: i32, (x, y): (i32, i32)) {
        let ((dark, light), mut pen) = (inks(look), Pen::new(unit as u16, 1, false));
        let theme = look.theme();
        match self {
            Self::Crosshair => {
                let ticks = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)]
                    .map(|(x, y)| Shape::line([(x * 0.44, y * 0.44), (x * 0.66, y * 0.66)]));
                let ring = Shape::circle((0.0, 0.0), 0.5);
                for (width, colour) in [(0.2, theme.background), (0.1, theme.title)] {
                    for line in ticks.iter().chain([&ring]) {
                        pen.stroke(line, width, colour);
                    }
                }
            }
            Self::Star => {
                let star = Shape::star([[0.44, 0.2]; 5].as_flattened()).map(|(x, y)| (y, -x));
                pen.stroke(&star, 0.13, dark);
                pen.fill(&star, light);
            }
        }
        canvas.stamp(&pen.finish(&theme.palette), (x - unit / 2, y - unit / 2));
    }
}
