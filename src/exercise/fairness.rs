//! Whole quizzes, over many problems and seeds: no screen gives away a later answer.

use std::collections::HashSet;

use super::{
    judge::judge,
    question::{Question, questions},
};
use crate::{
    Leaper, Problem, Run, Square,
    exercise::syllabus::Draw,
    explain::{
        frame::frame,
        replay::Replay,
        tests::{at, run},
    },
    message::{Argument, Message},
    search,
    trace::{At, SquareState},
};

const ORDERS: [&[&str]; 7] = [
    &["bfs", "bidirectional", "dfs", "astar"],
    &["astar", "dfs", "bidirectional", "bfs"],
    &["dfs", "bidirectional"],
    &["bidirectional", "astar"],
    &["stack", "greedy", "bidirectional", "dfs"],
    &["bfs", "greedy", "stack"],
    &["dijkstra", "astar"],
];

fn problems() -> Vec<Problem> {
    let mut all = Vec::new();
    for (x, y) in [(0, 0), (1, 0), (2, 1), (2, 2), (4, -2), (5, 5), (-3, 7), (-9, -4), (14, 1)] {
        let to = || Problem::builder(at(x, y));
        let on_board = || Problem::builder(at(x.rem_euclid(8), y.rem_euclid(8))).board(8, 8);
        let variants = [
            to(),
            to().start(at(3, -1)).memo(false),
            to().leaper(Leaper::new(1, 3).unwrap()),
            to().leaper(Leaper::new(0, 1).unwrap()).blocked([at(0, 1), at(1, 1)]),
            on_board().blocked([at(1, 2), at(3, 3)]),
            on_board().costs((0..40).map(|n| (at(n % 8, n * n % 7), n % 9))),
        ];
        all.extend(variants.map(|builder| builder.build().unwrap()));
    }
    let corridor = Problem::builder(at(4, 0)).leaper(Leaper::new(0, 1).unwrap()).board(5, 1);
    all.extend([corridor, Problem::builder(at(7, 7)).board(8, 8)].map(|to| to.build().unwrap()));
    all
}

/// The questions about several searches, put together as the element does.
fn quiz<'a>(runs: &'a [Run], seed: Option<&str>) -> Vec<(Replay<'a>, Question)> {
    let mut quiz: Vec<(Replay, Question)> = Vec::new();
    for replay in runs.iter().filter_map(Replay::of) {
        let told: Vec<_> = quiz.iter().flat_map(|(_, asked)| asked.tells.clone()).collect();
        quiz.extend(
            questions(&replay, Draw::first(seed), &told).into_iter().map(|asked| (replay, asked)),
        );
    }
    quiz
}

fn for_each_quiz(mut check: impl FnMut(&[(Replay, Question)], &str)) {
    for problem in problems() {
        for order in ORDERS {
            let runs: Vec<_> = order.iter().filter_map(|id| search(id, &problem).ok()).collect();
            for seed in [None, Some("ana"), Some("7"), Some("李明")] {
                check(&quiz(&runs, seed), &format!("{order:?} {seed:?} {problem:?}"));
            }
        }
    }
}

fn right_squares(question: &Question) -> Vec<Square> {
    question.choices.iter().filter(|offer| offer.correct).filter_map(|offer| offer.square).collect()
}

fn number_on(replay: &Replay, at: At, square: Square) -> Option<u64> {
    replay.run.mark(at, square)?.1
}

/// Whether the picture of `shown` at `at` holds the answer to a question about `asked`.
fn pictures(shown: &Replay, at: At, has_numbers: bool, asked: &Replay, later: &Question) -> bool {
    let (picture, answer) = (frame(shown.run, at), frame(asked.run, At::after(later.about)));
    let is_same_run = std::ptr::eq(shown.run, asked.run);
    let tried = &picture.tried[..picture.shown];
    let added: Vec<_> = tried.iter().filter(|t| t.line == "add").map(|t| t.square).collect();
    let square =
        if later.topic == "total" { asked.problem.target } else { answer.current.unwrap() };
    match later.topic {
        "adds" if picture.current == answer.current && !tried.is_empty() => {
            is_same_run || tried.len() == answer.tried.len() && added == right_squares(later)
        }
        "total" | "value" => {
            let is_start_side = !matches!(
                shown.state(at, square),
                Some(SquareState::BackDone | SquareState::BackFrontier)
            );
            picture.finished && square == asked.problem.target
                || has_numbers && is_start_side && number_on(shown, at, square).is_some()
        }
        "adds" => is_same_run && at.step > later.about,
        "push" if at == later.at => false,
        _ => is_same_run && at.step >= later.about,
    }
}

/// Every number and every square in a message.
fn mentions(message: &Message, numbers: &mut Vec<i64>, squares: &mut Vec<Square>) {
    let mut arguments: Vec<_> = message.args.iter().map(|(_, argument)| argument).collect();
    while let Some(argument) = arguments.pop() {
        match argument {
            Argument::Number(number) => numbers.push(*number),
            Argument::NamedSquare(named) => squares.push(at(named.square.0, named.square.1)),
            Argument::Message(inner) => mentions(inner, numbers, squares),
            Argument::List(items) => arguments.extend(items),
            Argument::Text(_) => {}
        }
    }
}

#[test]
fn no_picture_shows_an_answer_that_is_still_to_come() {
    for_each_quiz(|quiz, case| {
        for (index, (shown, question)) in quiz.iter().enumerate() {
            let is_other = |asked: &Replay| !std::ptr::eq(shown.run, asked.run);
            let is_veiled =
                quiz[index..].iter().any(|(asked, q)| q.asks_distance && is_other(asked));
            // A priority queue's questions need the numbers.
            assert!(!(is_veiled && question.hides_numbers), "{case}");
            for (offset, (asked, later)) in quiz[index..].iter().enumerate() {
                for &at in &[question.at, question.after][..if offset == 0 { 1 } else { 2 }] {
                    let is_given = pictures(shown, at, !is_veiled, asked, later);
                    assert!(!is_given, "{at:?} answers \"{}\" in {case}", later.prompt);
                }
            }
        }
    });
}

#[test]
fn no_words_rank_the_choices_or_tell_a_later_answer() {
    for_each_quiz(|quiz, case| {
        for (index, (replay, question)) in quiz.iter().enumerate() {
            if question.topic == "next" && !question.hides_numbers {
                let front = replay.label(right_squares(question)[0]).name;
                assert!(!question.prompt.to_string().contains(&front), "{case}");
            }
            for (choice, offer) in (0..).zip(&question.choices) {
                let (mut numbers, mut squares) = (Vec::new(), Vec::new());
                for message in [Some(&offer.label), offer.tag.as_ref()].into_iter().flatten() {
                    mentions(message, &mut numbers, &mut Vec::new());
                }
                let is_plain = offer.square.is_some() && !question.hides_numbers;
                assert!(!is_plain || numbers.is_empty(), "{} in {case}", offer.label);

                for message in judge(replay, question, &[choice], None).feedback {
                    mentions(&message, &mut numbers, &mut squares);
                }
                if question.topic == "next" {
                    // It names the front alone: no square's place in the queue, nothing it adds.
                    assert_eq!(squares, right_squares(question), "{case}");
                    assert!(!is_plain || numbers.is_empty(), "{case}");
                }
                let is_told = |(_, later): &(Replay, Question)| {
                    later.topic == "value"
                        && question.asks_distance
                        && (later.subject == question.subject
                            || question.topic == "total"
                                && later.subject == Some(replay.problem.target))
                };
                assert!(!quiz[index + 1..].iter().any(is_told), "{case}");
            }
        }
    });
}

#[test]
fn the_front_of_a_queue_and_the_next_push_follow_from_the_question() {
    for_each_quiz(|quiz, case| {
        let is_by_order = |asked: &Question| ["ask-front", "ask-push"].contains(&asked.prompt.key);
        for (replay, question) in quiz.iter().filter(|(_, asked)| is_by_order(asked)) {
            let has = |name, value: Argument| question.prompt.args.contains(&(name, value));
            let start = if has("hour", 3.into()) { 0.0 } else { 180.0 };
            let way = if has("clockwise", true.into()) { -1.0 } else { 1.0 };
            let parent = question.subject.or(frame(replay.run, question.at).current).unwrap();
            let turn = |square: &Square| {
                let angle = f64::from(square.y - parent.y).atan2(f64::from(square.x - parent.x));
                (((angle.to_degrees() - start) * way).round() as i32).rem_euclid(360)
            };
            let moves = replay.problem.leaper.moves();
            let offered = question.choices.iter().filter_map(|offer| offer.square);
            let is_new = |square| {
                replay.barrier(square).is_none() && replay.state(question.at, square).is_none()
            };
            let first = offered
                .filter(|&square| moves.contains(&(square - parent)))
                .filter(|&square| question.topic != "push" || is_new(square))
                .min_by_key(turn);
            assert_eq!(Vec::from_iter(first), right_squares(question), "{case}");
        }
    });
}

#[test]
fn every_question_has_its_answer_and_one_notation() {
    for_each_quiz(|quiz, case| {
        for (replay, question) in quiz {
            let right: Vec<_> = question.choices.iter().filter(|offer| offer.correct).collect();
            assert!(question.is_set || right.len() == 1, "{case}");
            assert!(question.choices.len() >= 2, "{} has one choice in {case}", question.topic);
            let twins =
                question.choices.iter().filter(|o| o.tag.is_some() && o.tag == right[0].tag);
            assert!(twins.count() <= 1, "only age ranks two choices in {case}");
            for offer in question.choices.iter().filter(|o| o.square.is_some()) {
                let is_lettered = !offer.label.to_string().starts_with('(');
                assert_eq!(is_lettered, replay.problem.board.is_some(), "{case}");
            }
        }
    });
}

fn plan(run: &Run, seed: Option<&str>) -> Vec<(u32, &'static str)> {
    let asked = questions(&Replay::of(run).unwrap(), Draw::first(seed), &[]);
    asked.iter().map(|question| (question.about, question.topic)).collect()
}

#[test]
fn seeds_pick_other_steps_with_the_same_topics() {
    let topics = |plan: &[(u32, &'static str)]| {
        let mut topics: Vec<_> = plan.iter().map(|asked| asked.1).collect();
        topics.sort_unstable();
        topics
    };
    for algorithm in ORDERS[0] {
        for (x, y) in [(5, 5), (-9, 12), (40, 3)] {
            let run = run(algorithm, x, y);
            let plans: Vec<_> = (1..=12).map(|seed| plan(&run, Some(&seed.to_string()))).collect();
            assert_eq!(plans[0], plan(&run, Some("1")));
            assert!(plans.iter().all(|seeded| topics(seeded) == topics(&plan(&run, None))));
            let (different, steps) = (plans.iter().collect::<HashSet<_>>().len(), run.steps());
            // A run of a few steps has only so many quizzes in it.
            let sides = Replay::of(&run).unwrap().folded.levels().len();
            let wanted = match *algorithm {
                // Three of its few levels are asked about.
                "bidirectional" if sides < 8 => sides - 2,
                _ if steps < 10 => 6,
                _ => 11,
            };
            assert!(different >= wanted, "{different} for {algorithm} ({x}, {y}), {steps} steps");
            assert!(plans.iter().flatten().any(|asked| asked.0 > steps / 4 * 3));
        }
    }
}

#[test]
fn a_question_about_the_sides_never_names_its_answer() {
    let mut asked = 0;
    for_each_quiz(|quiz, case| {
        for (_, question) in quiz.iter().filter(|(_, question)| question.topic == "side") {
            assert!(question.prompt.args.contains(&("midway", "none".into())), "{case}");
            asked += 1;
        }
    });
    assert!(asked > 100);
}

#[test]
fn the_formula_does_not_ask_for_a_distance_that_has_been_shown() {
    let bounds = |earlier: &str, (x, y)| {
        let (first, formula) = (run(earlier, x, y), run("formula", x, y));
        let before = questions(&Replay::of(&first).unwrap(), Draw::first(None), &[]);
        let told: Vec<_> = before.into_iter().flat_map(|question| question.tells).collect();
        let asked = questions(&Replay::of(&formula).unwrap(), Draw::first(None), &told);
        asked.iter().map(|question| (question.about, question.asks_distance)).collect::<Vec<_>>()
    };
    for earlier in ["bidirectional", "dfs", "astar"] {
        assert_eq!(bounds(earlier, (9, 8)), [(1, false), (2, false)]);
        assert_eq!(bounds(earlier, (-6, 6)), [(1, false)]);
    }
    // BFS hides its numbers instead.
    assert_eq!(bounds("bfs", (9, 8)), [(1, false), (2, false), (3, true)]);
}

#[test]
fn a_question_says_so_when_its_numbers_are_offsets() {
    for (start, is_said) in [(at(0, 0), false), (at(5, 5), true)] {
        let problem = Problem::builder(at(2, 9)).start(start).build().unwrap();
        let run = search("dfs", &problem).unwrap();
        for question in questions(&Replay::of(&run).unwrap(), Draw::first(None), &[]) {
            let prompt = question.prompt.to_string();
            assert_eq!(
                prompt.ends_with("are offsets from the start, (5, 5)."),
                is_said,
                "{prompt}"
            );
        }
    }
}
