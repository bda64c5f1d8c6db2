//! Where the squares are among the recorded values.

use std::collections::BTreeSet;

use knight_moves::Square;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    case::{Case, JUMPS, is_jump, landings},
    convention::{Convention, Notation, numbered},
};

/// How many numbers of a value are recorded.
pub const WIDTH: usize = 8;
/// Fewer different squares than this could pass for a search by chance.
pub const FEWEST_SQUARES: usize = 5;
/// No search gets this far within a recording.
const FARTHEST: f64 = 1e6;
/// The share of a search's squares that must follow from earlier ones.
const CONNECTED: f64 = 0.95;

/// What a stream records. The closest to "the square being worked on" comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum StreamKind {
    /// Given to `visit()`.
    Visited,
    Taken,
    Called,
    Queued,
    /// Added to a set.
    Stored,
}

impl StreamKind {
    pub const ALL: [Self; 5] =
        [Self::Visited, Self::Taken, Self::Called, Self::Queued, Self::Stored];

    /// A stream's name is this, a colon, and the name of a queue or function: `taken:todo`.
    pub fn id(self) -> &'static str {
        ["visited", "taken", "called", "queued", "stored"][self as usize]
    }
}

/// One recorded value, flattened. NaN holds the place of what is not a number.
#[derive(Clone, Copy)]
pub struct Touch<'a> {
    pub stream: &'a str,
    pub numbers: [f64; WIDTH],
}

/// The columns of x and y.
#[tsify::declare]
pub type Columns = [usize; 2];

impl<'a> Touch<'a> {
    /// `rows` has an index into `streams` for each touch, and then its numbers.
    pub fn all(streams: &'a [String], rows: &[f64], convention: Convention) -> Vec<Self> {
        let touch = |&[stream, mut numbers @ ..]: &[f64; WIDTH + 1]| {
            if convention.notation == Notation::Index {
                // Adds the squares that the first two numbers would stand for.
                for at in [0, 1] {
                    let Square { x, y } = numbered(numbers[at] as i32);
                    let pair =
                        [x, y].map(|one| if numbers[at].is_nan() { f64::NAN } else { one.into() });
                    numbers[4 + 2 * at..][..2].copy_from_slice(&pair);
                }
            }
            Self { stream: &streams[stream as usize], numbers }
        };
        rows.as_chunks().0.iter().map(touch).collect()
    }

    /// There is none in a marker between levels.
    pub fn square(&self, columns: Columns) -> Option<Square> {
        let [x, y] = columns.map(|column| self.numbers[column]);
        let is_coordinate = |value: f64| value.fract() == 0.0 && value.abs() <= FARTHEST;
        (is_coordinate(x) && is_coordinate(y)).then(|| Square::new(x as i32, y as i32))
    }
}

/// What the code adds to every square, as it must to index an array.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub enum Offset {
    Fixed(i32),
    /// Whatever puts the first square on the start.
    First,
    /// Whatever puts the first eight squares around the start.
    Ring,
}

impl Offset {
    pub fn shift(self, squares: &[Square], case: Case) -> Square {
        let count = match self {
            Self::Fixed(offset) => return Square::new(offset, offset),
            Self::First => 1,
            Self::Ring => JUMPS.len(),
        };
        let first = &squares[..count.min(squares.len())];
        let sum = first.iter().fold(Square::ORIGIN, |sum, &square| sum + square);
        let mean = |sum: i32| (f64::from(sum) / f64::from(first.len() as u32)).round() as i32;
        Square::new(mean(sum.x), mean(sum.y)) - case.from
    }
}

/// A square that was taken from the queue, and those that were queued before the next one was.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Expansion {
    pub square: Square,
    pub children: Vec<Square>,
}

/// Each move of these expansions, from a square to its child.
pub fn moves_in(expansions: &[Expansion]) -> impl Iterator<Item = (Square, Square)> {
    expansions.iter().flat_map(|one| one.children.iter().map(|&child| (one.square, child)))
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Layout {
    pub kind: StreamKind,
    /// One stream, or two for a search from both ends.
    pub streams: Vec<(String, Columns)>,
    pub offset: Offset,
    /// The stream that fills the queue which the squares are taken from. It has the same columns.
    pub filling: Option<String>,
}

impl Layout {
    /// The squares as they were recorded, with the offset still in them.
    fn raw(&self, touches: &[Touch]) -> Vec<Square> {
        let square = |touch: &Touch| {
            let (_, columns) = self.streams.iter().find(|(stream, _)| stream == touch.stream)?;
            touch.square(*columns)
        };
        touches.iter().filter_map(square).collect()
    }

    /// Empty unless the code has one queue, and both its ends were recorded.
    pub fn expansions(&self, touches: &[Touch], case: Case) -> Vec<Expansion> {
        let ([(taking, columns)], Some(filling)) = (self.streams.as_slice(), &self.filling) else {
            return Vec::new();
        };
        let shift = self.offset.shift(&self.raw(touches), case);
        let mut expansions: Vec<Expansion> = Vec::new();
        for touch in touches {
            let Some(square) = touch.square(*columns).map(|square| square - shift) else {
                continue;
            };
            if touch.stream == taking {
                expansions.push(Expansion { square, children: Vec::new() });
            } else if let Some(last) = expansions.last_mut().filter(|_| touch.stream == filling) {
                last.children.push(square);
            }
        }
        expansions
    }

    /// The squares in order, unless they would not be a faithful picture of a search.
    pub fn squares(&self, touches: &[Touch], case: Case) -> Option<Vec<Square>> {
        let raw = self.raw(touches);
        let shift = self.offset.shift(&raw, case);
        let squares: Vec<_> = raw.into_iter().map(|square| square - shift).collect();
        if self.kind == StreamKind::Visited || connected_share(&squares, case) >= CONNECTED {
            return Some(squares);
        }
        let expansions = self.expansions(touches, case);
        // A search with a mistake in its table of jumps strays far, but most of its moves are legal.
        let is_faithful = jump_share(&expansions).is_some_and(|share| share >= 0.5)
            // On a finite board, no other pair of numbers begins at the sample case's start.
            || (case.board.is_some() && expansions.first().is_some_and(|one| one.square == case.from));
        is_faithful.then_some(squares)
    }
}

/// On the infinite board mirror images count as one square, since code may fold at any step.
pub fn identity(square: Square, case: Case) -> Square {
    if case.board.is_some() { square } else { square.normalised() }
}

fn share(part: usize, whole: usize) -> f64 {
    f64::from(part as u32) / f64::from(whole as u32)
}

/// The share of the different squares that are an end, or a jump from an earlier one that was.
pub fn connected_share(squares: &[Square], case: Case) -> f64 {
    let mut known = BTreeSet::from([case.from, case.to].map(|end| identity(end, case)));
    let mut strays = BTreeSet::new();
    for &square in squares {
        if !known.contains(&identity(square, case)) {
            let follows = landings(square).any(|next| known.contains(&identity(next, case)));
            if follows { &mut known } else { &mut strays }.insert(identity(square, case));
        }
    }
    share(known.len(), known.len() + strays.len())
}

/// The share of the moves that are a knight's, unless too few were seen.
pub fn jump_share(expansions: &[Expansion]) -> Option<f64> {
    let all = moves_in(expansions).count();
    let legal = moves_in(expansions).filter(|&(from, to)| is_jump(from, to)).count();
    (all >= FEWEST_SQUARES).then(|| share(legal, all))
}
