//! One reading of a text: what it changes, and a summary of the problem after that.

use crate::{
    Error, Leaper, Problem, Square,
    board::{
        notation::{Notation, Style},
        problem::board_area,
    },
    message::{Message, message},
    parse::statement::Size,
};

/// A style, and the first number of a pair.
type Writing = (Style, i32);

/// What the page shows now.
pub struct Screen {
    pub problem: Problem,
    pub costs: Vec<(Square, i32)>,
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
    pub costs: Option<Vec<(Square, i32)>>,
    /// How the text writes squares.
    pub writing: Option<Writing>,
}

#[derive(Debug)]
pub struct Reading {
    pub changes: Changes,
    pub summary: Message,
    /// How many of the old walls have no place on a new board.
    pub dropped: usize,
}

impl Screen {
    pub fn size(&self) -> Size {
        self.problem.board.map(|board| (board.width() as i32, board.height() as i32))
    }

    pub(super) fn has_ground(&self) -> bool {
        !self.problem.blocked.is_empty() || !self.costs.is_empty()
    }

    /// Squares keep their numbers, so where rows count from the top they move with it.
    pub(super) fn resized(&self, board: Size) -> Changes {
        let Problem { start, target, ref blocked, .. } = self.problem;
        let rise = match (self.size(), board, self.style) {
            (Some((_, old)), Some((_, new)), Style::RowCol) if new > 0 => Square::new(0, new - old),
            _ => return Changes { board: Some(board), ..Changes::default() },
        };
        let walls = blocked.iter().map(|&wall| wall + rise).filter(|&wall| fits(board, wall));
        let costs = self.costs.iter().map(|&(square, cost)| (square + rise, cost));
        Changes {
            board: Some(board),
            costs: Some(costs.filter(|&(square, _)| fits(board, square)).collect()),
            from: Some(start + rise),
            to: Some(target + rise),
            blocked: Some(walls.collect()),
            ..Changes::default()
        }
    }
}

impl Changes {
    /// Whether no other option changes.
    pub(super) fn is_only(&self, option: &str) -> bool {
        let Self { to, from, leaper, board, blocked, costs, .. } = self;
        let set = [
            ("to", to.is_some()),
            ("from", from.is_some()),
            ("leaper", leaper.is_some()),
            ("board", board.is_some()),
            ("blocked", blocked.is_some()),
            ("costs", costs.is_some()),
        ];
        set.iter().all(|&(name, is_set)| !is_set || name == option)
    }
}

impl Reading {
    /// On a new board, old walls that are off it or under a new end are dropped.
    pub(super) fn new(mut changes: Changes, screen: &Screen) -> Result<Self, Error> {
        let old = &screen.problem;
        let board = changes.board.unwrap_or(screen.size());
        let (from, to) = (changes.from.unwrap_or(old.start), changes.to.unwrap_or(old.target));
        let mut dropped = 0;
        if changes.board.is_some() && changes.blocked.is_none() {
            let stays = |&wall: &Square| fits(board, wall) && wall != from && wall != to;
            let kept: Vec<_> = old.blocked.iter().copied().filter(stays).collect();
            dropped = old.blocked.len() - kept.len();
            changes.blocked = (dropped > 0).then_some(kept);
        }
        let area = board.map(|(width, height)| board_area(width, height)).transpose()?;
        let notation = |(style, origin)| Notation::new(style, origin, area).ok();
        let (shown, auto) = ((screen.style, screen.origin), |(_, origin)| (Style::Auto, origin));
        let shown = if notation(shown).is_some() { shown } else { auto(shown) };
        // `auto` needs no place in a link.
        changes.writing = (changes.writing)
            .filter(|&new| notation(new).is_some() && notation(new) != notation(shown))
            .map(|new| if notation(new) == notation(auto(new)) { auto(new) } else { new });
        let (style, origin) = changes.writing.unwrap_or(shown);

        let walls = changes.blocked.as_ref().unwrap_or(&old.blocked);
        let costs = changes.costs.as_ref().unwrap_or(&screen.costs);
        let mut builder = Problem::builder(to).start(from).notation(style, origin);
        builder = builder.blocked(walls.clone()).costs(costs.iter().copied());
        if let Some((width, height)) = board {
            builder = builder.board(width, height);
        }
        let problem = builder.build()?;
        let mut summary = message!(
            "parse-summary",
            board = match board {
                Some(_) => message!("verbatim", value = size_name(board)),
                None => message!("parse-board-infinite"),
            },
            from = problem.name(from),
            to = problem.name(to),
            blocked = walls.len(),
            dropped = dropped,
        );
        if problem.has_costs() {
            let (least, most) = (problem.costs.least(), problem.costs.most());
            summary = message!("parse-with-costs", summary = summary, least = least, most = most);
        }
        let leaper = changes.leaper.unwrap_or(old.leaper);
        if changes.leaper.is_some() || leaper != Leaper::KNIGHT {
            summary = message!("parse-with-piece", summary = summary, piece = leaper.name());
        }
        if origin != screen.origin {
            summary = message!("parse-counted", base = origin, summary = summary);
        }
        Ok(Self { changes, summary, dropped })
    }
}

pub fn fits(board: Size, Square { x, y }: Square) -> bool {
    board.is_none_or(|(width, height)| (0..width).contains(&x) && (0..height).contains(&y))
}

/// As the grammar reads it.
pub fn size_name(board: Size) -> String {
    board.map_or("infinite".to_owned(), |(width, height)| format!("{width}×{height}"))
}
