//! The piece, and the order in which its moves are tried.

use crate::{Error, Square};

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

    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("knight", Self::KNIGHT),
        ("camel", Self { short: 1, long: 3 }),
        ("zebra", Self { short: 2, long: 3 }),
        ("giraffe", Self { short: 1, long: 4 }),
    ];

    pub(crate) const ALLOWED: &str = "two legs from 0 to 100, not both 0, such as \"1, 3\", \
        or one of knight, camel, zebra, giraffe";

    /// The leaper with these two legs, in either order.
    ///
    /// # Errors
    /// If a leg is outside 0 to 100, or both are 0.
    pub fn new(a: i32, b: i32) -> Result<Self, Error> {
        let (short, long) = (a.min(b), a.max(b));
        if short < 0 || long == 0 || long > MAX_LEG {
            let legs = Square::new(a, b).to_string();
            return Err(Error::invalid("leaper", &legs, "is out of range", Self::ALLOWED));
        }
        Ok(Self { short, long })
    }

    /// The moves, anticlockwise from (long, short), without repeats.
    pub(crate) fn moves(self) -> Vec<Square> {
        let Self { short: s, long: l } = self;
        let mut moves = Vec::with_capacity(8);
        for (x, y) in [(l, s), (s, l), (-s, l), (-l, s), (-l, -s), (-s, -l), (s, -l), (l, -s)] {
            if !moves.contains(&Square::new(x, y)) {
                moves.push(Square::new(x, y));
            }
        }
        moves
    }

    pub(crate) fn name(self) -> String {
        match Self::NAMED.iter().find(|(_, leaper)| *leaper == self) {
            Some((name, _)) => (*name).to_owned(),
            None => format!("{}-leaper", Square::new(self.short, self.long)),
        }
    }
}
