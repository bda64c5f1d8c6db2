//! One option of a link, an attribute or a call. A text sets that option alone, except that `to`
//! may bring the start.

use std::str::FromStr;

use super::{
    Mode, Role,
    entry::Entry,
    examples::examples,
    input::{Fault, Input, MAX_LIST_TEXT, MAX_TEXT, Parsed},
    lexer, ranges, roles, sizes,
    statement::{Statement, tidied},
    tokens::{Kind, Token, kind_at},
};
use crate::{Error, Leaper, Square, board::area::Area};

/// A target, and the start if the text gives both.
pub fn ends(text: &str) -> Result<(Option<Square>, Square), Error> {
    let input = Input::new("to", text, MAX_TEXT, "parse-use-square")?;
    read(&input, false, |statement| match ends_of(statement)?[..] {
        [start, target] => Ok((Some(start), target)),
        [only] => Ok((None, only)),
        _ => Err(Fault::whole("parse-many-squares", 0)),
    })
}

pub fn square(option: &str, text: &str) -> Result<Square, Error> {
    read(&Input::new(option, text, MAX_TEXT, "parse-use-square")?, false, |statement| {
        exactly(ends_of(statement)?).map(|[only]| only)
    })
}

/// The rectangle between two corners, in any order.
pub fn area(option: &str, text: &str) -> Result<Area, Error> {
    read(&Input::new(option, text, MAX_TEXT, "parse-use-area")?, false, |statement| {
        let (corners, base) = (roles::find_walls(statement)?, statement.base().unwrap_or(0));
        let corners = corners.into_iter().map(|at| statement.entries[at].counted_from(base));
        exactly(corners.collect()).map(|[a, b]| Area::of(a).with(b))
    })
}

/// The squares in the order written, without repeats.
pub fn blocked(text: &str) -> Result<Vec<Square>, Error> {
    read(&Input::new("blocked", text, MAX_LIST_TEXT, "parse-use-blocked")?, true, |statement| {
        roles::find_walls(statement)?;
        check_remarks(statement)?;
        let walls = ranges::walls(&statement.entries, statement.mode)?;
        if walls.is_empty() && !statement.has_no_walls() && !bare(statement.plain).is_empty() {
            return Err(Fault::whole("parse-many-squares", 0));
        }
        let base = statement.base().unwrap_or(0);
        match walls.iter().find(|range| range.may_be_diagonal()) {
            Some(range) => Err(range.span().fault("parse-diagonal")),
            None => ranges::fill(&walls, &|entry| entry.counted_from(base), false),
        }
    })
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

/// Takes a value from what the first example in the text says.
fn read<T>(
    input: &Input,
    is_list: bool,
    take: fn(&mut Statement) -> Parsed<T>,
) -> Result<T, Error> {
    let (plain, mode) = (&input.plain, Mode { is_list, ..Mode::default() });
    let tokens = tidied(plain, &lexer::tokens(plain, examples(plain)[0]), mode);
    take(&mut Statement::new(plain, &tokens, mode)).map_err(|fault| input.refuse(&fault))
}

/// The start and the target, as far as they are given.
fn ends_of(statement: &mut Statement) -> Parsed<Vec<Square>> {
    roles::assign(statement, Role::Target)?;
    let ends = statement.with_role(Role::Start).chain(statement.with_role(Role::Target));
    Ok(ends.map(|end| end.counted_from(statement.base().unwrap_or(0))).collect())
}

fn exactly<const N: usize>(squares: Vec<Square>) -> Parsed<[Square; N]> {
    squares.try_into().map_err(|all: Vec<_>| Fault::whole("parse-many-squares", all.len()))
}

/// An unknown word may stand beside a square of a list. Alone between two it could be "through",
/// and alone on a line a row of data. "Floor" says that its square is no wall.
fn check_remarks(Statement { entries, tail, .. }: &Statement) -> Parsed<()> {
    let Some((first, others)) = entries.split_first() else { return Ok(()) };
    let is_label = |words: &[Token], at| {
        matches!(kind_at(words, at + 1), Kind::Colon | Kind::Equals | Kind::Open)
    };
    let has_own_labels = (0..first.lead.len())
        .any(|at| first.lead[at].kind >= Kind::Filler && is_label(first.lead, at));
    for (gap, is_last) in
        others.iter().map(|entry: &Entry| (entry.lead, false)).chain([(*tail, true)])
    {
        let parts: Vec<_> =
            gap.split(|token| token.kind == Kind::Break || token.kind.is_separator()).collect();
        for (place, part) in parts.iter().enumerate() {
            let (follows, precedes) = (place == 0, place + 1 == parts.len() && !is_last);
            for (at, word) in part.iter().enumerate().filter(|(_, word)| word.kind >= Kind::Counter)
            {
                let is_beside = if is_label(part, at) {
                    has_own_labels || follows && !precedes
                } else {
                    follows != precedes
                };
                if !is_beside || word.cue() == Some(Role::Ignore) {
                    return Err(word.fault());
                }
            }
        }
    }
    Ok(())
}

/// A text without the spaces, quotes and brackets around it.
fn bare(plain: &str) -> &str {
    plain.trim_matches(|c: char| c.is_ascii() && b" \t\n\"'()[]{}".contains(&(c as u8)))
}
