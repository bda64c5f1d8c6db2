//! One step as a pane shows it. Unlike a snapshot, it costs nothing for the size of the frontier.

use super::{
    code,
    layer::{Layer, Numbers},
    narration,
    replay::Replay,
};
use crate::{
    board::square::Square,
    message::{Message, message},
    search::run::Run,
    trace::{Action, At, Counts, Effort, ListKind, Outcome, STRETCH, Variable, Verdict},
};

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Frame {
    pub finished: bool,
    pub current: Option<Square>,
    /// What is written on the current square, as on any other.
    pub value: Option<u64>,
    pub estimate: Option<u64>,
    pub counts: Counts,
    pub narration: Message,
    /// The running line's label, and those of the other lines that this step ran.
    pub line: &'static str,
    pub lines: Vec<&'static str>,
    pub variables: Vec<Variable>,
    /// Every move of the step, of which the first `shown` have been tried.
    pub tried: Vec<Tried>,
    pub shown: usize,
    pub meeting: Option<Square>,
    /// The open calls and then the running one, or the top of a stack of squares.
    pub chain: Vec<Square>,
}

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Tried {
    /// In the reader's notation.
    pub jump: Square,
    pub square: Square,
    pub name: String,
    #[cfg_attr(feature = "web", tsify(type = "'add' | 'seen' | 'outside' | 'meet'"))]
    pub line: &'static str,
    pub verdict: Message,
    /// If it improved a waiting square's route, that route's number before and after.
    pub improvement: Option<(u64, u64)>,
}

pub fn frame(run: &Run, at: At) -> Frame {
    let mut frame = Frame {
        finished: at == run.end(),
        current: None,
        value: None,
        estimate: None,
        counts: run.trace.counts(at),
        narration: message!("begin-touches"),
        line: "",
        lines: Vec::new(),
        variables: Vec::new(),
        tried: Vec::new(),
        shown: 0,
        meeting: None,
        chain: Vec::new(),
    };
    if let Some(replay) = Replay::of(run) {
        frame.explain(&replay, at);
    } else if let Some(folded) = run.trace.current(at.step) {
        let square = run.setup.orientation.real(folded);
        (frame.current, frame.value) =
            (Some(square), run.mark(at, square).and_then(|(_, times)| times));
        let (square, times) = (run.setup.problem.name(square), frame.value.unwrap_or(1));
        frame.narration = message!("step-touch", square = square, times = times);
    }
    frame
}

impl Frame {
    fn explain(&mut self, replay: &Replay, at: At) {
        let step = replay.step(at.step);
        self.current = step.current();
        if let Some(square) = self.current {
            let Numbers { value, estimate } =
                replay.run.numbers(square, value(replay, at, &step.action));
            (self.value, self.estimate) = (value, estimate);
        }
        self.narration = narration::narrate(replay, at, &step);
        (self.line, self.lines) = (code::line(replay, at, &step), code::lines(at, &step));
        self.variables = code::variables(replay, at, &step);
        for tried in &step.tried {
            self.tried.push(Tried {
                jump: replay.problem.notation.jump(tried.jump),
                square: tried.square,
                name: replay.problem.name(tried.square).name,
                line: code::line_of(tried.verdict),
                verdict: narration::verdict(replay, tried.verdict),
                improvement: match tried.verdict {
                    Verdict::Improved(before) => Some((before, replay.offer(&step, tried.square))),
                    _ => None,
                },
            });
        }
        self.shown = step.tried_by(at).len();
        self.meeting = step.meeting().filter(|_| step.to_come(at).is_empty()).map(|met| met.0);
        if replay.profile.lists.contains(&ListKind::CallStack) {
            self.chain = replay.list(at, ListKind::CallStack, Effort::Glance).squares();
            self.chain.extend(self.current.filter(|running| self.chain.last() != Some(running)));
        } else if replay.profile.lists == [ListKind::Stack] {
            let stack = replay.list(at, ListKind::Stack, Effort::Glance);
            let top = stack.len.saturating_sub(STRETCH)..stack.len;
            self.chain = top.map(|index| stack.get(index).square).collect();
        }
    }
}

fn value(replay: &Replay, at: At, action: &Action) -> Option<u64> {
    match *action {
        Action::Remark(ref remark) => remark.value.map(u64::from),
        Action::Call { outcome: Outcome::Enter, .. } => None,
        Action::Expand { square, .. } | Action::Arrive { square } => replay.run.mark(at, square)?.1,
        Action::Call { outcome: Outcome::BaseCase(value) | Outcome::MemoHit(value), .. }
        | Action::Top { moves: value, .. }
        | Action::Return { value, .. } => Some(value.into()),
    }
}
