mod lists;
mod options;
mod page;
mod properties;

use super::page::{Understood, understand};
use crate::{Error, Problem, Square};

/// The key of the message that refuses.
fn cause<T>(result: Result<T, Error>) -> &'static str {
    result.map_or_else(|error| error.reason.key, |_| "accepted")
}

/// The squares of a list of chess names.
fn named(names: &str) -> Vec<Square> {
    let square = |name: &str| {
        Square::new(i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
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
        let mut builder = Problem::builder(self.to).start(self.from).blocked(self.walls.clone());
        if let Some((width, height)) = self.board {
            builder = builder.board(width, height);
        }
        understand(option, text, &builder.build().unwrap())
    }

    /// What each reading of a paste makes of this problem.
    fn after(&self, option: &str, text: &str) -> Result<Vec<Self>, Error> {
        let readings = self.paste(option, text)?.readings.into_iter().map(|reading| {
            let changes = reading.changes;
            let mut walls = changes.blocked.unwrap_or(self.walls.clone());
            walls.sort();
            Self {
                board: changes.board.unwrap_or(self.board),
                from: changes.from.unwrap_or(self.from),
                to: changes.to.unwrap_or(self.to),
                walls,
            }
        });
        Ok(readings.collect())
    }
}
