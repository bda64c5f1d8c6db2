//! The board as one flat array: a visited set that also says where each square was recorded.

use super::{
    area::Area,
    lanes::{Cell, Lanes, WALL, note_in, slot_for},
    setup::Setup,
    square::Square,
};
use crate::{
    error::Error,
    job::{PIECE, Pace},
};

/// Lengthens an array with zeros. A build for size has `resize` write them one at a time.
pub fn pad_with_zeros(array: &mut Vec<u32>, length: usize) {
    array.resize_with(length.max(array.len()), || 0);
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

    /// Marks the cell as visited, with a number of the recorder's choosing.
    pub fn visit(&mut self, Cell(index): Cell, note: u32) {
        self.slots[index as usize] = slot_for(note);
    }

    /// The grid as a search's inner loop uses it.
    #[inline(always)]
    pub fn lanes(&mut self) -> Lanes<'_> {
        Lanes::new(&mut self.slots, self.corner, self.jumps)
    }

    /// The number that the cell was visited with.
    #[inline(always)]
    pub fn note(&self, Cell(index): Cell) -> Option<u32> {
        note_in(self.slots[index as usize])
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
                if let Some(&slot) = row.get(x.wrapping_sub(left) as usize)
                    && let Some(note) = note_in(slot)
                {
                    *value = read(note);
                }
            }
        }
        values
    }

    /// The smallest area that holds `seed` and every square whose note has this lowest bit.
    pub async fn visited_area(&self, seed: Square, bit: u32) -> Area {
        let is_visited = |&slot: &u32| matches!(note_in(slot), Some(note) if note & 1 == bit);
        let (mut area, mut pace) = (Area::of(seed), Pace::default());
        let rows = self.slots[self.corner as usize..].chunks(self.stride as usize);
        for (y, row) in (self.area.min.y..=self.area.max.y).zip(rows) {
            let mut first = self.area.min.x;
            for part in row.chunks(PIECE) {
                let square = |column| Square::new(first + column as i32, y);
                if let Some(left) = part.iter().position(is_visited) {
                    area = area.with(square(left));
                    // Only what lies further right than all so far can widen the area.
                    let known = part.len().min((area.max.x - first) as usize);
                    let right = part[known..].iter().rposition(is_visited);
                    area = area.with(square(right.map_or(left, |right| known + right)));
                }
                first += part.len() as i32;
                pace.spend(2 + part.len() / 4).await;
            }
        }
        area
    }
}
