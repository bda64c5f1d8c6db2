//! The search area as one flat array, in which a move is a single addition.

use std::{iter, ops::Range};

use super::{area::Area, square::Square};

/// A square's index in a [`Grid`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u32);

impl Cell {
    pub fn index(self) -> u32 {
        self.0
    }
}

/// Numbers the squares of an area row by row. The rows are padded on all sides, so a move that
/// leaves the area still lands on a cell, and needs no test for the edge.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Area,
    /// From one row to the next.
    stride: u32,
    /// The index of `area.min`, which is also the length of the padding at each end.
    corner: u32,
    jumps: [i32; 8],
}

impl Grid {
    /// For a piece with up to eight moves.
    pub fn new(area: Area, mut moves: Vec<Square>) -> Self {
        // A move longer than the area never lands in it, so it needs no padding.
        moves.retain(|jump| {
            jump.x.unsigned_abs() < area.width() && jump.y.unsigned_abs() < area.height()
        });
        let pad = moves
            .iter()
            .fold(Area::of(Square::ORIGIN), |reach, &jump| reach.with(jump.folded()))
            .max;
        // One strip of padding serves as a row's right edge and the next row's left.
        let stride = area.width() + pad.x as u32;
        let corner = pad.y as u32 * stride + pad.x as u32;

        // Spare entries stay 0: a jump to the square itself, which is never new.
        let mut jumps = [0; 8];
        for (jump, offset) in jumps.iter_mut().zip(moves) {
            *jump = offset.y * stride as i32 + offset.x;
        }
        Self { area, stride, corner, jumps }
    }

    /// How many cells there are, padding included.
    pub fn len(&self) -> usize {
        (2 * self.corner + self.area.height() * self.stride) as usize
    }

    /// The cell of a square that is inside the area.
    pub fn cell(&self, square: Square) -> Cell {
        let Square { x, y } = square - self.area.min;
        Cell(self.corner + y as u32 * self.stride + x as u32)
    }

    pub fn square(&self, Cell(index): Cell) -> Square {
        let index = index - self.corner;
        self.area.min + Square::new((index % self.stride) as i32, (index / self.stride) as i32)
    }

    /// Where each move lands, in the order that moves are tried.
    pub fn neighbours(&self, Cell(index): Cell) -> [Cell; 8] {
        self.jumps.map(|jump| Cell(index.wrapping_add_signed(jump)))
    }

    /// Each row of the area, from the bottom: its first square, and the indices of its cells.
    pub fn rows(&self) -> impl Iterator<Item = (Square, Range<usize>)> {
        (self.area.min.y..=self.area.max.y).map(|y| {
            let first = Square::new(self.area.min.x, y);
            let start = self.cell(first).index() as usize;
            (first, start..start + self.area.width() as usize)
        })
    }

    /// The cells that no move may land on, in stretches: the padding, and each of the walls.
    pub fn barred(&self, walls: &[Square]) -> impl Iterator<Item = Range<usize>> {
        let gap = (self.stride - self.area.width()) as usize;
        let beside_rows = self.rows().map(move |(_, row)| row.end..row.end + gap);
        let (corner, len) = (self.corner as usize, self.len());
        let walls = walls.iter().filter(|&&wall| self.area.contains(wall));
        let walls = walls.map(|&wall| self.cell(wall).index() as usize).map(|cell| cell..cell + 1);
        iter::once(0..corner).chain(beside_rows).chain(iter::once(len - corner..len)).chain(walls)
    }
}
