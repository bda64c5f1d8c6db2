//! A bare list of touched squares, from a program that is not one of ours. A step is one touch.

use super::{At, Counts, Lattice, Look, MAX_THIN, Mark, Trace, UNSEEN};
use crate::{
    board::{
        area::Area,
        paged::{Log, Paged, bisect},
        square::Square,
    },
    error::Error,
    job::{Pacer, report},
};

pub struct Touches {
    /// The spot that each step touched.
    order: Log<u32>,
    /// The different squares, in order of their first touch.
    spots: Log<Spot>,
    /// Every step, grouped by spot and in order within each.
    steps: Paged<u32>,
    /// A hash table of squares, which holds one more than each one's spot. It never has to grow.
    table: Paged<u32>,
    table_bits: u32,
    bounds: Area,
}

#[derive(Default)]
struct Spot {
    square: (i32, i32),
    /// Its part of `steps`.
    offset: u32,
    touches: u32,
}

impl Touches {
    pub async fn new(
        start: Square,
        squares: impl ExactSizeIterator<Item = Square>,
    ) -> Result<Self, Error> {
        let (count, mut pacer) = (squares.len() as u32, Pacer::default());
        let (order, spots, steps, table) = Default::default();
        let table_bits = count.max(1).ilog2() + 2;
        let mut this = Self { order, spots, steps, table, table_bits, bounds: Area::of(start) };
        for square in squares {
            let place = this.place(square);
            if *this.table.entry(place)? == 0 {
                this.spots.push(Spot { square: (square.x, square.y), ..Spot::default() })?;
                this.table[place] = this.spots.len();
                this.bounds = this.bounds.with(square);
            }
            this.order.push(this.table[place] - 1)?;
            this.spots[this.table[place] - 1].touches += 1;
            report(this.order.len(), count);
            pacer.spend(32).await;
        }
        let mut offset = 0;
        for index in 0..this.spots.len() {
            let spot = &mut this.spots[index];
            (spot.offset, spot.touches, offset) = (offset, 0, offset + spot.touches);
            pacer.spend(1).await;
        }
        for step in 1..=count {
            let spot = &mut this.spots[this.order[step - 1]];
            *this.steps.entry(spot.offset + spot.touches)? = step;
            spot.touches += 1;
            pacer.spend(8).await;
        }
        Ok(this)
    }

    /// Where the square is in the table, or else the free place where it would go.
    fn place(&self, square @ Square { x, y }: Square) -> u32 {
        let mixed = (x as u32).wrapping_mul(0x85eb_ca6b) ^ y as u32;
        let mut place = mixed.wrapping_mul(0x9e37_79b1) >> (32 - self.table_bits);
        while self.spot(place).is_some_and(|spot| self.square(spot) != square) {
            place += 1;
        }
        place
    }

    fn spot(&self, place: u32) -> Option<u32> {
        self.table.get(place)?.checked_sub(1)
    }

    fn square(&self, spot: u32) -> Square {
        let (x, y) = self.spots[spot].square;
        Square::new(x, y)
    }

    fn mark(&self, spot: u32, step: u32) -> Mark {
        let Spot { offset, touches, .. } = self.spots[spot];
        match bisect(touches, |index| self.steps[offset + index] <= step) {
            0 => UNSEEN,
            1 => Look::Done.plain(),
            times => Look::Again.with(times),
        }
    }
}

impl Trace for Touches {
    fn steps(&self) -> u32 {
        self.order.len()
    }

    fn bounds(&self) -> Area {
        self.bounds
    }

    fn current(&self, step: u32) -> Option<Square> {
        Some(self.square(self.order[step.checked_sub(1)?]))
    }

    fn counts(&self, At { step, .. }: At) -> Counts {
        let first_touch = |spot| self.steps[self.spots[spot].offset];
        let stored = bisect(self.spots.len(), |spot| first_touch(spot) <= step);
        Counts { expanded: step, stored, frontier: 0 }
    }

    fn looks(&self) -> Vec<Look> {
        let shown =
            usize::from(self.order.len() > 0) + usize::from(self.order.len() > self.spots.len());
        [Look::Done, Look::Again][..shown].to_vec()
    }

    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark> {
        lattice.map(|square| {
            self.spot(self.place(square)).map_or(UNSEEN, |spot| self.mark(spot, at.step))
        })
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        let stored = self.counts(at).stored;
        for spot in 0..if stored <= MAX_THIN { stored } else { 0 } {
            stamp(self.square(spot), self.mark(spot, at.step));
        }
    }
}
