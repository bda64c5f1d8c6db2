//! The squares that a learner's own program touched, in order. A step is one touch.

use std::collections::HashMap;

use super::{At, Counts, Lattice, MAX_THIN, Mark, SquareState, Trace, UNSEEN};
use crate::{
    board::{area::Area, square::Square},
    job::{Pacer, report},
};

pub struct TouchTrace {
    /// The square that each step touched.
    order: Vec<Square>,
    /// The steps that touched each square.
    steps: HashMap<Square, Vec<u32>>,
    /// The steps that touched a square for the first time.
    firsts: Vec<u32>,
    bounds: Area,
}

impl TouchTrace {
    pub async fn new(start: Square, order: Vec<Square>) -> Self {
        let (mut steps, mut firsts) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        let (mut bounds, mut pacer) = (Area::of(start), Pacer::default());
        for (step, &square) in (1..).zip(&order) {
            let touches = steps.entry(square).or_default();
            if touches.is_empty() {
                firsts.push(step);
                bounds = bounds.with(square);
            }
            touches.push(step);
            report(step, order.len() as u32);
            pacer.spend(32).await;
        }
        Self { order, steps, firsts, bounds }
    }

    fn mark(&self, square: Square, at: At) -> Mark {
        match self.steps.get(&square).map_or(0, |steps| until(steps, at).len()) {
            0 => UNSEEN,
            1 => SquareState::Done.plain(),
            times => SquareState::Again.with(times as u32),
        }
    }
}

/// Those of some steps, in order, that have been taken by then.
fn until(steps: &[u32], at: At) -> &[u32] {
    &steps[..steps.partition_point(|&step| step <= at.step)]
}

impl Trace for TouchTrace {
    fn steps(&self) -> u32 {
        self.order.len() as u32
    }

    fn bounds(&self) -> Area {
        self.bounds
    }

    fn current(&self, step: u32) -> Option<Square> {
        Some(self.order[step.checked_sub(1)? as usize])
    }

    fn counts(&self, at: At) -> Counts {
        Counts { expanded: at.step, stored: until(&self.firsts, at).len() as u32, frontier: 0 }
    }

    fn states(&self) -> Vec<SquareState> {
        let mut states = Vec::from_iter((!self.order.is_empty()).then_some(SquareState::Done));
        states.extend((self.order.len() > self.firsts.len()).then_some(SquareState::Again));
        states
    }

    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark> {
        lattice.map(|square| self.mark(square, at))
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        let firsts = until(&self.firsts, at);
        if firsts.len() <= MAX_THIN as usize {
            for square in firsts.iter().filter_map(|&step| self.current(step)) {
                stamp(square, self.mark(square, at));
            }
        }
    }
}
