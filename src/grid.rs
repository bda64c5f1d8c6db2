//! The board as one flat array: a visited set that also says where each square was recorded.

use crate::{Error, Square, area::Area, arena::Arena};

/// A square's index in a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u32);

const NEW: u32 = 0;
const WALL: u32 = 1;
const FIRST_NOTE: u32 = 2;

/// An area padded with walls, so that a move is one addition and needs no test for the edge.
pub struct Grid {
    area: Area,
    stride: u32,
    /// The index of `area.min`.
    corner: u32,
    jumps: [i32; 8],
    slots: Vec<u32>,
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

        let length = (2 * corner + height * stride) as usize;
        let mut slots = Vec::new();
        slots.try_reserve_exact(length)?;
        slots.resize(corner as usize, WALL);
        for _ in 0..height {
            slots.resize(slots.len() + width as usize, NEW);
            slots.resize(slots.len() + pad.x as usize, WALL);
        }
        slots.resize(length, WALL);
        Ok(Self { area, stride, corner, jumps, slots })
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
    #[inline]
    pub fn neighbours(&self, Cell(index): Cell) -> [Cell; 8] {
        self.jumps.map(|jump| Cell(index.wrapping_add_signed(jump)))
    }

    /// Whether the cell is inside the area, not blocked and not yet visited.
    #[inline]
    pub fn is_new(&self, Cell(index): Cell) -> bool {
        self.slots[index as usize] == NEW
    }

    /// Marks the cell as visited, with a number of the recorder's choosing.
    #[inline]
    pub fn visit(&mut self, Cell(index): Cell, note: u32) {
        self.slots[index as usize] = note + FIRST_NOTE;
    }

    /// The number that the cell was visited with.
    #[inline]
    pub fn note(&self, Cell(index): Cell) -> Option<u32> {
        self.slots[index as usize].checked_sub(FIRST_NOTE)
    }

    /// As [`Self::note`], for any square at all.
    #[inline]
    pub fn note_at(&self, square: Square) -> Option<u32> {
        self.area.contains(square).then(|| self.note(self.cell(square)))?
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
