//! Boards with costs, against the `pathfinding` crate and a plain Dijkstra.

mod support;

use std::collections::{HashMap, hash_map::Entry};

use knight_moves::Estimate;
use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;
use support::{Case, Xy, classic, pairs, seeded};

/// A finite board with costs on some or all of its squares. Zeros, ties and repeats are common.
fn priced_case() -> impl Strategy<Value = Case> {
    let xy = || (0..9, 0..9);
    let leaper = prop_oneof![Just((1, 2)), Just((0, 1)), (0..=3, 1..=3)];
    let cost = prop_oneof![9 => 0..6, 1 => Just(9_999)];
    let (walls, costs) =
        (prop::collection::vec(xy(), 0..12), prop::collection::vec((xy(), cost), 1..90));
    (xy(), xy(), leaper, (2..=9, 2..=9), walls, costs, 0..3).prop_map(
        |(from, to, leaper, (w, h), walls, costs, floor)| {
            let onto = |(x, y): Xy| (x % w, y % h);
            let (from, to) = (onto(from), onto(to));
            let blocked =
                walls.into_iter().map(onto).filter(|&at| at != from && at != to).collect();
            // With a floor of 2 no square is cheaper, so that A*'s estimate is scaled up.
            let ground = (0..w * h).filter(|_| floor == 2).map(|n| ((n % w, n / w), floor));
            let costs =
                ground.chain(costs.into_iter().map(|(at, cost)| (onto(at), i32::max(cost, floor))));
            Case {
                from,
                leaper,
                board: Some((w, h)),
                blocked,
                costs: costs.collect(),
                ..classic(to)
            }
        },
    )
}

fn cheapest(case: &Case) -> Option<u64> {
    let moves = |&at: &Xy| case.neighbours(at).into_iter().map(|next| (next, case.cost(next)));
    dijkstra(&case.from, moves, |&at| at == case.to).map(|found| found.1)
}

/// The square that each step of Dijkstra's algorithm takes, and the queue that it leaves.
fn plain_dijkstra(case: &Case) -> Vec<(Xy, Vec<Xy>)> {
    let mut best = HashMap::from([(case.from, 0)]);
    let (mut waiting, mut steps) = (vec![case.from], Vec::new());
    while !waiting.is_empty() {
        let square = waiting.remove(0);
        for next in case.neighbours(square).into_iter().filter(|_| square != case.to) {
            let cost = best[&square] + case.cost(next);
            // Every way into a square pays the same, and the cheapest neighbour is taken first.
            assert!(best.get(&next).is_none_or(|&known| known <= cost), "an improvement");
            if let Entry::Vacant(new) = best.entry(next) {
                new.insert(cost);
                waiting.push(next);
            }
        }
        waiting.sort_by_key(|square| best[square]);
        steps.push((square, waiting.clone()));
        if square == case.to {
            break;
        }
    }
    steps
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_search_reports_its_own_cost_and_the_true_answers(case in priced_case()) {
        let fewest = bfs(&case.from, |&at| case.neighbours(at), |&at| at == case.to);
        let (fewest, cheapest) = (fewest.map(|path| path.len() as u32 - 1), cheapest(&case));
        for id in ["dijkstra", "astar", "bfs", "bidirectional", "stack", "greedy"] {
            let run = case.run(id);
            case.assert_legal(&run);
            let paid = pairs(&run.path()).iter().skip(1).map(|&at| case.cost(at)).sum();
            prop_assert_eq!(run.cost(), run.moves().map(|_| paid));
            prop_assert_eq!((run.fewest(), run.cheapest()), (fewest, cheapest));
            prop_assert!(run.cost() == cheapest || !matches!(id, "dijkstra" | "astar"));
        }
    }

    #[test]
    fn dijkstra_takes_the_textbook_steps_and_never_improves_a_square(case in priced_case()) {
        let (run, steps) = (case.run("dijkstra"), plain_dijkstra(&case));
        prop_assert_eq!(run.steps() as usize, steps.len());
        for (step, (taken, queue)) in (1..).zip(steps) {
            let snapshot = run.snapshot(step).unwrap();
            prop_assert_eq!(pairs(&[snapshot.current.unwrap()])[0], taken);
            prop_assert_eq!(pairs(&snapshot.frontier), queue);
        }
    }

    #[test]
    fn searches_that_ignore_costs_take_the_same_steps(case in priced_case()) {
        let plain = Case { costs: vec![], ..case.clone() };
        for id in ["bfs", "bidirectional", "stack", "greedy"] {
            let (run, other) = (case.run(id), plain.run(id));
            prop_assert_eq!((run.steps(), run.path()), (other.steps(), other.path()));
            for step in 0..=run.steps() {
                prop_assert_eq!(run.snapshot(step)?.frontier, other.snapshot(step)?.frontier);
            }
        }
    }

    #[test]
    fn with_no_estimate_a_star_is_dijkstra(case in priced_case()) {
        let blind = Case { estimate: Estimate::Zero, ..case.clone() }.run("astar");
        let run = case.run("dijkstra");
        prop_assert_eq!((blind.steps(), blind.path()), (run.steps(), run.path()));
    }
}

#[test]
fn a_route_may_cost_more_than_32_bits_hold() {
    let costs = (0..500_000).map(|x| ((x, 0), 9_999)).collect();
    let case = Case { leaper: (0, 1), board: Some((500_000, 1)), costs, ..classic((499_999, 0)) };
    assert_eq!(case.run("dijkstra").cost(), Some(499_999 * 9_999));
}

#[test]
fn what_does_not_apply_says_why() {
    let muddy = Case { board: Some((8, 8)), costs: vec![((2, 1), 5)], ..classic((4, 2)) };
    for id in ["dfs", "formula"] {
        assert!(muddy.refusal(id).contains("cannot add up what squares cost"));
    }
    assert!(muddy.run("bfs").shortest_paths().unwrap_err().to_string().contains("without costs"));
    assert!(Case { board: None, ..muddy.clone() }.refusal("bfs").contains("need a finite board"));
    for cost in [-1, 10_000] {
        let refusal = Case { costs: vec![((2, 1), cost)], ..muddy.clone() }.refusal("bfs");
        assert!(refusal.contains("(2, 1)") && refusal.contains("from 0 to 9,999"), "{refusal}");
    }
}

#[test]
fn an_estimate_that_is_too_high_is_blamed_on_the_square_left_waiting() {
    let lie = Case { board: Some((8, 8)), estimate: Estimate::Manhattan, ..classic((3, 6)) };
    let run = lie.run("astar");
    let narration = run.snapshot(run.steps()).unwrap().narration;
    assert!(narration.contains("too high: it says 6 from b3, where 2 is enough"), "{narration}");
}
