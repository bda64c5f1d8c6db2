//! Chooses the most telling cause that the evidence supports.

use std::collections::{BTreeMap, BTreeSet};

use knight_moves::{Square, internal::Message};
use serde::Deserialize;
use tsify::Tsify;

use super::{
    playback::Violation,
    variants::{stays_in_quadrant, wrong_board, wrong_jumps},
};
use crate::{
    case::{Case, NO_ROUTE},
    convention::Convention,
    outcome::{Ending, FlawKind, Outcome, Verdict, worst},
    recording::{layout::StreamKind, trace::Trace},
};

/// All that a program answered.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Results {
    pub convention: Convention,
    /// In the task's order, which has the simplest first.
    pub outcomes: Vec<Outcome>,
    /// The near cases together ran out of time, so some were not tried.
    pub is_over_budget: bool,
    /// A case that failed, but came out right when nothing was called before it.
    pub right_alone: Option<Case>,
}

struct Evidence<'a> {
    results: &'a Results,
    outcomes: &'a [Outcome],
    /// The simplest of the worst failures.
    lead: &'a Outcome,
    failing: Vec<&'a Outcome>,
    are_all_wrong: bool,
    /// A run of a failing case, and the rule that it breaks.
    trace: Option<&'a Trace>,
    violation: Option<&'a Violation>,
}

impl Results {
    pub fn diagnose(
        &self,
        trace: Option<&Trace>,
        violation: Option<&Violation>,
    ) -> Option<Message> {
        let (outcomes, lead) = (&self.outcomes, worst(&self.outcomes)?);
        // A far case that is too slow has no answer to explain.
        let failing: Vec<_> =
            outcomes.iter().filter(|one| one.verdict <= lead.verdict.max(Verdict::Wrong)).collect();
        let are_all_wrong = failing.iter().all(|one| one.verdict == Verdict::Wrong);
        let evidence =
            Evidence { results: self, outcomes, lead, failing, are_all_wrong, trace, violation };
        CAUSES.iter().find_map(|cause| cause(&evidence))
    }

    /// Failures whose runs may show more than the lead's: one that no code mirrors, and a longer one.
    pub fn other_suspects(&self) -> Vec<Case> {
        // A slow run takes its whole time again.
        let is_quick = |lead: &&Outcome| lead.verdict != Verdict::Slow || lead.asked.is_start();
        let Some(lead) = worst(&self.outcomes).filter(is_quick) else { return Vec::new() };
        let plain = self.outcomes.iter().filter(|Outcome { asked, verdict, .. }| {
            let is_upright = asked.board.is_some() || asked.to == asked.to.normalised();
            *verdict == lead.verdict && !asked.is_start() && is_upright
        });
        let chosen = plain.enumerate().filter(|(at, one)| *at == 0 || one.reference.moves > 2.0);
        chosen.map(|(_, one)| one.asked).filter(|&case| case != lead.asked).take(2).collect()
    }
}

/// The most telling first.
const CAUSES: [fn(&Evidence) -> Option<Message>; 18] = [
    keeps_state,
    only_the_start,
    off_by_constant,
    backwards,
    stops_short,
    other_board,
    // A wrong count where there is no route may come from stepping off the board.
    only_without_route,
    quadrant,
    // A square that is skipped says less than a pattern that shows why.
    |evidence| broken_rule(evidence).filter(|message| message.key != "code-rule-skip"),
    says_nothing,
    other_jumps,
    only_negative,
    broken_rule,
    never_grows,
    wrong_base_case,
    only_exceptions,
    repeats_work,
    gives_up,
];

fn when(holds: bool, key: &'static str) -> Option<Message> {
    holds.then(|| Message::new(key))
}

impl Evidence<'_> {
    /// Whether every failure is of one kind of case, and the map's other cases were all tried.
    fn fails_only(&self, is_of_kind: impl Fn(&Outcome) -> bool) -> bool {
        !self.results.is_over_budget
            && self.outcomes.iter().filter(|one| !is_of_kind(one)).count() > 40
            && self.failing.iter().all(|one| is_of_kind(one))
    }

    fn naming_target(&self, message: Message) -> Message {
        message.with("target", self.results.convention.name(self.lead.asked.to))
    }

    fn is_infinite(&self) -> bool {
        self.lead.asked.board.is_none()
    }
}

fn keeps_state(Evidence { results, .. }: &Evidence) -> Option<Message> {
    let target = results.convention.case_name(results.right_alone?);
    Some(Message::new("code-cause-state").with("target", target))
}

fn only_the_start(evidence: &Evidence) -> Option<Message> {
    when(evidence.fails_only(|one| one.asked.is_start()), "code-cause-start")
}

fn off_by_constant(evidence: &Evidence) -> Option<Message> {
    let counted: Vec<_> = (evidence.outcomes.iter())
        .filter(|one| !one.asked.is_start() && one.reference.moves < NO_ROUTE)
        .filter_map(|one| Some((one.moves()? - one.reference.moves, one.flaw)))
        .collect();
    let (gap, _) = *counted.get(8)?;
    let is_constant = counted.iter().all(|&one| one == (gap, None));
    let key = if gap > 0.0 { "code-cause-above" } else { "code-cause-below" };
    let message =
        when(evidence.are_all_wrong && is_constant && gap.fract() == 0.0 && gap != 0.0, key);
    Some(message?.with("gap", gap.abs() as i32))
}

fn has_flaw(outcome: &Outcome, kind: FlawKind) -> bool {
    outcome.flaw.is_some_and(|flaw| flaw.kind == kind)
}

fn backwards(Evidence { failing, .. }: &Evidence) -> Option<Message> {
    let is_reversed = |one: &&Outcome| {
        has_flaw(one, FlawKind::Backwards) && one.moves() == Some(one.reference.moves)
    };
    when(failing.iter().all(is_reversed), "code-cause-backwards")
}

fn stops_short(Evidence { failing, .. }: &Evidence) -> Option<Message> {
    let is_short = |one: &&Outcome| {
        let squares = one.route().map(|route| f64::from(route.len() as u32));
        one.asked.is_start()
            || (has_flaw(one, FlawKind::End) && squares == Some(one.reference.moves))
    };
    let has_route = failing.iter().any(|one| !one.asked.is_start());
    when(has_route && failing.iter().all(is_short), "code-cause-short")
}

fn other_board(evidence: &Evidence) -> Option<Message> {
    (!evidence.is_infinite() && evidence.are_all_wrong).then(|| wrong_board(evidence.outcomes))?
}

fn only_without_route(evidence: &Evidence) -> Option<Message> {
    when(evidence.fails_only(|one| one.reference.moves == NO_ROUTE), "code-cause-no-route")
}

/// A recursion that lacks a base case gives the same answers, so only a run can tell which it is.
fn quadrant(evidence: &Evidence) -> Option<Message> {
    let stays = |trace: &Trace| {
        trace.kind != StreamKind::Called && trace.squares.iter().all(|&one| one == one.folded())
    };
    let holds = evidence.is_infinite()
        && evidence.are_all_wrong
        && evidence.trace.is_none_or(stays)
        && stays_in_quadrant(evidence.outcomes);
    let is_seen = evidence.trace.is_some();
    let key = if is_seen { "code-cause-quadrant" } else { "code-cause-quadrant-or-base" };
    Some(evidence.naming_target(when(holds, key)?).with("moves", evidence.lead.moves()? as i32))
}

fn broken_rule(evidence: &Evidence) -> Option<Message> {
    Some(evidence.violation?.message.clone())
}

fn says_nothing(Evidence { outcomes, .. }: &Evidence) -> Option<Message> {
    let is_silent = |one: &Outcome| {
        matches!(&one.ending, Ending::Returned(call) if call.is_nothing)
            && one.moves() == Some(NO_ROUTE)
    };
    when(outcomes.iter().all(is_silent), "code-cause-nothing")
}

/// Skipped when the queue was recorded: the checks on the run already cover wrong jumps.
fn other_jumps(evidence: &Evidence) -> Option<Message> {
    /// Fewer different failures than this fit some table of jumps by chance.
    const FEWEST_SHAPES: usize = 4;
    let shapes: BTreeSet<_> =
        evidence.failing.iter().map(|one| (one.asked.to - one.asked.from).normalised()).collect();
    let is_unseen = (evidence.trace)
        .is_none_or(|trace| trace.kind != StreamKind::Called && trace.expansions.is_empty());
    (evidence.are_all_wrong && is_unseen && shapes.len() >= FEWEST_SHAPES)
        .then(|| wrong_jumps(evidence.outcomes))?
}

fn only_negative(evidence: &Evidence) -> Option<Message> {
    // One far rung is no pattern.
    let holds = evidence.fails_only(|one| one.asked.is_negative())
        && evidence.results.convention.cases().near.contains(&evidence.lead.asked);
    let verdict = match evidence.lead.verdict {
        Verdict::Slow => "slow",
        Verdict::Error => "error",
        _ => "wrong",
    };
    Some(when(holds, "code-cause-negative")?.with("verdict", verdict))
}

/// A base case's value is all that comes back from a recursion that adds nothing.
fn never_grows(Evidence { outcomes, .. }: &Evidence) -> Option<Message> {
    const LARGEST_BASE: f64 = 3.0;
    let most = outcomes.iter().map(|one| one.moves().unwrap_or(NO_ROUTE)).reduce(f64::max)?;
    let is_far =
        |one: &Outcome| (3.0 * LARGEST_BASE + 1.0..NO_ROUTE).contains(&one.reference.moves);
    let holds = (0.0..=LARGEST_BASE).contains(&most) && outcomes.iter().any(is_far);
    Some(when(holds, "code-cause-flat")?.with("most", most.ceil() as i32))
}

/// The answers obey the usual recurrence everywhere but beside the start, where one is wrong.
fn wrong_base_case(evidence: &Evidence) -> Option<Message> {
    let Evidence { results, outcomes, lead, failing, trace, .. } = evidence;
    if !evidence.is_infinite() || !evidence.are_all_wrong {
        return None;
    }
    let answers: BTreeMap<_, _> = outcomes.iter().map(|one| (one.asked.to, one.moves())).collect();
    let answer = |square: Square| (*answers.get(&square)?).filter(|moves| moves.is_finite());
    let mut breaks = Vec::new();
    for Case { to, .. } in results.convention.cases().near {
        let nearer = |x, y| answer((to.folded() - Square::new(x, y)).folded());
        if answer(to) != Some(1.0 + nearer(2, 1)?.min(nearer(1, 2)?)) {
            breaks.push(to);
        }
    }
    let spreads = failing.iter().any(|one| one.asked.to.normalised().x > 2);
    let holds = trace.map_or(spreads, |trace| trace.kind == StreamKind::Called)
        && breaks.iter().chain([&lead.asked.to]).all(|one| one.x.abs() + one.y.abs() <= 2);
    let base = breaks.into_iter().find(|&square| failing.iter().any(|one| one.asked.to == square));
    let message = when(holds, "code-cause-base")?
        .with("square", results.convention.name(base.unwrap_or(lead.asked.to)));
    Some(message.with("reach", if spreads { "far" } else { "near" }))
}

fn only_exceptions(evidence: &Evidence) -> Option<Message> {
    /// These take two moves more than their distance suggests, or must leave the quadrant.
    const EXCEPTIONS: [Square; 3] = [Square::new(1, 0), Square::new(1, 1), Square::new(2, 2)];
    let holds = evidence.is_infinite()
        && evidence.are_all_wrong
        && evidence.fails_only(|one| EXCEPTIONS.contains(&one.asked.to.normalised()));
    Some(evidence.naming_target(when(holds, "code-cause-exception")?))
}

fn repeats_work(evidence: &Evidence) -> Option<Message> {
    /// A memo is asked for each square about twice. Far more than that is wasted work.
    const WASTEFUL: usize = 4;
    let Trace { kind, squares, different, hottest: (square, count), .. } = evidence.trace?;
    let holds =
        evidence.lead.verdict == Verdict::Slow && squares.len() >= (WASTEFUL * different).max(1000);
    let message = when(holds, "code-waste")?.with("kind", kind.id()).with("count", *count);
    Some(message.with("square", evidence.results.convention.name(*square)))
}

fn gives_up(Evidence { failing, .. }: &Evidence) -> Option<Message> {
    when(failing.iter().all(|one| one.moves() == Some(NO_ROUTE)), "code-cause-gives-up")
}
