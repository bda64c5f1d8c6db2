//! One question that a solution is asked, and its reference answer.

use std::sync::LazyLock;

use knight_moves::{
    Leaper, Problem, Square,
    internal::{Area, distances_by},
    search,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A number of moves, as a program may give it: not always a whole one.
#[tsify::declare]
pub type Moves = f64;

pub const NO_ROUTE: Moves = Moves::INFINITY;

pub static JUMPS: LazyLock<Vec<Square>> = LazyLock::new(|| Leaper::KNIGHT.moves());

pub fn is_jump(from: Square, to: Square) -> bool {
    JUMPS.contains(&(to - from))
}

/// Where each of the knight's jumps lands.
pub fn landings(from: Square) -> impl Iterator<Item = Square> {
    JUMPS.iter().map(move |&jump| from + jump)
}

/// Whether each square is a jump from the one before.
pub fn is_legal(route: &[Square]) -> bool {
    route.windows(2).all(|pair| is_jump(pair[0], pair[1]))
}

/// The fewest of these jumps from `start` to each target, landing only in `area`.
pub fn distances(jumps: &[Square], area: Area, start: Square, targets: &[Square]) -> Vec<Moves> {
    if area.contains(start) {
        let found = distances_by(jumps, area, start, targets);
        return found.into_iter().map(|moves| moves.map_or(NO_ROUTE, Moves::from)).collect();
    }
    // Code with a wrong edge may still set out from a square that it would not land on.
    let mut fewest: Vec<_> =
        targets.iter().map(|&target| if target == start { 0.0 } else { NO_ROUTE }).collect();
    for first in jumps.iter().map(|&jump| start + jump).filter(|&first| area.contains(first)) {
        for (best, rest) in fewest.iter_mut().zip(distances(jumps, area, first, targets)) {
            *best = best.min(1.0 + rest);
        }
    }
    fewest
}

/// Its squares count from 0, whatever the learner's code counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Case {
    /// The width and height. The infinite board has none.
    pub board: Option<Square>,
    pub from: Square,
    pub to: Square,
}

/// What the crate's own BFS finds.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Reference {
    pub moves: Moves,
    pub path: Vec<Square>,
    pub expanded: u32,
}

impl Case {
    pub fn is_start(self) -> bool {
        self.from == self.to
    }

    pub fn is_negative(self) -> bool {
        self.to.x < 0 || self.to.y < 0
    }

    pub fn is_end(self, square: Square) -> bool {
        square == self.from || square == self.to
    }

    pub fn is_joined_by(self, route: &[Square]) -> bool {
        route.first() == Some(&self.from) && route.last() == Some(&self.to)
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The board or, of the infinite one, a part that holds every shortest route.
    pub fn area(self) -> Area {
        let origin = Area::of(Square::ORIGIN);
        match self.board {
            Some(size) => origin.with(size - Square::new(1, 1)),
            None => origin.grown(self.to.normalised().x + 6),
        }
    }

    /// The fewest moves between one of the ends and each of these squares.
    pub fn distances_from(self, end: Square, squares: &[Square]) -> Vec<Moves> {
        distances(&JUMPS, self.area(), end, squares)
    }

    pub fn reference(self) -> Reference {
        let mut problem = Problem::builder(self.to).start(self.from);
        if let Some(size) = self.board {
            problem = problem.board(size.x, size.y);
        }
        let run = problem.build().and_then(|problem| search("bfs", &problem));
        let run = run.expect("a case is on its board, and small");
        let moves = run.moves().map_or(NO_ROUTE, Moves::from);
        Reference { moves, path: run.path(), expanded: run.expanded() }
    }
}
