//! The symmetry between the problem that the code solves and the one that was asked.

use super::{area::Area, square::Square};

/// Turns the squares of a folded search back toward the real target: first the swap of x and y,
/// then the mirrors, all about the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    start: Square,
    /// 1 or −1 for each axis.
    signs: Square,
    pub swaps: bool,
}

impl Orientation {
    pub const UNTURNED: Self =
        Self { start: Square::ORIGIN, signs: Square::new(1, 1), swaps: false };

    /// For a search whose target is folded to x ≥ 0 and y ≥ 0, counted from the start.
    pub fn from_quadrant(start: Square, target: Square) -> Self {
        let sign = |from: i32, to: i32| if to < from { -1 } else { 1 };
        let signs = Square::new(sign(start.x, target.x), sign(start.y, target.y));
        Self { start, signs, swaps: false }
    }

    /// For a search whose target is folded to x ≥ y ≥ 0.
    pub fn from_octant(start: Square, target: Square) -> Self {
        let Square { x, y } = (target - start).folded();
        Self { swaps: y > x, ..Self::from_quadrant(start, target) }
    }

    pub fn real_jump(self, jump: Square) -> Square {
        self.mirrored(self.swapped(jump))
    }

    pub fn real(self, folded: Square) -> Square {
        self.start + self.real_jump(folded - self.start)
    }

    pub fn real_area(self, folded: Area) -> Area {
        Area::of(self.real(folded.min)).with(self.real(folded.max))
    }

    pub fn folded(self, real: Square) -> Square {
        self.start + self.swapped(self.mirrored(real - self.start))
    }

    pub fn swapped(self, offset: Square) -> Square {
        if self.swaps { offset.transposed() } else { offset }
    }

    fn mirrored(self, Square { x, y }: Square) -> Square {
        Square::new(x * self.signs.x, y * self.signs.y)
    }
}
