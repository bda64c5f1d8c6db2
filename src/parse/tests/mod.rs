mod cards;
mod lists;
mod notation;
mod options;
mod page;
mod properties;

use super::page::{Answers, Reading, Screen, Understood, understand};
use crate::{Error, Problem, Square, board::notation::Style};

/// The key of the message that refuses.
fn cause<T>(result: Result<T, Error>) -> &'static str {
    result.map_or_else(|error| error.reason.key, |_| "accepted")
}

/// The squares of a list such as "e4 -2,1".
fn named(names: &str) -> Vec<Square> {
    let square = |name: &str| match name.split_once(',') {
        Some((x, y)) => Square::new(x.parse().unwrap(), y.parse().unwrap()),
        None => {
            Square::new(i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
        }
    };
    names.split_whitespace().map(square).collect()
}

/// A problem as the tests compare it.
#[derive(Clone, Debug, PartialEq)]
struct Setting {
    board: Option<(i32, i32)>,
    from: Square,
    to: Square,
    /// Sorted.
    walls: Vec<Square>,
}

impl Setting {
    /// `squares` are the start, the target and the walls.
    fn new(board: Option<(i32, i32)>, squares: &str) -> Self {
        let mut squares = named(squares);
        squares[2..].sort();
        Self { board, from: squares[0], to: squares[1], walls: squares[2..].to_vec() }
    }

    fn classic() -> Self {
        Self::new(None, "a1 f6")
    }

    fn paste(&self, option: &str, text: &str) -> Result<Understood, Error> {
        understand(option, text, &self.screen(Style::Auto, 0), &Answers::default())
    }

    fn screen(&self, style: Style, origin: i32) -> Screen {
        let mut builder = Problem::builder(self.to).start(self.from).blocked(self.walls.clone());
        if let Some((width, height)) = self.board {
            builder = builder.board(width, height);
        }
        Screen { problem: builder.notation(style, origin).build().unwrap(), style, origin }
    }

    /// What each reading of an exact text makes of this problem. A card changes nothing.
    fn after(&self, option: &str, text: &str) -> Result<Vec<Self>, Error> {
        let Understood { readings, card, .. } = self.paste(option, text)?;
        Ok(readings.iter().filter(|_| card.is_none()).map(|reading| self.with(reading)).collect())
    }

    fn with(&self, Reading { changes, .. }: &Reading) -> Self {
        let mut walls = changes.blocked.clone().unwrap_or(self.walls.clone());
        walls.sort();
        Self {
            board: changes.board.unwrap_or(self.board),
            from: changes.from.unwrap_or(self.from),
            to: changes.to.unwrap_or(self.to),
            walls,
        }
    }
}
