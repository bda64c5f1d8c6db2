//! The question being asked. A `Problem` is valid once it exists.

use std::sync::Arc;

use super::{
    area::{Area, MAX_AREA},
    costs::{Costs, MAX_COST, bad_cost},
    estimate::Estimate,
    grid::Grid,
    leaper::Leaper,
    notation::{Notation, Style},
    square::{MAX_COORDINATE, Square},
};
use crate::{
    error::Error,
    message::{Message, NamedSquare, message},
};

/// Enough for any map of 1,000 × 1,000 squares.
pub const MAX_BLOCKED: usize = 1_000_000;

/// A start, a target, a piece and a board, and which shortcuts the search may take.
///
/// ```
/// # use knight_moves::{Problem, search};
/// let corner = Problem::builder("b2".parse()?).board(8, 8).build()?;
/// assert_eq!(search("bfs", &corner)?.moves(), Some(4));
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) start: Square,
    pub(crate) target: Square,
    pub(crate) leaper: Leaper,
    pub(crate) board: Option<Area>,
    /// Sorted, without repeats.
    pub(crate) blocked: Arc<Vec<Square>>,
    pub(crate) costs: Arc<Costs>,
    pub(crate) window: bool,
    pub(crate) memo: bool,
    pub(crate) estimate: Estimate,
    /// How its squares are written in sentences.
    pub(crate) notation: Notation,
}

/// What keeps a piece off a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    OffBoard,
    Blocked,
    OutsideWindow,
}

impl Problem {
    /// Starts from the classic problem: a knight on (0, 0) of an open, infinite board.
    pub fn builder(target: Square) -> ProblemBuilder {
        let problem = Self {
            start: Square::ORIGIN,
            target,
            leaper: Leaper::KNIGHT,
            board: None,
            blocked: Arc::default(),
            costs: Arc::default(),
            window: true,
            memo: true,
            estimate: Estimate::Bound,
            notation: Notation::PLAIN,
        };
        ProblemBuilder {
            problem,
            size: None,
            costs: Vec::new(),
            bad_cost: None,
            style: Style::Auto,
            origin: 0,
        }
    }

    /// The same piece and board between two other squares.
    pub(crate) fn between(&self, start: Square, target: Square) -> Self {
        Self { start, target, ..self.clone() }
    }

    /// Without edges or obstacles the board is symmetric about the start.
    pub(crate) fn is_open(&self) -> bool {
        self.board.is_none() && self.blocked.is_empty()
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.is_open() && self.leaper == Leaper::KNIGHT
    }

    /// Whether any square costs other than 1 to enter.
    pub(crate) fn has_costs(&self) -> bool {
        self.costs.area().is_some()
    }

    pub(crate) fn barrier(&self, square: Square) -> Option<Barrier> {
        if self.board.is_some_and(|board| !board.contains(square)) {
            Some(Barrier::OffBoard)
        } else {
            self.blocked.binary_search(&square).is_ok().then_some(Barrier::Blocked)
        }
    }

    /// Whether offsets from the start differ from the numbers that squares are written with.
    pub(crate) fn is_shifted(&self) -> bool {
        self.start != self.notation.zero
    }

    /// The squares that one legal move reaches.
    pub(crate) fn moves_from(&self, square: Square) -> Vec<Square> {
        let landings = self.leaper.moves().into_iter().map(|jump| square + jump);
        landings.filter(|&next| self.barrier(next).is_none()).collect()
    }

    /// A square in the reader's notation. One that is off the board has no letter.
    pub(crate) fn name(&self, square: Square) -> NamedSquare {
        match self.barrier(square) {
            Some(Barrier::OffBoard) => self.notation.without_letters().name(square),
            _ => self.notation.name(square),
        }
    }

    /// A square for an error, which a program gets as x, y from 0 and a person by its name.
    pub(crate) fn name_in_error(&self, square: Square) -> Message {
        message!("square-in-error", square = square, name = self.name(square))
    }

    fn check_range(&self, option: &str, square: Square) -> Result<(), Error> {
        if Area::of(Square::ORIGIN).grown(MAX_COORDINATE).contains(square) {
            return Ok(());
        }
        let square = self.name_in_error(square);
        Err(Error::new(
            option,
            message!("error-coordinate", square = square, limit = MAX_COORDINATE),
        ))
    }

    fn check_end(&self, option: &str, end: &str, square: Square) -> Result<(), Error> {
        self.check_range(option, square)?;
        let message = match (self.barrier(square), self.board) {
            (None, _) => return Ok(()),
            (Some(Barrier::OffBoard), Some(board)) => message!(
                "error-off-board",
                size = size(board.width() as i32, board.height() as i32),
                last = board.max,
                firstName = self.name(board.min),
                lastName = self.name(board.max),
            ),
            _ => message!("error-end-blocked"),
        };
        let name = self.notation.name(square);
        Err(Error::new(option, message.with("end", end).with("square", square).with("name", name)))
    }
}

fn size(width: i32, height: i32) -> String {
    format!("{width}×{height}")
}

/// The squares of a finite board.
pub fn board_area(width: i32, height: i32) -> Result<Area, Error> {
    let key = if width < 1 || height < 1 {
        "error-board-empty"
    } else if width as u64 * height as u64 > MAX_AREA {
        "error-board-large"
    } else {
        return Ok(Area { min: Square::ORIGIN, max: Square::new(width - 1, height - 1) });
    };
    Err(Error::new("board", message!(key, size = size(width, height), limit = MAX_AREA)))
}

/// Collects the parts of a [`Problem`], then checks them together.
#[derive(Clone, Debug)]
#[must_use]
pub struct ProblemBuilder {
    problem: Problem,
    size: Option<(i32, i32)>,
    costs: Vec<(Square, u16)>,
    /// The first entry that is out of range.
    bad_cost: Option<(Square, i64)>,
    style: Style,
    origin: i32,
}

impl ProblemBuilder {
    /// Where the piece starts.
    pub fn start(mut self, start: Square) -> Self {
        self.problem.start = start;
        self
    }

    /// The piece.
    pub fn leaper(mut self, leaper: Leaper) -> Self {
        self.problem.leaper = leaper;
        self
    }

    /// A finite board, from (0, 0) to (width − 1, height − 1).
    pub fn board(mut self, width: i32, height: i32) -> Self {
        self.size = Some((width, height));
        self
    }

    /// Squares that the piece may jump over but not land on.
    pub fn blocked(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        Arc::make_mut(&mut self.problem.blocked).extend(squares);
        self
    }

    /// What squares cost to enter, from 0 to 9,999. The others cost 1, and the last entry for a
    /// square counts. The board must be finite.
    ///
    /// ```
    /// # use knight_moves::{Problem, Square, search};
    /// let muddy = Problem::builder(Square::new(4, 2)).board(8, 8).costs([(Square::new(2, 1), 9)]);
    /// let run = search("bfs", &muddy.build()?)?;
    /// assert_eq!((run.cost(), run.cheapest()), (Some(10), Some(4)));
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    pub fn costs(mut self, costs: impl IntoIterator<Item = (Square, impl Into<i64>)>) -> Self {
        let costs = costs.into_iter().map(|(square, cost)| (square, cost.into()));
        self.costs.reserve_exact(costs.size_hint().0);
        for (square, cost) in costs {
            match u16::try_from(cost) {
                Ok(cost @ ..=MAX_COST) => self.costs.push((square, cost)),
                _ => self.bad_cost = self.bad_cost.or(Some((square, cost))),
            }
        }
        self
    }

    /// Whether a search of the infinite board keeps to a window around the start and target.
    pub fn window(mut self, on: bool) -> Self {
        self.problem.window = on;
        self
    }

    /// Whether the recursion remembers its answers.
    pub fn memo(mut self, on: bool) -> Self {
        self.problem.memo = on;
        self
    }

    /// How A* and greedy search guess the moves that are left.
    pub fn estimate(mut self, estimate: Estimate) -> Self {
        self.problem.estimate = estimate;
        self
    }

    pub(crate) fn notation(mut self, style: Style, origin: i32) -> Self {
        (self.style, self.origin) = (style, origin);
        self
    }

    /// # Errors
    /// If the start or target is blocked or off the board, the infinite board has costs, or
    /// anything is past its limit.
    pub fn build(self) -> Result<Problem, Error> {
        let mut problem = self.problem;
        problem.board = self.size.map(|(width, height)| board_area(width, height)).transpose()?;
        problem.notation = Notation::new(self.style, self.origin, problem.board)?;
        let blocked = Arc::make_mut(&mut problem.blocked);
        blocked.sort_unstable();
        blocked.dedup();
        if problem.blocked.len() > MAX_BLOCKED {
            return Err(Error::new("blocked", message!("error-blocked-many", limit = MAX_BLOCKED)));
        }
        problem.blocked.iter().try_for_each(|&square| problem.check_range("blocked", square))?;
        problem.check_end("from", "start", problem.start)?;
        problem.check_end("to", "target", problem.target)?;
        if let Some((square, cost)) = self.bad_cost {
            return Err(bad_cost(problem.name_in_error(square), cost.to_string()));
        }
        if let Some(board) = problem.board {
            let grid = Grid::new(board, problem.leaper.moves());
            problem.costs = Arc::new(Costs::new(grid, &self.costs, &problem.blocked)?);
        } else if !self.costs.is_empty() {
            return Err(Error::new("costs", message!("error-costs-infinite")));
        }
        Ok(problem)
    }
}
