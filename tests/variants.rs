//! Other starts, boards, obstacles and leapers, against the `pathfinding` crate.

mod support;

use std::collections::HashMap;

use knight_moves::search;
use pathfinding::prelude::bfs;
use proptest::prelude::*;
use support::{Case, Xy, any_case, classic, seeded};

fn oracle(case: &Case) -> Option<u32> {
    let path = bfs(&case.from, |&at| case.wide_neighbours(at), |&at| at == case.to);
    path.map(|path| path.len() as u32 - 1)
}

/// The walks of exactly `moves` moves that end on the target, on the whole board.
fn count_walks(case: &Case, moves: u32) -> u128 {
    let mut walks = HashMap::from([(case.from, 1)]);
    for _ in 0..moves {
        let mut longer = HashMap::new();
        for (at, count) in walks {
            case.neighbours(at)
                .into_iter()
                .for_each(|next| *longer.entry(next).or_insert(0) += count);
        }
        walks = longer;
    }
    walks[&case.to]
}

fn ring(centre: Xy) -> Vec<Xy> {
    classic(centre).neighbours(centre)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_agrees_with_a_much_wider_search(case in any_case()) {
        let expected = oracle(&case);
        for window in [true, false] {
            let case = Case { window, ..case.clone() };
            for algorithm in case.algorithms() {
                match search(algorithm, &case.problem().unwrap()) {
                    Ok(run) => {
                        prop_assert_eq!(run.moves(), expected, "{}", algorithm);
                        case.assert_legal(&run);
                    }
                    Err(error) => {
                        prop_assert!(!window && expected.is_none() && case.board.is_none());
                        prop_assert!(error.to_string().contains("could never end"));
                    }
                }
            }
        }
    }

    #[test]
    fn shortest_paths_are_the_walks_of_that_length(case in any_case()) {
        let run = case.run("bfs");
        let expected = run.moves().map_or(0, |moves| count_walks(&case, moves));
        prop_assert_eq!(run.shortest_paths().unwrap(), expected.to_string());
    }
}

#[test]
fn the_classic_shortcuts_are_dropped_where_they_fail() {
    let walls = vec![(2, 1), (2, -1), (3, -2), (3, -1), (3, 2), (5, 2)];
    for (case, moves) in [
        (Case { blocked: vec![(-2, 1)], ..classic((-4, 2)) }, 4),
        (Case { blocked: vec![(-2, 1)], ..classic((4, 2)) }, 2),
        (Case { board: Some((8, 8)), ..classic((1, 1)) }, 4),
        (Case { leaper: (3, 4), ..classic((1, 1)) }, 2),
        (Case { blocked: walls, ..classic((4, 0)) }, 4),
    ] {
        for algorithm in case.algorithms() {
            assert_eq!(case.run(algorithm).moves(), Some(moves), "{algorithm} {case:?}");
        }
        assert!(case.refusal("dfs").contains("only for a knight on the open"));
    }
}

#[test]
fn shortest_paths_are_counted_without_a_window() {
    for (case, count) in [
        (classic((5, 1)), "28"),
        (classic((6, 0)), "24"),
        (classic((20, 0)), "252"),
        (Case { leaper: (3, 4), ..classic((1, 0)) }, "280"),
        // 150 moves, half of them upward: C(150, 75), which passes 128 bits.
        (classic((300, 0)), "92826069736708789698985814872605121940117520"),
    ] {
        assert_eq!(case.run("astar").shortest_paths().unwrap(), count);
    }
    let error = classic((3000, 0)).run("dfs").shortest_paths().unwrap_err();
    assert!(error.to_string().contains("past the limit of 16,777,216"));
}

#[test]
fn without_a_window_only_an_endless_search_is_refused() {
    let free = Case { window: false, ..classic((7, 7)) };
    let start_walled = Case { blocked: ring((0, 0)), ..free.clone() };
    let target_walled = Case { blocked: ring((7, 7)), ..free.clone() };
    assert_eq!(start_walled.run("bfs").moves(), None);
    assert_eq!(target_walled.run("bidirectional").moves(), None);
    assert!(target_walled.refusal("bfs").contains("the target (7, 7) is walled in"));
    let camel = Case { leaper: (1, 3), to: (1, 0), ..free };
    assert!(camel.refusal("bidirectional").contains("never changes colour"));
}
