//! A board's size and a leaper's legs: two numbers among words.

use super::{
    input::{Fault, Parsed, Span},
    lexer, list_markers,
    tokens::{Axis, Kind, count, kind_at},
};
use crate::{Leaper, Square};

/// A width and a height, or nothing for the infinite board.
pub fn board(plain: &str) -> Parsed<Option<Square>> {
    let tokens = list_markers::content(plain, &lexer::tokens(plain, Span::within(plain, plain)));
    let (mut numbers, mut is_infinite) =
        (Vec::new(), count(&tokens, Kind::is_sign) == tokens.len());
    let (mut last_axis, mut is_height_first, mut unknown) = (None, false, [None; 2]);
    for (at, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Number => numbers.push(token.value.x),
            // The x of "8 x9" and of "8 tiles x 9" is "by".
            Kind::Name if token.value.x == i32::from(b'x' - b'a') && numbers.len() == 1 => {
                numbers.push(token.value.y + 1);
            }
            Kind::Axis(Axis::X)
                if numbers.len() == 1
                    && last_axis.is_none()
                    && matches!(token.span.of(plain), "x" | "X")
                    && kind_at(&tokens, at + 1).is_number() => {}
            Kind::Name | Kind::Flaw(_) => return Err(token.fault()),
            Kind::Infinite | Kind::Nothing => is_infinite = true,
            Kind::Unknown | Kind::Doubt if !numbers.is_empty() => {
                unknown[usize::from(numbers.len() > 1)] = Some(token);
            }
            Kind::Axis(axis) => {
                let is_suffix = kind_at(&tokens, at.wrapping_sub(1)).is_number()
                    && !kind_at(&tokens, at + 1).ends_label();
                // Of two labels the order tells; one alone belongs to the number beside it.
                let is_of_first = last_axis.is_none() && numbers.len() == usize::from(is_suffix);
                is_height_first = is_of_first == axis.is_vertical();
                if last_axis.replace(axis.is_vertical()) == Some(axis.is_vertical()) {
                    return Err(token.span.fault("parse-twice"));
                }
            }
            _ => {}
        }
    }
    match (&numbers[..], last_axis, unknown) {
        ([], None, _) if is_infinite => Ok(None),
        (&[side], None, [None, _]) if !is_infinite => Ok(Some(Square::new(side, side))),
        // In "10 hoch, 8 breit" the words may turn the board.
        (&[a, b], None, [Some(word), Some(other)])
            if a != b && word.span.of(plain) != other.span.of(plain) =>
        {
            Err(word.fault())
        }
        (&[a, b], ..) => {
            Ok(Some(if is_height_first { Square::new(b, a) } else { Square::new(a, b) }))
        }
        _ => Err(Fault::whole("parse-not-two-numbers", 0)),
    }
}

/// The legs of a leaper, whose order does not matter.
pub fn legs(plain: &str) -> Parsed<Square> {
    let (mut numbers, mut named) = (Vec::new(), Vec::new());
    let mut has_unknown = false;
    for token in lexer::tokens(plain, Span::within(plain, plain)) {
        match token.kind {
            Kind::Number => numbers.push(token.value.x),
            kind if kind.is_flaw() => return Err(token.fault()),
            Kind::Piece | Kind::Knight => named.extend(piece(token.span.of(plain))),
            kind => has_unknown |= !kind.is_filler() && !kind.is_sign(),
        }
    }
    match (&numbers[..], &named[..]) {
        (&[a, b], _) => Ok(Square::new(a, b)),
        ([], [leaper]) if !has_unknown => Ok(Square::new(leaper.short, leaper.long)),
        _ => Err(Fault::whole("parse-not-two-numbers", 0)),
    }
}

pub fn piece(word: &str) -> Option<Leaper> {
    const OTHER_NAMES: [[&str; 2]; 5] = [
        ["caballo", "马"],
        ["camello", "骆驼"],
        ["cebra", "斑马"],
        ["jirafa", "长颈鹿"],
        ["caminante", "行者"],
    ];
    let is_it = |name: &str| name.eq_ignore_ascii_case(word);
    let mut pieces = Leaper::NAMED.iter().zip(&OTHER_NAMES);
    pieces
        .find(|((name, _), others)| is_it(name) || others.iter().any(|name| is_it(name)))
        .map(|((_, leaper), _)| *leaper)
}
