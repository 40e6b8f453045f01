//! A picture as someone sees it who cannot tell colours apart.

use std::io::Cursor;

use crate::game::Sea;
use crate::render::panel_layout::{PanelLayout, Share};
use crate::render::raster::Area;
use crate::render::{Look, Panel, png};

pub struct Greyscale {
    pub width: i32,
    pub height: i32,
    tones: Vec<u8>,
    pub colours: Vec<[u8; 3]>,
}

impl Greyscale {
    pub fn of(panels: &[Panel], look: Look) -> Self {
        Self::decode(&png(panels, look))
    }

    pub fn decode(png: &[u8]) -> Self {
        let mut reader = ::png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut indices = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut indices).unwrap();
        let info = reader.info();
        let (colours, _) = info.palette.as_ref().unwrap().as_chunks::<3>();
        let tone = |rgb: &[u8; 3]| {
            let [red, green, blue] = rgb.map(f32::from);
            (0.3 * red + 0.59 * green + 0.11 * blue) as u8
        };
        let greys: Vec<_> = colours.iter().map(tone).collect();
        let tones = indices.iter().map(|&index| greys[usize::from(index)]).collect();
        let colours = indices.iter().map(|&index| colours[usize::from(index)]).collect();
        Self { width: info.width as i32, height: info.height as i32, tones, colours }
    }

    pub fn tone(&self, x: i32, y: i32) -> u8 {
        self.tones[(y * self.width + x) as usize]
    }

    pub fn patch(&self, area: Area) -> Vec<u8> {
        let row = |y| (area.x..area.right()).map(move |x| self.tone(x, y));
        (area.y..area.bottom()).flat_map(row).collect()
    }
}

/// Where things are in a picture of this sea alone.
pub fn layout(sea: &Sea) -> PanelLayout {
    PanelLayout::new(sea.size(), Share::Whole, (0, 0))
}

pub fn cell(sea: &Sea, name: &str) -> Area {
    let layout = layout(sea);
    let (x, y) = layout.corner(name.parse().unwrap());
    Area { x, y, width: layout.cell, height: layout.cell }
}

/// The share of two patches that is plainly not the same tone.
pub fn contrast(one: &[u8], other: &[u8]) -> f32 {
    let apart = one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) > 48);
    apart.count() as f32 / one.len() as f32
}
