//! The knight on the open board, against a closed form and the reference figures.

mod support;

use proptest::prelude::*;
use support::{Case, Xy, classic, closed_form, pairs, seeded};

fn assert_solves(algorithm: &str, to: Xy) {
    let case = classic(to);
    let run = case.run(algorithm);
    assert_eq!(run.moves(), Some(closed_form(to)), "{algorithm} to {to:?}");
    case.assert_legal(&run);
}

fn diamond(radius: i32) -> impl Iterator<Item = Xy> {
    (-radius..=radius).flat_map(move |x| (x.abs() - radius..=radius - x.abs()).map(move |y| (x, y)))
}

#[test]
fn dfs_solves_every_target_of_the_classic_range() {
    diamond(300).for_each(|to| assert_solves("dfs", to));
}

#[test]
fn the_others_solve_every_near_target() {
    for algorithm in ["bfs", "bidirectional", "astar"] {
        diamond(40).for_each(|to| assert_solves(algorithm, to));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_others_solve_a_sample_of_far_targets(
        to in (-300..=300_i32, -300..=300_i32).prop_filter("range", |(x, y)| x.abs() + y.abs() <= 300)
    ) {
        for algorithm in ["bfs", "bidirectional", "astar"] {
            assert_solves(algorithm, to);
        }
    }
}

#[test]
fn work_matches_the_reference_figures() {
    let columns = [
        ("bfs", true),
        ("bidirectional", true),
        ("dfs", true),
        ("bfs", false),
        ("bidirectional", false),
    ];
    #[rustfmt::skip]
    let table = [
        ((0, 0), [(1, 1), (0, 0), (1, 0), (1, 1), (0, 0)]),
        ((1, 0), [(45, 64), (3, 21), (1, 0), (60, 143), (3, 21)]),
        ((2, 1), [(2, 9), (1, 2), (3, 1), (2, 9), (1, 2)]),
        ((2, 2), [(68, 81), (11, 40), (3, 1), (124, 231), (11, 53)]),
        ((5, 5), [(61, 105), (14, 57), (11, 5), (112, 217), (14, 70)]),
        ((50, 50), [(3207, 3231), (2090, 2338), (557, 278), (15167, 16106), (6888, 7794)]),
        ((300, 0), [(79506, 80566), (39862, 40925), (1781, 890), (310_457, 314_643), (151_931, 156_083)]),
    ];
    for (to, row) in table {
        for ((algorithm, window), expected) in columns.into_iter().zip(row) {
            let run = Case { window, ..classic(to) }.run(algorithm);
            assert_eq!((run.expanded(), run.stored()), expected, "{algorithm} {to:?} {window}");
        }
    }
}

#[test]
fn dfs_takes_sixteen_steps_to_five_five() {
    let run = classic((5, 5)).run("dfs");
    let steps = (1..=run.steps()).map(|step| {
        let snapshot = run.snapshot(step).unwrap();
        let current = snapshot.current.unwrap();
        format!("{} {},{}", snapshot.line, current.x, current.y)
    });
    assert_eq!(
        steps.collect::<Vec<_>>().join(" · "),
        "enter 5,5 · enter 4,3 · enter 2,2 · base 1,0 · base 1,0 · return 2,2 · enter 3,1 · \
         base 1,0 · enter 2,1 · base 0,0 · base 1,1 · return 2,1 · return 3,1 · return 4,3 · \
         memo 4,3 · return 5,5"
    );
}

#[test]
fn the_memo_saves_calls() {
    for (n, without, with) in [(5, 19, 11), (10, 311, 37), (20, 37_999, 117)] {
        let forgetful = Case { memo: false, ..classic((n, n)) };
        let run = forgetful.run("dfs");
        assert_eq!((run.expanded(), run.stored()), (without, 0));
        forgetful.assert_legal(&run);
        assert_eq!(classic((n, n)).run("dfs").expanded(), with);
    }
}

#[test]
fn the_search_is_drawn_folded_and_the_path_is_real() {
    let run = Case { from: (10, 10), ..classic((8, 9)) }.run("bfs");
    assert_eq!(pairs(&run.path()), [(10, 10), (8, 9)]);
    assert_eq!(pairs(&[run.snapshot(2).unwrap().current.unwrap()]), [(12, 11)]);
    assert!(
        run.snapshot(0).unwrap().narration.contains("(8, 9) folds to its mirror image (12, 11)")
    );
}
