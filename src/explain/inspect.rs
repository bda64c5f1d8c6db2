//! Everything that a run knows about one square.

use super::{outline, replay::Replay};
use crate::{
    analysis::{cheapest::cheapest_route, reach::shortest_route},
    board::{
        problem::{Barrier, Problem},
        setup::Setup,
        square::Square,
    },
    message::{Message, message},
    search::run::Run,
    trace::{History, Labels, Route, Side},
};

/// The largest search that is made only to tell one square's distance.
const QUICK_AREA: u64 = 1 << 21;

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Inspection {
    pub summary: Vec<Message>,
    /// Empty if it is too long to show.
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
    // A search that counts moves is judged in moves. Of other squares, the cost is told.
    let by_cost = problem.has_costs() && known.is_none_or(|(replay, _)| replay.counts_costs());
    let (least, best) = own_route(problem, end, square, by_cost).await;
    let entry = (problem.has_costs() && problem.barrier(square).is_none())
        .then(|| message!("inspect-entry", cost = problem.costs.of(square)));
    if let Some((replay, history)) = known {
        let route = replay.route(run.end(), square).and_then(Route::whole).unwrap_or_default();
        let mut inspection =
            reached(&replay, route, final_number(run, square).unwrap_or(0), history, least);
        inspection.summary.extend(entry);
        return inspection;
    }
    let (mut summary, mut jumps, mut distance) = (Vec::new(), Vec::new(), least);
    if outline::drawn_route(run).contains(&square) {
        summary.push(message!("inspect-on-route"));
    }
    if let Some(replay) = replay {
        if let Some((image, history)) = replay.stand_in(square) {
            summary.push(message!("inspect-mirrored", image = replay.label(image)));
            jumps = milestones(&replay, history);
        }
        if let Some((sentence, moves)) = replay.knowledge(square) {
            summary.push(sentence);
            distance = Some(moves.into());
        }
    }
    if summary.is_empty() {
        summary.push(unexplained(run, replay.as_ref(), square));
    }
    summary.extend(distance.map(|least| {
        if by_cost {
            message!("inspect-least-cost", cost = least)
        } else {
            message!("inspect-distance", moves = least)
        }
    }));
    summary.extend(entry);
    Inspection { summary, route: best, jumps }
}

/// The steps at which a square was found and expanded, or called and returned from.
fn milestones(replay: &Replay, history: History) -> Vec<Jump> {
    let keys = match replay.profile.labels {
        Labels::Squares => ["inspect-found", "inspect-expanded"],
        Labels::Calls => ["inspect-called", "inspect-returned"],
    };
    let steps = [Some(history.found), history.expanded].into_iter().flatten();
    steps.zip(keys).map(|(step, key)| Jump { label: message!(key, step = step), step }).collect()
}

/// A best route by a search of its own. Nothing if there is none, or that search would be large.
async fn own_route(
    problem: &Problem,
    from: Square,
    to: Square,
    by_cost: bool,
) -> (Option<u64>, Vec<Square>) {
    match Setup::windowed(&problem.between(from, to)) {
        Ok(setup) if setup.area.size() <= QUICK_AREA && problem.barrier(to).is_none() => {
            if by_cost {
                return cheapest_route(&setup).await.unwrap_or_default();
            }
            let (moves, route) = shortest_route(&setup).await.unwrap_or_default();
            (moves.map(u64::from), route)
        }
        _ => (None, Vec::new()),
    }
}

/// The number that a marked square has at the end: its moves or cost, or how often it was touched.
fn final_number(run: &Run, square: Square) -> Option<u64> {
    run.mark(run.end(), square).map(|(_, number)| number.unwrap_or(1))
}

fn reached(
    replay: &Replay,
    route: Vec<Square>,
    number: u64,
    history: History,
    least: Option<u64>,
) -> Inspection {
    let parent_key = match replay.profile.labels {
        Labels::Squares => "inspect-parent",
        Labels::Calls => "inspect-caller",
    };
    let parent = match history.parent {
        Some(parent) => message!(parent_key, parent = replay.label(parent)),
        None => message!("inspect-no-parent"),
    };
    // A route can be longer than the distance: near the window's edge, or before it is improved.
    let (name, [best, own, better]) = if replay.counts_costs() {
        ("cost", ["inspect-cheapest", "inspect-route-cost", "inspect-cheaper"])
    } else {
        ("moves", ["inspect-reached", "inspect-route", "inspect-shorter"])
    };
    let key = if least == Some(number) { best } else { own };
    let mut summary =
        vec![message!(key, side = history.side.id(), parent = parent).with(name, number)];
    if let Some(least) = least.filter(|&least| least < number) {
        summary.push(message!(better).with(name, least));
    }
    if history.expanded.is_none() {
        summary.push(message!("inspect-never-expanded"));
    }
    Inspection { summary, route, jumps: milestones(replay, history) }
}

/// What can be said of a square that has no history.
fn unexplained(run: &Run, replay: Option<&Replay>, square: Square) -> Message {
    let barrier = replay.map_or(run.setup.problem.barrier(square), |replay| replay.barrier(square));
    match (final_number(run, square), barrier) {
        (Some(times), _) => message!("inspect-touched", times = times),
        (_, Some(Barrier::OffBoard)) => message!("inspect-off-board"),
        (_, Some(Barrier::Blocked)) => message!("inspect-blocked"),
        (_, Some(_)) if outline::window(run).is_some() => message!("inspect-outside"),
        _ => message!("inspect-unreached"),
    }
}
