//! The data structures at one step: the ends of each list, and the recursion tree.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Run, Square,
    trace::{Action, At, ListKind, Outcome, Step, Structure},
    words::panels,
};

/// A list's ends. Whatever lies between two items with distant indices is left out.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Excerpt {
    title: &'static str,
    /// The names of its first and last ends.
    ends: [&'static str; 2],
    #[tsify(type = "'frontier' | 'back' | 'memo'")]
    kind: &'static str,
    length: usize,
    items: Vec<Item>,
    /// What this step took out of it.
    left: Option<Item>,
}

#[derive(Serialize, Tsify)]
pub struct Item {
    index: usize,
    square: Square,
    label: String,
    detail: String,
    /// Whether this step put it in.
    fresh: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TreeNode {
    square: Square,
    label: String,
    parent: Option<usize>,
    #[tsify(type = "'call' | 'base' | 'memo'")]
    kind: &'static str,
    value: Option<u32>,
    hidden: u32,
    current: bool,
}

#[derive(Serialize, Tsify)]
pub struct Structures {
    lists: Vec<Excerpt>,
    /// The rule that picks the next step.
    note: String,
    tree: Vec<TreeNode>,
}

impl Run {
    /// Shows `extent` entries at each end of each list, and the `pointed` square wherever it is.
    pub(crate) fn structures(&self, at: At, extent: usize, pointed: Option<Square>) -> Structures {
        let kinds: &[ListKind] = match self.algorithm.structure {
            Structure::TwoFrontiers => &[ListKind::Frontier, ListKind::BackFrontier],
            Structure::CallStack if self.problem().memo => &[ListKind::Frontier, ListKind::Memo],
            _ => &[ListKind::Frontier],
        };
        let step = self.trace.step(at.step);
        let upcoming = (at.step < self.steps()).then(|| self.trace.step(at.step + 1).action);
        let tree = self.trace.tree(at.step).into_iter().map(|branch| {
            let Square { x, y } = branch.square - self.arena.start;
            TreeNode {
                square: branch.square,
                label: format!("{x},{y}"),
                parent: branch.parent,
                kind: match branch.outcome {
                    Outcome::Enter => "call",
                    Outcome::BaseCase(_) => "base",
                    Outcome::MemoHit(_) => "memo",
                },
                value: branch.value,
                hidden: branch.hidden,
                current: branch.current,
            }
        });
        Structures {
            lists: kinds
                .iter()
                .map(|&kind| self.excerpt(at, &step, kind, extent, pointed))
                .collect(),
            note: panels::rule(self, upcoming),
            tree: tree.collect(),
        }
    }

    fn excerpt(
        &self,
        at: At,
        step: &Step,
        kind: ListKind,
        extent: usize,
        pointed: Option<Square>,
    ) -> Excerpt {
        let list = self.trace.list(at, kind);
        let item = |index, square, detail, fresh| Item {
            index,
            square,
            label: panels::entry_label(self, square),
            detail,
            fresh,
        };
        let (entered, left) = changes(at, step, kind);

        let head = extent.min(list.len);
        let tail = list.len.saturating_sub(extent).max(head);
        let found = pointed.and_then(|square| (head..tail).find(|&i| list.get(i).square == square));
        let items = (0..head).chain(found).chain(tail..list.len).map(|index| {
            let entry = list.get(index);
            item(index, entry.square, panels::entry_detail(entry), entered.contains(&entry.square))
        });
        let (title, ends) = panels::list_names(self.algorithm.structure, kind);
        Excerpt {
            title,
            ends,
            kind: ["frontier", "back", "memo"][kind as usize],
            length: list.len,
            items: items.collect(),
            left: left.map(|square| item(0, square, String::new(), false)),
        }
    }
}

/// What a step put into a list, and what it took out.
fn changes(at: At, step: &Step, kind: ListKind) -> (Vec<Square>, Option<Square>) {
    match (step.action, kind) {
        (Action::Expand { square, choice, .. }, _) if kind == choice.side().frontier() => {
            let added = step.tried_by(at).iter().filter(|tried| tried.verdict.stores());
            (added.map(|tried| tried.square).collect(), Some(square))
        }
        (Action::Arrive { square, .. } | Action::Return { square, .. }, ListKind::Frontier) => {
            (Vec::new(), Some(square))
        }
        (Action::Call { square, outcome: Outcome::Enter, .. }, ListKind::Frontier)
        | (Action::Return { square, .. }, ListKind::Memo) => (vec![square], None),
        _ => (Vec::new(), None),
    }
}
