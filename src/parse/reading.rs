//! One reading of a text: what it changes, and a summary of the problem after that.

use crate::{
    Error, Leaper, Problem, Square,
    message::{Message, message},
};

/// A width and a height, or nothing for the infinite board.
pub type Size = Option<(i32, i32)>;

#[derive(Debug, Default)]
pub struct Changes {
    pub to: Option<Square>,
    pub from: Option<Square>,
    pub leaper: Option<Leaper>,
    pub board: Option<Size>,
    pub blocked: Option<Vec<Square>>,
}

#[derive(Debug)]
pub struct Reading {
    pub changes: Changes,
    pub summary: Message,
}

/// On a new board, old walls that are off it or under a new end are dropped.
pub fn reading(mut changes: Changes, current: &Problem) -> Result<Reading, Error> {
    let board = changes.board.unwrap_or(size_of(current));
    let mut dropped = 0;
    if changes.board.is_some() && changes.blocked.is_none() {
        let mut kept = Vec::new();
        for &wall in &current.blocked {
            if fits(board, wall) && changes.from != Some(wall) && changes.to != Some(wall) {
                kept.push(wall);
            }
        }
        dropped = current.blocked.len() - kept.len();
        changes.blocked = (dropped > 0).then_some(kept);
    }
    let mut empty = Problem::builder(Square::ORIGIN);
    if let Some((width, height)) = board {
        empty = empty.board(width, height);
    }
    let empty = empty.build()?;
    let mut summary = message!(
        "parse-summary",
        board = board_name(board),
        from = empty.name(changes.from.unwrap_or(current.start)),
        to = empty.name(changes.to.unwrap_or(current.target)),
        blocked = changes.blocked.as_ref().unwrap_or(&current.blocked).len(),
        dropped = dropped,
    );
    let leaper = changes.leaper.unwrap_or(current.leaper);
    if leaper != Leaper::KNIGHT {
        summary = message!("parse-with-piece", summary = summary, piece = leaper.name());
    }
    Ok(Reading { changes, summary })
}

pub fn size_of(problem: &Problem) -> Size {
    problem.board.map(|board| (board.width() as i32, board.height() as i32))
}

pub fn fits(board: Size, Square { x, y }: Square) -> bool {
    board.is_none_or(|(width, height)| 0 <= x && x < width && 0 <= y && y < height)
}

pub fn board_name(board: Size) -> Message {
    match board {
        Some((width, height)) => message!("parse-board", size = format!("{width}×{height}")),
        None => message!("parse-board-infinite"),
    }
}
