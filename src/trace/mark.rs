//! The state of each square at some point in a run, packed for drawing.

use crate::board::square::Square;

/// The longest list that is worth stamping over a picture square by square.
pub const MAX_THIN: u32 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum SquareState {
    Done,
    Frontier,
    BackDone,
    BackFrontier,
    OnStack,
    OpenCall,
    BaseCase,
    MemoHit,
    /// Touched more than once.
    Again,
    Wall,
    OnPath,
    /// Its number is a lower bound, which this step left as it was or raised.
    Bound,
    Raised,
    /// On the map of distances.
    Distance,
    Exception,
}

impl SquareState {
    /// In the order of their declaration.
    pub const ALL: [Self; 15] = [
        Self::Done,
        Self::Frontier,
        Self::BackDone,
        Self::BackFrontier,
        Self::OnStack,
        Self::OpenCall,
        Self::BaseCase,
        Self::MemoHit,
        Self::Again,
        Self::Wall,
        Self::OnPath,
        Self::Bound,
        Self::Raised,
        Self::Distance,
        Self::Exception,
    ];

    /// With a number on it: a distance, or what a call returned.
    pub fn with(self, value: u32) -> Mark {
        (value + 1) << 4 | self.plain()
    }

    pub fn plain(self) -> Mark {
        self as u32 + 1
    }
}

/// A state and perhaps a number, packed since there is one for each pixel.
pub type Mark = u32;

pub const UNSEEN: Mark = 0;

pub fn unpack(mark: Mark) -> Option<(SquareState, Option<u32>)> {
    let index = (mark & 15).checked_sub(1)?;
    Some((SquareState::ALL[index as usize], (mark >> 4).checked_sub(1)))
}

/// The squares that a picture samples: each of `xs` on each of `ys`.
pub struct Lattice {
    pub xs: Vec<i32>,
    pub ys: Vec<i32>,
    /// From far out, numbers that do not affect a colour may be left off.
    pub is_close: bool,
}

impl Lattice {
    pub fn of(square: Square) -> Self {
        Self { xs: vec![square.x], ys: vec![square.y], is_close: true }
    }

    /// Marks each square, row by row.
    pub fn map(&self, mark: impl Fn(Square) -> Mark) -> Vec<Mark> {
        let mut marks = Vec::with_capacity(self.xs.len() * self.ys.len());
        for &y in &self.ys {
            marks.extend(self.xs.iter().map(|&x| mark(Square::new(x, y))));
        }
        marks
    }
}
