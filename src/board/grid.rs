//! The board as one flat array: a visited set that also says where each square was recorded.

use crate::{Error, Square, arena::Arena, board::area::Area};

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

/// An array of zeros, or an error if there is no memory for it.
pub fn zeros(length: usize) -> Result<Box<[u32]>, Error> {
    bytemuck::try_zeroed_slice_box(length).map_err(|()| Error::out_of_memory())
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
    /// The arena's squares, none visited yet, with its obstacles as walls.
    pub fn new(arena: &Arena) -> Result<Self, Error> {
        let mut grid = Self::over(arena.area, &arena.problem.leaper.moves())?;
        for &square in &arena.problem.blocked {
            if arena.area.contains(square) {
                let Cell(index) = grid.cell(square);
                grid.slots[index as usize] = WALL;
            }
        }
        Ok(grid)
    }

    pub fn over(area: Area, moves: &[Square]) -> Result<Self, Error> {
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

        let mut slots = zeros((2 * corner + height * stride) as usize)?;
        let (below, rest) = slots.split_at_mut(corner as usize);
        let (rows, above) = rest.split_at_mut((height * stride) as usize);
        let strips = rows.chunks_mut(stride as usize).map(|row| &mut row[width as usize..]);
        strips.chain([below, above]).for_each(|wall| wall.fill(WALL));
        Ok(Self { area, stride, corner, jumps, slots })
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

    /// The smallest area that holds every visited square and `seed`.
    pub fn visited_area(&self, seed: Square) -> Area {
        let rows = self.slots[self.corner as usize..].chunks(self.stride as usize);
        let is_visited = |&slot: &u32| slot >= FIRST_NOTE;
        (self.area.min.y..=self.area.max.y).zip(rows).fold(Area::of(seed), |area, (y, row)| {
            let ends = row.iter().position(is_visited).zip(row.iter().rposition(is_visited));
            let square = |column: usize| Square::new(self.area.min.x + column as i32, y);
            ends.map_or(area, |(left, right)| area.with(square(left)).with(square(right)))
        })
    }
}
