//! The search tree, against the routes and the marks of the same step.

use super::{at, run};
use crate::{
    Leaper, Problem, Run,
    explain::{
        replay::Replay,
        search_tree::{LEAVES, ROWS, search_tree},
        tree::Tree,
    },
    search,
    trace::{At, Route},
};

const SEARCHES: [&str; 6] = ["bfs", "bidirectional", "stack", "dijkstra", "greedy", "astar"];

fn tree_of(run: &Run, step: u32) -> Tree {
    search_tree(&Replay::of(run).unwrap(), At::after(step))
}

/// Its leaves and its rows.
fn shape(Tree { nodes, .. }: &Tree) -> (usize, u32) {
    let is_leaf = |&index: &usize| nodes.iter().all(|node| node.parent != Some(index));
    let depths = nodes.iter().map(|node| node.depth);
    let rows = depths.clone().max().unwrap() + 1 - depths.min().unwrap();
    ((0..nodes.len()).filter(is_leaf).count(), rows)
}

#[test]
fn every_node_hangs_where_its_route_says_and_only_a_large_tree_is_folded() {
    let walker = Problem::builder(at(6, 2)).leaper(Leaper::new(0, 1).unwrap()).board(7, 5);
    let problems = [
        Problem::builder(at(-4, 5)),
        Problem::builder(at(3, 3)).board(8, 8),
        Problem::builder(at(1, 1)).board(3, 3),
        walker.costs((0..15).map(|n| (at(2 + n % 3, n / 3), 2 + n % 4))),
    ];
    for problem in problems.map(|problem| problem.build().unwrap()) {
        for run in SEARCHES.map(|id| search(id, &problem).unwrap()) {
            let replay = Replay::of(&run).unwrap();
            for step in 0..=run.steps() {
                let (at, tree) = (At::after(step), tree_of(&run, step));
                for node in &tree.nodes {
                    let route = replay.route(at, node.square).and_then(Route::whole).unwrap();
                    assert_eq!(node.depth as usize, route.len() - 1);
                    assert_eq!(Some(node.state), replay.state(at, node.square));
                    if let Some(parent) = node.parent {
                        assert_eq!(tree.nodes[parent].square, route[route.len() - 2]);
                    }
                }
                let stored = run.trace.counts(at).stored as usize;
                assert_eq!(tree.note.is_none(), tree.nodes.len() == stored, "{run:?} at {step}");
                assert!(stored > ROWS as usize - 1 || tree.note.is_none());
                let has_route = step == run.steps() && run.moves().is_some();
                let current = tree.nodes.iter().find(|node| node.is_current);
                let expected = replay.step(step).current().filter(|_| !has_route);
                assert_eq!(current.map(|node| node.square), expected);
            }
        }
    }
}

#[test]
fn the_route_is_marked_once_it_is_found() {
    for id in ["bfs", "bidirectional", "astar"] {
        let run = run(id, 5, 5);
        let marked = |step| {
            let nodes = tree_of(&run, step).nodes.into_iter();
            nodes.filter(|node| node.is_on_route).map(|node| node.square).collect::<Vec<_>>()
        };
        let (mut found, mut path) = (marked(run.steps()), run.path());
        found.sort();
        path.sort();
        assert_eq!((found, marked(run.steps() - 1)), (path, Vec::new()));
    }
}

#[test]
fn a_queue_grows_a_wide_tree_and_a_stack_a_deep_one() {
    let problem = Problem::builder(at(3, 3)).board(8, 8).build().unwrap();
    let [wide, deep] = ["bfs", "stack"].map(|id| {
        let run = search(id, &problem).unwrap();
        shape(&tree_of(&run, run.steps()))
    });
    assert_eq!((wide.1, deep.1), (4, 27));
    assert!(wide.0 > 8 && deep.0 < 3, "{wide:?} {deep:?}");
}

#[test]
fn a_tree_of_any_size_keeps_to_its_room() {
    for run in SEARCHES.map(|id| run(id, 300, -40)) {
        for step in [run.steps() / 3, run.steps()] {
            let tree = tree_of(&run, step);
            assert!(shape(&tree).0 <= LEAVES && tree.note.is_some());
            assert!(tree.nodes.len() <= LEAVES * ROWS as usize);
        }
    }
}
