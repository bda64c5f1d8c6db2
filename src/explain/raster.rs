//! Colours a layer, at a cost set by what is in view: close up square by square, far out as pixels.

use super::layer::{Layer, Numbers, SHADES};
use crate::{
    board::{area::Area, square::Square},
    trace::{At, Lattice, Mark, SquareState},
};

pub type Rgb = [u8; 3];
/// Red, green, blue and alpha, as they lie in `ImageData`.
pub type Rgba = [u8; 4];

/// The page's colours.
#[derive(Clone, Copy)]
#[cfg_attr(
    feature = "web",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub struct FillColours {
    pub ground: Rgb,
    pub done: Rgb,
    pub frontier: Rgb,
    pub back_done: Rgb,
    pub back_frontier: Rgb,
    pub wall: Rgb,
    pub mud: Rgb,
    pub target: Rgb,
    pub wrong: Rgb,
}

/// The viridis scale, which is even to the eye and to the colour-blind: its lightness only falls.
pub const DISTANCE_SCALE: [Rgb; 5] =
    [[253, 231, 37], [94, 201, 98], [33, 145, 140], [59, 82, 139], [68, 1, 84]];

/// How far a colour fades from the nearest distance to the farthest, in percent.
const FADE: u32 = 55;

/// Each mark's colour.
struct Palette {
    /// By a mark's state and then its shade.
    table: [[Rgba; SHADES as usize]; SquareState::ALL.len()],
    depth: u64,
}

impl Palette {
    fn new(colours: &FillColours, depth: u64) -> Self {
        let mut table = [[[0; 4]; SHADES as usize]; SquareState::ALL.len()];
        for &state in SquareState::ALL {
            for (shade, colour) in (0..).zip(&mut table[state as usize]) {
                let faded = |ink| mix(ink, colours.ground, FADE * shade / SHADES);
                let [red, green, blue] = match state {
                    SquareState::Done
                    | SquareState::BaseCase
                    | SquareState::MemoHit
                    | SquareState::Bound => faded(colours.done),
                    SquareState::BackDone => faded(colours.back_done),
                    SquareState::Frontier
                    | SquareState::OnStack
                    | SquareState::OpenCall
                    | SquareState::Raised => colours.frontier,
                    SquareState::BackFrontier => colours.back_frontier,
                    // Its shade goes up by one as the touches double.
                    SquareState::Again => {
                        mix(colours.done, colours.wrong, (30 + 14 * shade).min(100))
                    }
                    SquareState::Wall => colours.wall,
                    SquareState::Mud => mix(colours.ground, colours.mud, 25 + 75 * shade / SHADES),
                    SquareState::Free => mix(colours.ground, colours.target, 22),
                    // Pale enough for numbers, and for a search on top of it.
                    SquareState::Distance | SquareState::Exception => {
                        mix(distance_colour(shade), colours.ground, 50)
                    }
                    SquareState::OnPath => colours.target,
                };
                *colour =
                    [red, green, blue, if state == SquareState::OnPath { 200 } else { u8::MAX }];
            }
        }
        Self { table, depth }
    }

    fn colour(&self, mark: Mark) -> Rgba {
        let Some((state, number)) = mark else { return [0; 4] };
        let shade = match (state, number) {
            (SquareState::Again, Some(times @ 1..)) => times.ilog2().min(SHADES - 1).into(),
            (_, Some(number)) => number.min(self.depth) * u64::from(SHADES) / (self.depth + 1),
            (_, None) => 0,
        };
        self.table[state as usize][shade as usize]
    }
}

fn distance_colour(shade: u32) -> Rgb {
    let percent = 400 * shade / SHADES;
    let stop = percent as usize / 100;
    mix(DISTANCE_SCALE[stop], DISTANCE_SCALE[stop + 1], percent % 100)
}

fn mix(mut colour: Rgb, other: Rgb, percent: u32) -> Rgb {
    for (ours, theirs) in colour.iter_mut().zip(other) {
        *ours = ((u32::from(*ours) * (100 - percent) + u32::from(theirs) * percent) / 100) as u8;
    }
    colour
}

/// A square, close up.
pub struct Marked {
    pub square: Square,
    pub state: SquareState,
    pub value: Option<u64>,
    pub estimate: Option<u64>,
    pub fill: Rgba,
}

pub fn marks(layer: &dyn Layer, at: At, area: Area, colours: &FillColours) -> Vec<Marked> {
    let Some(Area { min, max }) = layer.bounds().and_then(|bounds| bounds.intersection(area))
    else {
        return Vec::new();
    };
    let corner = Square::new(min.x, max.y);
    let (width, height) = ((max.x - min.x) as usize + 1, (max.y - min.y) as usize + 1);
    let view = Viewport { corner, stride: 1, width, height, brush: 1 };
    let lattice = Lattice { is_close: true, ..view.lattice(corner) };
    let (palette, mut marked) = (Palette::new(colours, layer.depth()), Vec::new());
    for (index, mark) in layer.marks(at, &lattice).into_iter().enumerate() {
        if let Some((state, value)) = mark {
            let square = Square::new(lattice.xs[index % width], lattice.ys[index / width]);
            let Numbers { value, estimate } = layer.numbers(square, value);
            marked.push(Marked { square, state, value, estimate, fill: palette.colour(mark) });
        }
    }
    marked
}

/// A picture in which each pixel stands for a block of `stride` × `stride` squares.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, tsify::Tsify))]
pub struct Viewport {
    /// The top left square.
    pub corner: Square,
    pub stride: i32,
    pub width: usize,
    pub height: usize,
    /// How many pixels wide to make thin things, so that they show from far out.
    pub brush: usize,
}

impl Viewport {
    /// One square from each pixel's block: the one that is in step with `anchor`.
    fn lattice(self, anchor: Square) -> Lattice {
        let samples = |count: usize, first: i32, anchor: i32, direction: i64| {
            let (first, stride) = (i64::from(first), i64::from(self.stride));
            let skip = (direction * (i64::from(anchor) - first)).rem_euclid(stride);
            let sample = |index| first + direction * (skip + index * stride);
            (0..count as i64)
                .map(|i| sample(i).clamp(i32::MIN.into(), i32::MAX.into()) as i32)
                .collect()
        };
        let xs = samples(self.width, self.corner.x, anchor.x, 1);
        Lattice { xs, ys: samples(self.height, self.corner.y, anchor.y, -1), is_close: false }
    }

    /// Fills a square of the brush's size, whose top left is the square's own pixel.
    fn stamp(self, marks: &mut [Mark], square: Square, mark: Mark) {
        if square.x < self.corner.x || square.y > self.corner.y {
            return;
        }
        let left = (square.x.abs_diff(self.corner.x) / self.stride as u32) as usize;
        let top = (square.y.abs_diff(self.corner.y) / self.stride as u32) as usize;
        for row in top..self.height.min(top + self.brush) {
            for column in left..self.width.min(left + self.brush) {
                marks[row * self.width + column] = mark;
            }
        }
    }
}

/// Pixels in the byte order of [`Rgba`], clear where there is nothing.
pub fn raster(layer: &dyn Layer, at: At, view: Viewport, colours: &FillColours) -> Vec<u32> {
    let palette = Palette::new(colours, layer.depth());
    let mut marks = layer.marks(at, &view.lattice(layer.anchor()));
    layer.thin_marks(at, &mut |square, mark| view.stamp(&mut marks, square, mark));
    marks.iter().map(|&mark| u32::from_ne_bytes(palette.colour(mark))).collect()
}
