//! What ties a run to its listings: the lines that a step runs, and the rules of its problem.

use super::replay::Replay;
use crate::{
    board::{
        setup::Setup,
        square::Square,
        window::{BEHIND, BEYOND, Edge},
    },
    trace::{Action, At, Choice, Outcome, Step, Variable, Verdict},
};

/// The label of the running line.
pub fn line(replay: &Replay, at: At, step: &Step) -> &'static str {
    let is_over = replay.is_over(at);
    match step.action {
        Action::Remark(ref remark) => remark.line,
        Action::Expand { .. } | Action::Top { .. } if is_over && replay.run.moves().is_none() => {
            "fail"
        }
        Action::Expand { .. } => match step.tried_by(at).last() {
            Some(last) if at.tries.is_some() || is_over => line_of(last.verdict),
            _ => "expand",
        },
        Action::Top { .. } => match step.tried_by(at).last() {
            _ if is_over => "found",
            None => "expand",
            Some(last) if at.tries.is_some() || last.verdict.stores() => line_of(last.verdict),
            Some(_) => "pop",
        },
        Action::Arrive { .. } => "found",
        Action::Call { outcome: Outcome::Enter, .. } => "enter",
        Action::Call { outcome: Outcome::BaseCase(_), .. } => "base",
        Action::Call { outcome: Outcome::MemoHit(_), .. } => "memo",
        Action::Return { .. } => "return",
    }
}

/// The line that decides a tried move.
pub fn line_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Added | Verdict::Improved => "add",
        Verdict::Seen => "seen",
        Verdict::Barred(_) => "outside",
        Verdict::Meets(_) => "meet",
    }
}

/// The other lines that a step ran.
pub fn lines(at: At, step: &Step) -> Vec<&'static str> {
    match step.action {
        Action::Remark(ref remark) => remark.variables.iter().map(|shown| shown.line).collect(),
        Action::Arrive { .. } => vec!["expand"],
        Action::Call { .. } => vec!["mirror"],
        Action::Return { .. } => vec!["store"],
        Action::Expand { .. } | Action::Top { .. } => {
            let mut lines = vec!["expand", "try"];
            if at.tries.is_none() {
                lines.extend(step.tried.iter().map(|tried| line_of(tried.verdict)));
                if matches!(
                    step.action,
                    Action::Expand { choice: Choice::Turn { opens_level: true, .. }, .. }
                ) {
                    lines.push("choose");
                }
            }
            lines
        }
    }
}

/// The code's variables, in its own folded numbers.
pub fn variables(replay: &Replay, at: At) -> Vec<Variable> {
    let step = replay.folded.step(at.step);
    let mut variables = Vec::new();
    let mut show = |line, text| variables.push(Variable { line, text });
    let arguments = |square| format!("x, y = {}", square - replay.problem.start);
    match step.action {
        Action::Remark(remark) => return remark.variables,
        Action::Arrive { square, distance } => {
            show("expand", format!("square = {square}"));
            show("found", format!("moves = {distance}"));
        }
        Action::Expand { square, distance, choice } => {
            show("expand", format!("square = {square}, moves = {distance}"));
            if let Choice::Turn { sizes: [forward, backward], .. } = choice {
                show("choose", format!("sizes = {forward}, {backward}"));
            }
            if let (Some((_, theirs)), None) = (step.meeting(), at.tries) {
                show("meet", format!("{distance} + 1 + {theirs}"));
            }
        }
        Action::Top { square, .. } => show("expand", format!("square = {square}")),
        Action::Call { square, outcome, .. } => {
            show("mirror", arguments(square));
            if let Outcome::BaseCase(moves) | Outcome::MemoHit(moves) = outcome {
                show(line(replay, at, &step), format!("moves = {moves}"));
            }
        }
        Action::Return { square, answers: [first, second], value } => {
            show("mirror", arguments(square));
            show("return", format!("first = {first}, second = {second}, moves = {value}"));
        }
    }
    if let (Some(last), Some(_)) = (step.tried_by(at).last(), at.tries) {
        show("try", format!("dx, dy = {}", last.jump));
        show(line_of(last.verdict), format!("landing = {}", last.square));
    }
    variables
}

/// A problem's rules as expressions, which every language spells alike but for `min`, `max`, `abs`.
#[derive(Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Rules {
    pub jumps: Vec<Square>,
    /// The tests that keep (x, y) on the board or in the window, for the folded target (tx, ty).
    pub inside: Vec<String>,
    /// The folded target, from the real one (x, y).
    pub goal: String,
    /// Whether that can differ from the real one.
    pub folds: bool,
    /// (x, y) counted from the start.
    pub offset: (String, String),
}

impl Rules {
    pub fn of(setup: &Setup) -> Self {
        let Setup { problem, start, area, .. } = setup;
        let offset = |x, y| format!("{}, {}", plus(x, -start.x), plus(y, -start.y));
        let inside = match setup.edge {
            Edge::Board => vec![
                "0 <= x".to_owned(),
                format!("x < {}", area.width()),
                "0 <= y".to_owned(),
                format!("y < {}", area.height()),
            ],
            Edge::Classic => vec![
                format!("min({}) >= -{BEHIND}", offset("x", "y")),
                format!("max({}) <= max({}) + {BEYOND}", offset("x", "y"), offset("tx", "ty")),
            ],
            Edge::Margin { core, margin } => {
                let mut tests = Vec::new();
                for (x, low, high) in [("x", core.min.x, core.max.x), ("y", core.min.y, core.max.y)]
                {
                    tests.push(format!("{x} >= min(t{x}, {low}) - {margin}"));
                    tests.push(format!("{x} <= max(t{x}, {high}) + {margin}"));
                }
                tests
            }
            Edge::Unbounded => Vec::new(),
        };
        let fold = |x: &str, start: i32| {
            if problem.is_open() {
                plus(&format!("abs({})", plus(x, -start)), start)
            } else {
                x.to_owned()
            }
        };
        let goal = format!("{}, {}", fold("x", start.x), fold("y", start.y));
        Self {
            jumps: problem.leaper.moves(),
            inside,
            goal,
            folds: problem.is_open(),
            offset: (plus("x", -start.x), plus("y", -start.y)),
        }
    }
}

/// "x", "x - 3" or "x + 3".
fn plus(term: &str, number: i32) -> String {
    match number {
        0 => term.to_owned(),
        ..0 => format!("{term} - {}", -number),
        _ => format!("{term} + {number}"),
    }
}
