//! One option of a link, an attribute or a call. A text sets that option alone, except that `to`
//! may bring the start.

use std::str::FromStr;

use super::{
    Mode,
    examples::examples,
    lexer, ranges, sizes,
    source::{Fault, MAX_LIST_TEXT, MAX_TEXT, Parsed, Source},
    statement::{Statement, statement},
};
use crate::{Error, Leaper, Square, board::area::Area};

/// A target, and the start if the text gives both.
pub fn ends(text: &str) -> Result<(Option<Square>, Square), Error> {
    let source = Source::new("to", text, MAX_TEXT, "parse-use-square")?;
    let read = || -> Parsed<_> {
        let said = said(&source, false)?;
        let square = |at: usize| said.ends[at].counted_from(said.base.unwrap_or(0));
        match said.start_and_target(false)? {
            (Some(start), Some(target)) => Ok((Some(square(start)), square(target))),
            _ => Ok((None, only(&said)?)),
        }
    };
    read().map_err(|fault| source.refuse(&fault))
}

pub fn square(option: &str, text: &str) -> Result<Square, Error> {
    let source = Source::new(option, text, MAX_TEXT, "parse-use-square")?;
    said(&source, false).and_then(|said| only(&said)).map_err(|fault| source.refuse(&fault))
}

/// The rectangle between two corners, in any order.
pub fn area(option: &str, text: &str) -> Result<Area, Error> {
    let source = Source::new(option, text, MAX_TEXT, "parse-use-area")?;
    let said = said(&source, false).map_err(|fault| source.refuse(&fault))?;
    let base = said.base.unwrap_or(0);
    match &said.ends[..] {
        [a, b] => Ok(Area::of(a.counted_from(base)).with(b.counted_from(base))),
        ends => Err(source.refuse(&Fault::whole("parse-many-squares", ends.len()))),
    }
}

/// The squares in the order written, without repeats.
pub fn blocked(text: &str) -> Result<Vec<Square>, Error> {
    let source = Source::new("blocked", text, MAX_LIST_TEXT, "parse-use-blocked")?;
    let read = || -> Parsed<_> {
        let said = said(&source, true)?;
        let walls = match said.walls {
            Some(walls) => walls,
            None if bare(&source.plain).is_empty() => Vec::new(),
            None => return Err(Fault::whole("parse-many-squares", 0)),
        };
        match walls.iter().find(|range| range.may_be_diagonal()) {
            Some(range) => Err(range.span().fault("parse-diagonal")),
            None => ranges::fill(&walls, said.base.unwrap_or(0), false),
        }
    };
    read().map_err(|fault| source.refuse(&fault))
}

/// A width and a height, or nothing for the infinite board.
pub fn board(text: &str) -> Result<Option<(i32, i32)>, Error> {
    let source = Source::new("board", text, MAX_TEXT, "parse-use-board")?;
    let size = sizes::board(&source.plain).map_err(|fault| source.refuse(&fault))?;
    Ok(size.map(|size| (size.x, size.y)))
}

pub fn switch(option: &str, text: &str) -> Result<bool, Error> {
    let source = Source::new(option, text, MAX_TEXT, "parse-use-switch")?;
    let is_among =
        |words: &[&str]| words.iter().any(|word| bare(&source.plain).eq_ignore_ascii_case(word));
    // An attribute with no value, or with its own name, is on.
    if is_among(&["", option, "true", "on", "yes", "1"]) {
        Ok(true)
    } else if is_among(&["false", "off", "no", "0"]) {
        Ok(false)
    } else {
        Err(source.refuse(&Fault::whole("parse-not-switch", 0)))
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
        let source = Source::new("leaper", text, MAX_TEXT, "parse-use-leaper")?;
        let legs = sizes::legs(&source.plain).map_err(|fault| source.refuse(&fault))?;
        Self::new(legs.x, legs.y)
    }
}

/// What the first example in the text says.
fn said(source: &Source, is_list: bool) -> Parsed<Statement> {
    let tokens = lexer::tokens(&source.plain, examples(&source.plain)[0]);
    statement(&source.plain, &tokens, Mode { is_list, is_page: false }, None)
}

fn only(said: &Statement) -> Parsed<Square> {
    match &said.ends[..] {
        [one] => Ok(one.counted_from(said.base.unwrap_or(0))),
        ends => Err(Fault::whole("parse-many-squares", ends.len())),
    }
}

/// A text without the spaces, quotes and brackets around it.
pub(super) fn bare(plain: &str) -> &str {
    plain.trim_matches(|c: char| c.is_ascii() && b" \t\n\"()[]{}".contains(&(c as u8)))
}
