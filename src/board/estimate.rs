//! Guesses at how many moves are left, which steer A* and greedy search.

use std::str::FromStr;

use super::{leaper::Leaper, square::Square};
use crate::error::{Error, quoted};

/// How `"astar"` and `"greedy"` guess the moves from a square to the target.
///
/// ```
/// # use knight_moves::{Estimate, Problem, search};
/// let problem = Problem::builder("d7".parse()?).board(8, 8).estimate(Estimate::Manhattan);
/// let run = search("astar", &problem.build()?)?;
/// assert_eq!((run.moves(), run.fewest()), (Some(5), Some(3)));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Estimate {
    /// A lower bound, from how far one move can go.
    #[default]
    Bound,
    /// |dx| + |dy|. It is too high for every piece but the walker.
    Manhattan,
    /// No guess at all.
    Zero,
}

impl Estimate {
    const ALL: [Self; 3] = [Self::Bound, Self::Manhattan, Self::Zero];

    pub(crate) fn moves(self, leaper: Leaper, offset: Square) -> u32 {
        let (dx, dy) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
        match self {
            Self::Bound => lower_bound(leaper, dx, dy),
            Self::Manhattan => dx + dy,
            Self::Zero => 0,
        }
    }

    /// Whether it drops by at most 1 with each move. A* then knows a square's distance when it
    /// takes the square.
    pub(crate) fn is_consistent(self, leaper: Leaper) -> bool {
        self != Self::Manhattan || leaper == Leaper::WALKER
    }

    fn id(self) -> &'static str {
        match self {
            Self::Bound => "bound",
            Self::Manhattan => "manhattan",
            Self::Zero => "zero",
        }
    }

    /// The error for a value, already put into words, that names no estimate.
    pub(crate) fn unknown(value: &str) -> Error {
        Error::unknown("estimate", value, Self::ALL.map(Self::id).into())
    }
}

fn lower_bound(Leaper { short, long }: Leaper, dx: u32, dy: u32) -> u32 {
    let (long, both) = (long as u32, (long + short) as u32);
    let moves = dx.max(dy).div_ceil(long).max((dx + dy).div_ceil(both));
    // If every move changes colour, the colours say whether the answer is odd or even.
    if both % 2 == 1 { moves + (moves + dx + dy) % 2 } else { moves }
}

impl FromStr for Estimate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found =
            Self::ALL.into_iter().find(|known| known.id().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| Self::unknown(&quoted(text)))
    }
}
