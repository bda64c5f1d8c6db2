//! Reads a recorded run against the rules of a search, for the first step that breaks one.
//! A rule counts only where breaking it leads to the kind of failure that this run had.

use std::collections::BTreeSet;

use knight_moves::{Square, internal::Message};

use super::{
    playback::{EARLY_STEPS, Playback, Step, Violation},
    symptoms::{confuses_keys, dives, never_shrinks},
};
use crate::{
    case::{Moves, NO_ROUTE, is_jump, landings},
    convention::Convention,
    outcome::{Outcome, Verdict},
    recording::{layout::identity, trace::Trace},
};

/// `outcome` is that of the recorded run itself.
pub fn violation_in(trace: &Trace, outcome: &Outcome, convention: Convention) -> Option<Violation> {
    if outcome.verdict == Verdict::Right {
        return None;
    }
    let symptom = never_shrinks(trace, outcome)
        .or_else(|| dives(trace, outcome, convention))
        .or_else(|| confuses_keys(trace, outcome, convention));
    if symptom.is_some() {
        return symptom;
    }
    let run = Playback::of(trace, outcome, convention)?;
    // Most rules take each move at face value, which code that mirrors as it goes does not allow.
    let is_literal = run.usual_moves.iter().all(|&(from, to)| from == to || is_jump(from, to));
    // A picture that is turned shows other jumps than those in the program's table.
    let is_upright = !trace.is_turned;
    let rules: [(bool, Rule); 6] = [
        (is_upright, illegal_jump),
        (is_upright, off_the_board),
        (is_literal, newest_first),
        (is_literal, taken_twice),
        (is_literal, misses_the_target),
        (is_literal && is_upright, left_out),
    ];
    let broken = rules.iter().filter(|(applies, _)| *applies).filter_map(|(_, rule)| rule(&run));
    broken.min_by_key(|one| one.step).or_else(|| bad_ending(&run).filter(|_| is_literal))
}

type Rule = fn(&Playback) -> Option<Violation>;

fn at(step: &Step, message: Message) -> Violation {
    Violation { step: step.number, message, marked: None }
}

/// The message calls the marked square `name`.
fn marking(
    run: &Playback,
    step: &Step,
    key: &'static str,
    (name, marked): (&'static str, Square),
) -> Violation {
    let message = run.about(key, step.square).with(name, run.convention.name(marked));
    Violation { marked: Some(marked), ..at(step, message) }
}

fn illegal_jump(run: &Playback) -> Option<Violation> {
    let case = run.outcome.asked;
    let is_stray = |&&(from, to): &&(Square, Square)| {
        from != to && !landings(from).any(|next| identity(next, case) == identity(to, case))
    };
    let strays: Vec<_> = run.usual_moves.iter().filter(is_stray).collect();
    // One from the table of jumps is made again elsewhere. A marker in the queue is not.
    let is_repeated = |from: Square, to: Square| {
        strays.iter().any(|&&(a, b)| a != from && b != to && b - a == to - from)
    };
    run.steps.iter().take(EARLY_STEPS).find_map(|step| {
        let is_illegal = |&&to: &&Square| !is_jump(step.square, to) && is_repeated(step.square, to);
        let &to = step.children.iter().find(is_illegal)?;
        Some(marking(run, step, "code-rule-illegal", ("to", to)))
    })
}

/// Some code queues every jump and checks the edge later, so a square counts once it is expanded.
fn off_the_board(run: &Playback) -> Option<Violation> {
    let board = run.outcome.asked.board.map(|_| run.outcome.asked.area())?;
    let step =
        run.steps.iter().find(|one| !one.children.is_empty() && !board.contains(one.square))?;
    Some(at(step, run.about("code-rule-off", step.square)))
}

fn newest_first(run: &Playback) -> Option<Violation> {
    let (step, older) = run.steps.iter().find_map(|step| Some((step, step.passed_over?)))?;
    // A best-first search also passes over older squares, and rightly so if it finds a shortest route.
    let takes_newest: Vec<_> = (run.sample_expansions.windows(2))
        .filter_map(|pair| match pair[0].children[..] {
            [first, .., last] => Some(pair[1].square == first || pair[1].square == last),
            _ => None,
        })
        .collect();
    let is_stack = takes_newest.len() > 2 && !takes_newest.contains(&false);
    let found = run.depth_of(run.goal);
    let (matters, key) = if is_stack {
        (run.outcome.answer.is_none() || !run.improves_squares(), "code-rule-order")
    } else {
        let went_round = found > run.fewest_with_jumps_used() && found < NO_ROUTE;
        (run.outcome.is_too_high() && went_round, "code-rule-passes-over")
    };
    matters.then(|| marking(run, step, key, ("older", older)))
}

/// The moves along a shortest route whose landing the search did not reach in time.
fn missed_moves<'a>(run: &'a Playback) -> Vec<(&'a Step<'a>, Square)> {
    let Outcome { asked, reference, .. } = run.outcome;
    let on_shortest = |places: Vec<(&'a Step<'a>, Square)>, more: Moves| {
        let squares: Vec<_> = places.iter().map(|&(_, square)| square).collect();
        let left = asked.distances_from(run.goal, &squares);
        let kept = places.into_iter().zip(left);
        kept.filter(move |((step, _), left)| step.depth + more + left == reference.moves)
            .map(|(place, _)| place)
    };
    let taken = on_shortest(run.steps.iter().map(|step| (step, step.square)).collect(), 0.0);
    let moves = taken.flat_map(|(step, square)| landings(square).map(move |to| (step, to)));
    on_shortest(moves.collect(), 1.0)
        .filter(|&(step, to)| run.depth_of(to) > step.depth + 1.0)
        .collect()
}

/// Pruning may cut many shortest routes and do no harm, so a skip is blamed only if it cuts the last.
fn left_out(run: &Playback) -> Option<Violation> {
    let (outcome, fewest) = (run.outcome, run.outcome.reference.moves);
    let is_over = outcome.is_too_high() || run.last().depth > fewest || run.waiting == 0;
    if run.depth_of(run.goal) <= fewest || !is_over {
        return None;
    }
    // The last step may have been cut short, by the test for the target or by the recording.
    let is_whole = run.waiting == 0 && outcome.moves() == Some(NO_ROUTE);
    let is_finished = |step: &Step| is_whole || step.number < run.steps.len();
    let missed = missed_moves(run);

    // A jump that is never made is blamed only if its lack accounts for how the search went.
    let (used, area) = (run.jumps_used(), run.area_used());
    let within: Vec<_> =
        missed.iter().filter(|(step, to)| is_finished(step) && area.contains(*to)).collect();
    if let Some(&&(step, to)) = within.first()
        && used.len() > 1
        && within.iter().all(|(step, to)| !used.contains(&(*to - step.square)))
        && run.depth_of(run.goal) == run.fewest_with_jumps_used()
    {
        let mut violation = marking(run, step, "code-rule-jump", ("to", to));
        violation.message = violation.message.with("jump", (to - step.square).to_string());
        return Some(violation);
    }

    let depth = missed.last()?.0.depth;
    let mut deepest = missed.iter().filter(|(step, _)| step.depth == depth);
    let &(step, to) = deepest.clone().next()?;
    let level = run.steps.iter().filter(|step| step.depth == depth);
    let queued: Vec<_> = level.flat_map(|step| step.children).copied().collect();
    let goes_on = outcome.asked.distances_from(run.goal, &queued).contains(&(fewest - depth - 1.0));
    (run.is_in_order() && deepest.all(|(step, _)| is_finished(step)) && !goes_on)
        .then(|| marking(run, step, "code-rule-skip", ("to", to)))
}

/// Some code tests for a repeat when it takes a square, so one counts only if it is expanded again.
fn taken_twice(run: &Playback) -> Option<Violation> {
    let mut expanded = BTreeSet::new();
    let repeats: Vec<_> = (run.steps.iter())
        .filter(|step| !step.children.is_empty() && !expanded.insert(step.square))
        .collect();
    let first = repeats.first()?;
    (run.outcome.verdict == Verdict::Slow && repeats.len() >= expanded.len())
        .then(|| at(first, run.about("code-rule-twice", first.square)))
}

fn misses_the_target(run: &Playback) -> Option<Violation> {
    let step_of = |square| run.steps.iter().find(|step| step.square == square);
    let step = step_of(run.goal)?;
    if run.outcome.asked.board.is_none() {
        // Code that folds may be looking for the target with x and y swapped, or without its signs.
        step_of(run.goal.normalised())?;
        step_of(run.goal.normalised().transposed())?;
    }
    let key = match run.outcome.moves() {
        Some(NO_ROUTE) => "code-rule-unnoticed",
        None if run.outcome.verdict == Verdict::Slow && run.steps.len() > 20 * step.number => {
            "code-rule-no-stop"
        }
        _ => return None,
    };
    Some(at(step, run.about(key, run.goal)))
}

/// What a search that kept every rule did at its last step.
fn bad_ending(run: &Playback) -> Option<Violation> {
    let (last, case, fewest) = (run.last(), run.outcome.asked, run.outcome.reference.moves);
    let moves = run.outcome.moves().filter(|_| run.is_in_order())?;
    let is_goal = |square| identity(square, case) == identity(run.goal, case);
    let message = if moves == NO_ROUTE {
        let is_early = run.waiting > 0
            && last.depth < fewest
            && !run.steps.iter().any(|step| is_goal(step.square));
        is_early.then(|| run.about("code-rule-early", last.square).with("count", run.waiting))
    } else if is_goal(last.square) || landings(last.square).any(is_goal) {
        let depth = last.depth + f64::from(!is_goal(last.square));
        let key = if run.outcome.flaw.is_some() { "code-rule-route" } else { "code-rule-count" };
        (depth == fewest).then(|| Message::new(key).with("moves", fewest as i32))
    } else {
        (run.waiting > 0 && moves == last.depth && moves < fewest)
            .then(|| run.about("code-rule-elsewhere", last.square))
    };
    Some(at(last, message?))
}
