//! The board as one flat array: a visited set that also says where each square was recorded.

use super::{area::Area, setup::Setup, square::Square};
use crate::{
    error::Error,
    job::{PIECE, Pace},
};

/// A square's index in a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u32);

const NEW: u32 = 0;
const WALL: u32 = 1;
const FIRST_NOTE: u32 = 2;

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

/// Lengthens an array with zeros, by copying: a build for size would write them one at a time.
pub fn pad_with_zeros(array: &mut Vec<u32>, length: usize) {
    static ZEROS: [u32; 1024] = [0; 1024];
    while array.len() < length {
        array.extend_from_slice(&ZEROS[..ZEROS.len().min(length - array.len())]);
    }
}

/// An area padded with walls, so that a move is one addition and needs no test for the edge.
pub struct Grid {
    area: Area,
    stride: u32,
    /// The index of `area.min`.
    corner: u32,
    jumps: [i32; 8],
    slots: Box<[u32]>,
}

impl Grid {
    /// The squares of the setup's area, none visited yet, with its obstacles as walls.
    pub async fn new(setup: &Setup) -> Result<Self, Error> {
        let mut grid = Self::without_slots(setup.area, &setup.problem.leaper.moves());
        let [corner, stride, width] =
            [grid.corner, grid.stride, setup.area.width()].map(|n| n as usize);
        let rows_end = corner + setup.area.height() as usize * stride;
        let mut slots = Vec::new();
        slots.try_reserve_exact(rows_end + corner)?;

        let mut pace = Pace::default();
        let (mut wall, mut wall_end) = (0, corner);
        while slots.len() < rows_end + corner {
            let length = (slots.len() + PIECE).min(rows_end + corner);
            pad_with_zeros(&mut slots, length);
            // The walls lie below the first row, at the end of each row, and above the last.
            while wall < length {
                slots[wall..wall_end.min(length)].fill(WALL);
                (wall, wall_end) = match wall_end {
                    end if end > length => (length, end),
                    end if end + stride == rows_end => (end + width, rows_end + corner),
                    end => (end + width, end + stride),
                };
            }
            pace.spend(PIECE / 2).await;
        }
        grid.slots = slots.into();
        for &square in setup.problem.blocked.iter().filter(|&&wall| setup.area.contains(wall)) {
            let Cell(index) = grid.cell(square);
            grid.slots[index as usize] = WALL;
        }
        Ok(grid)
    }

    fn without_slots(area: Area, moves: &[Square]) -> Self {
        let (width, height) = (area.width(), area.height());
        // A move longer than the area never lands in it, so it needs no padding.
        let fits = |jump: &&Square| jump.x.unsigned_abs() < width && jump.y.unsigned_abs() < height;
        let pad = moves.iter().filter(fits).fold(Area::of(Square::ORIGIN), |a, &m| a.with(m)).max;
        // One strip of wall serves as a row's right edge and the next row's left.
        let stride = width + pad.x as u32;
        let corner = pad.y as u32 * stride + pad.x as u32;

        // Spare entries stay 0: a jump to the square itself, which is never new.
        let mut jumps = [0; 8];
        for (jump, offset) in jumps.iter_mut().zip(moves.iter().filter(fits)) {
            *jump = offset.y * stride as i32 + offset.x;
        }
        Self { area, stride, corner, jumps, slots: Box::default() }
    }

    /// The cell of a square that is inside the area.
    #[inline(always)]
    pub fn cell(&self, square: Square) -> Cell {
        let Square { x, y } = square - self.area.min;
        Cell(self.corner + y as u32 * self.stride + x as u32)
    }

    pub fn square(&self, Cell(index): Cell) -> Square {
        let index = index - self.corner;
        self.area.min + Square::new((index % self.stride) as i32, (index / self.stride) as i32)
    }

    /// Where the move with this number, 0 to 7, lands.
    #[inline(always)]
    pub fn neighbour(&self, Cell(index): Cell, number: usize) -> Cell {
        Cell(index.wrapping_add_signed(self.jumps[number]))
    }

    /// Whether the cell is inside the area, not blocked and not yet visited.
    #[inline(always)]
    pub fn is_new(&self, Cell(index): Cell) -> bool {
        self.slots[index as usize] == NEW
    }

    /// Marks the cell as visited, with a number of the recorder's choosing.
    #[inline(always)]
    pub fn visit(&mut self, Cell(index): Cell, note: u32) {
        self.slots[index as usize] = note + FIRST_NOTE;
    }

    /// The number that the cell was visited with.
    #[inline(always)]
    pub fn note(&self, Cell(index): Cell) -> Option<u32> {
        self.slots[index as usize].checked_sub(FIRST_NOTE)
    }

    /// As [`Self::note`], for any square at all.
    #[inline(always)]
    pub fn note_at(&self, square: Square) -> Option<u32> {
        if self.area.contains(square) { self.note(self.cell(square)) } else { None }
    }

    /// Applies `read` to the notes on a lattice of squares, row by row. No note gives 0.
    pub fn scan(&self, xs: &[i32], ys: &[i32], read: impl Fn(u32) -> u32) -> Vec<u32> {
        let mut values = vec![0; xs.len() * ys.len()];
        let (left, width) = (self.area.min.x, self.area.width() as usize);
        for (index, &y) in ys.iter().enumerate() {
            if !self.area.contains(Square::new(left, y)) {
                continue;
            }
            let row = &self.slots[self.cell(Square::new(left, y)).0 as usize..][..width];
            let line = &mut values[index * xs.len()..][..xs.len()];
            for (value, &x) in line.iter_mut().zip(xs) {
                if let Some(slot @ FIRST_NOTE..) = row.get(x.wrapping_sub(left) as usize) {
                    *value = read(slot - FIRST_NOTE);
                }
            }
        }
        values
    }

    /// The smallest area that holds `seed` and every square whose note has this lowest bit.
    pub async fn visited_area(&self, seed: Square, bit: u32) -> Area {
        let is_visited = |&slot: &u32| slot >= FIRST_NOTE && slot & 1 == bit;
        let (mut area, mut pace) = (Area::of(seed), Pace::default());
        let (mut first, stride) = (self.corner as usize, self.stride as usize);
        for row in self.slots[first..].chunks(stride).take(self.area.height() as usize) {
            for part in row.chunks(PIECE) {
                if let Some(left) = part.iter().position(is_visited) {
                    let right = part.iter().rposition(is_visited).unwrap_or(left);
                    let square = |column| self.square(Cell((first + column) as u32));
                    area = area.with(square(left)).with(square(right));
                }
                first += part.len();
                pace.spend(2 + part.len() / 4).await;
            }
        }
        area
    }
}
