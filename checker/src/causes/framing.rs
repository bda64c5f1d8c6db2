//! Which part of the board a replay shows, so that the mistake can be seen.

use knight_moves::{Square, internal::Area};

use super::playback::Violation;
use crate::case::Case;

/// The widest view whose squares can still be read in a small pane.
const READABLE: i32 = 13;
const MARGIN: i32 = 2;

pub fn frame(case: Case, squares: &[Square], violation: Option<&Violation>) -> Area {
    let ends = Area::of(case.from).with(case.to);
    let touched = squares.iter().copied().fold(ends, Area::with);
    let side = |area: Area| area.width().max(area.height()) as i32;
    let board = case.board.map(|_| case.area());
    if let Some(board) = board.filter(|&board| violation.is_none() || side(board) <= READABLE) {
        // A margin shows the squares of a search that steps off the board.
        return if board.covers(touched) { board } else { board.grown(MARGIN) };
    }
    let Some(violation) = violation else {
        // A search that runs away is left to leave the picture.
        let near = ends.grown((side(ends) / 2).max(2 * MARGIN));
        return touched.grown(1).intersection(near).unwrap_or(near).union(ends.grown(MARGIN));
    };
    let current = squares.get(violation.step.wrapping_sub(1)).copied().unwrap_or(case.from);
    // The ends say where the mistake is, so they are in view if there is room.
    let wanted = violation.marked.into_iter().chain([case.from, case.to]);
    wanted.fold(Area::of(current).grown(MARGIN), |view, square| {
        let wider = view.union(Area::of(square).grown(1));
        if side(wider) <= READABLE { wider } else { view }
    })
}
