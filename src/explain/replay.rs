//! A run, turned back toward the target that was asked for. Everything that explains a run reads
//! it through here, and so sees real squares only.

use crate::{
    board::{
        orientation::Orientation,
        problem::{Barrier, Problem},
        square::Square,
    },
    message::{Message, NamedSquare, message},
    search::run::Run,
    trace::{
        Action, At, Branch, Effort, Explain, History, Labels, Link, List, ListKind, Measure,
        Profile, Route, SquareState, Step,
    },
};

#[derive(Clone, Copy)]
pub struct Replay<'a> {
    pub run: &'a Run,
    pub problem: &'a Problem,
    pub profile: Profile,
    /// The trace itself, in the code's own folded squares.
    pub folded: &'a dyn Explain,
    orientation: Orientation,
}

impl<'a> Replay<'a> {
    /// Nothing for a run that can only be drawn.
    pub fn of(run: &'a Run) -> Option<Self> {
        let folded = run.trace.explain()?;
        let (problem, orientation) = (&run.setup.problem, run.setup.orientation);
        Some(Self { run, problem, profile: folded.profile(), folded, orientation })
    }

    /// The same run as the code saw it, heading for the target's mirror image.
    pub fn unturned(self) -> Self {
        Self { orientation: Orientation::UNTURNED, ..self }
    }

    /// The square that the search heads for.
    pub fn goal(&self) -> Square {
        self.orientation.real(self.run.setup.goal)
    }

    /// A square of the real board, as this replay shows it.
    pub fn in_view(&self, square: Square) -> Square {
        self.orientation.real(self.run.setup.orientation.folded(square))
    }

    /// The piece's moves, in the order in which they are seen to be tried.
    pub fn jumps(&self) -> Vec<Square> {
        let jumps = self.problem.leaper.moves().into_iter();
        jumps.map(|jump| self.orientation.real_jump(jump)).collect()
    }

    pub fn is_over(&self, at: At) -> bool {
        at == self.run.end()
    }

    pub fn step(&self, step: u32) -> Step {
        let mut step = self.folded.step(step);
        let turn = |square: &mut Square| *square = self.orientation.real(*square);
        match &mut step.action {
            Action::Remark(remark) => remark.square.iter_mut().for_each(turn),
            Action::Expand { square, .. }
            | Action::Arrive { square }
            | Action::Top { square, .. }
            | Action::Return { square, .. } => turn(square),
            Action::Call { square, asked, inner: [first, second], .. } => {
                [square, asked, first, second].into_iter().for_each(turn);
            }
        }
        for tried in &mut step.tried {
            turn(&mut tried.square);
            tried.jump = self.orientation.real_jump(tried.jump);
        }
        step
    }

    /// Whether its numbers are costs that differ from counts of moves.
    pub fn counts_costs(&self) -> bool {
        self.profile.measure == Measure::Cost && self.problem.has_costs()
    }

    /// The number that a square would get by way of the one that a step works on.
    pub fn offer(&self, step: &Step, landing: Square) -> u64 {
        step.so_far() + if self.counts_costs() { self.problem.costs.of(landing) } else { 1 }
    }

    pub fn list(&self, at: At, kind: ListKind, effort: Effort) -> List<'a> {
        let orientation = self.orientation;
        self.folded.list(at, kind, effort).map(move |square| orientation.real(square))
    }

    pub fn state(&self, at: At, square: Square) -> Option<SquareState> {
        self.run.mark(at, square).map(|(state, _)| state)
    }

    /// The search's own route to a square, from its side's end, if it has one by then.
    pub fn route(&self, at: At, square: Square) -> Option<Route> {
        self.state(at, square)?;
        let route = self.folded.route(at, self.orientation.folded(square))?;
        Some(route.map(|square| self.orientation.real(square)))
    }

    pub fn history(&self, square: Square) -> Option<History> {
        let history = self.folded.history(self.orientation.folded(square))?;
        let parent = history.parent.map(|parent| self.orientation.real(parent));
        Some(History { parent, ..history })
    }

    /// The mirror image that the run solved in a square's place, with that image's history.
    pub fn stand_in(&self, square: Square) -> Option<(Square, History)> {
        let image = self.folded.mirror_image(self.orientation.folded(square))?;
        let image = self.orientation.real(image);
        Some((image, self.history(image)?))
    }

    pub fn knowledge(&self, square: Square) -> Option<(Message, u32)> {
        self.folded.knowledge(self.orientation.folded(square))
    }

    /// Where a square hangs in the search tree, if it has been found by then.
    pub fn link(&self, at: At, square: Square) -> Option<Link> {
        let link = self.folded.link(at, self.orientation.folded(square))?;
        self.state(at, square)?;
        Some(Link { parent: link.parent.map(|parent| self.orientation.real(parent)), ..link })
    }

    pub fn calls(&self, step: u32) -> Option<Vec<Branch>> {
        let mut tree = self.folded.calls(step)?;
        for branch in &mut tree {
            branch.square = self.orientation.real(branch.square);
        }
        Some(tree)
    }

    pub fn barrier(&self, square: Square) -> Option<Barrier> {
        self.run.setup.barrier(self.orientation.folded(square))
    }

    /// A warning, where the numbers in the run's labels are not the board's own.
    pub fn offsets_note(&self) -> Option<Message> {
        let is_shifted = self.profile.labels == Labels::Calls && self.problem.is_shifted();
        is_shifted
            .then(|| message!("calls-are-offsets", start = self.problem.name(self.problem.start)))
    }

    /// A square that the run works on, in the run's own notation.
    pub fn label(&self, square: Square) -> NamedSquare {
        match self.profile.labels {
            Labels::Squares => self.problem.name(square),
            Labels::Calls => square.called(format!("f{}", square - self.problem.start)),
        }
    }
}
