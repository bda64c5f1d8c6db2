//! Everything that a run knows about one square.

use super::{outline, replay::Replay};
use crate::{
    analysis::reach::shortest_route,
    board::{
        problem::{Barrier, Problem},
        setup::Setup,
        square::Square,
    },
    message::{Message, message},
    search::run::Run,
    trace::{History, Lattice, Notation, Side, unpack},
};

/// The largest search that is made only to tell one square's distance.
const QUICK_AREA: u64 = 1 << 21;

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Inspection {
    pub summary: Vec<Message>,
    pub route: Vec<Square>,
    pub jumps: Vec<Jump>,
}

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Jump {
    pub label: Message,
    pub step: u32,
}

pub async fn inspect(run: &Run, square: Square) -> Inspection {
    let problem = &run.setup.problem;
    let replay = Replay::of(run);
    let known = replay.and_then(|replay| Some((replay, replay.history(square)?)));
    let end = match known {
        Some((_, History { side: Side::Target, .. })) => problem.target,
        _ => problem.start,
    };
    let shortest = own_route(problem, end, square).await;
    if let Some((replay, history)) = known {
        return reached(&replay, square, history, shortest.len().checked_sub(1));
    }
    let mut summary = vec![unexplained(run, replay.as_ref(), square)];
    if !shortest.is_empty() {
        summary.push(message!("inspect-distance", moves = shortest.len() - 1));
    }
    Inspection { summary, route: shortest, jumps: Vec::new() }
}

/// A shortest route by a search of its own. Empty if there is none, or that search would be large.
async fn own_route(problem: &Problem, from: Square, to: Square) -> Vec<Square> {
    match Setup::windowed(&problem.between(from, to)) {
        Ok(setup) if setup.area.size() <= QUICK_AREA && problem.barrier(to).is_none() => {
            shortest_route(&setup).await.unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

fn reached(replay: &Replay, square: Square, history: History, fewest: Option<usize>) -> Inspection {
    let route = replay.route(replay.run.end(), square);
    let moves = route.len() - 1;
    let (parent_key, milestones) = match replay.profile.notation {
        Notation::Squares => ("inspect-parent", ["inspect-found", "inspect-expanded"]),
        Notation::Calls => ("inspect-caller", ["inspect-called", "inspect-returned"]),
    };
    let parent = match history.parent {
        Some(parent) => message!(parent_key, parent = replay.label(parent)),
        None => message!("inspect-no-parent"),
    };
    // A route can be longer than the distance: near the window's edge, or before it is improved.
    let key = if fewest == Some(moves) { "inspect-reached" } else { "inspect-route" };
    let mut summary = vec![message!(key, moves = moves, side = history.side.id(), parent = parent)];
    if let Some(fewest) = fewest.filter(|&fewest| fewest < moves) {
        summary.push(message!("inspect-shorter", moves = fewest));
    }
    let jump = |key, step| Jump { label: message!(key, step = step), step };
    let mut jumps = vec![jump(milestones[0], history.found)];
    match history.expanded {
        Some(step) => jumps.push(jump(milestones[1], step)),
        None => summary.push(message!("inspect-never-expanded")),
    }
    Inspection { summary, route, jumps }
}

/// What can be said of a square that has no history.
fn unexplained(run: &Run, replay: Option<&Replay>, square: Square) -> Message {
    let barrier = replay.map_or(run.setup.problem.barrier(square), |replay| replay.barrier(square));
    let mark = run.trace.marks(run.end(), &Lattice::of(run.setup.orientation.folded(square)))[0];
    match (unpack(mark), barrier) {
        (Some((_, times)), _) => message!("inspect-touched", times = times.unwrap_or(1)),
        (_, Some(Barrier::OffBoard)) => message!("inspect-off-board"),
        (_, Some(Barrier::Blocked)) => message!("inspect-blocked"),
        (_, Some(_)) if outline::window(run).is_some() => message!("inspect-outside"),
        _ => message!("inspect-unreached"),
    }
}
