//! Why there is no route, or no search.

use super::{Count, counted};
use crate::{Leaper, Problem, reach::Obstacle};

pub fn obstacle(problem: &Problem, obstacle: Obstacle) -> String {
    let piece = problem.leaper.name();
    let (start, target) = (problem.name(problem.start), problem.name(problem.target));
    match obstacle {
        Obstacle::Stride(n) => {
            format!("a {piece} moves in multiples of {n}, and {target} is off that grid")
        }
        Obstacle::Colour(1) => {
            format!("a {piece} never changes colour, and {target} is on the other colour")
        }
        Obstacle::Colour(n) => format!(
            "a {piece} only reaches offsets whose x + y is a multiple of {}, and {target} is not one",
            2 * n
        ),
        Obstacle::StartWalledIn if problem.blocked.is_empty() => {
            format!("every move from the start {start} leaves the board")
        }
        Obstacle::TargetWalledIn if problem.blocked.is_empty() => {
            format!("no square of this board is a move away from the target {target}")
        }
        Obstacle::StartWalledIn => format!("the start {start} is walled in"),
        Obstacle::TargetWalledIn => format!("the target {target} is walled in"),
        Obstacle::Apart(squares) => format!(
            "the start is connected to only {}, and {target} is not among them",
            counted(squares, "square")
        ),
    }
}

pub fn endless(problem: &Problem, why: Obstacle) -> String {
    let why = obstacle(problem, why);
    format!("false would start a search that could never end: {why}. Turn the window on.")
}

pub fn too_many_calls(problem: &Problem, power_of_ten: u32, limit: u64) -> String {
    format!(
        "false would take on the order of 10^{power_of_ten} calls to reach {}, past the limit of \
         {}. Use a nearer target, or turn the memo on.",
        problem.target,
        Count(limit),
    )
}

pub fn no_recurrence(problem: &Problem) -> String {
    let why = if problem.leaper != Leaper::KNIGHT {
        format!("its two moves and base cases are wrong for a {}", problem.leaper.name())
    } else if problem.board.is_some() {
        "edges break the symmetry that it relies on".to_owned()
    } else {
        "blocked squares break the symmetry that it relies on".to_owned()
    };
    format!("The recurrence holds only for a knight on the open, infinite board: {why}.")
}
