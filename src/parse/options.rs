//! One option of a link, an attribute or a call. A text sets that option alone, except that `to`
//! may bring the start.

use std::str::FromStr;

use super::{
    grammar::{self, Subject, misplaced},
    lexer::is_decoration,
    phrases::phrases,
    statement::{Fill, Size, Statement, filled, may_be_diagonal, without_costs},
    text::{Fault, MAX_LONG_TEXT, MAX_TEXT, Parsed, Text},
    token::{Kind, Role, Written},
    vocabulary::is_among,
};
use crate::{Error, Leaper, Square, board::area::Area};

/// A target, and the start if the text gives both.
pub fn ends(text: &str) -> Result<(Option<Square>, Square), Error> {
    read(
        &Text::new("to", text, MAX_TEXT, "parse-use-square")?,
        Subject::Ends(Role::Target),
        |all| {
            let end = |role| all.with_role(role).map(|mention| place(all, mention.written));
            let key =
                if all.mentions.is_empty() { "parse-many-squares" } else { "parse-which-end" };
            Ok((end(Role::Start), end(Role::Target).ok_or(Fault::whole(key, 0))?))
        },
    )
}

pub fn square(option: &str, text: &str) -> Result<Square, Error> {
    let text = Text::new(option, text, MAX_TEXT, "parse-use-square")?;
    read(&text, Subject::Ends(Role::Start), exactly).map(|[only]| only)
}

/// The rectangle between two corners, in any order.
pub fn area(option: &str, text: &str) -> Result<Area, Error> {
    let text = Text::new(option, text, MAX_TEXT, "parse-use-area")?;
    read(&text, Subject::Walls, exactly).map(|[a, b]| Area::of(a).with(b))
}

/// The squares in the order written, without repeats.
pub fn blocked(text: &str) -> Result<Vec<Square>, Error> {
    let text = Text::new("blocked", text, MAX_LONG_TEXT, "parse-use-blocked")?;
    read(&text, Subject::Walls, listed).map(without_costs)
}

/// Squares and their costs, in the order written. The problem checks the costs' range.
pub fn costs(text: &str) -> Result<Vec<(Square, i32)>, Error> {
    read(&Text::new("costs", text, MAX_LONG_TEXT, "parse-use-costs")?, Subject::Costs, listed)
}

pub fn board(text: &str) -> Result<Size, Error> {
    one_value(&Text::new("board", text, MAX_TEXT, "parse-use-board")?, |kind| match kind {
        Kind::Size { width, height, .. }
        | Kind::Square(
            Written::Pair(width, height)
            | Written::Xy(width, height)
            | Written::RowColumn(height, width),
        ) => Some(Some((width, height))),
        Kind::Number(side) => Some(Some((side, side))),
        Kind::Infinite => Some(None),
        _ => None,
    })
}

pub fn switch(option: &str, text: &str) -> Result<bool, Error> {
    let text = Text::new(option, text, MAX_TEXT, "parse-use-switch")?;
    let word = text.plain.trim_ascii().trim_matches(is_decoration);
    // An attribute with no value, or with its own name, is on.
    let is_on = word.is_empty() || is_among(word, option) || is_among(word, "true on yes 1");
    if is_on || is_among(word, "false off no 0") {
        return Ok(is_on);
    }
    Err(text.refuse(Fault::whole("parse-not-switch", 0)))
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        square("square", text)
    }
}

impl FromStr for Leaper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = Text::new("leaper", text, MAX_TEXT, "parse-use-leaper")?;
        let (a, b) = one_value(&text, |kind| match kind {
            Kind::Piece(a, b)
            | Kind::Square(Written::Pair(a, b))
            | Kind::Size { width: a, height: b, is_labelled: false } => Some((a, b)),
            _ => None,
        })?;
        Self::new(a, b)
    }
}

fn read<T>(text: &Text, subject: Subject, take: fn(&Statement) -> Parsed<T>) -> Result<T, Error> {
    let mut statement = Statement::new(grammar::tokens(&text.plain, subject));
    let value = grammar::assign_roles(&text.plain, &mut statement, subject);
    value.and_then(|()| take(&statement)).map_err(|fault| text.refuse(fault))
}

fn place(statement: &Statement, written: Written) -> Square {
    written.counted_from(statement.origin.unwrap_or(0))
}

fn exactly<const N: usize>(statement: &Statement) -> Parsed<[Square; N]> {
    let squares: Vec<_> =
        statement.mentions.iter().map(|one| place(statement, one.written)).collect();
    squares.try_into().map_err(|all: Vec<_>| Fault::whole("parse-many-squares", all.len()))
}

fn listed(statement: &Statement) -> Parsed<Vec<(Square, i32)>> {
    let ranges = statement.ranges();
    match ranges.iter().find(|&&range| may_be_diagonal(range)) {
        Some((first, second)) => Err(first.span.through(second.span).fault("parse-diagonal")),
        None => filled(&ranges, Fill::Rectangle, &|written| place(statement, written)),
    }
}

/// A text that is one value, perhaps with its label.
fn one_value<T>(text: &Text, read: fn(Kind) -> Option<T>) -> Result<T, Error> {
    let mut value = None;
    for token in phrases(&text.plain, &text.plain, false) {
        match (token.kind, read(token.kind)) {
            (Kind::SizeLabel | Kind::Equals | Kind::Open | Kind::Close | Kind::Break, _) => {}
            (_, Some(found)) if value.is_none() => value = Some(found),
            (_, Some(_)) => return Err(text.refuse(token.span.fault("parse-twice"))),
            (_, None) => return Err(text.refuse(misplaced(token))),
        }
    }
    value.ok_or_else(|| text.refuse(Fault::whole("parse-no-value", 0)))
}
