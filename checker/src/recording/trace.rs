//! One recorded run, as squares of the real board.

use std::collections::BTreeMap;

use knight_moves::Square;

use super::{
    layout::{Expansion, StreamKind, Touch},
    survey::Survey,
};
use crate::case::Case;

pub struct Trace {
    pub kind: StreamKind,
    pub squares: Vec<Square>,
    /// The code worked on a mirror image of the target, and the squares are turned back.
    pub is_turned: bool,
    /// How many squares at the front are the target in some mirror, as it is before a fold.
    pub unfolded: usize,
    pub different: usize,
    /// The square that was touched most, and how often.
    pub hottest: (Square, usize),
    /// What each square put in the queue, if that was recorded.
    pub expansions: Vec<Expansion>,
    pub sample_expansions: Vec<Expansion>,
}

impl Trace {
    /// `image` is the mirror image that the code solves in place of the target.
    pub fn of(
        survey: &Survey,
        touches: &[Touch],
        case: Case,
        image: Option<Square>,
    ) -> Option<Self> {
        let mut squares = survey.layout.squares(touches, case)?;
        let unfolded =
            squares.iter().take_while(|one| one.normalised() == case.to.normalised()).count();
        let turn = turning(image.unwrap_or(case.to), case.to);
        for (at, square) in squares.iter_mut().enumerate() {
            *square = if image.is_some() && at < unfolded { case.to } else { turn(*square) };
        }
        let turned = |expansions: &[Expansion]| {
            let turned = |one: &Expansion| Expansion {
                square: turn(one.square),
                children: one.children.iter().copied().map(&turn).collect(),
            };
            expansions.iter().map(turned).collect()
        };
        let (mut counts, mut hottest) = (BTreeMap::new(), (Square::ORIGIN, 0));
        for &square in &squares {
            let count = *counts.entry(square).and_modify(|count| *count += 1).or_insert(1);
            if count > hottest.1 {
                hottest = (square, count);
            }
        }
        Some(Self {
            kind: survey.layout.kind,
            squares,
            is_turned: image.is_some(),
            unfolded,
            different: counts.len(),
            hottest,
            expansions: turned(&survey.layout.expansions(touches, case)),
            sample_expansions: turned(&survey.sample_expansions),
        })
    }
}

/// Turns a square of a search for `image` into that of the same search for `target`.
fn turning(image: Square, target: Square) -> impl Fn(Square) -> Square {
    let swaps = image.x.abs() != target.x.abs();
    let swapped = move |square: Square| if swaps { square.transposed() } else { square };
    move |square| {
        let (image, Square { x, y }) = (swapped(image), swapped(square));
        Square::new(
            if target.x == image.x { x } else { -x },
            if target.y == image.y { y } else { -y },
        )
    }
}
