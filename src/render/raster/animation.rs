//! Encodes a sequence of canvases as a looping GIF, in which each frame holds only what changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{Area, Canvas};

const INFALLIBLE: &str = "frames fit the animation, and writing to memory cannot fail";

/// Frames are encoded as they are added, so only the latest is kept. Times are in hundredths of a
/// second.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    shown: Canvas,
    /// The transparent index, which is the one after the palette's last colour.
    transparent: u8,
}

impl Animation {
    pub fn new(opening: &Canvas, time: u16) -> Self {
        let colours = opening.palette.colours();
        let table = [colours.as_flattened(), &[0; 3]].concat();
        let (width, height) = (opening.width as u16, opening.height as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table).expect(INFALLIBLE);
        encoder.set_repeat(Repeat::Infinite).expect(INFALLIBLE);
        let mut animation =
            Self { encoder, shown: opening.clone(), transparent: colours.len() as u8 };
        let whole = Area { x: 0, y: 0, width: opening.width, height: opening.height };
        animation.write(whole, &opening.pixels, time);
        animation
    }

    /// The canvas must have the size and the palette of the opening.
    pub fn show(&mut self, canvas: &Canvas, time: u16) {
        // A frame cannot be empty.
        let area = self.changed(canvas).unwrap_or(Area { x: 0, y: 0, width: 1, height: 1 });
        let mut pixels = vec![self.transparent; (area.width * area.height) as usize];
        for (row, y) in pixels.chunks_mut(area.width as usize).zip(area.y..) {
            let span = canvas.span(area.x, y, area.width);
            let (old, new) = (&self.shown.pixels[span.clone()], &canvas.pixels[span]);
            if old != new {
                for ((pixel, old), new) in row.iter_mut().zip(old).zip(new) {
                    *pixel = if old == new { self.transparent } else { *new };
                }
            }
        }
        self.shown.copy(canvas, area);
        self.write(area, &pixels, time);
    }

    pub fn gif(self) -> Vec<u8> {
        self.encoder.into_inner().expect(INFALLIBLE)
    }

    /// The bounding box of the pixels that differ from the latest frame.
    fn changed(&self, canvas: &Canvas) -> Option<Area> {
        let width = canvas.width as usize;
        let rows = self.shown.pixels.chunks(width).zip(canvas.pixels.chunks(width)).zip(0..);
        let rows = rows.filter(|((old, new), _)| old != new).filter_map(|((old, new), y)| {
            let differences = || old.iter().zip(new).map(|(old, new)| old != new);
            let left = differences().position(|differs| differs)? as i32;
            let right = differences().rposition(|differs| differs)? as i32;
            Some(Area { x: left, y, width: right + 1 - left, height: 1 })
        });
        rows.reduce(|above, row| {
            let (x, right) = (above.x.min(row.x), above.right().max(row.right()));
            Area { x, y: above.y, width: right - x, height: row.bottom() - above.y }
        })
    }

    fn write(&mut self, area: Area, pixels: &[u8], delay: u16) {
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(self.transparent),
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            buffer: pixels.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(INFALLIBLE);
    }
}
