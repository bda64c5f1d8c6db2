//! What is refused, and how the refusal reads.

mod support;

use knight_moves::search;
use proptest::prelude::*;
use support::{Case, classic, seeded};

#[test]
fn the_largest_window_fits_and_the_next_does_not() {
    assert_eq!(classic((4089, 0)).run("dfs").moves(), Some(2045));
    for algorithm in classic((0, 0)).algorithms() {
        assert!(classic((0, -4090)).refusal(algorithm).starts_with("to: (0, -4090) needs"));
    }
    assert!(Case { window: false, ..classic((3000, 0)) }.refusal("bfs").contains("window on"));
}

#[test]
fn a_far_obstacle_counts_against_the_window_only() {
    let case = Case { blocked: vec![(5000, 5000)], ..classic((5, 5)) };
    assert!(case.refusal("bfs").contains("target and blocked squares nearer"));
    assert_eq!(Case { window: false, ..case }.run("bfs").expanded(), 112);
}

#[test]
fn a_refusal_names_the_option_and_its_value() {
    let base = classic((5, 5));
    for (case, opening) in [
        (classic((i32::MIN, 0)), "to: (-2147483648, 0) is past the limit"),
        (Case { blocked: vec![(5, 5)], ..base.clone() }, "to: the target (5, 5) is blocked"),
        (Case { blocked: vec![(0, 0)], ..base.clone() }, "from: the start (0, 0) is blocked"),
        (Case { board: Some((3, 3)), ..base.clone() }, "to: the target (5, 5) is off the 3×3"),
        (Case { board: Some((0, 8)), ..base.clone() }, "board: 0×8 has no squares"),
        (Case { board: Some((4097, 4096)), ..base.clone() }, "board: 4097×4096 is past"),
        (Case { leaper: (0, 0), ..base.clone() }, "leaper: (0, 0) is out of range"),
        (Case { leaper: (1, 101), ..base.clone() }, "leaper: (1, 101) is out of range"),
        (
            Case { blocked: (0..=1_000_000).map(|x| (x, 9)).collect(), ..base.clone() },
            "blocked: a list",
        ),
    ] {
        let message = case.refusal("bfs");
        assert!(message.starts_with(opening), "{message}");
    }
    assert!(
        base.refusal("prim")
            .ends_with("one of bfs, bidirectional, dfs, stack, dijkstra, greedy, astar, formula.")
    );
    assert!(base.run("bfs").snapshot(62).unwrap_err().to_string().contains("from 0 to 61"));
}

#[test]
fn repeats_do_not_count_against_the_limit_on_blocked_squares() {
    let repeating = |count: i32| Case {
        blocked: (0..count).map(|n| (n % 50 + 9, n % 7)).collect(),
        ..classic((5, 5))
    };
    let built = |case: Case| format!("{:?}", case.problem().unwrap());
    assert_eq!(built(repeating(1_200_000)), built(repeating(350)));
}

#[test]
fn a_recursion_without_memo_is_refused_with_its_size() {
    let forgetful = |to| Case { memo: false, ..classic(to) };
    let allowed =
        (20..40).take_while(|&n| search("dfs", &forgetful((n, n)).problem().unwrap()).is_ok());
    let last = allowed.last().unwrap();
    assert!((400_000..=1_000_000).contains(&forgetful((last, last)).run("dfs").expanded()));
    assert!(forgetful((last + 1, last + 1)).refusal("dfs").contains("10^6 calls"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn extreme_coordinates_get_an_answer_or_an_error(
        [sx, sy, tx, ty, wall] in [extreme(), extreme(), extreme(), extreme(), extreme()],
        leaper in prop_oneof![Just((1, 2)), Just((1, 3))],
        walled: bool,
        window: bool,
    ) {
        let blocked = Vec::from_iter(walled.then_some((wall, sy)));
        let case = Case { from: (sx, sy), leaper, blocked, window, ..classic((tx, ty)) };
        match case.problem().and_then(|problem| search("bidirectional", &problem)) {
            Ok(run) => case.assert_legal(&run),
            Err(error) => prop_assert!(error.to_string().contains(": ")),
        }
    }
}

fn extreme() -> impl Strategy<Value = i32> {
    prop_oneof![4 => 999_999_990..=1_000_000_001, 2 => -1_000_000_001..=-999_999_990, 1 => any::<i32>()]
}

#[test]
fn a_path_of_many_stretches_is_whole() {
    let case = Case { board: Some((3, 90_000)), ..classic((1, 89_999)) };
    for algorithm in ["bfs", "bidirectional", "astar"] {
        let run = case.run(algorithm);
        assert_eq!(run.moves(), Some(45_000));
        case.assert_legal(&run);
    }
}

#[test]
fn a_count_of_shortest_paths_is_refused_past_its_limit_on_digits() {
    let thin = |length| Case { board: Some((length, 3)), ..classic((length - 1, 0)) }.run("bfs");
    assert!(thin(2_000).shortest_paths().unwrap().len() > 100);
    let refusal = thin(300_000).shortest_paths().unwrap_err().to_string();
    assert!(refusal.contains("over 10,000 digits"), "{refusal}");
}
