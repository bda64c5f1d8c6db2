//! What stays the same at every step of a run, and where in it to stop.

use std::borrow::Cow;

use super::{answer::answer, replay::Replay};
use crate::{
    analysis::reach::Reachability,
    board::{
        area::Area,
        square::Square,
        window::{BEHIND, BEYOND, Edge},
    },
    message::{Message, message},
    search::run::Run,
    solvers::Switch,
    trace::{Labels, Order, Route, SquareState, Verdict, nearest},
};

/// If any move is added or skipped, one is within this many steps.
const OPENING: u32 = 8;

#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Outline {
    /// Holds everything that the pane will ever draw.
    pub bounds: Area,
    pub window: Option<Area>,
    /// The route to draw. Without one, the run's path is drawn.
    pub route: Option<Route>,
    pub answer: Message,
    /// Whether this search is sure to find a best route: the cheapest, or the shortest.
    pub is_optimal: bool,
    /// The square of a best route that too high an estimate left waiting.
    pub overlooked: Option<Square>,
    pub numbers: Numbering,
    /// Why the target cannot be reached.
    pub reason: Option<Message>,
    /// How the code's problem differs from the picture's.
    pub fold: Option<Message>,
    /// Where the numbers in the window's test come from.
    pub window_note: Option<Message>,
    /// The states that its squares have at some step, and what else is drawn on them.
    pub states: Vec<SquareState>,
    pub markers: Vec<Marker>,
    /// The panels that it can fill.
    #[cfg_attr(feature = "web", tsify(type = "('structure' | 'tree' | 'moves' | 'code')[]"))]
    pub details: Vec<&'static str>,
    /// Whether its tree is one of calls, which is shown with its other data structures.
    pub recurses: bool,
}

/// A sign on the board that needs an entry in the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Marker {
    /// The current square.
    Now,
    /// A move that was tried, and added its square or did not.
    Added,
    Skipped,
    Window,
    Meeting,
    /// A waiting square that this step gave a better route.
    Improved,
    Overlooked,
}

/// What the numbers on a run's squares stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Numbering {
    Moves,
    Cost,
    Estimate,
    /// The moves or the cost so far, plus the estimate.
    #[cfg_attr(feature = "web", serde(rename = "sum"))]
    MovesSum,
    CostSum,
}

pub fn outline(run: &Run) -> Outline {
    let (problem, goal) = (&run.setup.problem, run.setup.goal);
    let searched = run.setup.orientation.real_area(run.trace.bounds()).with(problem.target);
    let route = route(run);
    let mut outline = Outline {
        bounds: route
            .iter()
            .flat_map(Route::squares)
            .fold(searched, |area, &square| area.with(square)),
        window: window(run),
        route,
        answer: answer(run),
        is_optimal: run.finds_cheapest(),
        overlooked: run.overestimate.map(|found| found.square),
        numbers: Numbering::Moves,
        window_note: window(run).and_then(|_| window_note(run.setup.edge)),
        reason: None,
        fold: (goal != problem.target).then(|| {
            message!("fold", target = problem.name(problem.target), goal = problem.name(goal))
        }),
        states: run.trace.states(),
        markers: Vec::new(),
        details: Vec::new(),
        recurses: false,
    };
    outline.markers.extend((run.steps() > 1).then_some(Marker::Now));
    outline.markers.extend(outline.window.map(|_| Marker::Window));
    outline.markers.extend(outline.overlooked.map(|_| Marker::Overlooked));
    if let Some(replay) = Replay::of(run) {
        outline.explain(&replay);
    }
    outline
}

impl Outline {
    fn explain(&mut self, replay: &Replay) {
        let Replay { run, problem, profile, folded, .. } = *replay;
        if let Reachability::Never(why) = Reachability::from_answer(&run.setup, folded.answer()) {
            self.reason = Some(message!("no-route", why = why.clause(problem)));
        }
        // The last step is drawn as the answer, without its moves.
        for step in 1..run.steps().min(OPENING) {
            for tried in folded.step(step).tried {
                let mark =
                    if tried.verdict == Verdict::Added { Marker::Added } else { Marker::Skipped };
                if !matches!(tried.verdict, Verdict::Improved(_)) && !self.markers.contains(&mark) {
                    self.markers.push(mark);
                }
            }
        }
        self.markers.extend(folded.step(run.steps()).meeting().map(|_| Marker::Meeting));
        self.markers.extend(profile.improves.then_some(Marker::Improved));
        self.numbers = match (profile.order(), replay.counts_costs()) {
            (Some(Order::Estimate), _) => Numbering::Estimate,
            (Some(Order::CostPlusEstimate), false) => Numbering::MovesSum,
            (Some(Order::CostPlusEstimate), true) => Numbering::CostSum,
            (_, false) => Numbering::Moves,
            (_, true) => Numbering::Cost,
        };
        if !profile.lists.is_empty() {
            self.details.extend(["structure", "tree"]);
        }
        self.recurses = profile.labels == Labels::Calls;
        self.details.extend(profile.tries_moves.then_some("moves"));
        self.details.push("code");
    }
}

/// The real squares that the search keeps to, if a window is what keeps it.
pub fn window(run: &Run) -> Option<Area> {
    let has_one = run.algorithm?.switches.contains(&Switch::Window)
        && matches!(run.setup.edge, Edge::Classic | Edge::Margin { .. });
    has_one.then(|| run.setup.orientation.real_area(run.setup.area))
}

fn window_note(edge: Edge) -> Option<Message> {
    match edge {
        Edge::Classic => Some(message!("window-classic", behind = BEHIND, beyond = BEYOND)),
        Edge::Margin { margin, .. } => Some(message!("window-margin", margin = margin)),
        Edge::Board | Edge::Unbounded => None,
    }
}

/// The search's own route to the target, if it can be given from end to end. It keeps to squares
/// that the search visited, where the path may take a mirror image.
fn route(run: &Run) -> Option<Route> {
    let problem = &run.setup.problem;
    let route =
        Replay::of(run).filter(|_| run.moves().is_some())?.route(run.end(), problem.target)?;
    // To a search from both ends, the route to the target is the target alone.
    (route.squares().first() == Some(&problem.start)).then_some(route)
}

/// The squares of the route that is drawn, unless they are too many to spell out.
pub fn drawn_route(run: &Run) -> Cow<'_, [Square]> {
    route(run).and_then(Route::whole).map_or(Cow::Borrowed(&run.path), Cow::Owned)
}

/// The nearest step after or before `step` that opens a level, or that is a key moment.
pub fn stop(run: &Run, step: u32, forward: bool, at_moment: bool) -> u32 {
    let end = run.steps();
    if step > end {
        return end;
    }
    let found = run.trace.explain().and_then(|trace| {
        if at_moment { trace.moment(step, forward) } else { nearest(trace.levels(), step, forward) }
    });
    found.unwrap_or(if forward { end } else { 0 })
}
