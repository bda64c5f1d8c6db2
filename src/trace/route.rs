//! Routes of any length. On a board of 3 × 5,000,000 one has millions of moves.

use std::iter;

use super::{At, Explain};
use crate::{
    board::square::Square,
    error::Error,
    job::{PIECE, Pacer},
};

/// The most squares of a route that are found in one go.
pub const STRETCH: usize = 4_000;

/// The last stretch of the route that ends here, which is found by walking back along it.
pub fn stretch<T>(
    end: T,
    parent: impl FnMut(&T) -> Option<T>,
    square: impl Fn(T) -> Square,
) -> Vec<Square> {
    let mut route: Vec<_> = iter::successors(Some(end), parent).take(STRETCH).map(square).collect();
    route.reverse();
    route
}

/// A shortest route from the start to the goal, or nothing.
#[derive(Default)]
pub struct Path {
    /// Its squares from some point back to the start, and from there on. Neither is ever moved.
    halves: [Vec<Square>; 2],
}

impl Path {
    /// Lengthens the trace's own stretch of it at both ends.
    pub async fn of(trace: &dyn Explain, at: At, ends: [Square; 2]) -> Result<Self, Error> {
        let forth = trace.path();
        let back = Vec::from_iter(forth.first().copied());
        let mut halves = [back, forth];
        for (half, end) in halves.iter_mut().zip(ends) {
            while let Some(&last) = half.last()
                && last != end
            {
                half.try_reserve_exact(
                    trace.answer().moves().unwrap_or(0) as usize + 1 - half.len(),
                )?;
                let mut before = trace.route(at, last);
                before.pop();
                before.reverse();
                half.extend_from_slice(&before);
                Pacer::default().spend(PIECE).await;
            }
        }
        Ok(Self { halves })
    }

    pub fn len(&self) -> usize {
        (self.halves[0].len() + self.halves[1].len()).saturating_sub(1)
    }

    /// At most so many of its squares, from one of them on.
    pub fn squares(&self, first: usize, most: usize) -> Vec<Square> {
        let [back, forth] = &self.halves;
        let square = |index: usize| match (index + 1).checked_sub(back.len()) {
            Some(beyond) => forth[beyond],
            None => back[back.len() - 1 - index],
        };
        (first..self.len().min(first + most)).map(square).collect()
    }
}

/// The route if it has all come in one stretch, and otherwise nothing.
pub fn whole(route: Vec<Square>, start: Square) -> Vec<Square> {
    if route.first() == Some(&start) { route } else { Vec::new() }
}
