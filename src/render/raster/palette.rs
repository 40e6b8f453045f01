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
        std::array::from_fn(|channel| mix(self.rgb[channel], under[channel]) as u8)
    }
}

/// The steps from clear to opaque. More would make files larger, and go unseen once a picture is
/// scaled down for display.
pub(super) const OPACITIES: u8 = 3;

/// One of a palette's colours, neither clear nor opaque.
#[derive(Clone, Copy)]
pub(super) struct Translucent {
    pub index: u8,
    /// Above 0 and below [`OPACITIES`].
    pub opacity: u8,
}

pub struct Palette {
    colours: Vec<[u8; 3]>,
    /// A memo of each translucent colour over each opaque one: the result's index plus 1, or 0 if
    /// it is not yet computed.
    blends: Box<[AtomicU8]>,
}

impl Palette {
    /// The `base` colours at the same indices, and then the ramps. A ramp is two colours and a
    /// number of even steps between them, used for anti-aliasing.
    pub fn new(base: &[[u8; 3]], ramps: impl IntoIterator<Item = (Colour, Colour, u8)>) -> Self {
        let mut colours = base.to_vec();
        for (from, to, steps) in ramps {
            for step in 0..=steps {
                let colour = from.toward(to, f32::from(step) / f32::from(steps)).rgb;
                if !colours.contains(&colour) {
                    colours.push(colour);
                }
            }
        }
        assert!(colours.len() < 256, "a palette of {} colours is too large", colours.len());
        let blends = usize::from(OPACITIES - 1) * colours.len().pow(2);
        Self { colours, blends: (0..blends).map(|_| AtomicU8::new(0)).collect() }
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

    /// The index of a translucent colour blended over the colour at index `under`.
    #[inline]
    pub(super) fn blend(&self, translucent: Translucent, under: u8) -> u8 {
        let count = self.colours.len();
        let row = usize::from(translucent.opacity - 1) * count + usize::from(translucent.index);
        let slot = &self.blends[row * count + usize::from(under)];
        slot.load(Ordering::Relaxed).checked_sub(1).unwrap_or_else(|| {
            let index = self.mix(translucent, under);
            slot.store(index + 1, Ordering::Relaxed);
            index
        })
    }

    #[cold]
    fn mix(&self, Translucent { index, opacity }: Translucent, under: u8) -> u8 {
        let top =
            Colour { rgb: self.colours[usize::from(index)], alpha: 255 / OPACITIES * opacity };
        self.nearest(top.over(self.colours[usize::from(under)]))
    }
}
