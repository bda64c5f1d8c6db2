//! How squares are written for a reader. This is the one place that puts a square into words.

use super::{area::Area, square::Square};
use crate::{
    error::Error,
    message::{NamedSquare, message},
};

/// There are this many letters for a board's files.
const LETTERS: i32 = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Style {
    /// `Chess` where the board allows it, and otherwise `Xy`.
    #[default]
    Auto,
    Chess,
    Xy,
    /// (row, column), with rows counted from the top.
    RowCol,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Chess, Self::Xy, Self::RowCol];

    pub fn fits(self, board: Option<Area>) -> bool {
        match self {
            Self::Auto | Self::Xy => true,
            Self::Chess => board.is_some_and(|board| board.max.x < LETTERS),
            Self::RowCol => board.is_some(),
        }
    }
}

/// A style on one board. Where letters cannot name a square, a pair of numbers does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Notation {
    pub is_lettered: bool,
    pub is_by_row: bool,
    /// The square that would be written (0, 0).
    pub zero: Square,
}

impl Notation {
    /// x, y from 0, as programs give and get squares.
    pub const PLAIN: Self = Self { is_lettered: false, is_by_row: false, zero: Square::ORIGIN };

    /// `origin` is the first number of a pair: 0 or 1.
    pub fn new(style: Style, origin: i32, board: Option<Area>) -> Result<Self, Error> {
        let is_by_row = style == Style::RowCol;
        if !style.fits(board) {
            let key = if is_by_row { "error-rowcol" } else { "error-chess" };
            return Err(Error::new("notation", message!(key, limit = LETTERS)));
        }
        let top = board.filter(|_| is_by_row).map(|board| board.max.y);
        Ok(Self {
            is_lettered: matches!(style, Style::Auto | Style::Chess) && Style::Chess.fits(board),
            is_by_row,
            zero: Square::new(-origin, top.map_or(-origin, |top| top + origin)),
        })
    }

    /// The two numbers that a jump is written with.
    pub fn jump(self, Square { x, y }: Square) -> Square {
        if self.is_by_row { Square::new(y.saturating_neg(), x) } else { Square::new(x, y) }
    }

    /// The two numbers that a square is written with.
    pub fn pair(self, Square { x, y }: Square) -> Square {
        self.jump(Square::new(x.saturating_sub(self.zero.x), y.saturating_sub(self.zero.y)))
    }

    /// "e4" or "(4, 3)".
    pub fn name(self, square @ Square { x, y }: Square) -> NamedSquare {
        if self.is_lettered && (0..LETTERS).contains(&x) && y >= 0 {
            square.called(format!("{}{}", char::from(b'a' + x as u8), y.unsigned_abs() + 1))
        } else {
            square.called(self.pair(square).to_string())
        }
    }

    pub fn without_letters(self) -> Self {
        Self { is_lettered: false, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::problem::board_area;

    #[test]
    fn c2_is_written_and_read_in_each_notation() {
        let (c2, board) = (Square::new(2, 1), board_area(8, 8).ok());
        for (style, origin, name) in [
            (Style::Auto, 1, "c2"),
            (Style::Xy, 0, "(2, 1)"),
            (Style::Xy, 1, "(3, 2)"),
            (Style::RowCol, 0, "(6, 2)"),
            (Style::RowCol, 1, "(7, 3)"),
        ] {
            let notation = Notation::new(style, origin, board).unwrap();
            assert_eq!(notation.name(c2).name, name);
            let (pair, jump) = (notation.pair(c2), Square::new(1, 2));
            assert_eq!(notation.pair(c2 + jump), pair + notation.jump(jump));
        }
    }

    #[test]
    fn letters_and_rows_need_a_board() {
        let fit = |board| Style::ALL.map(|style| Notation::new(style, 0, board).is_ok());
        assert_eq!(fit(None), [true, false, true, false]);
        assert_eq!(fit(board_area(27, 3).ok()), [true, false, true, true]);
        assert_eq!(fit(board_area(26, 99).ok()), [true; 4]);
    }
}
