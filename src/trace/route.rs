//! Routes of any length. On a board of 3 × 5,000,000 one has millions of moves.

use std::iter;

use crate::board::square::Square;

/// The most squares of a route that are found in one go.
pub const STRETCH: usize = 4_000;

/// A longer route need not be spelled out, unless it is known to be a shortest one.
pub const LONGEST_PATH: u32 = 100_000;

/// As much of a route as can be given at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", content = "squares", rename_all = "lowercase")
)]
pub enum Route {
    /// Every square, from one end to the other.
    Whole(Vec<Square>),
    /// Consecutive squares of a longer route.
    Stretch(Vec<Square>),
    /// Both ends, and each square where the route changes from one jump to another.
    Corners(Vec<Square>),
}

impl Route {
    /// Follows parents from the route's last node, for at most one stretch.
    pub fn walk_back<Node>(
        last: Node,
        parent: impl FnMut(&Node) -> Option<Node>,
        square: impl Fn(Node) -> Square,
    ) -> Self {
        let mut nodes = iter::successors(Some(last), parent);
        let mut squares: Vec<_> = nodes.by_ref().take(STRETCH).map(square).collect();
        squares.reverse();
        if nodes.next().is_none() { Self::Whole(squares) } else { Self::Stretch(squares) }
    }

    /// This route, one more move, and then `other` backward.
    pub fn joined(&self, other: &Self) -> Self {
        let is_whole = matches!((self, other), (Self::Whole(_), Self::Whole(_)));
        let squares = self.squares().iter().chain(other.squares().iter().rev()).copied().collect();
        if is_whole { Self::Whole(squares) } else { Self::Stretch(squares) }
    }

    pub fn squares(&self) -> &[Square] {
        let (Self::Whole(squares) | Self::Stretch(squares) | Self::Corners(squares)) = self;
        squares
    }

    /// The squares, if none is left out.
    pub fn whole(self) -> Option<Vec<Square>> {
        if let Self::Whole(squares) = self { Some(squares) } else { None }
    }

    /// The same route with each square replaced.
    pub fn map(mut self, turn: impl Fn(Square) -> Square) -> Self {
        let (Self::Whole(squares) | Self::Stretch(squares) | Self::Corners(squares)) = &mut self;
        for square in squares {
            *square = turn(*square);
        }
        self
    }
}
