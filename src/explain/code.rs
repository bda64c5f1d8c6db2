//! What ties a run to its listings: the lines that a step runs, and the rules of its problem.

use super::replay::Replay;
use crate::{
    board::{
        setup::Setup,
        square::Square,
        window::{BEHIND, BEYOND, Edge},
    },
    trace::{Action, At, Choice, Measure, Outcome, Step, Variable, Verdict},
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
        Verdict::Added | Verdict::Improved(_) => "add",
        Verdict::Seen | Verdict::Taken | Verdict::NoBetter(_) => "seen",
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
pub fn variables(replay: &Replay, at: At, real: &Step) -> Vec<Variable> {
    let step = replay.folded.step(at.step);
    let (problem, mut variables) = (replay.problem, Vec::new());
    let mut show = |line, text, on_board| variables.push(Variable { line, text, on_board });
    let arguments = |square| format!("x, y = {}", square - problem.start);
    let named = |folded, real: Option<Square>| {
        real.filter(|&real| real != folded).map(|real| problem.name(real).name)
    };
    let called =
        |folded| real.current().filter(|&real| real != folded).map(|real| replay.label(real).name);
    let count = if replay.profile.measure == Measure::Cost { "cost" } else { "moves" };
    if let Action::Arrive { square } | Action::Expand { square, .. } | Action::Top { square, .. } =
        step.action
    {
        show("expand", format!("square = {square}"), named(square, real.current()));
    }
    match step.action {
        Action::Remark(remark) => {
            let mut variables = remark.variables;
            for ends in variables.iter_mut().filter(|variable| variable.line == "ends") {
                ends.on_board = named(replay.run.setup.goal, Some(problem.target));
            }
            return variables;
        }
        Action::Arrive { .. } => {
            let found = if replay.counts_costs() {
                replay.run.cost()
            } else {
                replay.run.moves().map(u64::from)
            };
            show("found", format!("{count} = {}", found.unwrap_or(0)), None);
        }
        Action::Expand { moves, choice, .. } => {
            show("expand", format!("{count} = {}", step.so_far()), None);
            if let Choice::Turn { sizes: [forward, backward], .. } = choice {
                let sign = if forward <= backward { "≤" } else { ">" };
                show("choose", format!("{forward} {sign} {backward}"), None);
            }
            if let (Some((_, theirs)), None) = (step.meeting(), at.tries) {
                show("meet", format!("{moves} + 1 + {theirs}"), None);
            }
        }
        Action::Top { .. } => {}
        Action::Call { square, outcome, .. } => {
            show("mirror", arguments(square), called(square));
            if let Outcome::BaseCase(moves) | Outcome::MemoHit(moves) = outcome {
                show(line(replay, at, &step), format!("→ {moves}"), None);
            }
        }
        Action::Return { square, answers: [first, second], value } => {
            show("mirror", arguments(square), called(square));
            show("return", format!("first = {first}, second = {second}, moves = {value}"), None);
        }
    }
    if let (Some(last), Some(real), Some(_)) =
        (step.tried_by(at).last(), real.tried_by(at).last(), at.tries)
    {
        let jump = problem.notation.jump(real.jump);
        show(
            "try",
            format!("dx, dy = {}", last.jump),
            (jump != last.jump).then(|| jump.to_string()),
        );
        show(
            line_of(last.verdict),
            format!("landing = {}", last.square),
            named(last.square, Some(real.square)),
        );
    }
    variables
}

/// A problem's rules as expressions, which every language spells alike but for `min`, `max`, `abs`.
#[derive(Debug)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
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
