//! Which task a program solves, and how it writes a square.

use knight_moves::{
    Square,
    internal::{Area, Message, NamedSquare},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    case::Case,
    task::{CHESSBOARD, Cases, Task},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// `2, 1`
    Coordinates,
    /// `c2`
    Name,
    /// `10`, of 0 to 63
    Index,
}

/// What a program prints as its answer, beside what it returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Printing {
    pub has_count: bool,
    pub has_route: bool,
    /// It always returns the same, such as 0 for success, which is therefore no answer.
    pub is_only_answer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Convention {
    pub task: Task,
    pub notation: Notation,
    /// The number of the first row and column: 0 or 1.
    pub origin: i32,
    /// It is given one size for both sides of the board.
    pub is_square: bool,
    #[serde(default)]
    pub printing: Printing,
}

/// The square of the chessboard that has this number.
pub fn numbered(index: i32) -> Square {
    Square::new(index % CHESSBOARD.x, index.div_euclid(CHESSBOARD.x))
}

impl Convention {
    pub fn cases(self) -> Cases {
        self.task.cases(self.is_square)
    }

    /// Whether it could count from 0 or from 1.
    pub fn has_origin(self) -> bool {
        self.task != Task::Infinite && self.notation == Notation::Coordinates
    }

    /// What the program adds to a square that counts from 0.
    pub fn shift(self) -> Square {
        Square::new(self.origin, self.origin)
    }

    /// A square as the program writes it. One off the chessboard has no name or number.
    pub fn name(self, square: Square) -> NamedSquare {
        let Square { x, y } = square;
        let is_on = Area { min: Square::ORIGIN, max: Square::new(7, 7) }.contains(square);
        let name = match self.notation {
            Notation::Name if is_on => format!("{}{}", char::from(b'a' + x as u8), y + 1),
            Notation::Index if is_on => (y * CHESSBOARD.x + x).to_string(),
            _ => (square + self.shift()).to_string(),
        };
        NamedSquare { square: (x, y), name }
    }

    /// A case as a sentence names it, with no more than the program is given.
    pub fn case_name(self, case: Case) -> Message {
        let message = match (self.task, case.board) {
            (Task::Board, Some(size)) => {
                Message::new("code-case-sized").with("size", format!("{}×{}", size.x, size.y))
            }
            (Task::Infinite, _) => {
                return Message::new("verbatim").with("value", self.name(case.to));
            }
            _ => Message::new("code-case"),
        };
        message.with("from", self.name(case.from)).with("to", self.name(case.to))
    }
}
