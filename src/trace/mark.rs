//! The state of each square at some point in a run.

use crate::board::square::Square;

/// The longest list that is worth stamping over a picture square by square.
pub const MAX_THIN: u32 = 40_000;

/// Declares the states together with the list of them, so that none can be left off it.
macro_rules! states {
    ($($(#[$doc:meta])* $state:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(
            feature = "web",
            derive(serde::Serialize, tsify::Tsify),
            serde(rename_all = "kebab-case")
        )]
        pub enum SquareState {
            $($(#[$doc])* $state,)*
        }

        impl SquareState {
            /// In the order of their declaration.
            pub const ALL: &[Self] = &[$(Self::$state,)*];
        }
    };
}

states! {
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
    /// It costs more than 1 to enter, or nothing at all.
    Mud,
    Free,
    OnPath,
    /// Its number is a lower bound, which this step left as it was or raised.
    Bound,
    Raised,
    /// On the map of distances.
    Distance,
    Exception,
}

impl SquareState {
    /// With a number on it: a distance, or what a call returned.
    #[allow(clippy::unnecessary_wraps, reason = "a mark may also be `UNSEEN`")]
    pub fn with(self, number: impl Into<u64>) -> Mark {
        Some((self, Some(number.into())))
    }

    #[allow(clippy::unnecessary_wraps, reason = "a mark may also be `UNSEEN`")]
    pub fn plain(self) -> Mark {
        Some((self, None))
    }
}

/// A state, and perhaps a number.
pub type Mark = Option<(SquareState, Option<u64>)>;

pub const UNSEEN: Mark = None;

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
