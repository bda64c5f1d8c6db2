//! One option of a link, an attribute or a call. A text sets that option alone, except that `to`
//! may bring the start.

use std::str::FromStr;

use super::{
    Mode,
    examples::examples,
    input::{Fault, Input, MAX_LIST_TEXT, MAX_TEXT, Parsed},
    lexer, ranges, sizes,
    statement::{Statement, statement},
};
use crate::{Error, Leaper, Square, board::area::Area};

/// A target, and the start if the text gives both.
pub fn ends(text: &str) -> Result<(Option<Square>, Square), Error> {
    let input = Input::new("to", text, MAX_TEXT, "parse-use-square")?;
    let read = || -> Parsed<_> {
        let statement = read_statement(&input, false)?;
        let square = |at: usize| statement.ends[at].counted_from(statement.base.unwrap_or(0));
        match statement.start_and_target(false)? {
            (Some(start), Some(target)) => Ok((Some(square(start)), square(target))),
            _ => Ok((None, only(&statement)?)),
        }
    };
    read().map_err(|fault| input.refuse(&fault))
}

pub fn square(option: &str, text: &str) -> Result<Square, Error> {
    let input = Input::new(option, text, MAX_TEXT, "parse-use-square")?;
    read_statement(&input, false)
        .and_then(|statement| only(&statement))
        .map_err(|fault| input.refuse(&fault))
}

/// The rectangle between two corners, in any order.
pub fn area(option: &str, text: &str) -> Result<Area, Error> {
    let input = Input::new(option, text, MAX_TEXT, "parse-use-area")?;
    let statement = read_statement(&input, false).map_err(|fault| input.refuse(&fault))?;
    let base = statement.base.unwrap_or(0);
    match &statement.ends[..] {
        [a, b] => Ok(Area::of(a.counted_from(base)).with(b.counted_from(base))),
        ends => Err(input.refuse(&Fault::whole("parse-many-squares", ends.len()))),
    }
}

/// The squares in the order written, without repeats.
pub fn blocked(text: &str) -> Result<Vec<Square>, Error> {
    let input = Input::new("blocked", text, MAX_LIST_TEXT, "parse-use-blocked")?;
    let read = || -> Parsed<_> {
        let statement = read_statement(&input, true)?;
        let walls = match statement.walls {
            Some(walls) => walls,
            None if bare(&input.plain).is_empty() => Vec::new(),
            None => return Err(Fault::whole("parse-many-squares", 0)),
        };
        match walls.iter().find(|range| range.may_be_diagonal()) {
            Some(range) => Err(range.span().fault("parse-diagonal")),
            None => ranges::fill(&walls, statement.base.unwrap_or(0), false),
        }
    };
    read().map_err(|fault| input.refuse(&fault))
}

/// A width and a height, or nothing for the infinite board.
pub fn board(text: &str) -> Result<Option<(i32, i32)>, Error> {
    let input = Input::new("board", text, MAX_TEXT, "parse-use-board")?;
    let size = sizes::board(&input.plain).map_err(|fault| input.refuse(&fault))?;
    Ok(size.map(|size| (size.x, size.y)))
}

pub fn switch(option: &str, text: &str) -> Result<bool, Error> {
    let input = Input::new(option, text, MAX_TEXT, "parse-use-switch")?;
    let is_among =
        |words: &[&str]| words.iter().any(|word| bare(&input.plain).eq_ignore_ascii_case(word));
    // An attribute with no value, or with its own name, is on.
    if is_among(&["", option, "true", "on", "yes", "1"]) {
        Ok(true)
    } else if is_among(&["false", "off", "no", "0"]) {
        Ok(false)
    } else {
        Err(input.refuse(&Fault::whole("parse-not-switch", 0)))
    }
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
        let input = Input::new("leaper", text, MAX_TEXT, "parse-use-leaper")?;
        let legs = sizes::legs(&input.plain).map_err(|fault| input.refuse(&fault))?;
        Self::new(legs.x, legs.y)
    }
}

/// What the first example in the text says.
fn read_statement(input: &Input, is_list: bool) -> Parsed<Statement> {
    let tokens = lexer::tokens(&input.plain, examples(&input.plain)[0]);
    statement(&input.plain, &tokens, Mode { is_list, is_page: false }, None)
}

fn only(statement: &Statement) -> Parsed<Square> {
    match &statement.ends[..] {
        [one] => Ok(one.counted_from(statement.base.unwrap_or(0))),
        ends => Err(Fault::whole("parse-many-squares", ends.len())),
    }
}

/// A text without the spaces, quotes and brackets around it.
pub(super) fn bare(plain: &str) -> &str {
    plain.trim_matches(|c: char| c.is_ascii() && b" \t\n\"'()[]{}".contains(&(c as u8)))
}
