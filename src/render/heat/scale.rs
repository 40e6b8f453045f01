//! Maps a chance to a colour. Lightness alone shows the order, so it needs no colour vision.

use std::sync::LazyLock;

use crate::render::Look;
use crate::render::raster::{Colour, Palette};

/// From dark to light.
const STOPS: [u32; 7] = [0x1a1240, 0x4f177a, 0x8c2981, 0xcd4071, 0xf7705c, 0xfeb078, 0xfcf4b6];
const STEPS_TO_A_STOP: u8 = 4;
pub const STEPS: u8 = (STOPS.len() as u8 - 1) * STEPS_TO_A_STOP;

#[derive(Clone, Copy)]
pub struct Scale {
    look: Look,
    /// The percentage at the top of the scale. It is even, so that the middle label is whole.
    pub top: u8,
}

impl Scale {
    /// Ends just above the highest chance, since early in a game all chances are small.
    pub fn up_to(percent: f64, look: Look) -> Self {
        let tops = [2, 4, 6, 8, 10, 16, 20, 24, 30, 40, 50, 60, 80];
        Self { look, top: tops.into_iter().find(|&top| f64::from(top) >= percent).unwrap_or(100) }
    }

    pub fn step(self, percent: f64) -> u8 {
        (percent / f64::from(self.top) * f64::from(STEPS)).round() as u8
    }

    /// A step's tint, and an ink that can be read on it. The likelier a cell, the more its tint
    /// stands out from the background.
    pub fn colours(self, step: u8) -> (Colour, Colour) {
        match self.look {
            Look::Pegs => tint_and_ink(step, self.look),
            Look::Paper => tint_and_ink(STEPS - step, self.look),
        }
    }

    /// The look's palette, plus the tints and the shades that anti-alias text on them.
    pub fn palette(self) -> &'static Palette {
        fn extend(look: Look) -> Palette {
            let pairs = (0..=STEPS).map(|lightness| tint_and_ink(lightness, look));
            Palette::new(look.theme().palette.colours(), pairs.map(|(tint, ink)| (tint, ink, 3)))
        }
        static PEGS: LazyLock<Palette> = LazyLock::new(|| extend(Look::Pegs));
        static PAPER: LazyLock<Palette> = LazyLock::new(|| extend(Look::Paper));
        match self.look {
            Look::Pegs => &PEGS,
            Look::Paper => &PAPER,
        }
    }
}

/// The look's darkest and lightest colours.
pub fn inks(look: Look) -> (Colour, Colour) {
    let theme = look.theme();
    match look {
        Look::Pegs => (theme.background, theme.title),
        Look::Paper => (theme.title, theme.background),
    }
}

fn tint_and_ink(lightness: u8, look: Look) -> (Colour, Colour) {
    let stop = |index: u8| Colour::hex(STOPS[usize::from(index).min(STOPS.len() - 1)]);
    let (index, rest) = (lightness / STEPS_TO_A_STOP, lightness % STEPS_TO_A_STOP);
    let tint = stop(index).toward(stop(index + 1), f32::from(rest) / f32::from(STEPS_TO_A_STOP));
    let (dark, light) = inks(look);
    (tint, if lightness > STEPS * 3 / 5 { dark } else { light })
}
