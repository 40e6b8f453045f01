//! Colours, and the fixed set of them that a picture may use.

use std::sync::atomic::{AtomicU8, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: 255 }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { alpha: (self.alpha as f32 * opacity) as u8, ..self }
    }

    /// The colour `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self { rgb: other.faded(share).over(self.rgb), ..self }
    }

    pub fn over(self, under: [u8; 3]) -> [u8; 3] {
        let alpha = u16::from(self.alpha);
        let mix = |top, under| (u16::from(top) * alpha + u16::from(under) * (255 - alpha)) / 255;
        let [red, green, blue] = self.rgb;
        [mix(red, under[0]) as u8, mix(green, under[1]) as u8, mix(blue, under[2]) as u8]
    }
}

/// The bits of each channel that tell one blended colour from another.
const PRECISION: u32 = 6;

pub struct Palette {
    colours: Vec<[u8; 3]>,
    /// One more than the index nearest to each rounded colour, or 0 until that is first needed.
    nearby: Box<[AtomicU8]>,
}

impl Palette {
    /// From runs of so many even steps between two colours, which give soft edges where they meet.
    pub fn of_ramps(ramps: impl IntoIterator<Item = (Colour, Colour, u8)>) -> Self {
        Self::grown(Vec::new(), ramps)
    }

    /// These colours in the same places, and more after them.
    pub fn extended(&self, ramps: impl IntoIterator<Item = (Colour, Colour, u8)>) -> Self {
        Self::grown(self.colours.clone(), ramps)
    }

    fn grown(
        mut colours: Vec<[u8; 3]>,
        ramps: impl IntoIterator<Item = (Colour, Colour, u8)>,
    ) -> Self {
        for (from, to, steps) in ramps {
            for step in 0..=steps {
                let colour = from.toward(to, f32::from(step) / f32::from(steps)).rgb;
                if !colours.contains(&colour) {
                    colours.push(colour);
                }
            }
        }
        assert!(colours.len() < 256, "a palette of {} colours is too large", colours.len());
        Self { colours, nearby: (0..1 << (3 * PRECISION)).map(|_| AtomicU8::new(0)).collect() }
    }

    pub fn colours(&self) -> &[[u8; 3]] {
        &self.colours
    }

    pub fn nearest(&self, rgb: [u8; 3]) -> u8 {
        let distance = |other: &[u8; 3]| {
            let apart = |channel: usize| u32::from(rgb[channel].abs_diff(other[channel])).pow(2);
            3 * apart(0) + 4 * apart(1) + 2 * apart(2)
        };
        let nearest = self.colours.iter().enumerate().min_by_key(|(_, colour)| distance(colour));
        nearest.map_or(0, |(index, _)| index as u8)
    }

    /// What the colour at index `under` becomes beneath a translucent one.
    pub fn blend(&self, top: Colour, under: u8) -> u8 {
        const DROPPED: u32 = 8 - PRECISION;
        let [red, green, blue] = top.over(self.colours[usize::from(under)]);
        let rounded = [red >> DROPPED, green >> DROPPED, blue >> DROPPED];
        let [red, green, blue] = rounded;
        let slot = (usize::from(red) << PRECISION | usize::from(green)) << PRECISION;
        let slot = &self.nearby[slot | usize::from(blue)];
        slot.load(Ordering::Relaxed).checked_sub(1).unwrap_or_else(|| {
            // Searching from the rounded colour makes the answer the same whoever asks first.
            let index = self.nearest(rounded.map(|value| value << DROPPED | 1 << (DROPPED - 1)));
            slot.store(index + 1, Ordering::Relaxed);
            index
        })
    }
}
