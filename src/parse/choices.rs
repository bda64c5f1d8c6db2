//! What a paste leaves open, given the problem on screen. Each way that fits is a reading.

use super::{
    entries::Form,
    input::{Fault, Input},
    paste::{Choice, Paste},
    ranges::Range,
    reading::{Reading, Size, board_name, fits, reading, size_of},
};
use crate::{Error, Problem, board::problem::board_area, message::message};

const CHESSBOARD: Size = Some((8, 8));
/// Past this many, the readings are refused anyway.
const MAX_KNIGHTS: usize = 10;

struct Choices<'a> {
    all: Vec<Choice>,
    /// About the first thing that leaves a choice.
    question: &'a mut Option<&'static str>,
}

pub fn add_readings(
    paste: &Paste,
    input: &Input,
    current: &Problem,
    readings: &mut Vec<Reading>,
    question: &mut Option<&'static str>,
) -> Result<(), Error> {
    let statement = &paste.statement;
    let size = paste.grid.as_ref().map(|grid| grid.size);
    let size = size.or(statement.size.as_ref().map(|size| (size.square.x, size.square.y)));
    if let Some((width, height)) = size {
        board_area(width, height)?;
    }
    let is_stated = size.is_some() || statement.is_infinite;
    let has_names = paste.find(true, &|entry| entry.form == Form::Name).is_some();
    let is_chess = !is_stated && current.board.is_none() && has_names;
    let board = match (is_stated, is_chess) {
        (true, _) => size,
        (_, true) => CHESSBOARD,
        _ => size_of(current),
    };
    let refuse = |fault: &Fault| input.error(input.explain(fault).with("board", board_name(board)));
    // An end that is off the board on screen is left to be refused like a click there.
    let off_board = |choice: &Choice| {
        paste.find(is_stated || is_chess, &|entry| !fits(choice.board, paste.place(entry, choice)))
    };

    let mut choices = Choices { all: Vec::new(), question };
    let first = Choice { board, base: statement.base.unwrap_or(0), ..Choice::default() };
    let may_count_from_1 =
        statement.base.is_none() && paste.find(true, &|entry| entry.form != Form::Name).is_some();
    let may_transpose = paste.grid.is_none() && statement.may_transpose();
    for way in 0..4 {
        let (is_shifted, is_transposed) = (way / 2 == 1, way % 2 == 1);
        let board = board.map(|(a, b)| if is_transposed { (b, a) } else { (a, b) });
        let choice = Choice { board, base: first.base + way / 2, ..first };
        if (!is_shifted || size.is_some() && may_count_from_1)
            && (!is_transposed || may_transpose)
            && off_board(&choice).is_none()
        {
            choices.all.push(choice);
        }
    }
    let Some(last) = choices.all.last() else {
        let key = match off_board(&Choice { base: 1, ..first }) {
            _ if is_chess => "parse-off-chessboard",
            None if may_count_from_1 => "parse-off-board-from-1",
            _ => "parse-off-board",
        };
        return Err(refuse(&off_board(&first).unwrap_or_default().fault(key)));
    };
    let tells_base = last.base == 1;
    choices.ask(if last.base == choices.all[0].base { "parse-ask-size" } else { "parse-ask-base" });
    choices.vary(paste, current, size, is_chess);

    let (count, mut refusal) = (readings.len(), None);
    for choice in &choices.all {
        match paste.changes(choice, current, is_chess) {
            Ok(mut changes) => {
                if !is_stated && choice.board == size_of(current) {
                    changes.board = None;
                }
                let mut reading = reading(changes, current)?;
                if tells_base {
                    reading.summary =
                        message!("parse-counted", base = choice.base, summary = reading.summary);
                }
                readings.push(reading);
            }
            Err(fault) => refusal = Some(fault),
        }
    }
    refusal.filter(|_| readings.len() == count).map_or(Ok(()), |fault| Err(refuse(&fault)))
}

impl Choices<'_> {
    /// Adds the choices that no size can settle.
    fn vary(&mut self, paste: &Paste, current: &Problem, size: Size, is_chess: bool) {
        if let (Some(grid), None) = (&paste.grid, paste.start) {
            let others = grid.starts.len().clamp(1, MAX_KNIGHTS) - 1;
            self.fork(others, "parse-ask-knight", |choice| choice.knight += 1);
        }
        if paste.walls().iter().any(Range::may_be_diagonal) {
            self.fork(1, "parse-ask-diagonal", |choice| choice.has_diagonals = true);
        }
        let is_whole = size.is_some() && paste.statement.ends.len() == 2;
        let lists_walls = paste.grid.is_some() || paste.statement.walls.is_some();
        if is_whole && !lists_walls && current.blocked.iter().any(|&wall| fits(size, wall)) {
            self.fork(1, "parse-ask-walls", |choice| choice.clears_walls = true);
        }
        let is_kept_off = |given: Option<usize>, kept| given.is_none() && !fits(CHESSBOARD, kept);
        if is_chess
            && (is_kept_off(paste.start, current.start)
                || is_kept_off(paste.target, current.target))
        {
            self.fork(1, "parse-ask-chessboard", |choice| choice.board = None);
        }
    }

    /// Adds so many variants of each choice, each a change of the one before.
    fn fork(&mut self, count: usize, question: &'static str, change: fn(&mut Choice)) {
        for at in 0..count * self.all.len() {
            let mut choice = self.all[at];
            change(&mut choice);
            self.all.push(choice);
        }
        self.ask(question);
    }

    fn ask(&mut self, question: &'static str) {
        if self.all.len() > 1 {
            self.question.get_or_insert(question);
        }
    }
}
