//! What a text is cut into.

use super::{
    Role,
    input::{Fault, Span},
};
use crate::Square;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// The square of a `Name`, or in `x` a `Number` or the 2 of a label such as x2.
    pub value: Square,
    /// The label of a `Number`.
    pub axis: Option<Axis>,
    /// What a word of prose suggests.
    pub hint: Option<Role>,
    pub span: Span,
    /// Whether white space comes before it.
    pub is_spaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    X,
    Y,
    Column,
    Row,
    Width,
    Height,
}

/// In order of family, so that a family is a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Number,
    /// A chess name, such as e4.
    Name,
    /// What cannot be read, with the key of the message that says why.
    Flaw(&'static str),

    // Signs.
    Break,
    /// "1.", "b)" or "Wall 2:".
    Item,
    /// "Q2" or "Example 1:".
    Question,
    /// "row, col", with its first axis.
    Heading(Axis),
    Open,
    Close,
    Equals,
    /// A full stop, or the like.
    Stop,
    Comma,
    /// One of `; | / & \`.
    Divider,
    Colon,
    Dash,
    Dots,
    Arrow,
    BackArrow,
    /// The x of 8x8.
    By,

    // Words that give the squares after them a role.
    /// The end of a route or of a range.
    To,
    /// The start of a route or of a range.
    From,
    /// The start, unless something says otherwise.
    Knight,
    Start,
    Target,
    Blocked,

    // Other words that exact text may have.
    Size,
    Axis(Axis),
    And,
    /// "none"
    Nothing,
    Infinite,
    /// A leaper other than the knight.
    Piece,
    /// The whole of "1-based", with its number as the value.
    Base,
    /// Clear of a route, but not of a range.
    Between,
    /// Changes nothing: the, square.
    Filler,

    // Words that make a text prose.
    /// Changes nothing either: how, many.
    Prose,
    /// A chess piece that is no leaper.
    Chessman,
    /// The "based" of "1-based".
    Counting,
    /// Changes the meaning in a way that is not understood: except, left.
    Doubt,
    /// Comes before a number that is not data: example, sheet.
    Counter,
    /// Heads a column that is not data: id, name.
    Note,
    Unknown,
}

impl Axis {
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Y | Self::Row | Self::Height)
    }

    pub fn is_extent(self) -> bool {
        self >= Self::Width
    }
}

impl Kind {
    pub const UNCLEAR_SIGN: Self = Self::Flaw("parse-sign");
    pub const NOT_WHOLE: Self = Self::Flaw("parse-not-whole");
    pub const NOT_NAME: Self = Self::Flaw("parse-not-name");

    pub fn is_number(self) -> bool {
        self == Self::Number
    }

    pub fn is_value(self) -> bool {
        self <= Self::Name
    }

    pub fn is_flaw(self) -> bool {
        matches!(self, Self::Flaw(_))
    }

    pub fn is_sign(self) -> bool {
        (Self::Break..=Self::By).contains(&self)
    }

    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Divider)
    }

    /// Whether it joins a value to the one before.
    pub fn is_link(self) -> bool {
        (Self::Dash..=Self::To).contains(&self)
    }

    pub fn is_word(self) -> bool {
        self >= Self::To
    }

    pub fn is_role(self) -> bool {
        (Self::To..=Self::Size).contains(&self)
    }

    pub fn is_axis(self) -> bool {
        matches!(self, Self::Axis(_))
    }

    pub fn is_extent(self) -> bool {
        matches!(self, Self::Axis(axis) if axis.is_extent())
    }

    pub fn is_filler(self) -> bool {
        matches!(self, Self::Filler | Self::Prose)
    }

    /// Whether a word before it is a label.
    pub fn ends_label(self) -> bool {
        matches!(self, Self::Colon | Self::Equals)
    }
}

impl Token {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, value: Square::ORIGIN, axis: None, hint: None, span, is_spaced: true }
    }

    /// The role that it suggests for the squares beside it.
    pub fn cue(&self) -> Option<Role> {
        match self.kind {
            Kind::Start
            | Kind::From
            | Kind::Between
            | Kind::Knight
            | Kind::Piece
            | Kind::BackArrow => Some(Role::Start),
            Kind::Target | Kind::To | Kind::Arrow => Some(Role::Target),
            Kind::Blocked | Kind::Chessman => Some(Role::Wall),
            kind => self.hint.filter(|_| kind >= Kind::Prose),
        }
    }

    /// Why it cannot stand where it does.
    pub fn fault(&self) -> Fault {
        self.span.fault(if let Kind::Flaw(key) = self.kind { key } else { "parse-unknown" })
    }
}

/// The kind of a token. Before and after the text there are only line breaks.
pub fn kind_at(tokens: &[Token], index: usize) -> Kind {
    tokens.get(index).map_or(Kind::Break, |token| token.kind)
}

/// Each line, with its break.
pub fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split_inclusive(|token| token.kind == Kind::Break)
}

pub fn count(tokens: &[Token], is_wanted: fn(Kind) -> bool) -> usize {
    tokens.iter().filter(|token| is_wanted(token.kind)).count()
}

pub fn has(tokens: &[Token], kind: Kind) -> bool {
    tokens.iter().any(|token| token.kind == kind)
}

/// Whether they hold "none" or "[]".
pub fn says_none(tokens: &[Token]) -> bool {
    let is_empty = |two: &[Token]| [two[0].kind, two[1].kind] == [Kind::Open, Kind::Close];
    has(tokens, Kind::Nothing) || tokens.windows(2).any(is_empty)
}
