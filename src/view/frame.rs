//! One step as a pane shows it. Unlike a snapshot, it costs nothing for the size of the frontier.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Run, Square,
    snapshot::line_of,
    trace::{Action, At, Choice, Counts, ListKind, Outcome, Step, Verdict},
    words,
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Frame {
    finished: bool,
    current: Option<Square>,
    /// The current square's distance or value, once it has one.
    value: Option<u32>,
    counts: Counts,
    narration: String,
    /// The running line's label, and those of the other lines that this step ran.
    line: &'static str,
    lines: Vec<&'static str>,
    variables: Vec<Variable>,
    /// Every move of the step, of which the first `shown` have been tried.
    tried: Vec<Tried>,
    shown: usize,
    meeting: Option<Square>,
    /// The open calls, and then the running one.
    chain: Vec<Square>,
}

#[derive(Serialize, Tsify)]
pub struct Tried {
    jump: Square,
    square: Square,
    name: String,
    #[tsify(type = "'add' | 'seen' | 'outside' | 'meet'")]
    line: &'static str,
    verdict: &'static str,
}

/// A value to show beside the line with this label.
#[derive(Serialize, Tsify)]
pub struct Variable {
    line: &'static str,
    text: String,
}

impl Run {
    pub(crate) fn frame(&self, at: At) -> Frame {
        let step = self.trace.step(at.step);
        let so_far = step.tried_by(at);
        let meeting = step.meeting().filter(|_| so_far.len() == step.tried.len());
        let tried = step.tried.iter().map(|tried| Tried {
            jump: tried.jump,
            square: tried.square,
            name: self.problem().name(tried.square),
            line: line_of(tried.verdict),
            verdict: words::steps::verdict(tried.verdict),
        });
        let mut chain = Vec::new();
        if self.is_recursion() {
            chain.extend(self.trace.list(at, ListKind::Frontier).squares());
            chain.extend(step.current());
        }
        Frame {
            finished: self.is_over(at),
            current: step.current(),
            value: value(step.action),
            counts: self.trace.counts(at),
            narration: words::narrate(self, at, &step),
            line: self.line(at, &step),
            lines: lines(at, &step),
            variables: self.variables(at, &step),
            tried: tried.collect(),
            shown: so_far.len(),
            meeting: meeting.map(|(square, _)| square),
            chain,
        }
    }

    fn variables(&self, at: At, step: &Step) -> Vec<Variable> {
        let mut variables = Vec::new();
        let mut show = |line, text| variables.push(Variable { line, text });
        match step.action {
            Action::Begin if self.is_recursion() => {
                show("init", format!("x, y = {}", self.problem().target));
            }
            Action::Begin => show("ends", format!("target = {}", self.goal())),
            Action::Arrive { square, distance } => {
                show("expand", format!("square = {square}"));
                show("found", format!("moves = {distance}"));
            }
            Action::Expand { square, distance, choice } => {
                show("expand", format!("square = {square}, moves = {distance}"));
                if let Choice::Turn { sizes: [forward, backward], .. } = choice {
                    show("choose", format!("sizes {forward} and {backward}"));
                }
                if let Some(last) = step.tried_by(at).last() {
                    if at.tries.is_some() {
                        show("try", format!("dx, dy = {}", last.jump));
                        show(line_of(last.verdict), format!("landing = {}", last.square));
                    } else if let Verdict::Meets(theirs) = last.verdict {
                        show("meet", format!("{distance} + 1 + {theirs}"));
                    }
                }
            }
            Action::Call { square, outcome, .. } => {
                show("mirror", format!("x, y = {}", square - self.arena.start));
                if let Outcome::BaseCase(moves) | Outcome::MemoHit(moves) = outcome {
                    show(self.line(at, step), format!("moves = {moves}"));
                }
            }
            Action::Return { square, answers: [first, second], value } => {
                show("mirror", format!("x, y = {}", square - self.arena.start));
                show("return", format!("first = {first}, second = {second}, moves = {value}"));
            }
        }
        variables
    }
}

fn value(action: Action) -> Option<u32> {
    match action {
        Action::Begin | Action::Call { outcome: Outcome::Enter, .. } => None,
        Action::Expand { distance, .. } | Action::Arrive { distance, .. } => Some(distance),
        Action::Call { outcome: Outcome::BaseCase(value) | Outcome::MemoHit(value), .. }
        | Action::Return { value, .. } => Some(value),
    }
}

fn lines(at: At, step: &Step) -> Vec<&'static str> {
    match step.action {
        Action::Begin => vec!["ends"],
        Action::Arrive { .. } => vec!["expand"],
        Action::Call { .. } => vec!["mirror"],
        Action::Return { .. } => vec!["store"],
        Action::Expand { .. } if at.tries.is_some() => vec!["expand", "try"],
        Action::Expand { choice, .. } => {
            let chose = matches!(choice, Choice::Turn { opens_level: true, .. });
            let verdicts = step.tried.iter().map(|tried| line_of(tried.verdict));
            verdicts.chain(["expand", "try"]).chain(chose.then_some("choose")).collect()
        }
    }
}
