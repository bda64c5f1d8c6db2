//! The pieces of a text. The lexer makes the small ones, and `phrases` joins them into values.

use super::text::Span;
use crate::Square;

/// The part that a written square, or a map's symbol, has in the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Target,
    Wall,
    /// None. In a map, that is floor.
    Ignore,
}

impl Role {
    pub fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Target)
    }
}

/// A square as it is written. Which square that is may depend on how the text counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// `e4`, or a rank and a file.
    Name(Square),
    /// Two numbers with no labels.
    Pair(i32, i32),
    Xy(i32, i32),
    RowColumn(i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
    Column,
    Row,
    File,
    Rank,
}

impl Axis {
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Y | Self::Row | Self::Rank)
    }

    /// The square whose first number is on this axis, and whose second is on the one across it.
    pub fn square(self, first: i32, second: i32) -> Written {
        let (x, y) = if self.is_vertical() { (second, first) } else { (first, second) };
        match self {
            Self::X | Self::Y => Written::Xy(x, y),
            Self::Column | Self::Row => Written::RowColumn(y, x),
            Self::File | Self::Rank => Written::Name(Square::new(x - 1, y - 1)),
        }
    }
}

/// What joins the ends of a route, or the corners of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The word, or an arrow.
    To,
    Back,
    Dash,
    Colon,
    Dots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    // Values.
    Number(i32),
    Square(Written),
    /// A square in a table, whose row says what it is.
    Row(Written, Role),
    /// A width and a height. Without labels they could also be rows and columns.
    Size {
        width: i32,
        height: i32,
        is_labelled: bool,
    },
    Infinite,
    /// A leaper's legs.
    Piece(i32, i32),
    /// "1-based".
    Origin(i32),
    /// "row, col", by its first axis.
    Heading(Axis),
    /// What the square before it costs.
    Cost(i32),
    /// "none".
    Nothing,
    /// "Output: 4", in a judge's example.
    Answer,
    /// Stands for a map, which is read apart.
    Map,

    // Words that lead to a value.
    Label(Role),
    SizeLabel,
    Link(Link),

    // Words that mean something only inside a phrase.
    Axis(Axis),
    /// "width" is `X`, and "rows" is `Y`.
    Extent(Axis),
    By,
    Leaper,
    Counting,
    Output,

    // Layout.
    Open,
    Close,
    Comma,
    /// `;`, `|` or "and".
    Divider,
    /// `=`, or the colon after a label.
    Equals,
    Stop,
    Break,
    /// "1." or "Example 2:", at the start of a line.
    Item,
    /// A known word that adds nothing.
    Filler,

    // What no exact text has.
    Word,
    /// With the key of the message that says what is wrong.
    Flaw(&'static str),
    /// The same for what was surely meant as a square, so that a card has to warn of it.
    Broken(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Kind {
    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Divider)
    }

    pub fn is_bracket(self) -> bool {
        matches!(self, Self::Open | Self::Close)
    }

    pub fn written(self) -> Option<Written> {
        match self {
            Self::Square(written) | Self::Row(written, _) => Some(written),
            _ => None,
        }
    }
}
