//! Paints a step straight from the trace, at a cost set by the pixels and not by the squares.

use crate::{
    Run, Square,
    trace::{At, ListKind, Mark, State},
};

/// A colour as its bytes lie in `ImageData`: red, green, blue, alpha.
pub type Rgba = [u8; 4];

/// Shades for each [`State`], from the nearest distance to the farthest.
pub const SHADES: usize = 32;

/// A picture in which each pixel stands for a block of `stride` × `stride` squares.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// The top left square.
    pub corner: Square,
    pub stride: i32,
    pub width: usize,
    pub height: usize,
    /// How many pixels wide to make the frontier, so that it shows from far out.
    pub brush: usize,
}

impl Viewport {
    /// The coordinates that the columns and rows sample.
    pub fn lattice(self) -> (Vec<i32>, Vec<i32>) {
        let Self { corner, stride, .. } = self;
        let xs = (0..self.width as i32).map(|column| corner.x + column * stride);
        let ys = (0..self.height as i32).map(|row| corner.y - row * stride);
        (xs.collect(), ys.collect())
    }

    /// Fills a square of the brush's size, whose top left is `pixel`.
    fn stamp(self, pixels: &mut [u32], mut pixel: usize, ink: u32) {
        let width = self.brush.min(self.width - pixel % self.width);
        let end = pixels.len().min(pixel + self.brush * self.width);
        while pixel < end {
            pixels[pixel..pixel + width].fill(ink);
            pixel += self.width;
        }
    }

    pub fn pixel(self, square: Square) -> Option<usize> {
        let column = usize::try_from(square.x.checked_sub(self.corner.x)?).ok()?;
        let row = usize::try_from(self.corner.y.checked_sub(square.y)?).ok()?;
        let (column, row) = (column / self.stride as usize, row / self.stride as usize);
        (column < self.width && row < self.height).then(|| row * self.width + column)
    }
}

#[derive(Clone, Copy)]
struct Inks<'a> {
    palette: &'a [Rgba],
    depth: u32,
    /// Shades for each move of distance, times 2¹⁶, so that no pixel needs a division.
    per_move: u32,
}

impl Inks<'_> {
    #[inline(always)]
    fn of(self, mark: Mark) -> u32 {
        let (state, value) = (mark & 7, mark >> 3);
        let shade = (if value < self.depth { value } else { self.depth } * self.per_move) >> 16;
        u32::from_ne_bytes(self.palette[state as usize * SHADES + shade as usize])
    }
}

impl Run {
    /// `palette` holds [`SHADES`] colours for each state. Values from `depth` on get the last.
    pub(crate) fn paint(&self, at: At, view: Viewport, palette: &[Rgba], depth: u32) -> Vec<u32> {
        let inks = Inks { palette, depth, per_move: ((SHADES as u32) << 16) / (depth + 1) };
        let (xs, ys) = view.lattice();
        let mut pixels = self.trace.marks(at, &xs, &ys);
        // An unseen square's mark is 0, which is a clear pixel already.
        for pixel in &mut pixels[..] {
            if *pixel != 0 {
                *pixel = inks.of(*pixel);
            }
        }

        // Sampling can miss a band that is thinner than a pixel, so the lists are stamped on top.
        for (kind, state) in [
            (ListKind::Memo, State::Done),
            (ListKind::Frontier, State::Frontier),
            (ListKind::BackFrontier, State::BackFrontier),
        ] {
            let list = self.trace.list(at, kind);
            // A list this long fills enough of the picture to show by itself.
            if list.len > view.width * view.width.max(view.height) / 2 {
                continue;
            }
            for entry in (0..list.len).map(|index| list.get(index)) {
                let Some(pixel) = view.pixel(entry.square) else { continue };
                let ink = inks.of(state.mark(entry.value.unwrap_or(0)));
                view.stamp(&mut pixels, pixel, ink);
            }
        }
        pixels
    }
}
