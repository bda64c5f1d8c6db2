//! Narration, lists, inspection and the outline.

use super::{at, run, text_of};
use crate::{
    Problem, ProblemBuilder, Run,
    catalogue::Audience,
    explain::outline::Marker,
    explain::{
        code::Rules, frame::frame, inspect::inspect, lists::structures, outline, replay::Replay,
    },
    job::Job,
    search,
    trace::At,
    trace::SquareState,
};

fn narration(run: &Run, step: u32, tries: Option<usize>) -> String {
    frame(run, At { step, tries }).narration.to_string()
}

fn summary(run: &Run, x: i32, y: i32) -> String {
    text_of(&Job::new(inspect(run, at(x, y))).finish().summary)
}

fn solved(algorithm: &str, problem: ProblemBuilder) -> Run {
    search(algorithm, &problem.build().unwrap()).unwrap()
}

#[test]
fn each_step_is_narrated_in_real_squares() {
    let bfs = run("bfs", -5, 5);
    for (step, tries, expected) in [
        (0, None, "The queue holds only the start, (0, 0)."),
        (2, Some(0), "Level 1 begins as (-2, 1) leaves the front of the queue, and try its moves."),
        (
            2,
            Some(1),
            "The move (-2, 1) from (-2, 1) lands on (-4, 2), which is new, so it is added at distance 2.",
        ),
        (
            3,
            None,
            "Take (-1, 2), at distance 1, from the front of the queue: 6 added, 2 already seen.",
        ),
        (61, None, "(-5, 5) leaves the queue and is the target, so the answer is 4 moves."),
    ] {
        assert_eq!(narration(&bfs, step, tries), expected);
    }
    let dfs = run("dfs", 3, -7);
    assert_eq!(narration(&dfs, 1, None), "f(3, -7) is new work: it needs f(2, -5) and f(1, -6).");
    assert!(narration(&dfs, dfs.steps(), None).starts_with("f(3, -7) returns 1 + min(3, 3) = 4"));
    // The code itself still works on the folded square.
    assert_eq!(frame(&dfs, At::after(1)).variables[0].text, "x, y = (7, 3)");
}

#[test]
fn a_stack_is_narrated_by_its_pushes_and_pops() {
    let stack = solved("stack", Problem::builder(at(3, 3)).board(8, 8));
    assert_eq!(narration(&stack, 0, None), "The stack holds only the start, a1.");
    assert_eq!(narration(&stack, 2, None), "Push e3, the first new square that c2 can move to.");
    assert_eq!(
        narration(&stack, 26, None),
        "Push d4. It is the target, so its route takes 26 moves; the fewest is 2."
    );
    assert_eq!(outline::outline(&stack).answer.to_string(), "26 moves; the fewest is 2");

    let ring = solved("stack", Problem::builder(at(1, 1)).board(3, 3));
    assert_eq!(
        narration(&ring, 8, None),
        "b3 is a dead end: 2 already seen, 6 off the board. Pop it, and back up."
    );
    assert!(narration(&ring, ring.steps(), None).ends_with("so there is no route."));
}

#[test]
fn a_search_that_could_have_missed_the_fewest_says_that_it_was_lucky() {
    let greedy = solved("greedy", Problem::builder(at(7, 7)).board(8, 8));
    let last = narration(&greedy, greedy.steps(), None);
    assert!(last.ends_with("its route takes 6 moves, which happens to be the fewest."), "{last}");
}

#[test]
fn lists_show_their_ends_and_what_changed() {
    let run = run("bfs", 5, -5);
    let shown = structures(&Replay::of(&run).unwrap(), At::after(2), 2, Some(at(-2, 1)));
    let [queue] = &shown.lists[..] else { panic!("one list") };
    let items: Vec<_> =
        queue.items.iter().map(|i| (i.index, &*i.label, &*i.detail, i.fresh)).collect();
    let expected = [
        (0, "(1, -2)", "1", false),
        (1, "(-1, -2)", "1", false),
        (3, "(-2, 1)", "1", false),
        (12, "(3, 1)", "2", true),
        (13, "(4, 0)", "2", true),
    ];
    assert_eq!((queue.length, &items[..]), (14, &expected[..]));
    assert_eq!(queue.left.as_ref().unwrap().square, at(2, -1));
}

#[test]
fn a_long_priority_queue_shows_a_true_head() {
    let camel = Problem::builder(at(701, 700)).leaper("camel".parse().unwrap());
    let run = solved("astar", camel);
    let replay = Replay::of(&run).unwrap();
    let mut cut_short = 0;
    for step in (1..12).map(|n| n * 9_001) {
        let (shown, whole) =
            (structures(&replay, At::after(step), 50, None), run.snapshot(step).unwrap());
        let queue = &shown.lists[0];
        assert_eq!(queue.length, whole.frontier.len());
        assert!(queue.items.iter().all(|item| whole.frontier[item.index] == item.square));
        cut_short += usize::from(queue.items.last().unwrap().index + 1 < queue.length);
    }
    assert!(cut_short > 0);
}

#[test]
fn the_inspector_speaks_of_the_real_board() {
    assert_eq!(
        summary(&run("bidirectional", 8, -1), 8, -1),
        "Distance 0 from the target; it has no parent."
    );
    assert_eq!(summary(&run("dfs", 3, 7), 3, 7), "Distance 4 from the start; it has no parent.");
    assert_eq!(
        summary(&run("dfs", 3, 7), 7, 3),
        "It is solved as its mirror image, f(3, 7). Distance 4 from the start."
    );
    assert_eq!(
        summary(&run("bfs", -5, 5), 4, 7),
        "It is outside the window. Distance 5 from the start."
    );
    let corner = solved("bfs", Problem::builder(at(7, 7)).board(8, 8).blocked([at(3, 3)]));
    assert_eq!(summary(&corner, 2, 1), "Distance 1 from the start; its parent is a1.");
    assert_eq!(
        [summary(&corner, 3, 3), summary(&corner, 8, 0)],
        ["It is blocked.", "It is off the board."]
    );
}

#[test]
fn a_run_declares_what_it_shows() {
    let outline = outline::outline;
    let bfs = outline(&run("bfs", 8, -1));
    assert_eq!(bfs.states, [SquareState::Done, SquareState::Frontier]);
    assert_eq!(bfs.markers, [Marker::Now, Marker::Window, Marker::Added, Marker::Skipped]);
    assert_eq!(bfs.window.map(|window| (window.min, window.max)), Some((at(-2, -12), at(12, 2))));
    assert!(bfs.fold.unwrap().to_string().starts_with("(8, -1) is the same problem as (8, 1)."));
    let dfs = outline(&run("dfs", 2, 1));
    assert_eq!(
        (dfs.states, dfs.markers, dfs.details),
        (
            vec![SquareState::BaseCase, SquareState::Done, SquareState::OpenCall],
            vec![Marker::Now],
            vec!["structure", "tree", "code"]
        )
    );
    assert!(dfs.window.is_none() && dfs.fold.is_none());

    let ring = run("bfs", 0, 0).setup.problem.moves_from(at(7, 7));
    for algorithm in ["bfs", "bidirectional", "astar"] {
        let walled = outline(&solved(algorithm, Problem::builder(at(7, 7)).blocked(ring.clone())));
        assert_eq!(
            walled.reason.unwrap().to_string(),
            "There is no route: the target (7, 7) is walled in."
        );
    }
}

#[test]
fn stops_are_the_same_both_ways() {
    for algorithm in ["bfs", "bidirectional", "dfs", "astar"] {
        let run = solved(algorithm, Problem::builder(at(9, 9)).memo(false));
        for at_moment in [false, true] {
            let walk = |from: u32, forward| {
                let next = |&step: &u32| {
                    Some(outline::stop(&run, step, forward, at_moment)).filter(|&n| n != step)
                };
                std::iter::successors(Some(from), next).collect::<Vec<_>>()
            };
            let (up, mut down) = (walk(0, true), walk(run.steps(), false));
            down.reverse();
            assert!(up == down && up.len() > 3, "{algorithm}");
        }
    }
    assert_eq!(
        [1, 2, 10].map(|step| outline::stop(&run("bfs", 5, 5), step, true, false)),
        [2, 2 + 8, 2 + 8 + 19]
    );
}

#[test]
fn the_rules_of_a_listing_follow_the_problem() {
    let shifted = Rules::of(&solved("bfs", Problem::builder(at(0, 0)).start(at(3, -1))).setup);
    assert_eq!(
        shifted.inside,
        ["min(x - 3, y + 1) >= -2", "max(x - 3, y + 1) <= max(tx - 3, ty + 1) + 4"]
    );
    assert_eq!(shifted.goal, "abs(x - 3) + 3, abs(y + 1) - 1");
    let walled = Rules::of(&solved("bfs", Problem::builder(at(1, 1)).blocked([at(-4, 0)])).setup);
    assert_eq!((&*walled.inside[0], &*walled.goal), ("x >= min(tx, -4) - 10", "x, y"));
}

#[test]
fn a_person_is_refused_in_the_board_s_own_names() {
    let told = |problem: ProblemBuilder, changed| {
        let refusal = problem.build().unwrap_err();
        Audience { reader: "person", changed }.say(&refusal.reason)
    };
    let h8 = || Problem::builder(at(7, 7));
    assert_eq!(
        told(h8().board(8, 8).blocked([at(7, 7)]), "blocked"),
        "h8 is the target, so it cannot be blocked."
    );
    assert_eq!(
        told(h8().board(8, 8).blocked([at(7, 7)]), "to"),
        "h8 is blocked, so it cannot be the target."
    );
    assert_eq!(
        told(h8().board(5, 5), "to"),
        "h8 is off the 5×5 board. Choose a square from a1 to e5."
    );
}

#[test]
fn touches_from_outside_are_drawn_and_counted() {
    let problem = Problem::builder(at(4, 2)).build().unwrap();
    let touches = [at(0, 0), at(2, 1), at(0, 0), at(-9, 9), at(0, 0)];
    let run = Job::new(Run::from_touches(&problem, touches.into())).finish();
    assert_eq!((run.steps(), run.stored(), run.moves()), (5, 3, None));
    assert_eq!(narration(&run, 2, None), "(2, 1) is touched for the first time.");
    assert_eq!(narration(&run, 3, None), "(0, 0) is touched again: 2 times so far.");
    assert_eq!(summary(&run, 0, 0), "It is touched 3 times. Distance 0 from the start.");
    let outline = outline::outline(&run);
    assert_eq!(
        (outline.states, outline.markers, outline.details),
        (vec![SquareState::Done, SquareState::Again], vec![Marker::Now], vec![])
    );
    assert_eq!((outline.bounds.min, outline.bounds.max), (at(-9, 0), at(4, 9)));
}

#[test]
fn the_inspector_knows_mirror_images_routes_and_bounds() {
    let summary = |run: &Run, x, y| text_of(&Job::new(inspect(run, at(x, y))).finish().summary);
    assert_eq!(
        summary(&run("dfs", 5, 5), 3, 4),
        "It is on the route. It is solved as its mirror image, f(4, 3). Distance 3 from the start."
    );
    for (x, y) in [(5, 5), (-9, 4), (2, -17), (1, 0)] {
        for run in [run("dfs", x, y), run("formula", x, y)] {
            for square in outline::drawn_route(&run).iter() {
                let text = summary(&run, square.x, square.y);
                assert!(!text.contains("never reaches") && !text.contains("touched"), "{text}");
            }
        }
    }
    let formula = run("formula", 1_000_000, 0);
    assert_eq!(
        summary(&formula, 561_808, -3),
        "The formula's bound for it is 280,905. Distance 280,905 from the start."
    );
    assert_eq!(
        summary(&formula, -2, 2),
        "The formula's bound for it is 2, but it is one of the exceptions. Distance 4 from the start."
    );
}
