//! Questions, and feedback that names the misconception behind each wrong answer.

use super::{Count, counted, end, panels, steps::verdict};
use crate::{
    Problem, Run, Square,
    reach::Obstacle,
    trace::{Action, Choice, Entry, List, Outcome, Side, Step, Structure, Try, Verdict},
    view::quiz::Topic,
};

/// A choice's label, whether it is right, and why.
type Offer = (String, bool, String);

fn current(run: &Run, step: &Step) -> String {
    step.current().map(|square| panels::entry_label(run, square)).unwrap_or_default()
}

pub fn prompt(run: &Run, topic: Topic, step: &Step) -> String {
    let square = current(run, step);
    match (topic, step.action, step.meeting()) {
        (Topic::Next, ..) if run.algorithm.structure == Structure::PriorityQueue => {
            "Which square leaves the priority queue next? Each shows its moves so far + its \
             estimate, and when it joined. Ties go to the lower estimate, then the earlier."
                .to_owned()
        }
        (Topic::Next, ..) => {
            "Which square leaves the queue next? Each shows when it joined.".to_owned()
        }
        (Topic::Adds, ..) => format!(
            "{square} tries its moves in the numbered order. Pick every square that it adds."
        ),
        (
            Topic::Side,
            Action::Expand { choice: Choice::Turn { sizes: [ours, theirs], .. }, .. },
            _,
        ) => {
            format!(
                "The start's frontier holds {} and the target's holds {theirs}. Which side goes next?",
                counted(ours, "square")
            )
        }
        (Topic::Total, Action::Expand { distance, choice, .. }, Some((next, theirs))) => format!(
            "{square} is {} from the {}. Its next move lands on {}, which is {theirs} from the {}. \
             How many moves is the whole route?",
            counted(distance, "move"),
            end(choice.side()),
            run.problem().name(next),
            end(choice.side().other()),
        ),
        (Topic::Value, Action::Return { answers: [a, b], .. }, _) => {
            format!("The two calls that {square} made returned {a} and {b}. What does it return?")
        }
        _ => format!("The next call is {square}. Is it a base case, a memo hit or new work?"),
    }
}

/// The choices of a question that is not answered with squares.
pub fn offers(run: &Run, topic: Topic, step: &Step) -> Vec<Offer> {
    match (step.action, step.meeting()) {
        (Action::Expand { distance, .. }, Some((_, theirs))) if topic == Topic::Total => {
            totals(distance, theirs)
        }
        (Action::Expand { choice: Choice::Turn { side, sizes, .. }, .. }, _) => sides(side, sizes),
        (Action::Call { outcome, .. }, _) => kinds(run, &current(run, step), outcome),
        (Action::Return { answers, value, .. }, _) => values(answers, value),
        _ => Vec::new(),
    }
}

fn sides(next: Side, sizes: [u32; 2]) -> Vec<Offer> {
    let why = format!("The {}'s side goes: {}.", end(next), panels::why_side(sizes));
    let offer = |side| {
        let slip = if side == next { "" } else { "Size decides, not whose turn it was. " };
        (format!("The {}'s side", end(side)), side == next, format!("{slip}{why}"))
    };
    vec![offer(Side::Start), offer(Side::Target)]
}

fn totals(ours: u32, theirs: u32) -> Vec<Offer> {
    let total = ours + 1 + theirs;
    let slips = [
        (total - 1, "That leaves out the move that joins the two sides."),
        (total + 1, "That counts squares; a route has one move fewer than it has squares."),
        (ours + 1, "That is only one side's share of the route."),
        (total + 2, "Each move counts once, on one side or the other."),
    ];
    numbers(total, &format!("The route takes {ours} + 1 + {theirs} = {total}."), slips)
}

fn values([a, b]: [u32; 2], value: u32) -> Vec<Offer> {
    let slips = [
        (a.min(b), "That forgets the move that leads to the smaller answer."),
        (1 + a.max(b), "That takes the larger answer; a shortest route takes the smaller."),
        (1 + a + b, "That adds both answers, but the knight takes only one of the two routes."),
        (value + 1, "Only one move separates a call from its inner calls."),
    ];
    numbers(value, &format!("It returns 1 + min({a}, {b}) = {value}."), slips)
}

/// The right number among wrong ones, in ascending order.
fn numbers(right: u32, why: &str, slips: [(u32, &str); 4]) -> Vec<Offer> {
    let largest = slips.iter().fold(right, |largest, slip| largest.max(slip.0));
    let offers =
        (0..=largest).filter_map(|number| match slips.iter().find(|slip| slip.0 == number) {
            _ if number == right => Some((number.to_string(), true, why.to_owned())),
            slip => slip.map(|(_, slip)| (number.to_string(), false, format!("{slip} {why}"))),
        });
    offers.collect()
}

fn kinds(run: &Run, call: &str, outcome: Outcome) -> Vec<Offer> {
    let (right, why) = match outcome {
        Outcome::BaseCase(moves) => {
            (0, format!("{call} is a base case: it returns {moves} at once."))
        }
        Outcome::MemoHit(moves) => {
            (1, format!("{call} has returned before, so the memo gives {moves}."))
        }
        Outcome::Enter => (2, format!("{call} is new work: it makes two calls of its own.")),
    };
    let slips = [
        "Only (0, 0), (1, 0) and (1, 1) are base cases.",
        match outcome {
            _ if !run.problem().memo => "The memo is switched off.",
            Outcome::BaseCase(_) => "Base cases are checked first and never enter the memo.",
            _ => "The memo holds only calls that have already returned.",
        },
        "A call recurses only if its answer is not known.",
    ];
    let offers = ["Base case", "Memo hit", "New work"].into_iter().zip(slips).zip(0..);
    let offers = offers.map(|((label, slip), index)| {
        let feedback = if index == right { why.clone() } else { format!("{slip} {why}") };
        (label.to_owned(), index == right, feedback)
    });
    offers.collect()
}

/// The label and badge of a waiting square.
pub fn waiting(run: &Run, entry: Entry) -> (String, String) {
    let name = run.problem().name(entry.square);
    let place = entry.earlier + 1;
    let suffix = match (place % 10, place % 100 / 10) {
        (last @ 1..=3, tens) if tens != 1 => ["st", "nd", "rd"][last as usize - 1],
        _ => "th",
    };
    let ordinal = format!("{}{suffix}", Count(place.into()));
    match entry.value.zip(entry.estimate).map(|(so_far, rest)| format!("{so_far}+{rest}")) {
        Some(sum) => (format!("{name} · {sum} · {ordinal}"), sum),
        None => (format!("{name} · {ordinal}"), ordinal),
    }
}

pub fn about_waiting(run: &Run, step: &Step, queue: &List, index: usize) -> String {
    let (front, entry) = (current(run, step), queue.get(index));
    let total = |entry: Entry| entry.value.zip(entry.estimate).map(|(so_far, rest)| so_far + rest);
    match (total(queue.get(0)), total(entry), index) {
        (Some(best), _, 0) => format!("{front} has the lowest total, {best}."),
        (Some(best), Some(yours), _) if yours > best => {
            format!("That totals {yours}; a priority queue serves the lowest, {front} with {best}.")
        }
        (Some(_), ..) => {
            format!("That ties with {front}; a tie goes to the lower estimate, then to the older.")
        }
        (None, _, 0) => format!("{front} has waited longest, so it is at the front."),
        (None, ..) if index + 1 == queue.len => {
            format!("That square is at the rear; a queue serves its front first, which is {front}.")
        }
        (None, ..) => format!(
            "That square has {} ahead of it; a queue serves its front first, which is {front}.",
            counted(index as u32, "other")
        ),
    }
}

pub fn not_waiting(run: &Run, square: Square, is_done: bool) -> String {
    let why = if is_done {
        "has already left the queue, and no square joins twice"
    } else {
        "is not in the queue; a square must be found before it can be taken"
    };
    format!("{} {why}.", run.problem().name(square))
}

pub fn about_landing(run: &Run, tried: &Try) -> String {
    let name = run.problem().name(tried.square);
    match tried.verdict {
        Verdict::Added => {
            format!("You missed {name}: every new square is added, whichever way it leads.")
        }
        Verdict::Improved => {
            format!("You missed {name}: this route to it is shorter, so it joins again.")
        }
        Verdict::Seen => {
            format!("{name} was already seen; a square counts as seen from when it joins.")
        }
        barred => format!("{name} is {}, so it is skipped.", verdict(barred)),
    }
}

pub fn about_additions(run: &Run, step: &Step) -> String {
    let added = step.tried.iter().filter(|tried| tried.verdict.stores()).count();
    format!("{} adds {}.", current(run, step), counted(added as u32, "square"))
}

pub fn not_a_move(run: &Run, step: &Step, square: Square) -> String {
    format!("{} is not one move from {}.", run.problem().name(square), current(run, step))
}

pub fn rightly_gave_up(problem: &Problem, obstacle: Obstacle) -> String {
    format!("Right, there is no route: {}.", super::obstacle(problem, obstacle))
}

pub fn review(problem: &Problem, route: &[Square], fewest: u32, slip: Option<usize>) -> String {
    let played = counted(route.len() as u32 - 1, "move");
    let arrived = route.last() == Some(&problem.target);
    let opening = match slip {
        None if arrived => return format!("You took {played}, and no route is shorter."),
        _ if arrived => format!("You took {played}; the fewest is {fewest}."),
        _ => format!("There is a route, and it takes {}.", counted(fewest, "move")),
    };
    let Some(slip) = slip else { return opening };
    format!(
        "{opening} Move {slip}, from {} to {}, was the first to lose ground.",
        problem.name(route[slip - 1]),
        problem.name(route[slip]),
    )
}
