//! Cuts a text into numbers, words and punctuation. Spaces, quotes and Markdown's marks leave none.

use super::{
    text::Span,
    token::{Axis, Kind, Link, Token, Written},
    vocabulary::{COUNTERS, first_word, is_among, meaning},
};
use crate::{Square, board::square::MAX_COORDINATE};

pub const UNCLEAR_SIGN: Kind = Kind::Flaw("parse-sign");

/// The tokens of `part`, a slice of `text`. Where costs may be given, `c2=5` is no label.
pub fn tokens(text: &str, part: &str, has_costs: bool) -> Vec<Token> {
    // One line that starts with a dash and a number could hold a negative one.
    let has_bullets = part.lines().filter(|line| line.trim_ascii().starts_with("- ")).count() > 1;
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut is_line_start) = (part, true);
    loop {
        rest = rest.trim_start_matches(is_decoration);
        if rest.is_empty() {
            return tokens;
        }
        let start = Span::within(text, rest).start;
        let last = tokens.last().map_or(Kind::Break, |token| token.kind);
        let gap = tokens.last().map_or(" ", |token| &text[token.span.end..start]);
        let (kind, length) = match (is_line_start, rest.strip_prefix("- ")) {
            (true, Some(after)) if has_bullets || !starts_with_digit(after) => (Kind::Filler, 1),
            (true, _) if item(rest) > 0 => (Kind::Item, item(rest)),
            _ if gap.contains('*') && is_times(last, rest) => (Kind::By, 0),
            _ => next(rest, last, gap.is_empty(), has_costs),
        };
        tokens.push(Token { kind, span: Span { start, end: start + length } });
        (rest, is_line_start) = (&rest[length..], kind == Kind::Break);
    }
}

/// The first token of a text, and its length. `touches` says that nothing parts it from the last.
fn next(text: &str, last: Kind, touches: bool, has_costs: bool) -> (Kind, usize) {
    let first = text.chars().next().unwrap_or_default();
    let after = &text[first.len_utf8()..];
    let follows_value = touches && matches!(last, Kind::Number(_) | Kind::Square(_) | Kind::Close);
    let kind = match first {
        '0'..='9' => return number(text),
        '-' | '+' if starts_with_digit(after) && !follows_value => return number(text),
        '-' | '=' if after.starts_with('>') => return (Kind::Link(Link::To), 2),
        '<' if after.starts_with('-') && !starts_with_digit(&after[1..]) => {
            return (Kind::Link(Link::Back), 2);
        }
        '.' if after.starts_with('.') => return (Kind::Link(Link::Dots), run(text, |c| c == '.')),
        '.' if starts_with_digit(after) && !touches => return number(text),
        // "3-4", "3 - 4" and "-(3, 4)".
        '-' if starts_with_digit(after.trim_ascii_start()) => UNCLEAR_SIGN,
        '-' => Kind::Link(Link::Dash),
        'x' | 'X' if is_times(last, after) && (touches || starts_with_digit(after)) => Kind::By,
        '×' => Kind::By,
        '→' => Kind::Link(Link::To),
        '←' => Kind::Link(Link::Back),
        ':' if touches && after.starts_with([' ', '\t', '\n']) => Kind::Equals,
        ':' if matches!(last, Kind::Number(_) | Kind::Square(_) | Kind::Close) => {
            Kind::Link(Link::Colon)
        }
        ':' | '=' => Kind::Equals,
        '\n' => Kind::Break,
        '(' | '[' | '{' => Kind::Open,
        ')' | ']' | '}' => Kind::Close,
        ',' => Kind::Comma,
        ';' | '|' | '&' => Kind::Divider,
        '.' | '!' | '?' => Kind::Stop,
        '∞' => Kind::Infinite,
        _ if is_letter(first) => return word(text, last, has_costs),
        _ if is_ideograph(first) => return unspaced_word(text),
        _ => Kind::Word,
    };
    (kind, first.len_utf8())
}

fn number(text: &str) -> (Kind, usize) {
    let sign = usize::from(text.starts_with(['-', '+']));
    let point = sign + digits(&text[sign..]);
    let fraction = text[point..].strip_prefix('.').map_or(0, digits);
    let end = if fraction > 0 { point + 1 + fraction } else { point };
    let suffix = run(&text[end..], |c| is_letter(c) || c.is_ascii_digit() || "½万".contains(c));
    if suffix > 0 && !text[end..].starts_with(['x', 'X']) {
        return (Kind::Flaw("parse-not-whole"), end + suffix);
    }
    // Spreadsheets write "5.0", but "1.000" is a thousand in much of the world.
    let is_whole = fraction != 3 && text[point..end].trim_matches(['.', '0']).is_empty();
    let kind = match text[..point].parse::<i32>() {
        _ if !is_whole || point == sign => Kind::Flaw("parse-not-whole"),
        _ if point == 3 && text.starts_with('0') => Kind::Flaw("parse-thousands"),
        Ok(value) if value.unsigned_abs() <= MAX_COORDINATE as u32 => Kind::Number(value),
        _ => Kind::Flaw("parse-too-large"),
    };
    (kind, end)
}

fn word(text: &str, last: Kind, has_costs: bool) -> (Kind, usize) {
    // The parts of "targetX" are words of their own.
    let capitals = run(text, |c| c.is_ascii_uppercase());
    let letters = capitals + run(&text[capitals..], |c| is_letter(c) && !c.is_ascii_uppercase());
    let end = letters + digits(&text[letters..]);
    let after = text[end..].trim_start_matches(is_decoration);
    let is_label = after.starts_with('=') && !after.starts_with("=>") && !has_costs;
    let kind = meaning(&text[..letters]);
    match &text.as_bytes()[..letters] {
        // "tx = 5" and "sr = 0".
        [_, b'x' | b'y' | b'r' | b'c'] if is_label && kind == Kind::Word => (Kind::Word, 1),
        _ if is_label => (kind, end),
        // Between two values, "y" is Spanish for "and".
        b"y" if end == letters && is_conjunction(last, after) => (Kind::Divider, end),
        _ if end == letters => (kind, end),
        // "e4", a knight's move "Nf3", and the "xf3" of a capture.
        [file] | [b'N' | b'n' | b'x', file] => match text[letters..end].parse::<i32>() {
            Ok(rank @ 1..=MAX_COORDINATE) if file.is_ascii_alphabetic() => {
                let name = Square::new((file.to_ascii_lowercase() - b'a').into(), rank - 1);
                (Kind::Square(Written::Name(name)), end)
            }
            _ => (Kind::Flaw("parse-not-name"), end),
        },
        _ => (Kind::Word, end),
    }
}

fn is_conjunction(last: Kind, after: &str) -> bool {
    let next = meaning(&after[..run(after, is_letter)]);
    matches!(last, Kind::Square(_) | Kind::Close | Kind::Extent(_)) && !after.starts_with(':')
        || matches!(next, Kind::Axis(Axis::Row | Axis::Column))
}

/// A known word of Chinese, or all that comes before the next one.
fn unspaced_word(text: &str) -> (Kind, usize) {
    if let Some(word) = first_word(text) {
        return (meaning(word), word.len());
    }
    let ends = |&(at, c): &(usize, char)| !is_ideograph(c) || first_word(&text[at..]).is_some();
    (Kind::Word, text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
}

/// The length of the "1.", "(b)", "Q2:" or "Example 3" that starts a line, or 0.
pub fn item(line: &str) -> usize {
    let word = run(line, |c| is_letter(c) || is_ideograph(c));
    let is_counted = word > 0 && is_among(&line[..word], COUNTERS);
    let lead = match line.as_bytes() {
        [b'(', b'a'..=b'z' | b'1'..=b'9', b')', ..] => return 3,
        [b'a'..=b'z', b')', ..] => return 2,
        [b'Q', ..] if word == 1 => 1,
        _ if is_counted => word + run(&line[word..], is_decoration),
        _ => 0,
    };
    let number = &line[lead..lead + run(&line[lead..], |c| c.is_ascii_digit() || c == '.')];
    let number = if is_counted { number.trim_end_matches('.').len() } else { digits(number) };
    let end = lead + number;
    match &line.as_bytes()[end..] {
        _ if number == 0 => 0,
        [b'.' | b':', b' ' | b'\t' | b'\n' | b'(' | b'[', ..] | [b')', ..] => end + 1,
        [b'.' | b':', ..] if is_counted => end + 1,
        [b' ', b'(' | b'[', ..] if lead > 0 => end,
        [] | [b'\n' | b'*', ..] if is_counted => end,
        _ => 0,
    }
}

/// Whether what stands between `last` and `after` is the sign in "8x8".
fn is_times(last: Kind, after: &str) -> bool {
    matches!(last, Kind::Number(_)) && starts_with_digit(after.trim_ascii_start())
}

/// The length of the wanted characters at the start of a text.
fn run(text: &str, is_wanted: fn(char) -> bool) -> usize {
    text.find(|c| !is_wanted(c)).unwrap_or(text.len())
}

pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Latin, Greek, Cyrillic, Hebrew and Arabic letters.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='Ö' | 'Ø'..='\u{7ff}')
}

pub fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9fff}')
}

pub fn is_decoration(c: char) -> bool {
    matches!(c, ' ' | '\t' | '"' | '\'' | '`' | '*' | '_' | '#' | '$' | '•' | '◦' | '¿' | '¡')
}
