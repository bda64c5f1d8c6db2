//! In all eight octants, every square and distance that is shown is true of the real board.

use std::collections::{HashMap, VecDeque};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{COLOURS, at};
use crate::{
    Leaper, Problem, Run, Square,
    board::area::Area,
    exercise::question::questions,
    exercise::syllabus::Draw,
    explain::{
        frame::frame, inspect::inspect, lists::structures, outline, raster::marks, replay::Replay,
    },
    job::Job,
    message::{Argument, Message},
    search,
    trace::{At, Role, Route, SquareState},
};

/// Distances by a plain search that knows nothing of folds.
struct Oracle(HashMap<Square, u32>);

impl Oracle {
    fn new(problem: &Problem, end: Square, within: Area) -> Self {
        let (mut distances, mut queue) = (HashMap::from([(end, 0)]), VecDeque::from([end]));
        while let Some(square) = queue.pop_front() {
            for next in problem.moves_from(square) {
                if within.contains(next) && !distances.contains_key(&next) {
                    distances.insert(next, distances[&square] + 1);
                    queue.push_back(next);
                }
            }
        }
        Self(distances)
    }
}

struct Scene<'a> {
    run: &'a Run,
    replay: Replay<'a>,
    /// From the start and from the target: on the whole board, and in the window that is drawn.
    whole: [Oracle; 2],
    windowed: [Oracle; 2],
    /// Whether a waiting square may have a longer route than its shortest.
    improves: bool,
}

impl Scene<'_> {
    fn assert_route(&self, route: &[Square], from: Square, to: Square) {
        assert_eq!((route[0], route[route.len() - 1]), (from, to));
        assert!(
            route.windows(2).all(|pair| self.replay.problem.moves_from(pair[0]).contains(&pair[1]))
        );
    }

    /// Returns each marked square's state and number.
    fn check_marks(&self, at: At) -> HashMap<Square, (SquareState, Option<u64>)> {
        let Problem { start, target, .. } = *self.replay.problem;
        let outline = outline::outline(self.run);
        let mut shown = HashMap::new();
        for mark in marks(self.run, at, Area::of(start).grown(60), &COLOURS) {
            assert!(outline.bounds.contains(mark.square) && outline.states.contains(&mark.state));
            shown.insert(mark.square, (mark.state, mark.value));
            let Some(value) = mark.value else { continue };
            let side = usize::from(matches!(
                mark.state,
                SquareState::BackDone | SquareState::BackFrontier
            ));
            let route = self.replay.route(at, mark.square).and_then(Route::whole).unwrap();
            self.assert_route(&route, [start, target][side], mark.square);
            assert_eq!(route.len() as u64 - 1, value);
            if self.run.is_optimal() && !(self.improves && mark.state == SquareState::Frontier) {
                assert_eq!(value, self.windowed[side].0[&mark.square].into());
            }
        }
        shown
    }

    fn check_step(&self, at: At) {
        let (shown, frame) = (self.check_marks(at), frame(self.run, at));
        if let Some(current) = frame.current {
            assert_eq!(shown[&current].1, frame.value);
            assert!(squares_in(&frame.narration).contains(&current));
        }
        assert!(self.run.is_optimal() || !frame.narration.to_string().contains("distance"));
        for tried in &frame.tried[..frame.shown] {
            assert_eq!(Some(tried.square - tried.jump), frame.current);
            assert_eq!(shown.contains_key(&tried.square), tried.line != "outside");
        }
        assert!(frame.chain.iter().all(|call| shown.contains_key(call)));

        let structures = structures(&self.replay, at, 9999, None);
        let mut waiting = 0;
        for list in &structures.lists {
            waiting += if list.kind == Role::Memo { 0 } else { list.items.len() as u32 };
            for item in &list.items {
                let number = item.detail.split('+').next().and_then(|number| number.parse().ok());
                // Greedy search lists its estimates alone.
                assert!(item.detail.starts_with('≈') || shown[&item.square].1 == number);
                assert_eq!(item.label, self.replay.label(item.square).name);
            }
        }
        assert_eq!(waiting, frame.counts.frontier);
        for call in self.replay.calls(at.step).unwrap_or_default() {
            assert!(shown.contains_key(&call.square));
            assert!(call.value.is_none_or(|value| value == self.whole[0].0[&call.square]));
        }
    }

    fn check_inspection(&self, square: Square) {
        let inspection = Job::new(inspect(self.run, square)).finish();
        let Problem { start, target, .. } = *self.replay.problem;
        for sentence in &inspection.summary {
            let side = usize::from(inspection.summary[0].args.contains(&("side", "target".into())));
            if ["inspect-reached", "inspect-distance", "inspect-shorter"].contains(&sentence.key) {
                assert!(
                    sentence.args.contains(&("moves", self.whole[side].0[&square].into())),
                    "{sentence}"
                );
                self.assert_route(&inspection.route, [start, target][side], square);
            }
        }
        assert!(square != target || !inspection.jumps.is_empty() || self.run.steps() == 0);
    }

    fn check_questions(&self) {
        for question in questions(&self.replay, Draw::first(None), &[]) {
            let (before, after) = (self.check_marks(question.at), self.check_marks(question.after));
            let frame = frame(self.run, question.after);
            assert!(question.subject.is_none_or(|subject| after.contains_key(&subject)));
            for (square, correct) in
                question.choices.iter().filter_map(|c| Some((c.square?, c.correct)))
            {
                let is_right = if question.is_set || question.topic == "push" {
                    before.get(&square) != after.get(&square)
                } else {
                    frame.current == Some(square)
                };
                assert_eq!(correct, is_right, "{}", question.prompt);
            }
        }
    }
}

fn squares_in(message: &Message) -> Vec<Square> {
    let squares = message.args.iter().flat_map(|(_, argument)| match argument {
        Argument::NamedSquare(named) => vec![at(named.square.0, named.square.1)],
        Argument::Message(inner) => squares_in(inner),
        _ => Vec::new(),
    });
    squares.collect()
}

fn check(problem: &Problem, algorithm: &str, shuffle: u32) {
    let run = search(algorithm, problem).unwrap();
    let (ends, wide) = ([problem.start, problem.target], Area::of(problem.start).grown(26));
    let window = outline::window(&run).unwrap_or(wide);
    let scene = Scene {
        run: &run,
        replay: Replay::of(&run).unwrap(),
        whole: ends.map(|end| Oracle::new(problem, end, wide)),
        windowed: ends.map(|end| Oracle::new(problem, end, window)),
        improves: algorithm == "astar",
    };
    let drawn = outline::outline(&run).route.and_then(Route::whole);
    scene.assert_route(&drawn.unwrap_or_else(|| run.path()), problem.start, problem.target);
    let step = shuffle % (run.steps() + 1);
    scene.check_step(At::after(step));
    scene.check_step(At { step, tries: Some(shuffle as usize % 7) });
    scene.check_step(run.end());
    scene.check_questions();
    let near = problem.start + at(shuffle as i32 % 9 - 4, shuffle as i32 / 9 % 9 - 4);
    if scene.whole[0].0.contains_key(&near) {
        scene.check_inspection(near);
    }
    scene.check_inspection(problem.target);
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1197), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_shown_is_true_in_every_octant(
        (x, y) in (0..9_i32, 0..9_i32),
        start in (-3..=3, -3..=3),
        is_zebra in proptest::bool::weighted(0.25),
        (window, memo) in (proptest::bool::weighted(0.8), proptest::bool::weighted(0.8)),
        shuffle in 0..9999_u32,
    ) {
        let start = at(start.0, start.1);
        let leaper = if is_zebra { Leaper::new(2, 3).unwrap() } else { Leaper::KNIGHT };
        for (dx, dy) in [(x, y), (y, x), (-x, y), (-y, x), (x, -y), (y, -x), (-x, -y), (-y, -x)] {
            let builder = Problem::builder(start + at(dx, dy)).start(start).leaper(leaper);
            let problem = builder.window(window || is_zebra).memo(memo).build().unwrap();
            let applies = |&id: &&str| match id {
                "dfs" => !is_zebra,
                "stack" => problem.window,
                _ => true,
            };
            let all = ["bfs", "bidirectional", "dfs", "stack", "greedy", "astar"];
            for algorithm in all.into_iter().filter(applies) {
                check(&problem, algorithm, shuffle);
            }
        }
    }
}

#[test]
fn the_recursion_s_route_keeps_to_squares_that_it_called() {
    for (x, y) in [(20, -1), (1, 20), (0, -20), (-19, 4)] {
        let run = super::run("dfs", x, y);
        let (replay, route) = (
            Replay::of(&run).unwrap(),
            outline::outline(&run).route.and_then(Route::whole).unwrap(),
        );
        // The first moves stand for a base case, which makes no calls.
        assert!(
            route[3..].iter().all(|&square| replay.state(run.end(), square).is_some()),
            "{route:?}"
        );
    }
}
