//! Plays a recorded queue back, to learn how deep each square was and what waited meanwhile.

use std::collections::{BTreeMap, VecDeque};

use knight_moves::{
    Square,
    internal::{Area, Message},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    case::{JUMPS, Moves, NO_ROUTE, distances},
    convention::Convention,
    outcome::Outcome,
    recording::{
        layout::{Expansion, moves_in},
        trace::Trace,
    },
};

/// So many steps are enough to show what a program usually does.
pub const EARLY_STEPS: usize = 1000;

/// The first step at which a run breaks a rule of search.
#[derive(Clone, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Violation {
    /// How many squares had been taken by then.
    pub step: usize,
    pub message: Message,
    /// A square that the message names, other than the one being taken.
    pub marked: Option<Square>,
}

/// An expansion, with what the queue's history says about it.
pub struct Step<'a> {
    /// Counted from 1.
    pub number: usize,
    pub square: Square,
    pub children: &'a [Square],
    /// Moves from the first square, along the squares that queued each other.
    pub depth: Moves,
    /// A square of lesser depth that was waiting when this one was taken.
    pub passed_over: Option<Square>,
}

pub struct Playback<'a> {
    pub outcome: &'a Outcome,
    pub convention: Convention,
    /// There is at least one.
    pub steps: Vec<Step<'a>>,
    pub sample_expansions: &'a [Expansion],
    /// The moves of this run's beginning, and of the sample's.
    pub usual_moves: Vec<(Square, Square)>,
    /// The end that the search did not begin at.
    pub goal: Square,
    /// How many squares were still in the queue at the end.
    pub waiting: usize,
    /// The least depth at which each square was queued.
    depths: BTreeMap<Square, Moves>,
}

impl<'a> Playback<'a> {
    /// There is none if a square is taken that was never seen to join the queue.
    pub fn of(trace: &'a Trace, outcome: &'a Outcome, convention: Convention) -> Option<Self> {
        let Trace { expansions, sample_expansions, .. } = trace;
        let root = expansions.first()?.square;
        // Every entry of the queue, in order. A taken one is emptied.
        let mut entries = vec![Some((root, 0.0))];
        let mut copies = BTreeMap::from([(root, VecDeque::from([0]))]);
        let (mut depths, mut steps, mut oldest) = (BTreeMap::from([(root, 0.0)]), Vec::new(), 0);
        for (number, Expansion { square, children }) in (1..).zip(expansions) {
            let (_, depth) = entries[copies.get_mut(square)?.pop_front()?].take()?;
            while entries.get(oldest).is_some_and(Option::is_none) {
                oldest += 1;
            }
            let older = entries.get(oldest).copied().flatten().filter(|older| older.1 < depth);
            let passed_over = older.map(|(square, _)| square);
            steps.push(Step { number, square: *square, children, depth, passed_over });
            for &child in children {
                copies.entry(child).or_default().push_back(entries.len());
                entries.push(Some((child, depth + 1.0)));
                let least = depths.entry(child).or_insert(NO_ROUTE);
                *least = Moves::min(*least, depth + 1.0);
            }
        }
        let early = &expansions[..expansions.len().min(EARLY_STEPS)];
        Some(Self {
            outcome,
            convention,
            waiting: entries.len() - steps.len(),
            steps,
            sample_expansions,
            usual_moves: moves_in(early).chain(moves_in(sample_expansions)).collect(),
            goal: if root == outcome.asked.from { outcome.asked.to } else { outcome.asked.from },
            depths,
        })
    }

    /// A message about a square, in the program's own notation.
    pub fn about(&self, key: &'static str, square: Square) -> Message {
        Message::new(key).with("square", self.convention.name(square))
    }

    pub fn last(&self) -> &Step<'a> {
        &self.steps[self.steps.len() - 1]
    }

    pub fn depth_of(&self, square: Square) -> Moves {
        self.depths.get(&square).copied().unwrap_or(NO_ROUTE)
    }

    pub fn is_in_order(&self) -> bool {
        self.steps.iter().all(|step| step.passed_over.is_none())
    }

    pub fn jumps_used(&self) -> Vec<Square> {
        let is_used = |jump: &Square| self.usual_moves.iter().any(|&(from, to)| to - from == *jump);
        JUMPS.iter().copied().filter(is_used).collect()
    }

    /// The board or, of the infinite one, the rectangle that the search is seen to use.
    pub fn area_used(&self) -> Area {
        let case = self.outcome.asked;
        if case.board.is_some() {
            return case.area();
        }
        let squares = self.usual_moves.iter().flat_map(|&(from, to)| [from, to]);
        squares.filter(|&square| case.area().contains(square)).fold(Area::of(case.from), Area::with)
    }

    pub fn fewest_with_jumps_used(&self) -> Moves {
        distances(&self.jumps_used(), self.area_used(), self.steps[0].square, &[self.goal])[0]
    }

    /// Whether a square is expanded again when a shorter route to it turns up, which makes any order right.
    pub fn improves_squares(&self) -> bool {
        let mut expanded_at = BTreeMap::new();
        self.steps.iter().filter(|step| !step.children.is_empty()).any(|step| {
            expanded_at.insert(step.square, step.depth).is_some_and(|before| step.depth < before)
        })
    }
}
