//! The piece, and the order in which its moves are tried.

use super::square::Square;
use crate::{
    error::Error,
    message::{Message, message},
};

const MAX_LEG: i32 = 100;

/// A piece that jumps so many squares one way and so many at a right angle to it.
///
/// ```
/// # use knight_moves::Leaper;
/// assert_eq!(Leaper::new(2, 1), Ok(Leaper::KNIGHT));
/// assert_eq!("camel".parse(), Leaper::new(1, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaper {
    pub(crate) short: i32,
    pub(crate) long: i32,
}

impl Leaper {
    /// The (1, 2)-leaper of chess.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };

    /// The piece of a maze, which goes one square up, down, left or right.
    pub(crate) const WALKER: Self = Self { short: 0, long: 1 };

    pub(crate) const NAMED: [(&str, Self); 5] = [
        ("knight", Self::KNIGHT),
        ("camel", Self { short: 1, long: 3 }),
        ("zebra", Self { short: 2, long: 3 }),
        ("giraffe", Self { short: 1, long: 4 }),
        ("walker", Self::WALKER),
    ];

    /// The leaper with these two legs, in either order.
    ///
    /// # Errors
    /// If a leg is outside 0 to 100, or both are 0.
    pub fn new(a: i32, b: i32) -> Result<Self, Error> {
        let (short, long) = (a.min(b), a.max(b));
        if short < 0 || long == 0 || long > MAX_LEG {
            return Err(Error::new("leaper", message!("error-leaper", legs = Square::new(a, b))));
        }
        Ok(Self { short, long })
    }

    /// The moves, anticlockwise from (long, short), without repeats.
    pub fn moves(self) -> Vec<Square> {
        let Self { short: s, long: l } = self;
        let mut moves = Vec::with_capacity(8);
        for (x, y) in [(l, s), (s, l), (-s, l), (-l, s), (-l, -s), (-s, -l), (s, -l), (l, -s)] {
            if !moves.contains(&Square::new(x, y)) {
                moves.push(Square::new(x, y));
            }
        }
        moves
    }

    /// One of the names in [`Self::NAMED`], or "other".
    pub(crate) fn id(self) -> &'static str {
        Self::NAMED.iter().find(|(_, leaper)| *leaper == self).map_or("other", |(name, _)| name)
    }

    pub(crate) fn name(self) -> Message {
        message!("piece", piece = self.id(), legs = Square::new(self.short, self.long))
    }
}
