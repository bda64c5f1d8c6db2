//! Which board a text means, and how it counts that board's squares.

use super::{
    cues::{CHESS, is_like},
    draft::Draft,
    form::Form,
    reading::{Screen, fits, size_name},
};
use crate::{
    Error, Square,
    board::{notation::Style, problem::board_area},
    parse::{
        options,
        phrases::kinds,
        statement::Size,
        text::Text,
        token::{Axis, Kind, Role, Written},
    },
};

const CHESSBOARD: Size = Some((8, 8));

/// All that it takes to find a written square.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub board: Size,
    /// Whether a pair is a row, counted from the top, and a column.
    is_by_row: bool,
    origin: i32,
}

impl Frame {
    pub fn place(self, written: Written) -> Square {
        match (written, self.board) {
            (Written::Pair(row, column) | Written::RowColumn(row, column), board)
                if self.is_by_row =>
            {
                let Square { x, y } = Written::RowColumn(row, column).counted_from(self.origin);
                Square::new(x, board.map_or(y, |(_, height)| height - 1 - y))
            }
            _ => written.counted_from(self.origin),
        }
    }
}

pub struct Framer<'a> {
    draft: &'a Draft,
    text: &'a Text<'a>,
    screen: &'a Screen,
    /// The squares that are ends or walls.
    squares: Vec<Written>,
    is_whole: bool,
    /// Whether a second frame would do as well.
    pub is_doubtful: bool,
}

impl<'a> Framer<'a> {
    /// A text that `is_whole` is a problem of its own, and does not count as the screen does.
    pub fn new(draft: &'a Draft, text: &'a Text, screen: &'a Screen, is_whole: bool) -> Self {
        let used = draft.statement.mentions.iter().filter(|mention| mention.role != Role::Ignore);
        let squares = used.map(|mention| mention.written).collect();
        Self { draft, text, screen, squares, is_whole, is_doubtful: false }
    }

    /// The first frame in which every square is on the board, unless the form says otherwise.
    pub fn frame(&mut self, form: &mut Form) -> Result<Frame, Error> {
        let (boards, has_numbers) = (self.boards(), self.has(|it| !matches!(it, Written::Name(_))));
        let mut frames = Vec::new();
        for is_by_row in self.orders() {
            for origin in self.origins().into_iter().take(1 + usize::from(has_numbers)) {
                let is_turnable =
                    is_by_row && !self.draft.statement.is_size_labelled && self.draft.map.is_none();
                let stated =
                    boards[0].filter(|_| is_turnable && self.draft.statement.size.is_some());
                let turned =
                    stated.filter(|(a, b)| a != b).map(|(rows, columns)| Some((columns, rows)));
                let all = turned.into_iter().chain([boards[0]]);
                frames.extend(all.map(|board| Frame { board, is_by_row, origin }));
            }
        }
        let mut fitting = frames.iter().copied().filter(|&frame| self.is_on_board(frame));
        let guess = fitting.next().unwrap_or(frames[0]);
        // Where the text has no size of its own, the screen says how to count.
        let has_size = self.draft.statement.size.flatten().is_some() || self.draft.map.is_some();
        self.is_doubtful |= if has_size { fitting.next().is_some() } else { guess != frames[0] };

        let answer = form.answer("board").filter(|_| self.draft.map.is_none());
        let board = answer.map_or(Ok(guess.board), options::board);
        let turned = boards[0].map(|(width, height)| (height, width));
        let offered = [guess.board, boards[0], turned].into_iter().chain(boards);
        if self.draft.map.is_none() {
            let shown = board
                .as_ref()
                .map_or(answer.unwrap_or_default().to_owned(), |&size| size_name(size));
            form.show("board", shown, offered.map(size_name).collect());
        }
        let mut frame = guess;
        if self.draft.statement.mentions.iter().any(|it| !matches!(it.written, Written::Name(_))) {
            frame.is_by_row = form.choose("order", guess.is_by_row.into(), &["xy", "rowcol"]) == 1;
            frame.origin = form.choose("origin", guess.origin as usize, &["0", "1"]) as i32;
        }
        frame.board = board?;
        frame.board.map(|(width, height)| board_area(width, height)).transpose()?;
        Ok(frame)
    }

    /// The likeliest board, and then the others that are offered.
    fn boards(&mut self) -> Vec<Size> {
        let (statement, shown) = (&self.draft.statement, self.screen.size());
        let has_names = self.has(|written| matches!(written, Written::Name(_)));
        let says_chess = statement
            .tokens
            .iter()
            .any(|it| it.kind == Kind::Word && is_like(it.span.of(&self.text.plain), CHESS));
        let fits_chess = (0..=1)
            .any(|origin| self.is_on_board(Frame { board: CHESSBOARD, is_by_row: false, origin }));
        let is_free = self.is_whole || shown.is_none();
        let stated = statement
            .size
            .or(self.numbering().map(|(first, last)| Some((last + 1 - first, last + 1 - first))));
        let likeliest = match (&self.draft.map, stated) {
            (Some(map), stated) => {
                let (width, height) = map.size();
                self.is_doubtful |= stated
                    .is_some_and(|it| it != Some((width, height)) && it != Some((height, width)));
                Some((width, height))
            }
            (None, Some(size)) => size,
            _ if (has_names || says_chess) && is_free && fits_chess => CHESSBOARD,
            _ if self.is_whole && !has_names && !self.orders()[0] => None,
            _ => shown,
        };
        self.is_doubtful |= has_names && stated.is_none() && likeliest.is_none();
        vec![likeliest, CHESSBOARD, shown, None]
    }

    /// Whether pairs are rows and columns: the likelier answer first.
    fn orders(&self) -> Vec<bool> {
        let Draft { statement, map, .. } = self.draft;
        let is_labelled = self.has(|written| matches!(written, Written::RowColumn(..)));
        let says_rows =
            [Kind::Extent(Axis::Y), Kind::Axis(Axis::Row)].iter().any(|&row| statement.has(row));
        let is_by_row = map.is_some()
            || self.draft.has_ends() && (is_labelled || says_rows)
            || !self.is_whole && self.screen.style == Style::RowCol;
        if self.draft.fault.is_none() || is_labelled {
            vec![is_by_row]
        } else {
            vec![is_by_row, !is_by_row]
        }
    }

    /// The first number of a pair: the likelier answer first.
    fn origins(&self) -> Vec<i32> {
        if let Some(origin) =
            self.draft.statement.origin.or(self.numbering().map(|(first, _)| first))
        {
            return vec![origin];
        }
        // People who write "row 1" mean the first.
        let is_worded =
            self.draft.fault.is_some() && self.has(|it| matches!(it, Written::RowColumn(..)));
        let has_zero =
            self.has(|it| matches!(it, Written::RowColumn(0, _) | Written::RowColumn(_, 0)));
        let likelier =
            if self.is_whole { (is_worded && !has_zero).into() } else { self.screen.origin };
        let is_typed = self.draft.is_exact() && self.squares.len() == 1;
        if is_typed { vec![likelier] } else { vec![likelier, 1 - likelier] }
    }

    /// The first and the last number in "rows 1 to 8" or "numbered 0-7".
    fn numbering(&self) -> Option<(i32, i32)> {
        let tokens = &self.draft.statement.tokens;
        let is_about_rows =
            |kind| matches!(kind, Kind::Extent(_) | Kind::Counting | Kind::Origin(_));
        let start = tokens.iter().position(|token| is_about_rows(token.kind))?;
        (start..tokens.len()).find_map(|at| match kinds(&tokens[at..]) {
            [
                Kind::Origin(first) | Kind::Number(first @ 0..=1),
                Kind::Link(_) | Kind::Flaw(_),
                Kind::Number(last @ 2..),
            ] => Some((first, last)),
            _ => None,
        })
    }

    pub fn may_stand(&self, frame: Frame, written: Written) -> bool {
        let square = frame.place(written);
        let is_old = self.draft.subject.is_list()
            && self.screen.problem.blocked.binary_search(&square).is_ok();
        fits(frame.board, square) || is_old
    }

    fn is_on_board(&self, frame: Frame) -> bool {
        self.squares.iter().all(|&written| self.may_stand(frame, written))
    }

    fn has(&self, is_wanted: fn(Written) -> bool) -> bool {
        self.squares.iter().any(|&written| is_wanted(written))
    }

    /// How the text writes its squares, if it keeps to one way.
    pub fn writing(&self, frame: Frame) -> Option<(Style, i32)> {
        let style = |written: &Written| match written {
            Written::Name(_) => Style::Chess,
            Written::Pair(..) | Written::RowColumn(..) if frame.is_by_row => Style::RowCol,
            Written::RowColumn(..) => self.screen.style,
            Written::Pair(..) | Written::Xy(..) => Style::Xy,
        };
        let first = style(self.squares.first()?);
        let origin = if first == Style::Chess { self.screen.origin } else { frame.origin };
        self.squares.iter().all(|written| style(written) == first).then_some((first, origin))
    }
}
