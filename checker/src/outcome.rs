//! Compares what came of a call with the reference answer.

use knight_moves::{Square, internal::Message};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    answer::{Answer, Printout, Returned, answer_of, is_opaque},
    case::{Case, Moves, NO_ROUTE, Reference, is_jump, is_legal},
    convention::{Convention, Printing},
};

/// How a call ends.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
#[tsify(missing_as_null)]
pub enum Ending {
    Returned(Returned),
    /// The text is the error, or the name of a module that is missing.
    Threw {
        text: String,
        line: Option<u32>,
        cause: Option<ErrorCause>,
    },
    Stopped {
        limit: Limit,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ErrorCause {
    Syntax,
    Recursion,
    Input,
    Import,
    Name,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    Time,
    Memory,
    /// As many touches were recorded as were asked for.
    Recording,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Call {
    pub asked: Case,
    pub ending: Ending,
    pub seconds: f64,
}

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Error,
    Wrong,
    Slow,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FlawKind {
    Backwards,
    Start,
    Illegal,
    Off,
    Wasted,
    End,
}

/// The first thing wrong with a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Flaw {
    pub kind: FlawKind,
    /// The index of the square that shows it.
    pub at: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Outcome {
    pub asked: Case,
    pub ending: Ending,
    pub seconds: f64,
    pub reference: Reference,
    pub verdict: Verdict,
    /// There is one if the call returned.
    pub answer: Option<Answer>,
    pub flaw: Option<Flaw>,
}

pub fn flaw_in(route: &[Square], case: Case, fewest: Moves) -> Option<Flaw> {
    let flaw = |kind, at| Some(Flaw { kind, at });
    if route[0] != case.from {
        let is_backwards = route[0] == case.to && is_legal(route);
        return flaw(if is_backwards { FlawKind::Backwards } else { FlawKind::Start }, 0);
    }
    for at in 1..route.len() {
        if !is_jump(route[at - 1], route[at]) {
            return flaw(FlawKind::Illegal, at);
        }
        if case.board.is_some() && !case.area().contains(route[at]) {
            return flaw(FlawKind::Off, at);
        }
    }
    if !case.is_joined_by(route) {
        return flaw(FlawKind::End, route.len() - 1);
    }
    if f64::from(route.len() as u32 - 1) == fewest {
        return None;
    }
    let left = case.distances_from(case.to, route);
    flaw(FlawKind::Wasted, (0..).zip(left).position(|(at, left)| f64::from(at) + left > fewest)?)
}

impl Outcome {
    pub fn of(Call { asked, ending, seconds }: Call, convention: Convention) -> Self {
        let reference = asked.reference();
        let flaw_of = |answer: &Answer| flaw_in(answer.route.as_ref()?, asked, reference.moves);
        let is_right =
            |answer: &Answer| answer.moves == reference.moves && flaw_of(answer).is_none();
        let (verdict, answer) = match &ending {
            Ending::Threw { .. } => (Verdict::Error, None),
            Ending::Stopped { .. } => (Verdict::Slow, None),
            Ending::Returned(call) => {
                let mut answer = answer_of(call, convention, asked);
                let Printing { has_count, has_route, .. } = convention.printing;
                // With no route there is none to print, and a count may be a leftover.
                if is_right(&answer) && (has_count || has_route) && reference.moves < NO_ROUTE {
                    let Printout { count, route, .. } = Printout::of(call, convention, asked);
                    let printed = [route.filter(|_| has_route), count.filter(|_| has_count)];
                    answer =
                        printed.into_iter().flatten().find(|one| !is_right(one)).unwrap_or(answer);
                }
                (if is_right(&answer) { Verdict::Right } else { Verdict::Wrong }, Some(answer))
            }
        };
        let flaw = answer.as_ref().and_then(flaw_of);
        Self { asked, ending, seconds, reference, verdict, answer, flaw }
    }

    pub fn moves(&self) -> Option<Moves> {
        Some(self.answer.as_ref()?.moves)
    }

    pub fn route(&self) -> Option<&[Square]> {
        self.answer.as_ref()?.route.as_deref()
    }

    pub fn is_too_high(&self) -> bool {
        self.moves().is_some_and(|moves| moves > self.reference.moves)
    }

    /// Whether it gives squares that go by knight's moves, at least in part, between the two ends.
    fn has_route_of_the_case(&self) -> bool {
        self.route().is_some_and(|route| {
            [self.asked.from, self.asked.to].iter().all(|end| route.contains(end))
                && route.windows(2).any(is_legal)
        })
    }
}

/// The first of those with the worst verdict, unless all are right.
pub fn worst(outcomes: &[Outcome]) -> Option<&Outcome> {
    outcomes.iter().min_by_key(|one| one.verdict).filter(|one| one.verdict != Verdict::Right)
}

/// Some calls, judged together. What a program prints is known for its answer only by several.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trial {
    pub convention: Convention,
    pub outcomes: Vec<Outcome>,
    /// How many were answered as a solution to this task would answer, right or wrong.
    pub plausible: usize,
    /// Why there is no verdict, if most calls return neither a count nor a route.
    pub unreadable: Option<Message>,
}

impl Trial {
    pub fn of(calls: &[Call], convention: Convention) -> Self {
        let judge = |printing| {
            let convention = Convention { printing, ..convention };
            let outcomes: Vec<_> =
                calls.iter().map(|call| Outcome::of(call.clone(), convention)).collect();
            let unreadable = unreadable(&outcomes, convention);
            Self { convention, plausible: plausible(&outcomes), unreadable, outcomes }
        };
        let plain = judge(Printing::default());
        // Where the knight need not or cannot move, programs print other things.
        let telling: Vec<_> = (plain.outcomes.iter())
            .filter(|one| !one.asked.is_start() && one.reference.moves < NO_ROUTE)
            .filter_map(|one| match &one.ending {
                Ending::Returned(call) => Some((one, call)),
                _ => None,
            })
            .collect();
        if telling.len() < 2 || telling.iter().any(|(_, call)| call.printed.trim().is_empty()) {
            return plain;
        }
        if telling.iter().all(|(_, call)| call.text == telling[0].1.text) {
            let printed = judge(Printing { is_only_answer: true, ..Printing::default() });
            return if 2 * printed.plausible > calls.len() { printed } else { plain };
        }
        let printouts: Vec<_> =
            telling.iter().map(|(one, call)| Printout::of(call, convention, one.asked)).collect();
        let gap = |at: usize| Some(printouts[at].count.as_ref()?.moves - telling[at].0.moves()?);
        // A count that follows the returned answer is meant as that answer, whatever its words.
        let follows = gap(0).is_some_and(|first| first.abs() <= 1.0)
            && (0..telling.len()).all(|at| gap(at) == gap(0));
        let judged = judge(Printing {
            has_count: follows || printouts.iter().all(|one| one.is_announced),
            has_route: printouts.iter().all(|one| one.route.is_some()),
            is_only_answer: false,
        });
        // What it returns shows that it was called rightly, whatever it prints.
        Self { plausible: plain.plausible, ..judged }
    }
}

fn plausible(outcomes: &[Outcome]) -> usize {
    let off_by = |gap: f64| {
        let is_near = |one: &&Outcome| {
            one.has_route_of_the_case() || one.moves() == Some(one.reference.moves + gap)
        };
        outcomes.iter().filter(is_near).count()
    };
    off_by(0.0).max(off_by(1.0)).max(off_by(-1.0))
}

fn unreadable(outcomes: &[Outcome], convention: Convention) -> Option<Message> {
    let opaque: Vec<_> = (outcomes.iter())
        .filter(|one| one.verdict == Verdict::Wrong)
        .filter_map(|one| match &one.ending {
            Ending::Returned(call) if is_opaque(call, convention, one.asked) => Some(&call.text),
            _ => None,
        })
        .collect();
    let text = opaque.first().filter(|_| 2 * opaque.len() > outcomes.len())?;
    let mut quoted: String = text.chars().take(40).collect();
    if quoted.len() < text.len() {
        quoted.push('…');
    }
    Some(Message::new("code-no-answer").with("answer", quoted))
}
