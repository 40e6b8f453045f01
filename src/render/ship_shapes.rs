//! The shape of each class of ship, which every look paints in its own way.
//!
//! Ships are drawn here with the stern at x = 0 and the bow to the right, one unit to a cell.

use super::raster::Shape;
use crate::game::Class;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// A flat surface inside the hull.
    Deck,
    /// Something that stands on the deck.
    Superstructure,
    /// A funnel or a hatch.
    Opening,
    /// A line: a gun or a periscope.
    Barrel,
    /// A line painted on the deck.
    Stripe,
}

/// A ship from above.
pub struct TopView {
    pub hull: Shape,
    /// From the lowest up.
    pub parts: Vec<(Part, Shape)>,
}

pub fn top_view(class: Class) -> TopView {
    let TopView { hull, parts } = match class {
        Class::Carrier => carrier(),
        Class::Battleship => warship(4.0, 0.39)
            .superstructure(1.45, 2.35, 0.22)
            .funnel(1.68)
            .superstructure(1.95, 2.25, 0.12)
            .turret(0.98, -1.0, 2)
            .turret(2.68, 1.0, 2),
        Class::Cruiser => warship(3.0, 0.33)
            .superstructure(0.95, 1.75, 0.17)
            .funnel(1.16)
            .funnel(1.5)
            .turret(0.66, -1.0, 1)
            .turret(2.05, 1.0, 1),
        Class::Submarine => submarine(),
        Class::Destroyer => {
            warship(2.0, 0.29).superstructure(0.3, 0.88, 0.14).funnel(0.5).turret(1.17, 1.0, 1)
        }
        Class::PatrolBoat => warship(1.0, 0.25).superstructure(0.24, 0.56, 0.11),
    };
    let parts = parts.into_iter().map(|(part, shape)| (part, shape.moved(-0.5, 0.0)));
    TopView { hull: hull.moved(-0.5, 0.0), parts: parts.collect() }
}

fn warship(length: f32, beam: f32) -> TopView {
    let outline = |inset: f32| {
        let (stern, bow, beam) = (0.07 + inset, length - 0.03 - 2.5 * inset, beam - inset);
        let (quarter, shoulder) = (stern + length * 0.15, bow - length.sqrt() * 0.45);
        let side = [(stern, beam * 0.75), (quarter, beam), (shoulder, beam * 1.04), (bow, 0.02)];
        Shape::mirrored(&side).smoothed()
    };
    TopView { hull: outline(0.0), parts: vec![(Part::Deck, outline(0.065))] }
}

impl TopView {
    fn with(mut self, part: Part, shape: Shape) -> Self {
        self.parts.push((part, shape));
        self
    }

    fn superstructure(self, from: f32, to: f32, half_width: f32) -> Self {
        self.with(Part::Superstructure, Shape::rounded((from, -half_width), (to, half_width), 0.07))
    }

    fn funnel(self, x: f32) -> Self {
        self.with(Part::Opening, Shape::circle((x, 0.0), 0.09))
    }

    /// `facing` is 1 toward the bow and -1 toward the stern.
    fn turret(self, x: f32, facing: f32, guns: u8) -> Self {
        let (offsets, radius, reach): (&[f32], _, _) =
            if guns == 1 { (&[0.0], 0.15, 0.42) } else { (&[-0.085, 0.085], 0.21, 0.56) };
        let barrel = |y| Shape::line([(x, y), (x + facing * reach, y)]);
        let armed =
            offsets.iter().fold(self, |top_view, &y| top_view.with(Part::Barrel, barrel(y)));
        armed.with(Part::Superstructure, Shape::circle((x, 0.0), radius))
    }

    fn aircraft(self, x: f32, y: f32) -> Self {
        let side = [(-0.2, 0.1), (-0.12, 0.035), (-0.07, 0.2), (0.08, 0.04), (0.24, 0.0)];
        self.with(Part::Superstructure, Shape::mirrored(&side).moved(x, y))
    }
}

fn carrier() -> TopView {
    let hull = [(0.08, 0.3), (0.5, 0.42), (3.9, 0.42), (4.3, 0.3), (4.92, 0.22)];
    let deck = [(0.15, 0.25), (0.51, 0.35), (3.89, 0.35), (4.29, 0.23), (4.85, 0.16)];
    let dashes = [1.45, 2.0, 2.55, 3.1, 3.65, 4.2]
        .map(|x| (Part::Stripe, Shape::line([(x + 0.1, 0.0), (x + 0.38, 0.0)])));
    let mut parts = vec![(Part::Deck, Shape::mirrored(&deck))];
    parts.extend(dashes);
    TopView { hull: Shape::mirrored(&hull), parts }
        .aircraft(0.58, 0.0)
        .aircraft(1.12, 0.0)
        .with(Part::Superstructure, Shape::rounded((2.4, 0.15), (3.3, 0.44), 0.06))
        .with(Part::Opening, Shape::circle((2.64, 0.295), 0.07))
}

fn submarine() -> TopView {
    let fins = [(0.06, 0.03), (0.08, 0.3), (0.28, 0.3), (0.36, 0.07), (0.46, 0.1)];
    let body = [(1.0, 0.28), (2.2, 0.29), (2.75, 0.28), (2.94, 0.1)];
    let hull = Shape::mirrored(&[&fins[..], &body].concat()).smoothed();
    TopView { hull, parts: Vec::new() }
        .with(Part::Deck, Shape::rounded((0.75, -0.1), (2.72, 0.1), 0.1))
        .with(Part::Barrel, Shape::line([(1.92, -0.36), (1.92, 0.36)]))
        .with(Part::Superstructure, Shape::rounded((1.5, -0.13), (2.25, 0.13), 0.13))
        .with(Part::Opening, Shape::circle((2.02, 0.0), 0.05))
        .with(Part::Opening, Shape::circle((1.0, 0.0), 0.06))
        .with(Part::Opening, Shape::circle((1.25, 0.0), 0.06))
}

/// A piece of wreckage centred on the origin. Its shape does not reveal the ship's heading.
pub fn fragment() -> TopView {
    let radii = [
        0.42, 0.35, 0.5, 0.34, 0.4, 0.46, 0.36, 0.44, 0.35, 0.4, 0.5, 0.34, 0.42, 0.47, 0.35, 0.38,
    ];
    TopView { hull: Shape::star(&radii), parts: Vec::new() }
}

/// A ship from the side.
pub fn silhouette(class: Class) -> Shape {
    // In tenths of a cell: along from the stern, and up from the keel.
    #[rustfmt::skip]
    let tenths: &[(u8, u8)] = match class {
        Class::Carrier => &[
            (4, 0), (3, 3), (0, 4), (0, 5), (26, 5), (26, 8), (29, 8), (29, 11), (30, 11), (30, 8),
            (33, 8), (34, 5), (50, 5), (50, 4), (47, 3), (44, 0),
        ],
        Class::Battleship => &[
            (2, 0), (0, 4), (8, 4), (8, 5), (3, 6), (3, 7), (11, 6), (12, 4), (14, 4), (14, 8),
            (17, 8), (17, 6), (19, 6), (20, 11), (22, 11), (22, 8), (24, 8), (24, 4), (26, 4),
            (27, 6), (35, 7), (35, 6), (30, 5), (30, 4), (40, 4), (36, 0),
        ],
        Class::Cruiser => &[
            (2, 0), (0, 4), (7, 4), (7, 8), (9, 8), (10, 5), (11, 5), (11, 8), (13, 8), (14, 5),
            (15, 5), (16, 10), (17, 10), (17, 7), (19, 7), (20, 4), (30, 4), (26, 0),
        ],
        Class::Submarine => &[
            (0, 0), (0, 5), (3, 3), (8, 4), (15, 4), (16, 8), (18, 8), (18, 10), (19, 10), (19, 8),
            (21, 8), (21, 4), (28, 4), (30, 3), (30, 1), (28, 0), (8, 0), (3, 1),
        ],
        Class::Destroyer => &[
            (1, 0), (0, 4), (4, 4), (4, 7), (6, 7), (7, 5), (8, 5), (9, 10), (10, 10), (10, 7),
            (12, 7), (13, 4), (20, 4), (16, 0),
        ],
        Class::PatrolBoat => &[(1, 0), (0, 4), (2, 4), (2, 7), (5, 7), (7, 4), (10, 4), (8, 0)],
    };
    let point = |&(x, y): &(u8, u8)| (f32::from(x) / 10.0 - 0.5, 0.5 - f32::from(y) / 10.0);
    Shape::polygon(tenths.iter().map(point))
}
