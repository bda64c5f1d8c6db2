//! Reads the squares out of a line of tokens, minding their labels.

use super::tokens::{Fault, Token, plain, tokens};
use crate::{Square, error::quoted, trace::Side};

/// A square, and the end of the route that its label names.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub square: Square,
    pub side: Option<Side>,
    /// Whether only commas stand between its numbers and the number before them.
    pub runs_on: bool,
    /// Its letter, if it was written as a chess name.
    pub file: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Axis {
    X,
    Y,
}

/// A number, and what was written since the previous one.
struct Number<'a> {
    value: i32,
    gap: &'a [Token],
}

pub fn squares(text: &str) -> Result<Vec<Found>, Fault> {
    let tokens = tokens(&plain(text))?;
    let tokens = without_page_furniture(&tokens);
    let mut found = Vec::new();
    let mut pending = None;
    for piece in tokens.split_inclusive(|token| matches!(token, Token::Number(_) | Token::Named(_)))
    {
        let Some((last, gap)) = piece.split_last() else { continue };
        match (last, pending.take()) {
            (&Token::Number(value), None) => pending = Some(Number { value, gap }),
            (&Token::Number(value), Some(first)) => {
                found.push(pair(&first, &Number { value, gap })?);
            }
            (&Token::Named(square), None) => {
                let file = Some(char::from(b'a' + square.x as u8));
                found.push(Found { square, side: side(gap), runs_on: false, file });
            }
            (Token::Named(_), Some(_)) => return Err("has a number with no partner".to_owned()),
            (_, unchanged) => pending = unchanged,
        }
    }
    match (pending, found.len()) {
        (None, _) => Ok(found),
        (Some(_), 0) => Err("has one number, where a square needs two".to_owned()),
        (Some(_), 1) => Err("has three numbers, where a square needs two".to_owned()),
        (Some(_), _) => Err("has an odd count of numbers, where each square needs two".to_owned()),
    }
}

/// Drops the "Example 1:" and "Output: 4" around the input on a problem page.
fn without_page_furniture(mut tokens: &[Token]) -> &[Token] {
    if let [Token::Word(word), Token::Number(_), Token::Sign(':' | '.'), rest @ ..] = tokens
        && ["example", "case", "test"].contains(&word.as_str())
    {
        tokens = rest;
    }
    let is_answer = |token: &Token| matches!(token, Token::Word(word) if word == "output");
    let end = tokens.iter().skip(1).position(is_answer).map_or(tokens.len(), |index| index + 1);
    &tokens[..end]
}

fn pair(first: &Number, second: &Number) -> Result<Found, Fault> {
    let square = match (axis(first.gap), axis(second.gap)) {
        _ if heading(first.gap) == Some(Axis::Y) => Square::new(second.value, first.value),
        (Some(Axis::X), Some(Axis::X)) => return Err("gives x twice and no y".to_owned()),
        (Some(Axis::Y), Some(Axis::Y)) => return Err("gives y twice and no x".to_owned()),
        (Some(Axis::Y), _) | (_, Some(Axis::X)) => Square::new(second.value, first.value),
        (_, Some(Axis::Y)) => Square::new(first.value, second.value),
        (_, None) => {
            check_joint(second.gap)?;
            Square::new(first.value, second.value)
        }
    };
    let is_comma = |gap| gap == [Token::Sign(',')];
    Ok(Found {
        square,
        side: side(first.gap),
        file: None,
        runs_on: is_comma(first.gap) && is_comma(second.gap),
    })
}

/// Two unlabelled numbers are a square only if a separator, and nothing else, is between them.
fn check_joint(gap: &[Token]) -> Result<(), Fault> {
    let is_index = gap == [Token::Sign(']'), Token::Sign('[')];
    let stray = gap.iter().find_map(|token| match token {
        Token::Sign(sign) if !",;:|/&\"\\".contains(*sign) && !is_index => Some(sign.to_string()),
        Token::Word(word) if word != "and" => Some(word.clone()),
        _ => None,
    });
    stray.map_or(Ok(()), |stray| Err(format!("has {} between x and y", quoted(&stray))))
}

fn words(gap: &[Token]) -> impl DoubleEndedIterator<Item = &str> {
    gap.iter().filter_map(|token| if let Token::Word(word) = token { Some(&**word) } else { None })
}

/// The axis that a number's own label names.
fn axis(gap: &[Token]) -> Option<Axis> {
    let opens = |token: &Token| matches!(token, Token::Sign('(' | '[' | '{' | ')' | ','));
    axis_named(words(gap.rsplit(opens).next()?).next_back()?).filter(|_| heading(gap).is_none())
}

/// The first axis of a heading that labels both numbers at once, as in "(y, x) = (4, 3)".
fn heading(gap: &[Token]) -> Option<Axis> {
    let mut axes = words(gap).rev().map(axis_named);
    let (second, first) = (axes.next()??, axes.next()??);
    (first != second).then_some(first)
}

/// Knows x, y, row, col, x1, dx, targetY and the like.
fn axis_named(label: &str) -> Option<Axis> {
    let label = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let names = |letter| {
        let stem = label.strip_suffix(letter);
        stem.is_some_and(|stem| ["", "d", "s", "t"].contains(&stem) || side_named(stem).is_some())
    };
    if names('x') || ["col", "column", "file"].contains(&label) {
        Some(Axis::X)
    } else {
        (names('y') || ["row", "rank"].contains(&label)).then_some(Axis::Y)
    }
}

fn side(gap: &[Token]) -> Option<Side> {
    words(gap).rev().find_map(side_named)
}

fn side_named(word: &str) -> Option<Side> {
    let starts_with = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem));
    if starts_with(&["from", "start", "source", "src", "origin", "knight"]) {
        Some(Side::Start)
    } else {
        let is_target = word == "to" || starts_with(&["target", "end", "dest", "dst", "goal"]);
        is_target.then_some(Side::Target)
    }
}
