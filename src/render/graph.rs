//! A player's rating, game after game, as a line.

use super::chart::{self, MARGIN, TITLE_HEIGHT, WIDTH, text_style};
use super::pegs::{AMBER, LABEL, NAVY, RIM, THEME, WHITE};
use super::raster::{Area, Canvas, Pen, Point, Shape};

const HEIGHT: i32 = 460;
const LABEL_SIZE: i32 = 24;
/// The smallest range of the rating axis, so that a change of a point or two looks small.
const LEAST_SPAN: f64 = 30.0;
/// Ratings are clamped to this, which keeps labels short enough to leave room for the line.
const LARGEST_RATING: f64 = 99_999.0;

/// A PNG of the ratings, oldest first. The last is the one after `played` games.
pub fn rating_graph(title: &str, ratings: &[f64], played: u32) -> Vec<u8> {
    let finite = ratings.iter().filter(|rating| rating.is_finite());
    let ratings: Vec<_> =
        finite.map(|rating| rating.clamp(-LARGEST_RATING, LARGEST_RATING)).collect();
    let mut canvas = chart::titled(title, HEIGHT);
    let Some(&last) = ratings.last() else { return canvas.png() };

    let (tag, tag_style) = ((last.round() as i32).to_string(), text_style(30, NAVY));
    let tag_width = tag_style.width(&tag) + 20;
    let plot = Plot::new(&ratings, played, WIDTH - MARGIN - tag_width - 22);
    let point = |(game, &rating)| (plot.x(game), plot.y(rating));
    let points: Vec<Point> = (plot.first..).zip(&ratings).map(point).collect();

    let mut pen = Pen::over(&canvas);
    let floor = [plot.last, plot.first].map(|game| (plot.x(game), plot.area.bottom() as f32));
    pen.fill(&Shape::polygon(points.iter().copied().chain(floor)), NAVY.toward(RIM, 0.5));
    canvas.stamp(&pen.finish(&THEME.palette), (0, 0));
    plot.draw_axes(&mut canvas);

    let mut pen = Pen::over(&canvas);
    let width = if points.len() > 150 { 3.0 } else { 5.0 };
    pen.stroke(&Shape::line(points.iter().copied()), width, AMBER);
    for &point in points.iter().filter(|_| points.len() <= 30) {
        pen.fill(&Shape::circle(point, 6.5), AMBER);
    }
    let (x, y) = (plot.x(plot.last), plot.y(last));
    pen.fill(&Shape::circle((x, y), 13.0), NAVY);
    pen.fill(&Shape::circle((x, y), 10.0), WHITE);
    let (left, right) = (x + 22.0, x + 22.0 + tag_width as f32);
    pen.fill(&Shape::rounded((left, y - 21.0), (right, y + 21.0), 9.0), WHITE);
    let pointer = Shape::polygon([(left - 9.0, y), (left + 1.0, y - 9.0), (left + 1.0, y + 9.0)]);
    pen.fill(&pointer, WHITE);
    canvas.stamp(&pen.finish(&THEME.palette), (0, 0));
    tag_style.write(&mut canvas, &tag, (left as i32 + 10, y.round() as i32));
    canvas.png()
}

/// Where games and ratings fall in the picture.
struct Plot {
    area: Area,
    /// How many games had been played at the left edge, and at the right.
    first: i32,
    last: i32,
    /// The ratings that have a line, from the bottom edge to the top.
    gridlines: Vec<i32>,
}

impl Plot {
    fn new(ratings: &[f64], played: u32, right: i32) -> Self {
        let gridlines = gridlines(ratings);
        let label = text_style(LABEL_SIZE, LABEL);
        let widths = gridlines.iter().map(|gridline| label.width(&gridline.to_string()));
        let (x, y) = (MARGIN + widths.max().unwrap_or(0) + 14, TITLE_HEIGHT + 16);
        let area = Area { x, y, width: right - x, height: HEIGHT - 54 - y };
        let span = ratings.len() as i32 - 1;
        let last = span.max(played as i32);
        Self { area, first: last - span, last, gridlines }
    }

    fn x(&self, game: i32) -> f32 {
        let from_the_end = (self.last - game) as f32 / (self.last - self.first).max(1) as f32;
        self.area.right() as f32 - from_the_end * self.area.width as f32
    }

    fn y(&self, rating: f64) -> f32 {
        let [low, high] = [0, self.gridlines.len() - 1].map(|end| f64::from(self.gridlines[end]));
        self.area.bottom() as f32 - ((rating - low) / (high - low)) as f32 * self.area.height as f32
    }

    fn draw_axes(&self, canvas: &mut Canvas) {
        let (area, text_style) = (self.area, text_style(LABEL_SIZE, LABEL));
        for &gridline in &self.gridlines {
            let (text, y) = (gridline.to_string(), self.y(gridline.into()).round() as i32);
            canvas.fill(Area { y: y - 1, height: 2, ..area }, RIM);
            text_style.write(canvas, &text, (area.x - 14 - text_style.width(&text), y));
        }
        let step = round_step(f64::from(self.last - self.first) / 7.0);
        for game in (self.first..=self.last).filter(|game| game % step == 0) {
            let x = self.x(game).round() as i32;
            canvas.fill(Area { x: x - 1, y: area.bottom(), width: 2, height: 9 }, RIM);
            text_style.centre(canvas, &game.to_string(), (x, area.bottom() + 28));
        }
    }
}

/// A few round numbers, evenly apart, that enclose the ratings.
pub fn gridlines(ratings: &[f64]) -> Vec<i32> {
    let low = ratings.iter().copied().fold(f64::INFINITY, f64::min);
    let high = ratings.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let slack = (LEAST_SPAN - (high - low)).max(0.0) / 2.0;
    let (low, high) = (low - slack, high + slack);
    let step = round_step((high - low) / 5.5);
    let steps = (low / f64::from(step)).floor() as i32..=(high / f64::from(step)).ceil() as i32;
    steps.map(|steps| steps * step).collect()
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is large enough.
fn round_step(least: f64) -> i32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps.find(|&step| f64::from(step) >= least).unwrap_or(i32::MAX)
}
