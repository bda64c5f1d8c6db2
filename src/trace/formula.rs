//! The trace of a formula: a lower bound that rises line by line, and jumps that reach it.
//!
//! Nothing is recorded. Each line is drawn by working it out for every square in view.

use super::{
    Action, Answer, At, Counts, Explain, Lattice, Mark, Profile, Remark, Route, SquareState, Step,
    Trace, UNSEEN, Variable, route::LONGEST_PATH,
};
use crate::{
    board::{
        area::Area,
        leaper::Leaper,
        square::{MAX_COORDINATE, Square},
    },
    message::{Message, message},
};

/// The label of each step's line. The four in the middle each give a bound.
const LINES: [&str; 6] = ["mirror", "axis", "sum", "parity", "exception", "return"];
const LAST: u32 = 5;
/// From this many moves on, the estimate of a search's work is within a few percent.
const FAR: u32 = 100;

type Bounds = fn(Square) -> [u32; 4];

pub struct FormulaTrace {
    start: Square,
    target: Square,
    formula: Bounds,
    bounds: [u32; 4],
    /// How many of each of the knight's jumps, in their usual order.
    jumps: Vec<(Square, u32)>,
}

impl FormulaTrace {
    pub fn new(start: Square, target: Square, formula: Bounds) -> Self {
        let jumps = count_jumps(target - start, formula);
        Self { start, target, formula, bounds: formula(target - start), jumps }
    }

    fn moves(&self) -> u32 {
        self.bounds[3]
    }

    /// The start, and the square after each kind of jump.
    fn corners(&self) -> Route {
        let mut corners = vec![self.start];
        for &(jump, count) in &self.jumps {
            corners.push(corners[corners.len() - 1] + times(jump, count));
        }
        Route::Corners(corners)
    }

    /// About how many squares BFS expands: a quarter of an octagon, cut to its window.
    fn breadth(&self) -> u64 {
        let (moves, x) = (u64::from(self.moves()), (self.target - self.start).normalised().x);
        let side = (2 * moves).min(x as u64);
        let squares = side * side - (2 * side).saturating_sub(3 * moves).pow(2) / 2;
        let unit = 10_u64.pow(squares.max(10).ilog10() - 1);
        (squares + unit / 2) / unit * unit
    }

    fn says(&self, step: u32) -> Message {
        let Square { x, y } = (self.target - self.start).normalised();
        let (sum, index) = (x as u32 + y as u32, step as usize);
        let message = match step {
            0 if self.moves() >= FAR => message!("formula-far", squares = self.breadth()),
            0 => message!("formula-mirror"),
            1 => message!("formula-axis"),
            2 => message!("formula-sum", third = sum.div_ceil(3)),
            3 => message!("formula-parity", odd = sum % 2 == 1),
            4 => message!("formula-exception"),
            _ => {
                let count = |&(jump, count)| message!("formula-count", count = count, jump = jump);
                message!("formula-jumps", jumps = self.jumps.iter().map(count).collect::<Vec<_>>())
            }
        };
        let [before, moves] = [2, 1].map(|back| self.bounds[index.saturating_sub(back).min(3)]);
        message
            .with("x", x)
            .with("y", y)
            .with("sum", sum)
            .with("before", before)
            .with("moves", moves)
            .with("raised", moves > before)
    }
}

fn times(jump: Square, count: u32) -> Square {
    Square::new(jump.x * count as i32, jump.y * count as i32)
}

/// Takes each jump in turn as often as it brings the target that many moves nearer.
///
/// If n of a jump do, so do fewer, so bisection finds the most in a fixed number of tries. And a
/// jump that is of no use now never will be, since a route's jumps can be played in any order.
fn count_jumps(mut offset: Square, formula: Bounds) -> Vec<(Square, u32)> {
    let mut counts = Vec::new();
    for jump in Leaper::KNIGHT.moves() {
        let (left, mut most) = (formula(offset)[3], 0);
        for bit in (0..30).rev() {
            let count = most | 1 << bit;
            let step = times(jump, count);
            let rest = offset.x.checked_sub(step.x).zip(offset.y.checked_sub(step.y));
            let is_nearer = |(x, y): (i32, i32)| {
                x.min(y) > i32::MIN && formula(Square::new(x, y))[3] + count == left
            };
            if rest.is_some_and(is_nearer) {
                most = count;
            }
        }
        offset = offset - times(jump, most);
        counts.extend((most > 0).then_some((jump, most)));
    }
    counts
}

impl Trace for FormulaTrace {
    fn steps(&self) -> u32 {
        LAST
    }

    /// The target's quadrant, as far as the last bound reaches.
    fn bounds(&self) -> Area {
        let reach = |from: i32, to: i32| {
            let far = i64::from(self.moves()) * if to < from { -2 } else { 2 };
            (i64::from(from) + far).clamp((-MAX_COORDINATE).into(), MAX_COORDINATE.into()) as i32
        };
        let Self { start, target, .. } = *self;
        Area::of(start)
            .grown(2)
            .with(Square::new(reach(start.x, target.x), reach(start.y, target.y)))
    }

    fn current(&self, step: u32) -> Option<Square> {
        (step > 0).then_some(self.target)
    }

    fn counts(&self, at: At) -> Counts {
        Counts { expanded: at.step, stored: 0, frontier: 0 }
    }

    fn states(&self) -> Vec<SquareState> {
        vec![SquareState::Bound, SquareState::Raised]
    }

    /// The squares whose bound is so far no more than the target's, and those that it has left out.
    fn marks(&self, At { step, .. }: At, lattice: &Lattice) -> Vec<Mark> {
        let (line, area) = ((step as usize).clamp(1, 4) - 1, self.bounds());
        // Sampling a chequering gives stripes.
        let is_coarse = lattice.xs.get(1).is_some_and(|next| next - lattice.xs[0] != 1);
        let shows_raised = (2..LAST).contains(&step) && !(is_coarse && line == 2);
        lattice.map(|square| {
            if step == 0 || !area.contains(square) {
                return UNSEEN;
            }
            let bounds = (self.formula)(square - self.start);
            let before = bounds[line.saturating_sub(usize::from(shows_raised))];
            let state =
                if bounds[line] > before { SquareState::Raised } else { SquareState::Bound };
            if before > self.bounds[line] { UNSEEN } else { state.with(bounds[line]) }
        })
    }

    fn thin_marks(&self, _: At, _: &mut dyn FnMut(Square, Mark)) {}

    fn explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }
}

impl Explain for FormulaTrace {
    fn profile(&self) -> Profile {
        Profile { tries_moves: false, ..Profile::spreading(&[], "formula-rule") }
    }

    fn answer(&self) -> Answer {
        Answer::Moves(self.moves())
    }

    fn path(&self) -> Option<Route> {
        if self.moves() > LONGEST_PATH {
            return Some(self.corners());
        }
        let mut path = vec![self.start];
        for &(jump, count) in &self.jumps {
            for _ in 0..count {
                path.push(path[path.len() - 1] + jump);
            }
        }
        Some(Route::Whole(path))
    }

    fn step(&self, step: u32) -> Step {
        let line = LINES[step as usize];
        let value = step.checked_sub(1).map(|index| self.bounds[index.min(3) as usize]);
        let text = match value {
            Some(moves) => format!("moves = {moves}"),
            None => format!("a, b = {}", (self.target - self.start).normalised()),
        };
        let (message, variables) = (self.says(step), vec![Variable::new(line, text)]);
        Action::Remark(Remark { message, line, variables, square: self.current(step), value })
            .into()
    }

    fn levels(&self) -> &[u32] {
        &[1, 2, 3, 4, LAST]
    }

    fn knowledge(&self, square: Square) -> Option<(Message, u32)> {
        let [.., bound, moves] = (self.formula)(square - self.start);
        Some((message!("inspect-bound", bound = bound, exception = moves > bound), moves))
    }

    fn route(&self, at: At, square: Square) -> Option<Route> {
        (at.step == LAST && square == self.target).then(|| self.corners())
    }
}
