//! A count that may be far too large for an `f64`, but is exact while it is small.

const RESCALE: f64 = 1e100;

/// `digits` × 10^(100 × `scale`).
#[derive(Clone, Copy, Debug)]
pub struct Magnitude {
    digits: f64,
    scale: u32,
}

impl Magnitude {
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    pub fn plus(self, other: Self) -> Self {
        let scale = self.scale.max(other.scale);
        let aligned = |n: Self| (n.scale..scale).fold(n.digits, |digits, _| digits / RESCALE);
        match aligned(self) + aligned(other) {
            digits if digits < RESCALE => Self { digits, scale },
            digits => Self { digits: digits / RESCALE, scale: scale + 1 },
        }
    }

    pub fn exceeds(self, limit: u64) -> bool {
        self.scale > 0 || self.digits as u64 > limit
    }

    /// The exponent of the largest power of ten that is not above the count.
    pub fn power_of_ten(self) -> u32 {
        let powers = std::iter::successors(Some(10.0), |power| Some(power * 10.0));
        100 * self.scale + powers.take_while(|&power| power <= self.digits).count() as u32
    }
}

impl Default for Magnitude {
    fn default() -> Self {
        Self::ONE
    }
}
