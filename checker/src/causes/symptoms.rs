//! Broken rules that show in the squares alone, where no queue can be played back.

use std::collections::BTreeMap;

use knight_moves::{Square, internal::Message};

use super::playback::Violation;
use crate::{
    case::{is_jump, is_legal, landings},
    convention::Convention,
    outcome::{Outcome, Verdict},
    recording::{layout::StreamKind, trace::Trace},
};

/// Nothing is seen to leave the queue, and nothing joins it but the first square's neighbours.
pub fn never_shrinks(trace: &Trace, outcome: &Outcome) -> Option<Violation> {
    let (queued, step) = match trace.expansions.as_slice() {
        _ if trace.kind == StreamKind::Queued => (&trace.squares, trace.different),
        [only] => (&only.children, 1),
        _ => return None,
    };
    let from = outcome.asked.from;
    let is_stuck = outcome.verdict == Verdict::Slow
        && queued.len() > 1
        && queued.iter().all(|&square| square == from || is_jump(square, from));
    is_stuck.then(|| Violation { step, message: Message::new("code-rule-stuck"), marked: None })
}

/// Each of the first new squares is a jump on from the last, where BFS has them side by side.
pub fn dives(trace: &Trace, outcome: &Outcome, convention: Convention) -> Option<Violation> {
    if !matches!(trace.kind, StreamKind::Called | StreamKind::Visited) || !outcome.is_too_high() {
        return None;
    }
    let board = outcome.asked.area();
    let mut chain = Vec::new();
    for &square in trace.squares.iter().take(100) {
        if board.contains(square) && !chain.contains(&square) {
            chain.push(square);
        }
    }
    let chain @ &[start, first, second, _] = chain.first_chunk()?;
    let marked = landings(start).find(|&next| board.contains(next) && next != first)?;
    let step = trace.squares.iter().position(|&square| square == second)? + 1;
    let message = Message::new("code-rule-dive").with("square", convention.name(second));
    (start == outcome.asked.from && is_legal(chain)).then_some(Violation {
        step,
        message,
        marked: Some(marked),
    })
}

/// A recursion answers a new square at once, after it has worked out another with the same digits.
pub fn confuses_keys(
    trace: &Trace,
    outcome: &Outcome,
    convention: Convention,
) -> Option<Violation> {
    let is_wrong = outcome.verdict == Verdict::Wrong;
    if trace.kind != StreamKind::Called || !is_wrong || outcome.asked.board.is_some() {
        return None;
    }
    let mut worked_out: BTreeMap<String, Square> = BTreeMap::new();
    for (at, &square) in trace.squares.iter().enumerate() {
        let key = format!("{}{}", square.x.abs(), square.y.abs());
        let next = trace.squares.get(at + 1).unwrap_or(&square).normalised();
        if landings(square).any(|landing| landing.normalised() == next) {
            worked_out.insert(key, square);
        } else if let Some(&other) = worked_out.get(&key)
            && other.normalised() != square.normalised()
        {
            let message = Message::new("code-rule-keys")
                .with("square", convention.name(square))
                .with("other", convention.name(other))
                .with("key", key);
            return Some(Violation { step: at + 1, message, marked: Some(other) });
        }
    }
    None
}
