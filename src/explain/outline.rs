//! What stays the same at every step of a run, and where in it to stop.

use std::borrow::Cow;

use super::replay::Replay;
use crate::{
    analysis::reach::Reachability,
    board::{area::Area, square::Square, window::Edge},
    message::{Message, message},
    search::run::Run,
    solvers::Switch,
    trace::{Route, SquareState, Verdict},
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
    /// Whether this search is sure to find a shortest route.
    pub is_optimal: bool,
    /// Why the target cannot be reached.
    pub reason: Option<Message>,
    /// How the code's problem differs from the picture's.
    pub fold: Option<Message>,
    /// The states that its squares have at some step, and what else is drawn on them.
    pub states: Vec<SquareState>,
    pub markers: Vec<Marker>,
    /// The panels that it can fill.
    #[cfg_attr(feature = "web", tsify(type = "('structure' | 'moves' | 'code')[]"))]
    pub details: Vec<&'static str>,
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
    /// A guess at the moves that are left, beside a square's number.
    Estimate,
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
        answer: match run.moves().zip(run.fewest()) {
            Some((moves, fewest)) if fewest < moves => {
                message!("answer-longer", moves = moves, fewest = fewest)
            }
            Some((moves, _)) => message!("answer-moves", moves = moves),
            None => message!("answer-none"),
        },
        is_optimal: run.is_optimal(),
        reason: None,
        fold: (goal != problem.target).then(|| {
            message!("fold", target = problem.name(problem.target), goal = problem.name(goal))
        }),
        states: run.trace.states(),
        markers: Vec::new(),
        details: Vec::new(),
    };
    outline.markers.extend((run.steps() > 1).then_some(Marker::Now));
    outline.markers.extend(outline.window.map(|_| Marker::Window));
    outline.markers.extend(run.trace.estimate(goal).map(|_| Marker::Estimate));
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
                if tried.verdict != Verdict::Improved && !self.markers.contains(&mark) {
                    self.markers.push(mark);
                }
            }
        }
        self.markers.extend(folded.step(run.steps()).meeting().map(|_| Marker::Meeting));
        self.details.extend((!profile.lists.is_empty()).then_some("structure"));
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
    let trace = run.trace.explain();
    let levels = trace.map_or(&[][..], |trace| trace.levels());
    let found = match trace.filter(|trace| at_moment && trace.is_moment(0).is_some()) {
        Some(trace) => {
            let is_moment = |&step: &u32| trace.is_moment(step) == Some(true);
            if forward { (step + 1..end).find(is_moment) } else { (1..step).rfind(is_moment) }
        }
        None if forward => levels.get(levels.partition_point(|&stop| stop <= step)).copied(),
        None => levels[..levels.partition_point(|&stop| stop < step)].last().copied(),
    };
    found.unwrap_or(if forward { end } else { 0 })
}
