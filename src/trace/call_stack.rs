//! A call stack that logs its calls. The log doubles as the memo.

use super::{Outcome, magnitude::Magnitude};
use crate::{
    board::{
        area::Area,
        paged::{Log, MaybeIndex, Paged, SquareMap},
        setup::Setup,
        square::Square,
    },
    error::Error,
    job::{Pacer, Pause, report},
};

/// What the recorder must know of a recursion on offsets from the start, with x ≥ y ≥ 0.
#[derive(Clone, Copy)]
pub struct Recurrence {
    /// What its two inner calls add to the offset.
    pub inward: [Square; 2],
    /// The next square of the route that a base case stands for.
    pub base_move: fn(Square) -> Option<Square>,
}

pub struct CallStack {
    pub(super) setup: Setup,
    pub(super) recurrence: Recurrence,
    pub(super) use_memo: bool,
    /// For each offset, the first call on it.
    firsts: SquareMap<MaybeIndex>,
    /// In the order they began.
    pub(super) log: Log<Call>,
    /// The calls that recursed, in the order they returned: the memo's own order.
    pub(super) returned: Log<u32>,
    /// Of the offsets.
    pub(super) bounds: Area,
    pub(super) has_hits: bool,
    /// The innermost open call.
    open: u32,
    pacer: Pacer,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum CallKind {
    #[default]
    Enter,
    BaseCase,
    MemoHit,
}

#[derive(Default)]
pub(super) struct Call {
    offset: [u16; 2],
    kind: CallKind,
    pub value: u32,
    /// The first call is its own parent.
    pub parent: u32,
    /// Its second inner call. The first is always the next in the log.
    second: u32,
    pub began: u32,
    pub ended: u32,
    /// The first step at which the memo answered for it.
    pub recalled: u32,
}

impl Call {
    pub fn offset(&self) -> Square {
        Square::new(self.offset[0].into(), self.offset[1].into())
    }

    pub fn outcome(&self) -> Outcome {
        match self.kind {
            CallKind::Enter => Outcome::Enter,
            CallKind::BaseCase => Outcome::BaseCase(self.value),
            CallKind::MemoHit => Outcome::MemoHit(self.value),
        }
    }
}

impl CallStack {
    pub fn new(setup: &Setup, recurrence: Recurrence, use_memo: bool) -> Self {
        let asked = setup.goal - setup.start;
        // Inward moves only shrink an offset, except where a mirror throws it back by a move.
        let offsets = Area::of(Square::ORIGIN).with(asked).grown(setup.problem.leaper.long);
        Self {
            setup: setup.clone(),
            recurrence,
            use_memo,
            firsts: SquareMap::new(offsets),
            log: Log::default(),
            returned: Log::default(),
            bounds: Area::of(Square::ORIGIN),
            has_hits: false,
            open: 0,
            pacer: Pacer::default(),
        }
    }

    /// To be awaited at every step.
    pub fn rest(&mut self) -> Pause {
        report(self.steps(), self.firsts.size() / 3);
        self.pacer.spend(16)
    }

    pub fn memo(&self, offset: Square) -> Option<u32> {
        self.first_call(offset).filter(|_| self.use_memo).map(|id| self.call(id).value)
    }

    pub fn base_case(&mut self, offset: Square, value: u32) -> Result<(), Error> {
        self.begin(offset, CallKind::BaseCase, value)
    }

    pub fn memo_hit(&mut self, offset: Square, value: u32) -> Result<(), Error> {
        self.begin(offset, CallKind::MemoHit, value)?;
        let step = self.steps();
        if let Some(first) = self.first_call(offset) {
            let recalled = &mut self.log[first].recalled;
            *recalled = step.min(*recalled);
        }
        self.has_hits = true;
        Ok(())
    }

    pub fn enter(&mut self, offset: Square) -> Result<(), Error> {
        self.begin(offset, CallKind::Enter, 0)?;
        self.open = self.log.len() - 1;
        Ok(())
    }

    /// What the open call's two inner calls returned.
    pub fn answers(&self) -> [u32; 2] {
        self.answers_to(self.open)
    }

    /// Returns from the open call, and so puts its value in the memo.
    pub fn leave(&mut self, value: u32) -> Result<(), Error> {
        self.returned.push(self.open)?;
        let ended = self.steps();
        let call = &mut self.log[self.open];
        (call.value, call.ended, self.open) = (value, ended, call.parent);
        Ok(())
    }

    /// How many calls this memoised recursion would make if every hit were worked out again.
    pub async fn count_without_memo(&mut self) -> Result<Magnitude, Error> {
        let mut sizes = Paged::<Magnitude>::default();
        for index in 0..self.returned.len() {
            let id = self.returned[index];
            let inner = self.inner(id).map(|inner| self.first_call(self.call(inner).offset()));
            let inner = inner.into_iter().flatten().map(|first| sizes.get(first).copied());
            let size = inner.map(Option::unwrap_or_default).fold(Magnitude::ONE, Magnitude::plus);
            *sizes.entry(id)? = size;
            self.rest().await;
        }
        sizes.entry(0).copied()
    }

    fn begin(&mut self, offset: Square, kind: CallKind, value: u32) -> Result<(), Error> {
        let (id, began, parent) = (self.log.len(), self.steps() + 1, self.open);
        let first = self.firsts.entry(offset)?;
        if first.get().is_none() {
            *first = Some(id).into();
            self.bounds = self.bounds.with(offset);
        }
        let (offset, ended, recalled) = ([offset.x as u16, offset.y as u16], began, u32::MAX);
        self.log.push(Call { offset, kind, value, parent, second: id, began, ended, recalled })?;
        self.log[parent].second = id;
        Ok(())
    }

    pub(super) fn steps(&self) -> u32 {
        self.log.len() + self.returned.len()
    }

    pub(super) fn call(&self, id: u32) -> &Call {
        &self.log[id]
    }

    pub(super) fn first_call(&self, offset: Square) -> Option<u32> {
        self.firsts.get(offset)?.get()
    }

    pub(super) fn inner(&self, id: u32) -> [u32; 2] {
        [id + 1, self.call(id).second]
    }

    pub(super) fn answers_to(&self, id: u32) -> [u32; 2] {
        let [first, second] = self.inner(id);
        [self.call(first).value, self.call(second).value]
    }
}
