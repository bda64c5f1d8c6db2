//! One reading of a text: what it changes, and a summary of the problem after that.

use crate::{
    Error, Leaper, Problem, Square,
    board::{
        notation::{Notation, Style},
        problem::board_area,
    },
    message::{Message, message},
};

/// A width and a height, or nothing for the infinite board.
pub type Size = Option<(i32, i32)>;
/// A style, and the first number of a pair.
pub type Writing = (Style, i32);

/// What the page shows now.
pub struct Screen {
    pub problem: Problem,
    pub style: Style,
    pub origin: i32,
}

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
    /// How the text writes squares, if the screen writes them otherwise.
    pub writing: Option<Writing>,
    pub notation: Notation,
    pub summary: Message,
}

impl Reading {
    /// On a new board, old walls that are off it or under a new end are dropped.
    pub(super) fn new(
        mut changes: Changes,
        writing: Option<Writing>,
        screen: &Screen,
    ) -> Result<Self, Error> {
        let current = &screen.problem;
        let board = changes.board.unwrap_or(size_of(current));
        let (from, to) =
            (changes.from.unwrap_or(current.start), changes.to.unwrap_or(current.target));
        let mut dropped = 0;
        if changes.board.is_some() && changes.blocked.is_none() {
            let stays = |&wall: &Square| fits(board, wall) && wall != from && wall != to;
            let kept: Vec<_> = current.blocked.iter().copied().filter(stays).collect();
            dropped = current.blocked.len() - kept.len();
            changes.blocked = (dropped > 0).then_some(kept);
        }
        let area = board.map(|(width, height)| board_area(width, height)).transpose()?;
        let notation = |(style, origin)| Notation::new(style, origin, area).ok();
        let (kept, auto) = ((screen.style, screen.origin), |(_, origin)| (Style::Auto, origin));
        let kept = if notation(kept).is_some() { kept } else { auto(kept) };
        // `auto` needs no place in a link.
        let writing =
            writing.filter(|&new| notation(new).is_some() && notation(new) != notation(kept));
        let writing =
            writing.map(|new| if notation(new) == notation(auto(new)) { auto(new) } else { new });
        let (style, origin) = writing.unwrap_or(kept);

        let walls = changes.blocked.as_ref().unwrap_or(&current.blocked);
        let builder =
            Problem::builder(to).start(from).blocked(walls.clone()).notation(style, origin);
        let problem = board
            .into_iter()
            .fold(builder, |builder, (width, height)| builder.board(width, height))
            .build()?;
        let mut summary = message!(
            "parse-summary",
            board = board_name(board),
            from = problem.name(from),
            to = problem.name(to),
            blocked = walls.len(),
            dropped = dropped,
        );
        if let Some(leaper) =
            changes.leaper.or(Some(current.leaper).filter(|&kept| kept != Leaper::KNIGHT))
        {
            summary = message!("parse-with-piece", summary = summary, piece = leaper.name());
        }
        Ok(Self { changes, writing, notation: problem.notation, summary })
    }
}

pub fn size_of(problem: &Problem) -> Size {
    problem.board.map(|board| (board.width() as i32, board.height() as i32))
}

pub fn fits(board: Size, Square { x, y }: Square) -> bool {
    board.is_none_or(|(width, height)| (0..width).contains(&x) && (0..height).contains(&y))
}

pub fn board_name(board: Size) -> Message {
    match board {
        Some((width, height)) => message!("parse-board", size = format!("{width}×{height}")),
        None => message!("parse-board-infinite"),
    }
}
