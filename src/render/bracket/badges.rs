//! The icons of a bracket, which make it readable without colour.

use crate::render::pegs::THEME;
use crate::render::raster::{Canvas, Colour, Pen, Shape};

#[derive(Clone, Copy)]
pub enum Badge {
    Playing,
    Cup,
}

impl Badge {
    pub fn draw(self, canvas: &mut Canvas, colour: Colour, unit: i32, (x, y): (i32, i32)) {
        let mut pen = Pen::new(unit as u16, 1, false);
        let triangle = Shape::polygon([(-0.2, -0.27), (0.26, 0.0), (-0.2, 0.27)]);
        match self {
            Self::Playing => pen.fill(&triangle, colour),
            Self::Cup => {
                let bowl = [(-0.45, 0.29), (-0.15, 0.27), (0.02, 0.2), (0.13, 0.06)];
                let foot = [(0.3, 0.06), (0.35, 0.23), (0.45, 0.23)];
                let cup = Shape::mirrored(&[&bowl[..], &foot].concat()).map(|(y, x)| (x, y));
                pen.fill(&cup, colour);
                for x in [-0.29, 0.29] {
                    pen.stroke(&Shape::circle((x, -0.21), 0.15), 0.07, colour);
                }
            }
        }
        canvas.stamp(&pen.finish(&THEME.palette), (x - unit / 2, y - unit / 2));
    }
}
