//! Outlines as plain lists of points, which are easy to move, smooth and distort.

use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder};

pub type Point = (f32, f32);

#[derive(Clone)]
pub struct Shape {
    points: Vec<Point>,
    closed: bool,
}

impl Shape {
    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self { points: points.into_iter().collect(), closed: false }
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self { closed: true, ..Self::line(points) }
    }

    /// The line that `point` traces as its argument goes from 0 to 1.
    pub fn curve(point: impl Fn(f32) -> Point) -> Self {
        Self::line((0..=40u8).map(|step| point(f32::from(step) / 40.0)))
    }

    pub fn rectangle((left, top): Point, (right, bottom): Point) -> Self {
        Self::polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    pub fn rounded((left, top): Point, (right, bottom): Point, radius: f32) -> Self {
        let (left, top, right, bottom) =
            (left + radius, top + radius, right - radius, bottom - radius);
        let centres = [(right, bottom), (left, bottom), (left, top), (right, top)];
        Self::polygon(centres.into_iter().zip(0u8..).flat_map(|(centre, quarter)| {
            (0..=8).map(move |step| around(centre, radius, f32::from(quarter * 8 + step) / 32.0))
        }))
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::polygon((0..40u8).map(|step| around(centre, radius, f32::from(step) / 40.0)))
    }

    /// A ring of points about the origin, at each of these distances in turn.
    pub fn star(radii: &[f32]) -> Self {
        let turn = |step: usize| step as f32 / radii.len() as f32;
        Self::polygon((0..radii.len()).map(|step| around((0.0, 0.0), radii[step], turn(step))))
    }

    /// One side of an outline, and its reflection in the x axis.
    pub fn mirrored(side: &[Point]) -> Self {
        Self::polygon(side.iter().copied().chain(side.iter().rev().map(|&(x, y)| (x, -y))))
    }

    pub fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        Self { points: self.points.iter().copied().map(change).collect(), closed: self.closed }
    }

    pub fn moved(&self, right: f32, down: f32) -> Self {
        self.map(|(x, y)| (x + right, y + down))
    }

    /// The same outline with rounded corners, by Chaikin's algorithm.
    pub fn smoothed(&self) -> Self {
        let cut = |shape: &Self| {
            Self::polygon(shape.sides().flat_map(|side| [along(side, 0.25), along(side, 0.75)]))
        };
        cut(&cut(&cut(self)))
    }

    /// The same outline with points at most `step` apart, so that [`Self::map`] can bend it.
    pub fn divided(&self, step: f32) -> Self {
        let points = self.sides().flat_map(|side @ (from, to)| {
            let pieces = ((to.0 - from.0).hypot(to.1 - from.1) / step).ceil() as u16;
            (1..=pieces).map(move |piece| along(side, f32::from(piece) / f32::from(pieces)))
        });
        Self { points: self.points.first().copied().into_iter().chain(points).collect(), ..*self }
    }

    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        let ends = self.points.iter().skip(1).chain(self.points.first().filter(|_| self.closed));
        self.points.iter().copied().zip(ends.copied())
    }

    pub(super) fn path(&self) -> Option<Path> {
        let (&(x, y), rest) = self.points.split_first()?;
        let mut path = PathBuilder::new();
        path.move_to(x, y);
        for &(x, y) in rest {
            path.line_to(x, y);
        }
        if self.closed {
            path.close();
        }
        path.finish()
    }
}

fn around((x, y): Point, radius: f32, turn: f32) -> Point {
    let (sine, cosine) = (turn * TAU).sin_cos();
    (x + radius * cosine, y + radius * sine)
}

fn along((from, to): (Point, Point), share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
