//! The searches whose routes need not be the shortest, step by step against plain versions of them.

mod support;

use std::collections::{HashMap, HashSet};

use knight_moves::{Estimate, Run};
use pathfinding::prelude::bfs;
use proptest::prelude::*;
use support::{Case, Xy, any_case, classic, pairs, seeded};

/// The stack after each step.
fn depth_first(case: &Case) -> Vec<Vec<Xy>> {
    let (mut stack, mut seen) = (vec![case.from], HashSet::from([case.from]));
    let mut stacks = vec![stack.clone()];
    while let Some(&top) = stack.last().filter(|&&top| top != case.to) {
        match case.neighbours(top).into_iter().find(|next| !seen.contains(next)) {
            Some(next) => {
                seen.insert(next);
                stack.push(next);
            }
            None => drop(stack.pop()),
        }
        stacks.push(stack.clone());
    }
    stacks
}

fn guess(case: &Case, (x, y): Xy) -> i32 {
    let (dx, dy) = ((case.to.0 - x).abs(), (case.to.1 - y).abs());
    let both = case.leaper.0 + case.leaper.1;
    let is_enough = |&n: &i32| {
        n * case.long() >= dx.max(dy)
            && n * both >= dx + dy
            && (both % 2 == 0 || (n + dx + dy) % 2 == 0)
    };
    match case.estimate {
        Estimate::Manhattan => dx + dy,
        Estimate::Zero => 0,
        _ => (0..=dx + dy).find(is_enough).unwrap(),
    }
}

/// The squares in the order that they are taken, and the route to the target.
fn best_first(case: &Case, is_greedy: bool) -> (Vec<Xy>, Vec<Xy>) {
    let mut routes = HashMap::from([(case.from, vec![case.from])]);
    let (mut waiting, mut taken) = (vec![case.from], Vec::new());
    loop {
        let rank = |&&square: &&Xy| {
            let so_far = if is_greedy { 0 } else { routes[&square].len() as i32 };
            (so_far + guess(case, square), guess(case, square))
        };
        // Of equals, the first is the oldest.
        let Some(&square) = waiting.iter().min_by_key(rank) else { return (taken, Vec::new()) };
        waiting.retain(|&other| other != square);
        taken.push(square);
        if square == case.to {
            return (taken, routes[&square].clone());
        }
        for next in case.neighbours(square) {
            let route = [&routes[&square][..], &[next]].concat();
            let is_better =
                |known: &Vec<Xy>| !is_greedy && !taken.contains(&next) && route.len() < known.len();
            if routes.get(&next).is_none_or(is_better) {
                routes.insert(next, route);
                waiting.retain(|&other| other != next);
                waiting.push(next);
            }
        }
    }
}

fn taken_by(run: &Run) -> Vec<Xy> {
    let current = |step| run.snapshot(step).unwrap().current.unwrap();
    pairs(&(1..=run.steps()).map(current).collect::<Vec<_>>())
}

fn any_estimate() -> impl Strategy<Value = Estimate> {
    proptest::sample::select(&[Estimate::Bound, Estimate::Manhattan, Estimate::Zero])
}

/// A finite board has no fold and no window. It has few enough walls for routes to wind.
fn any_board() -> impl Strategy<Value = Case> {
    let leaper = prop_oneof![Just((1, 2)), Just((0, 1)), (0..=3, 1..=3)];
    (2..=10, 2..=10, leaper, any_estimate()).prop_flat_map(|(width, height, leaper, estimate)| {
        let square = || (0..width, 0..height);
        let walls = proptest::collection::vec(square(), 0..=(width * height / 4) as usize);
        (square(), square(), walls).prop_map(move |(from, to, mut blocked)| {
            blocked.retain(|&wall| wall != from && wall != to);
            Case { from, leaper, board: Some((width, height)), blocked, estimate, ..classic(to) }
        })
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_stack_is_the_same_at_every_step(case in any_board()) {
        let (run, stacks) = (case.run("stack"), depth_first(&case));
        let stack_at = |step| pairs(&run.snapshot(step).unwrap().frontier);
        prop_assert_eq!(&(0..=run.steps()).map(stack_at).collect::<Vec<_>>(), &stacks);
        prop_assert_eq!(&pairs(&run.path()), stacks.last().unwrap());
    }

    #[test]
    fn greedy_and_astar_take_the_same_squares_under_every_estimate(case in any_board()) {
        for algorithm in ["greedy", "astar"] {
            let run = case.run(algorithm);
            let found = (taken_by(&run), pairs(&run.path()));
            prop_assert_eq!(found, best_first(&case, algorithm == "greedy"), "{}", algorithm);
        }
    }

    #[test]
    fn on_any_board_the_route_is_legal_and_the_fewest_is_true(case in any_case(), estimate in any_estimate()) {
        let shortest = bfs(&case.from, |&at| case.wide_neighbours(at), |&at| at == case.to);
        let fewest = shortest.map(|path| path.len() as u32 - 1);
        let case = Case { estimate, ..case };
        for algorithm in ["stack", "greedy", "astar"] {
            let run = case.run(algorithm);
            case.assert_legal(&run);
            prop_assert_eq!((run.fewest(), run.moves().is_some()), (fewest, fewest.is_some()));
        }
    }
}

#[test]
fn a_longer_route_is_told_apart_from_the_fewest() {
    let chess = |to, estimate| Case { board: Some((8, 8)), estimate, ..classic(to) };
    let stack = chess((3, 3), Estimate::Bound).run("stack");
    assert_eq!((stack.moves(), stack.fewest()), (Some(26), Some(2)));
    assert_eq!(stack.shortest_paths().unwrap(), "2");
    let astar = chess((3, 6), Estimate::Manhattan).run("astar");
    assert_eq!((astar.moves(), astar.fewest()), (Some(5), Some(3)));
}

#[test]
fn without_a_window_the_stack_needs_a_finite_board() {
    let free = Case { window: false, ..classic((2, 1)) };
    assert!(free.refusal("stack").contains("repeat its first move for ever"));
    assert_eq!(Case { board: Some((8, 8)), ..free }.run("stack").moves(), Some(1));
}

#[test]
fn without_a_window_greedy_search_still_arrives() {
    let wall = (-9..=9).flat_map(|y| [(3, y), (4, y)]).collect();
    let case = Case { window: false, blocked: wall, ..classic((7, 0)) };
    let run = case.run("greedy");
    case.assert_legal(&run);
    assert_eq!(run.fewest(), case.run("bfs").moves());
}

#[test]
fn a_route_of_over_100_000_moves_from_the_stack_has_no_path() {
    let corridor =
        |length| Case { leaper: (0, 1), board: Some((length + 1, 1)), ..classic((length, 0)) };
    assert_eq!(corridor(100_000).run("stack").path().len(), 100_001);
    let run = corridor(100_001).run("stack");
    assert_eq!((run.moves(), run.path().len()), (Some(100_001), 0));
}
