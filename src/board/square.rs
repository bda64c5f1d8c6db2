//! A square of the board, which doubles as the offset from one square to another.

use std::{fmt, ops};

use crate::message::{Argument, NamedSquare};

/// The farthest a coordinate may be from zero. Differences between squares then fit an `i32`.
pub const MAX_COORDINATE: i32 = 1_000_000_000;

/// A square of the board. `x` grows to the right and `y` upward.
///
/// ```
/// # use knight_moves::Square;
/// assert_eq!("e4".parse(), Ok(Square::new(4, 3)));
/// assert_eq!("x = −2, y = 1".parse(), Ok(Square::new(-2, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The file, counted from 0.
    pub x: i32,
    /// The rank, counted from 0.
    pub y: i32,
}

impl Square {
    /// The square (0, 0).
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The square (x, y).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The mirror image in the first quadrant.
    #[must_use]
    pub fn folded(self) -> Self {
        Self::new(self.x.abs(), self.y.abs())
    }

    /// The mirror image with x ≥ y ≥ 0.
    #[must_use]
    pub fn normalised(self) -> Self {
        let Self { x, y } = self.folded();
        Self::new(x.max(y), x.min(y))
    }

    /// The mirror image with x and y swapped.
    #[must_use]
    pub fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    pub(crate) fn called(self, name: String) -> NamedSquare {
        NamedSquare { square: (self.x, self.y), name }
    }
}

impl ops::Add for Square {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl ops::Sub for Square {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// As coordinates, whatever the board calls it.
impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        square.called(square.to_string()).into()
    }
}

/// The squares without repeats, each where it first stood.
pub fn distinct(mut squares: Vec<Square>) -> Vec<Square> {
    let mut sorted = squares.clone();
    sorted.sort_unstable();
    if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
        let mut is_seen = vec![false; sorted.len()];
        squares.retain(|square| {
            let first = sorted.partition_point(|other| other < square);
            !std::mem::replace(&mut is_seen[first], true)
        });
    }
    squares
}
