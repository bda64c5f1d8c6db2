//! Finds the layout of a program's recordings, from one in which every stream was recorded.

use std::collections::BTreeSet;

use knight_moves::Square;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::layout::{
    Columns, Expansion, FEWEST_SQUARES, Layout, Offset, StreamKind, Touch, WIDTH, connected_share,
    identity, jump_share,
};
use crate::{
    case::{Case, is_legal, landings},
    convention::Convention,
};

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    pub layout: Layout,
    /// The surveyed run, which is long enough to show what the code usually does.
    pub sample_expansions: Vec<Expansion>,
    pub stays_on_board: bool,
}

/// A run of a task's sample case, since a short one can be read in several ways.
pub struct Sample<'a> {
    pub streams: &'a [String],
    pub touches: &'a [Touch<'a>],
    pub case: Case,
    pub convention: Convention,
    pub was_stopped: bool,
}

struct Candidate {
    layout: Layout,
    /// The end that its search begins at.
    end: Square,
    /// The widest search by knight's moves wins, and of its shifted copies the one with the fewest strays.
    merit: f64,
}

impl Sample<'_> {
    pub fn survey(&self) -> Option<Survey> {
        let layout = self.visits().or_else(|| self.best_layout())?;
        let squares = layout.squares(self.touches, self.case)?;
        Some(Survey {
            sample_expansions: layout.expansions(self.touches, self.case),
            stays_on_board: squares.iter().all(|&square| self.case.area().contains(square)),
            layout,
        })
    }

    /// `visit()` needs no guessing: the learner has said which squares are meant.
    fn visits(&self) -> Option<Layout> {
        let first = self.touches.iter().find(|touch| touch.stream == "visited:")?;
        let is_from_zero = first.square([0, 1]) == Some(self.case.from);
        Some(Layout {
            kind: StreamKind::Visited,
            streams: vec![(first.stream.to_owned(), [0, 1])],
            offset: Offset::Fixed(if is_from_zero { 0 } else { self.convention.origin }),
            filling: None,
        })
    }

    fn best_layout(&self) -> Option<Layout> {
        StreamKind::ALL.into_iter().find_map(|kind| {
            let mut all: Vec<_> =
                self.streams_of(kind).flat_map(|stream| self.candidates(kind, stream)).collect();
            all.sort_by(|a, b| b.merit.total_cmp(&a.merit));
            let (best, rest) = all.split_first()?;
            // One stream for each end. A second would be another list of the same squares.
            let opposite = rest
                .iter()
                .find(|one| one.end != best.end && one.layout.offset == best.layout.offset)
                .map(|one| one.layout.streams[0].clone());
            let mut layout = best.layout.clone();
            layout.streams.extend(opposite.filter(|(name, _)| *name != best.layout.streams[0].0));
            Some(layout)
        })
    }

    fn streams_of(&self, kind: StreamKind) -> impl Iterator<Item = &str> {
        self.streams.iter().map(String::as_str).filter(move |name| name.starts_with(kind.id()))
    }

    fn squares_in(&self, stream: &str, columns: Columns) -> Vec<Square> {
        let own = self.touches.iter().filter(|touch| touch.stream == stream);
        own.filter_map(|touch| touch.square(columns)).collect()
    }

    fn candidates(&self, kind: StreamKind, stream: &str) -> Vec<Candidate> {
        let mut orders: Vec<_> =
            (0..WIDTH).flat_map(|x| (x + 1..WIDTH).map(move |y| [x, y])).collect();
        // Code for a finite board may keep the row first.
        if self.case.board.is_some() {
            orders.extend(orders.clone().into_iter().map(|[x, y]| [y, x]));
        }
        let count = self.touches.iter().filter(|touch| touch.stream == stream).count();
        let mut candidates = Vec::new();
        for columns in orders {
            let raw = self.squares_in(stream, columns);
            if raw.len() <= count / 2 {
                continue;
            }
            let filling = self.filling_of(stream, columns).filter(|_| kind == StreamKind::Taken);
            let mut all: BTreeSet<_> = raw.iter().copied().collect();
            let different = f64::from(all.len() as u32);
            all.extend(filling.iter().flat_map(|filling| self.squares_in(filling, columns)));
            // A list of jumps is no search, unless the code then hung on it.
            let is_jumps = kind != StreamKind::Taken
                && !self.was_stopped
                && raw.iter().all(|square| square.normalised().x <= 2);
            // Nor is a route that is being put together: a search also looks to the side.
            let is_route = kind != StreamKind::Called
                && !self.was_stopped
                && is_legal(&raw)
                && all.len() <= raw.len() + 1;
            if all.len() < FEWEST_SQUARES || is_jumps || is_route {
                continue;
            }
            for offset in self.offsets(raw[0]) {
                let streams = vec![(stream.to_owned(), columns)];
                let layout = Layout { kind, streams, offset, filling: filling.map(str::to_owned) };
                let Some(end) = self.end_of(raw[0] - offset.shift(&raw, self.case), kind) else {
                    continue;
                };
                let Some(squares) = layout.squares(self.touches, self.case) else { continue };
                let jumps = jump_share(&layout.expansions(self.touches, self.case)).unwrap_or(1.0);
                let merit = different * jumps + connected_share(&squares, self.case);
                candidates.push(Candidate { layout, end, merit });
            }
        }
        candidates
    }

    fn offsets(&self, first: Square) -> Vec<Offset> {
        let Square { x, y } = first - self.case.to;
        match self.case.board {
            Some(_) => [self.convention.origin, 0, 1, 2].map(Offset::Fixed).into(),
            None if x == y => vec![Offset::Fixed(0), Offset::Fixed(x)],
            None => vec![Offset::Fixed(0), Offset::First, Offset::Ring],
        }
    }

    /// The end that a search begins at. What is queued or stored may begin one jump on.
    fn end_of(&self, first: Square, kind: StreamKind) -> Option<Square> {
        let is_early = matches!(kind, StreamKind::Queued | StreamKind::Stored);
        let is_start = |end: Square| {
            let mut starts = landings(first).filter(|_| is_early).chain([first]);
            starts.any(|start| identity(start, self.case) == identity(end, self.case))
        };
        [self.case.from, self.case.to].into_iter().find(|&end| is_start(end))
    }

    /// The queue's own name or, where levels take turns in two lists, the list that has its squares.
    fn filling_of(&self, taking: &str, columns: Columns) -> Option<&str> {
        let taken = self.squares_in(taking, columns);
        let lists = self.streams_of(StreamKind::Queued).filter_map(|stream| {
            let queued = self.squares_in(stream, columns);
            let (count, queued) = (queued.len(), BTreeSet::from_iter(queued));
            let is_other = stream.split_once(':')?.1 != taking.split_once(':')?.1;
            let holds_all = queued.len() > 1 && taken[1..].iter().all(|one| queued.contains(one));
            holds_all.then_some((is_other, count, stream))
        });
        lists.min().map(|(.., stream)| stream)
    }
}
