//! A rectangle of squares.

use super::square::Square;

/// The most squares that one search may cover.
pub const MAX_AREA: u64 = 1 << 24;

/// The squares from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Area {
    pub min: Square,
    pub max: Square,
}

impl Area {
    pub fn of(square: Square) -> Self {
        Self { min: square, max: square }
    }

    /// The smallest area that holds this one and `square`.
    pub fn with(self, square: Square) -> Self {
        Self {
            min: Square::new(self.min.x.min(square.x), self.min.y.min(square.y)),
            max: Square::new(self.max.x.max(square.x), self.max.y.max(square.y)),
        }
    }

    pub fn union(self, other: Self) -> Self {
        self.with(other.min).with(other.max)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = Square::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Square::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    pub fn grown(self, margin: i32) -> Self {
        let margin = Square::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn width(self) -> u32 {
        self.max.x.abs_diff(self.min.x) + 1
    }

    pub fn height(self) -> u32 {
        self.max.y.abs_diff(self.min.y) + 1
    }

    pub fn size(self) -> u64 {
        u64::from(self.width()) * u64::from(self.height())
    }

    pub fn contains(self, Square { x, y }: Square) -> bool {
        self.min.x <= x && x <= self.max.x && self.min.y <= y && y <= self.max.y
    }

    pub fn covers(self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }
}
