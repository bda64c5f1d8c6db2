//! A memoised recursion from the target inward. It is not a depth-first walk of the board, which
//! would not find shortest routes: symmetry cuts the eight moves to the two that head for the start.

use super::Algorithm;
use crate::{
    Error, Square,
    arena::Arena,
    trace::{Calls, Structure},
    words,
};

/// The two moves that head for the start from a square with x ≥ y ≥ 0.
pub const INWARD: [Square; 2] = [Square::new(-2, -1), Square::new(-1, -2)];

const MAX_CALLS: u64 = 1_000_000;

/// Next to the start the inward moves overshoot, so these answers are given.
fn base_case(square: Square) -> Option<u32> {
    match (square.x, square.y) {
        (0, 0) => Some(0),
        (1, 0) => Some(3),
        (1, 1) => Some(2),
        _ => None,
    }
}

/// f(square) = 1 + min(f(square + INWARD[0]), f(square + INWARD[1])), on an explicit stack.
pub fn solve(arena: &Arena, use_memo: bool) -> Result<Calls, Error> {
    enum Task {
        Call(Square),
        Combine,
    }
    let mut calls = Calls::new(arena, use_memo)?;
    let mut tasks = vec![Task::Call(arena.goal - arena.start)];

    while let Some(task) = tasks.pop() {
        match task {
            Task::Call(square) => {
                let square = square.normalised();
                if let Some(moves) = base_case(square) {
                    calls.base_case(square, moves)?;
                } else if let Some(moves) = calls.memo(square) {
                    calls.memo_hit(square, moves)?;
                } else {
                    calls.enter(square)?;
                    let [first, second] = INWARD.map(|jump| Task::Call(square + jump));
                    tasks.extend([Task::Combine, second, first]);
                }
            }
            Task::Combine => {
                let [first, second] = calls.answers();
                calls.leave(1 + first.min(second))?;
            }
        }
    }
    Ok(calls)
}

/// Without the memo the work is exponential, so a memoised run counts it first.
fn check(arena: &Arena) -> Result<(), Error> {
    if arena.problem.memo {
        return Ok(());
    }
    let calls = solve(arena, true)?.count_without_memo();
    if calls.exceeds(MAX_CALLS) {
        let message = words::too_many_calls(&arena.problem, calls.power_of_ten(), MAX_CALLS);
        return Err(Error::worded("memo", &message));
    }
    Ok(())
}

pub const ALGORITHM: Algorithm = Algorithm {
    id: "dfs",
    name: "DFS + memo",
    idea: "Not a walk: a recurrence on 2 of the 8 moves.",
    unit: "one call or return",
    time: "O(d²); exponential without the memo",
    space: "O(d²); O(d) without the memo",
    structure: Structure::CallStack,
    objection: |problem| (!problem.is_classic()).then(|| words::no_recurrence(problem)),
    check,
    solve: |arena| Ok(Box::new(solve(arena, arena.problem.memo)?)),
};
