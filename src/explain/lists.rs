//! The data structures at one step: the ends of each list.

use super::replay::Replay;
use crate::{
    board::square::Square,
    message::{Message, message},
    trace::{
        Action, At, Choice, Effort, Entry, ListKind, Order, Outcome, Role, Side, Step, Verdict,
    },
};

/// A longer list is not looked through for the square that is pointed at.
const SEARCHED: usize = 100_000;

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Structures {
    pub lists: Vec<Excerpt>,
    /// The rule that picks the next step.
    pub rule: Message,
    /// What that rule decides now, where the lists do not show it.
    pub decision: Option<Message>,
    /// How to read the labels, if they are not the board's squares.
    pub offsets: Option<Message>,
}

/// Some of a list's entries. Those between two items, or after the last, are left out.
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Excerpt {
    pub title: Message,
    /// The names of its first and last ends.
    pub ends: (Message, Message),
    pub kind: Role,
    pub length: usize,
    pub items: Vec<Item>,
    /// What this step took out of it.
    pub left: Option<Item>,
}

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Item {
    pub index: usize,
    pub square: Square,
    pub label: String,
    pub detail: String,
    /// Whether this step put it in.
    pub fresh: bool,
    /// Whether it did so with a better route than the square was waiting with.
    pub improved: bool,
}

/// Shows `extent` entries at each end of each list, and the `pointed` square wherever it is.
pub fn structures(replay: &Replay, at: At, extent: usize, pointed: Option<Square>) -> Structures {
    let step = replay.step(at.step);
    let lists = replay.profile.lists.iter();
    Structures {
        lists: lists.map(|&kind| excerpt(replay, at, &step, kind, extent, pointed)).collect(),
        rule: message!(replay.profile.rule),
        decision: next_side(replay, at),
        offsets: replay.offsets_note(),
    }
}

/// Which side goes next and why, in a search from both ends.
fn next_side(replay: &Replay, at: At) -> Option<Message> {
    let upcoming = (at.step < replay.run.steps()).then(|| replay.step(at.step + 1).action)?;
    let Action::Expand { choice: Choice::Turn { side, sizes, opens_level }, .. } = upcoming else {
        return None;
    };
    let why = if opens_level { why_side(sizes) } else { message!("side-whole-level") };
    Some(message!("rule-next-side", side = side.id(), why = why))
}

/// A clause that says why, of two frontiers with these sizes, one goes next.
pub fn why_side([forward, backward]: [u32; 2]) -> Message {
    let key = if forward == backward { "side-tie" } else { "side-smaller" };
    message!(key, smaller = forward.min(backward), larger = forward.max(backward))
}

fn excerpt(
    replay: &Replay,
    at: At,
    step: &Step,
    kind: ListKind,
    extent: usize,
    pointed: Option<Square>,
) -> Excerpt {
    let list = replay.list(at, kind, Effort::Glance);
    let item = |index, square, detail, fresh| Item {
        index,
        square,
        label: replay.label(square).name,
        detail,
        fresh,
        improved: fresh
            && step.tried.iter().any(|tried| {
                tried.square == square && matches!(tried.verdict, Verdict::Improved(_))
            }),
    };
    let (entered, left) = changes(at, step, kind);

    let head = extent.min(list.known);
    let tail = list.len.saturating_sub(extent).clamp(head, list.known);
    let sought = pointed.filter(|&square| tail < SEARCHED && replay.state(at, square).is_some());
    let mut indices: Vec<_> = (0..head).collect();
    indices.extend(sought.and_then(|square| (head..tail).find(|&i| list.get(i).square == square)));
    indices.extend(tail..list.known);
    let items = indices.iter().map(|&index| {
        let entry = list.get(index);
        item(index, entry.square, detail(entry, kind), entered.contains(&entry.square))
    });
    let (title, near, far) = match kind {
        ListKind::Queue => ("list-queue", "end-front", "end-rear"),
        ListKind::PriorityQueue(_) => ("list-priority", "end-best", "end-worst"),
        ListKind::Stack => ("list-route-stack", "end-bottom", "end-top"),
        ListKind::Frontier(Side::Start) => ("list-start", "end-front", "end-rear"),
        ListKind::Frontier(Side::Target) => ("list-target", "end-front", "end-rear"),
        ListKind::CallStack => ("list-stack", "end-bottom", "end-top"),
        ListKind::Memo => ("list-memo", "end-oldest", "end-newest"),
    };
    Excerpt {
        title: message!(title),
        ends: (message!(near), message!(far)),
        kind: kind.role(),
        length: list.len,
        items: items.collect(),
        left: left.map(|square| item(0, square, String::new(), false)),
    }
}

fn detail(entry: Entry, kind: ListKind) -> String {
    match (entry.value, entry.estimate) {
        (_, Some(rest)) if kind == ListKind::PriorityQueue(Order::Estimate) => format!("≈{rest}"),
        (Some(so_far), Some(rest)) => format!("{so_far}+{rest}={}", so_far + rest),
        (Some(value), None) => value.to_string(),
        (None, _) => String::new(),
    }
}

/// What a step put into a list, and what it took out.
fn changes(at: At, step: &Step, kind: ListKind) -> (Vec<Square>, Option<Square>) {
    match (&step.action, kind.role()) {
        (&Action::Expand { square, choice, .. }, role)
            if role == ListKind::Frontier(choice.side()).role() =>
        {
            let added = step.tried_by(at).iter().filter(|tried| tried.verdict.stores());
            (added.map(|tried| tried.square).collect(), Some(square))
        }
        (&Action::Top { square, .. }, _) if step.to_come(at).is_empty() => match step.pushed() {
            Some(pushed) => (vec![pushed], None),
            None => (Vec::new(), Some(square)),
        },
        (&(Action::Arrive { square } | Action::Return { square, .. }), Role::Frontier) => {
            (Vec::new(), Some(square))
        }
        (&Action::Call { square, outcome: Outcome::Enter, .. }, Role::Frontier)
        | (&Action::Return { square, .. }, Role::Memo) => (vec![square], None),
        _ => (Vec::new(), None),
    }
}
