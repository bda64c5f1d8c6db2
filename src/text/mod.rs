//! The one parser for the text box, attributes, links and `search()`.
//!
//! It takes text as people type or paste it. Where two readings are possible it names the cause
//! and chooses neither.

mod squares;
#[cfg(test)]
mod tests;
mod tokens;

use std::str::FromStr;

use self::{
    squares::Found,
    tokens::{Fault, Token},
};
use crate::{
    Error, Leaper, Square,
    board::problem::{ALLOWED_BLOCKED, ALLOWED_BOARD},
    error::quoted,
    trace::Side,
};

pub const ALLOWED_SQUARE: &str =
    "two whole numbers such as \"5, 5\", or a chess square such as \"e4\"";
pub const ALLOWED_SWITCH: &str = "true or false";

const MAX_TEXT: usize = 1_000;
const MAX_LIST_TEXT: usize = 300_000;

/// A target, and the start if the text gives both.
pub fn ends(text: &str) -> Result<(Option<Square>, Square), Error> {
    read("to", text, MAX_TEXT, ALLOWED_SQUARE, |text| match squares::squares(text)?[..] {
        [_, Found { runs_on: true, .. }] => {
            Err("has four numbers in a row; for a start and a target, bracket each".to_owned())
        }
        [a, b] if a.file == Some('x') && b.file == Some('y') => {
            Err("could be x and y, or two chess squares; write x=… y=… for the first".to_owned())
        }
        [a, b] if a.side.is_some() && a.side == b.side => Err("names one end twice".to_owned()),
        [to, from] if to.side == Some(Side::Target) || from.side == Some(Side::Start) => {
            Ok((Some(from.square), to.square))
        }
        [from, to] => Ok((Some(from.square), to.square)),
        ref found => Ok((None, only(found)?)),
    })
}

pub fn square(option: &str, text: &str) -> Result<Square, Error> {
    read(option, text, MAX_TEXT, ALLOWED_SQUARE, |text| only(&squares::squares(text)?))
}

pub fn blocked(text: &str) -> Result<Vec<Square>, Error> {
    read("blocked", text, MAX_LIST_TEXT, ALLOWED_BLOCKED, |text| {
        let found = squares::squares(text)?;
        if found.is_empty() && !["", "none"].contains(&bare(text).as_str()) {
            return Err("names no square".to_owned());
        }
        Ok(found.into_iter().map(|found| found.square).collect())
    })
}

/// A width and height, or nothing for the infinite board.
pub fn board(text: &str) -> Result<Option<(i32, i32)>, Error> {
    read("board", text, MAX_TEXT, ALLOWED_BOARD, |text| {
        let text = bare(text);
        if ["", "infinite", "infinity", "∞", "none", "null"].contains(&text.as_str()) {
            return Ok(None);
        }
        if let Ok(side) = text.parse() {
            return Ok(Some((side, side)));
        }
        let Square { x, y } = numbers(&text)?;
        Ok(Some((x, y)))
    })
}

pub fn switch(option: &str, text: &str) -> Result<bool, Error> {
    read(option, text, MAX_TEXT, ALLOWED_SWITCH, |text| match bare(text).as_str() {
        // An attribute with no value, or with its own name, is on.
        word if word == option => Ok(true),
        "" | "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err("is neither on nor off".to_owned()),
    })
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
        let legs = read("leaper", text, MAX_TEXT, Self::ALLOWED, |text| {
            let text = bare(text);
            match Self::NAMED.into_iter().find(|(name, _)| *name == text) {
                Some((_, leaper)) => Ok(Square::new(leaper.short, leaper.long)),
                None => numbers(&text),
            }
        })?;
        Self::new(legs.x, legs.y)
    }
}

fn read<T>(
    option: &str,
    text: &str,
    max_length: usize,
    allowed: &str,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Error> {
    let parsed = match text.chars().nth(max_length) {
        Some(_) => Err(format!(
            "is past the limit of {} characters",
            if max_length == MAX_TEXT { "1,000" } else { "300,000" }
        )),
        None => parse(text),
    };
    parsed.map_err(|fault| Error::invalid(option, &quoted(text), &fault, allowed))
}

fn only(found: &[Found]) -> Result<Square, Fault> {
    match found {
        [one] => Ok(one.square),
        [] => Err("names no square".to_owned()),
        _ => Err(format!("names {} squares", found.len())),
    }
}

/// Two sizes, with anything that is not a number between them: "8x5", "8 by 5", "a = 1, b = 3".
fn numbers(text: &str) -> Result<Square, Fault> {
    let spaced: String = text.chars().map(|c| if c == 'x' { ' ' } else { c }).collect();
    let (mut numbers, mut is_height_first) = (Vec::new(), false);
    for token in tokens::tokens(&spaced)? {
        match token {
            Token::Number(number) => numbers.push(number),
            Token::Word(word) => {
                is_height_first |= numbers.is_empty() && ["h", "height"].contains(&word.as_str());
                is_height_first |= numbers.len() < 2 && word == "rows";
            }
            Token::Named(_) | Token::Sign(_) => {}
        }
    }
    match numbers[..] {
        [height, width] if is_height_first => Ok(Square::new(width, height)),
        [first, second] => Ok(Square::new(first, second)),
        _ => Err("is not two numbers".to_owned()),
    }
}

/// Plain text without the spaces, quotes and brackets around it.
fn bare(text: &str) -> String {
    tokens::plain(text).trim_matches(|c| " \"()[]{}".contains(c)).to_owned()
}
