//! The inner loop of a search: from a cell of the grid to its neighbours.

use std::cell;

/// A square's index in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u32);

// Every slot but a new one is odd, so that one test can tell whether either of two is new.
const NEW: u32 = 0;
pub(super) const WALL: u32 = 1;

#[inline(always)]
pub(super) fn slot_for(note: u32) -> u32 {
    2 * note + 3
}

#[inline(always)]
pub(super) fn note_in(slot: u32) -> Option<u32> {
    (slot / 2).checked_sub(1)
}

/// A `for` loop over a cell's neighbours, in the order that moves are tried. It is a macro because
/// a build for size does not unroll loops, and this one is a quarter faster unrolled.
macro_rules! for_each_neighbour {
    ($next:ident of $cell:ident in $grid:ident $body:block) => {
        for_each_neighbour!($next $cell $grid $body 0 1 2 3 4 5 6 7)
    };
    ($next:ident $cell:ident $grid:ident $body:block $($number:literal)*) => {
        $({
            let $next = $grid.neighbour($cell, $number);
            $body
        })*
    };
}
pub(crate) use for_each_neighbour;

/// The same over the neighbours that are new. Few are, so it looks at two at a time.
macro_rules! for_each_new_neighbour {
    ($next:ident of $cell:ident in $lanes:ident $body:block) => {
        for_each_new_neighbour!($next $cell $lanes $body 0 2 4 6)
    };
    ($next:ident $cell:ident $lanes:ident $body:block $($number:literal)*) => {
        $({
            let pair = ($lanes.neighbour($cell, $number), $lanes.neighbour($cell, $number + 1));
            if pair.0.either_is_new(pair.1) {
                if let $next = pair.0 && $next.is_new() $body
                if let $next = pair.1 && $next.is_new() $body
            }
        })*
    };
}
pub(crate) use for_each_new_neighbour;

/// The grid, shifted by each of the eight moves. The lanes are equally long, so one check of an
/// index serves a square's whole neighbourhood.
pub struct Lanes<'a> {
    by_move: [&'a [cell::Cell<u32>]; 8],
    corner: u32,
    jumps: [i32; 8],
}

impl<'a> Lanes<'a> {
    /// No jump is longer than `corner`, which is the padding at each end of the slots.
    #[inline(always)]
    pub(super) fn new(slots: &'a mut [u32], corner: u32, jumps: [i32; 8]) -> Self {
        let slots = cell::Cell::from_mut(slots).as_slice_of_cells();
        let length = slots.len() - 2 * corner as usize;
        macro_rules! lanes {
            ($($number:literal)*) => {
                [$(&slots[corner.wrapping_add_signed(jumps[$number]) as usize..][..length]),*]
            };
        }
        Self { by_move: lanes!(0 1 2 3 4 5 6 7), corner, jumps }
    }

    /// Where the move with this number, 0 to 7, lands.
    #[inline(always)]
    pub fn neighbour(&self, Cell(index): Cell, number: usize) -> Landing<'a> {
        let slot = &self.by_move[number][(index - self.corner) as usize];
        Landing { cell: Cell(index.wrapping_add_signed(self.jumps[number])), slot }
    }
}

/// A cell that a move lands on.
#[derive(Clone, Copy)]
pub struct Landing<'a> {
    pub cell: Cell,
    slot: &'a cell::Cell<u32>,
}

impl Landing<'_> {
    /// Whether it is inside the area, not blocked and not yet visited.
    #[inline(always)]
    pub fn is_new(self) -> bool {
        self.slot.get() == NEW
    }

    #[inline(always)]
    pub fn either_is_new(self, other: Self) -> bool {
        self.slot.get() & other.slot.get() == NEW
    }

    /// Marks it as visited, with a number of the recorder's choosing.
    #[inline(always)]
    pub fn visit(self, note: u32) {
        self.slot.set(slot_for(note));
    }

    /// The number that it was visited with.
    #[inline(always)]
    pub fn note(self) -> Option<u32> {
        note_in(self.slot.get())
    }
}
