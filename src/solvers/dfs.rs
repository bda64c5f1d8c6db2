//! A memoised recursion from the target inward. It is not a depth-first walk of the board, which
//! would not find shortest routes: symmetry cuts the eight moves to the two that head for the start.

use super::{Algorithm, Switch, traced};
use crate::{
    board::{leaper::Leaper, problem::Problem, setup::Setup, square::Square},
    error::Error,
    message::{Message, message},
    trace::{CallStack, Recurrence, RecursionTrace},
};

/// The two moves that head for the start from a square with x ≥ y ≥ 0.
const INWARD: [Square; 2] = [Square::new(-2, -1), Square::new(-1, -2)];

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
async fn recurse(setup: &Setup, use_memo: bool) -> Result<CallStack, Error> {
    enum Task {
        Call(Square),
        Combine,
    }
    let mut calls = CallStack::new(setup, Recurrence { inward: INWARD, base_move }, use_memo);
    let mut tasks = vec![Task::Call(setup.goal - setup.start)];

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
        calls.rest().await;
    }
    Ok(calls)
}

/// The route that the base cases stand for: (1, 0), (1, 1), (2, 1), (0, 0), give or take a mirror.
fn base_move(square: Square) -> Option<Square> {
    match (square.x, square.y) {
        (1, 0) => Some(Square::new(1, 1)),
        (1, 1) => Some(Square::new(2, 1)),
        (2, 1) => Some(Square::ORIGIN),
        _ => None,
    }
}

async fn solve(setup: &Setup) -> Result<RecursionTrace, Error> {
    let Problem { memo, target, .. } = setup.problem;
    // Without the memo the work is exponential, so a memoised run counts it first.
    if !memo {
        let calls = recurse(setup, true).await?.count_without_memo().await?;
        if calls.exceeds(MAX_CALLS) {
            let target = setup.problem.name_in_error(target);
            let power = calls.power_of_ten().to_string();
            let message =
                message!("error-calls", power = power, target = target, limit = MAX_CALLS);
            return Err(Error::new("memo", message));
        }
    }
    recurse(setup, memo).await.map(RecursionTrace::new)
}

fn objection(problem: &Problem) -> Option<Message> {
    if problem.has_costs() {
        Some(message!("objection-costs"))
    } else if problem.leaper != Leaper::KNIGHT {
        Some(message!("objection-dfs-piece", piece = problem.leaper.name()))
    } else if problem.board.is_some() {
        Some(message!("objection-dfs-edges"))
    } else {
        (!problem.blocked.is_empty()).then(|| message!("objection-dfs-blocked"))
    }
}

pub const ALGORITHM: Algorithm = Algorithm {
    id: "dfs",
    unit: "calls",
    switches: &[Switch::Memo],
    is_two_ended: false,
    has_area_limit: true,
    uses_costs: false,
    is_optimal: |_| true,
    alternative: Some("stack"),
    objection,
    setup: |problem| Setup::windowed(problem).map(Setup::in_octant),
    solve: |setup| traced(solve(setup)),
};
