//! What a text is cut into.

use super::input::{Fault, Span};
use crate::Square;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// The square of a `Name`, or in `x` a `Number` or the 2 of a label such as x2.
    pub value: Square,
    pub span: Span,
    /// Whether white space comes before it.
    pub is_spaced: bool,
}

/// In order of family, so that a family is a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TokenKind {
    Number,
    /// A chess name, such as e4.
    Name,

    // Flaws, which are refused unless they turn out to be part of a title or a note.
    UnclearSign,
    NotWhole,
    Thousands,
    TooLarge,
    NotName,
    LabelOrName,

    // Signs.
    Break,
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
    Size,

    // Words that label a number.
    X,
    Y,
    Width,
    Height,

    // Other words.
    And,
    /// "none"
    Nothing,
    Infinite,
    /// A leaper other than the knight.
    Piece,
    /// A chess piece that is no leaper.
    Chessman,
    /// The "based" of "1-based".
    Counting,
    /// The whole of "1-based", with its number as the value.
    Base,
    /// Comes before a number that is not data: example, sheet.
    Counter,
    /// Heads a column that is not data: id, name.
    Note,
    /// Changes the meaning in a way that is not understood: except, left.
    Doubt,
    /// Clear of a route, but not of a range.
    Between,
    /// Changes nothing: the, square.
    Filler,
    Unknown,
}

impl TokenKind {
    pub fn is_number(self) -> bool {
        self == Self::Number
    }

    pub fn is_value(self) -> bool {
        self <= Self::Name
    }

    pub fn is_flaw(self) -> bool {
        Self::UnclearSign <= self && self <= Self::LabelOrName
    }

    pub fn is_sign(self) -> bool {
        Self::Break <= self && self <= Self::By
    }

    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Divider)
    }

    /// Whether it is a sign that joins a value to the one before.
    pub fn is_link(self) -> bool {
        Self::Dash <= self && self <= Self::By
    }

    pub fn is_word(self) -> bool {
        self >= Self::To
    }

    pub fn is_role(self) -> bool {
        Self::To <= self && self <= Self::Size
    }

    pub fn is_axis(self) -> bool {
        self.axis().is_some()
    }

    pub fn is_extent(self) -> bool {
        matches!(self, Self::Width | Self::Height)
    }

    /// `X` or `Y`.
    pub fn axis(self) -> Option<Self> {
        match self {
            Self::X | Self::Width => Some(Self::X),
            Self::Y | Self::Height => Some(Self::Y),
            _ => None,
        }
    }
}

impl Token {
    /// Why it cannot stand where it does.
    pub fn fault(&self) -> Fault {
        self.span.fault(match self.kind {
            TokenKind::UnclearSign => "parse-sign",
            TokenKind::NotWhole => "parse-not-whole",
            TokenKind::Thousands => "parse-thousands",
            TokenKind::TooLarge => "parse-too-large",
            TokenKind::NotName => "parse-not-name",
            TokenKind::LabelOrName => "parse-label-or-name",
            _ => "parse-unknown",
        })
    }
}

/// The kind of a token. Before and after the text there are only line breaks.
pub fn kind_at(tokens: &[Token], index: usize) -> TokenKind {
    tokens.get(index).map_or(TokenKind::Break, |token| token.kind)
}

/// The first line, with its break, and the rest.
pub fn first_line(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    let end = tokens.iter().position(|token| token.kind == TokenKind::Break);
    tokens.split_at_checked(end.unwrap_or(tokens.len().checked_sub(1)?) + 1)
}

pub fn count(tokens: &[Token], is_wanted: fn(TokenKind) -> bool) -> usize {
    tokens.iter().filter(|token| is_wanted(token.kind)).count()
}
