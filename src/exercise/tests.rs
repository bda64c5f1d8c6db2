use super::{
    judge::judge,
    question::{Question, questions},
    review::review,
};
use crate::{
    Leaper, Problem, Run, Square,
    exercise::syllabus::Draw,
    explain::{
        replay::Replay,
        tests::{at, run, text_of},
    },
    job::Job,
};

fn quiz(run: &Run) -> (Replay<'_>, Vec<Question>) {
    let replay = Replay::of(run).unwrap();
    (replay, questions(&replay, Draw::first(None), &[]))
}

fn right(question: &Question) -> Vec<u32> {
    (0..).zip(&question.choices).filter(|(_, offer)| offer.correct).map(|(i, _)| i).collect()
}

/// Each choice, with what picking it alone is told.
fn answers(replay: &Replay, question: &Question) -> Vec<String> {
    let offers = (0..).zip(&question.choices);
    offers
        .map(|(i, offer)| {
            format!("{}: {}", offer.label, text_of(&judge(replay, question, &[i], None).feedback))
        })
        .collect()
}

#[test]
fn the_right_choices_are_accepted_and_no_others() {
    for algorithm in ["bfs", "bidirectional", "dfs", "stack", "greedy", "astar", "formula"] {
        for (x, y) in [(5, 5), (-3, 7), (1, 0), (20, -1)] {
            let run = run(algorithm, x, y);
            let (replay, questions) = quiz(&run);
            assert!(!questions.is_empty());
            for question in &questions {
                let right = right(question);
                assert!(question.is_set || right.len() == 1, "{}", question.prompt);
                assert!(judge(&replay, question, &right, None).correct);
                for wrong in (0..question.choices.len() as u32).filter(|i| !right.contains(i)) {
                    let judged = judge(&replay, question, &[wrong], None);
                    assert!(!judged.correct && text_of(&judged.feedback).ends_with('.'));
                }
            }
        }
    }
}

#[test]
fn the_formula_is_asked_for_each_bound() {
    let run = run("formula", -9, 11);
    let (replay, questions) = quiz(&run);
    let right = |asked: &Question| asked.choices[right(asked)[0] as usize].label.to_string();
    assert_eq!(questions.iter().map(right).collect::<Vec<_>>(), ["6", "7", "8"]);
    assert!(questions[0].prompt.to_string().starts_with("Here x = 11 and y = 9."));
    assert_eq!(
        answers(&replay, &questions[2])[3],
        "11: That is more than this line shows. Each jump changes colour, so the count must be \
         even. 7 is not, so add 1: 8."
    );
}

#[test]
fn a_queue_is_asked_about_in_real_squares() {
    let run = run("bfs", -5, 5);
    let (replay, questions) = quiz(&run);
    let topics: Vec<_> = questions.iter().map(|question| question.topic).collect();
    assert_eq!(topics, ["next", "adds", "next", "adds", "next", "adds"]);

    let [next, adds, ..] = &questions[..] else { unreachable!() };
    let stray = |question, square| text_of(&judge(&replay, question, &[], Some(square)).feedback);
    let choice_at = |question: &Question, square| {
        question.choices.iter().position(|offer| offer.square == Some(square)).unwrap() as u32
    };
    assert_eq!(choice_at(next, at(-2, 1)), right(next)[0]);
    assert_eq!(
        text_of(&judge(&replay, next, &right(next), None).feedback),
        "(-2, 1) has waited longest, so it is at the front."
    );
    let rear = choice_at(next, at(-2, -1));
    assert_eq!(judge(&replay, next, &[rear], None).feedback[0].key, "slip-rear");
    assert!(stray(next, at(0, 0)).starts_with("(0, 0) has already left the queue"));
    assert!(stray(next, at(1, 1)).starts_with("(1, 1) is not in the queue"));

    assert!(adds.prompt.to_string().starts_with("(-2, 1) tries its moves"));
    assert_eq!(
        text_of(&judge(&replay, adds, &right(adds), None).feedback),
        "(-2, 1) adds 7 squares."
    );
    let seen = choice_at(adds, at(0, 0));
    assert_eq!(
        text_of(&judge(&replay, adds, &[&right(adds)[3..], &[seen]].concat(), None).feedback),
        "You missed (-4, 2), (-3, 3), (-1, 3): every new square is added, whichever way it leads. \
         (0, 0) was already seen; a square counts as seen from when it joins."
    );
    assert_eq!(stray(adds, at(9, 9)), "(9, 9) is not one move from (-2, 1).");
}

#[test]
fn the_meeting_is_asked_for_its_total() {
    let run = run("bidirectional", 5, -5);
    let (replay, questions) = quiz(&run);
    let totals = answers(&replay, questions.last().unwrap());
    assert!(totals.contains(&"4: The route takes 1 + 1 + 2 = 4.".to_owned()), "{totals:?}");
}

#[test]
fn each_wrong_value_names_its_misconception() {
    let run = run("dfs", 5, 5);
    let (replay, questions) = quiz(&run);
    let value = questions.iter().find(|question| question.topic == "value").unwrap();
    assert_eq!(
        value.prompt.to_string(),
        "The two calls that f(2, 2) made returned 3 and 3. What does it return?"
    );
    let why = "It returns 1 + min(3, 3) = 4.";
    assert_eq!(
        answers(&replay, value),
        [
            format!("3: That forgets the move that leads to the smaller answer. {why}"),
            format!("4: {why}"),
            format!("5: Only one move separates a call from its inner calls. {why}"),
            format!(
                "7: That adds both answers, but the knight takes only one of the two routes. {why}"
            ),
        ]
    );
}

#[test]
fn a_route_is_reviewed_against_the_shortest() {
    let verdict = |problem: &Problem, route: &[Square], is_shown| {
        let review = Job::new(review(problem, route, is_shown)).finish().unwrap();
        (review.correct, review.slip, text_of(&review.verdict))
    };
    let near = Problem::builder(at(4, 2)).build().unwrap();
    let best = [at(0, 0), at(2, 1), at(4, 2)];
    assert_eq!(
        verdict(&near, &best, false),
        (true, None, "You took 2 moves, and no route is shorter.".into())
    );
    let detour = [at(0, 0), at(2, 1), at(3, 3), at(5, 4), at(4, 2)];
    let told = "You took 4 moves; the fewest is 2. Move 2, from (2, 1) to (3, 3), was the first to lose ground.";
    assert_eq!(verdict(&near, &detour, false), (false, Some(2), told.into()));
    assert_eq!(
        verdict(&near, &best[..1], false),
        (false, None, "You said that there is no route, but there is one of 2 moves.".into())
    );
    assert_eq!(verdict(&near, &best[..1], true).2, "There is a route, and it takes 2 moves.");

    let camel = Problem::builder(at(1, 0)).leaper(Leaper::new(1, 3).unwrap()).build().unwrap();
    let why = "no route: a camel never changes colour, and (1, 0) is on the other colour.";
    assert_eq!(verdict(&camel, &best[..1], false), (true, None, format!("Right, there is {why}")));
    assert_eq!(verdict(&camel, &best[..1], true), (false, None, format!("There is {why}")));
}
