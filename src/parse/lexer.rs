//! Cuts plain text into tokens. Only spaces, quotes and Markdown's marks leave none.

use super::{
    input::{Span, is_multiline},
    tokens::{Kind, Token, kind_at},
    vocabulary::{compound, cue, first_word, meaning},
};
use crate::{Square, board::square::MAX_COORDINATE};

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    is_spaced: bool,
    /// The value of the next token.
    value: Square,
    tokens: Vec<Token>,
    /// What "- " means before a number at the start of a line: a minus, a bullet, or either.
    leading_dash: Option<Kind>,
    is_in_angles: bool,
}

/// The tokens of one part of a text.
pub fn tokens(plain: &str, part: Span) -> Vec<Token> {
    let dashed = part.of(plain).lines().filter(|line| line.trim_ascii().starts_with("- "));
    let mut lexer = Lexer {
        text: &plain[..part.end],
        at: part.start,
        is_spaced: true,
        value: Square::ORIGIN,
        tokens: Vec::new(),
        leading_dash: is_multiline(part.of(plain)).then(|| match dashed.count() {
            1 => Kind::UNCLEAR_SIGN,
            _ => Kind::Dash,
        }),
        is_in_angles: false,
    };
    while lexer.at < part.end {
        lexer.token();
    }
    lexer.tokens
}

impl Lexer<'_> {
    fn token(&mut self) {
        let (previous, next) = (self.byte(self.at.wrapping_sub(1)), self.byte(self.at + 1));
        let is_before_digit = || self.byte(self.skip(self.at + 1, is_space)).is_ascii_digit();
        let kind = match self.byte(self.at) {
            b'0'..=b'9' => return self.number(self.at),
            b'.' if next == b'.' => {
                return self.push(Kind::Dots, self.skip(self.at, |b| b == b'.'));
            }
            b'.' if next.is_ascii_digit() && !is_letter(previous) => return self.number(self.at),
            b'-' | b'=' if next == b'>' => return self.push(Kind::Arrow, self.at + 2),
            b'<' if next == b'-' && !self.byte(self.at + 2).is_ascii_digit() => {
                return self.push(Kind::BackArrow, self.skip(self.at + 1, |b| b == b'-'));
            }
            b'-' | b'+' => return self.sign(),
            byte if is_letter(byte) => return self.word(),
            0x80.. => return self.unspaced_word(),
            b'*' if self.last().is_number() && previous != b'*' && is_before_digit() => Kind::By,
            b'_' if previous.is_ascii_digit() && next.is_ascii_digit() => Kind::Unknown,
            byte if is_space(byte) || is_decoration(byte) => {
                self.is_spaced |= is_space(byte);
                self.at += 1;
                return;
            }
            b'<' if next == b' ' && self.last().is_value() => Kind::BackArrow,
            b'<' => {
                self.is_in_angles = true;
                Kind::Open
            }
            b'>' if std::mem::take(&mut self.is_in_angles) => Kind::Close,
            b'>' => Kind::Arrow,
            b'~' => Kind::To,
            b'\n' => Kind::Break,
            b'(' | b'[' | b'{' => Kind::Open,
            b')' | b']' | b'}' => Kind::Close,
            b',' => Kind::Comma,
            b';' | b'|' | b'/' | b'&' | b'\\' => Kind::Divider,
            b':' => Kind::Colon,
            b'=' => Kind::Equals,
            b'.' | b'!' => Kind::Stop,
            b'?' if previous.is_ascii_alphanumeric() || previous == b')' => Kind::Stop,
            _ => Kind::Unknown,
        };
        self.push(kind, self.at + 1);
    }

    /// "3 -4" is clear; "3-4", "3 - 4", "--4" and "-(3, 4)" are not.
    fn sign(&mut self) {
        let is_minus = self.byte(self.at) == b'-';
        let previous = self.byte(self.at.wrapping_sub(1));
        let digits = self.skip(self.at + 1, is_space);
        let is_tight = digits == self.at + 1;
        let unclear = Kind::UNCLEAR_SIGN;
        let joint = if is_minus { Kind::Dash } else { Kind::Stop };
        let kind = if self.byte(digits).is_ascii_digit() {
            match (self.last(), self.leading_dash) {
                _ if matches!(previous, b'-' | b'+') => unclear,
                (Kind::Number, _) if !(is_tight && self.is_spaced) => unclear,
                _ if is_tight || !is_minus => return self.number(digits),
                (Kind::Break, Some(kind)) => kind,
                (Kind::Close, _) => unclear,
                (last, _) if last.is_axis() || last.is_sign() => return self.number(digits),
                _ => unclear,
            }
        } else {
            let next = self.byte(self.skip(self.at + 1, is_decoration));
            let is_alone = self.tokens.is_empty() && self.leading_dash.is_none();
            let negates = next.is_ascii_digit() || (is_alone && matches!(next, b'(' | b'['));
            if negates { unclear } else { joint }
        };
        self.push(kind, self.at + 1);
    }

    fn number(&mut self, first_digit: usize) {
        let point = self.skip(first_digit, is_digit);
        let digits = &self.text[first_digit..point];
        let (mut end, mut is_whole) = (point, !digits.is_empty());
        if self.byte(point) == b'.' && is_digit(self.byte(point + 1)) {
            end = self.skip(point + 1, is_digit);
            // "1.000" is a thousand in much of the world.
            is_whole &= end != point + 4 && self.skip(point + 1, |b| b == b'0') == end;
        }
        // Only the x of 8x8, the w of 8w and a known word of Chinese may touch a number.
        let suffix = &self.text[end..self.skip(end, is_letter)];
        let is_unit = matches!(suffix, "" | "x" | "X" | "w" | "W" | "h" | "H");
        let is_unknown = self.byte(end) >= 0x80 && first_word(&self.text[end..]).is_none();
        if !is_unit || is_unknown {
            end = self.skip(end, |byte| byte.is_ascii_alphanumeric() || byte >= 0x80);
            is_whole = false;
        }
        let is_group = matches!(
            self.text.as_bytes()[..self.at],
            [.., b'0'..=b'9', b',' | b' ' | b'"' | b'\'']
        );
        let (size, is_negative) = (size(digits), self.byte(self.at) == b'-');
        let kind = match size {
            _ if !is_whole => Kind::NOT_WHOLE,
            _ if is_group && digits.len() == 3 && self.byte(self.at) == b'0' => {
                Kind::Flaw("parse-thousands")
            }
            Some(_) => Kind::Number,
            None => Kind::Flaw("parse-too-large"),
        };
        self.value.x = size.map_or(0, |size| if is_negative { -size } else { size });
        self.push(kind, end);
    }

    fn word(&mut self) {
        let stem = self.skip(self.at, is_letter);
        let end = self.skip(stem, |byte| is_letter(byte) || is_digit(byte));
        let after = self.skip(end, |byte| is_space(byte) || is_decoration(byte));
        let letters = &self.text[self.at..stem];
        self.value.x = size(&self.text[stem..self.skip(stem, is_digit)]).unwrap_or(0);
        let touches_number = self.last().is_number() && !self.is_spaced;
        let is_label = match self.byte(after) {
            b'=' => self.byte(after + 1) != b'>',
            b':' => true,
            b'(' | b'[' | b'{' => after == end,
            _ => false,
        };
        if touches_number && letters.eq_ignore_ascii_case("x") {
            return self.push(Kind::By, stem);
        }
        if stem < end && self.byte(after) == b':' {
            // "a4:f4" is a range, and "p1:f4" and "k1: f4" are labels, but "a4: f4" could be either.
            let other = self.skip(after + 1, |byte| is_space(byte) || is_decoration(byte));
            let is_even = is_space(self.byte(after - 1)) == is_space(self.byte(after + 1));
            match (self.name_at(self.at), self.name_at(other)) {
                (Some((Square { x: 15 | 16, .. }, _)), Some((other, _))) if other.x < 8 => {}
                (Some(_), Some(_)) if is_even => return self.names(end),
                (Some((name, _)), Some(_)) if name.x < 8 => {
                    return self.push(Kind::Flaw("parse-label-or-name"), end);
                }
                _ => {}
            }
        }
        if stem < end && !is_label && matches!(letters.as_bytes(), [_] | [b'n' | b'N', _]) {
            return self.names(end);
        }
        match (meaning(letters), compound(letters)) {
            (Some(Kind::Counter), _) if stem < end => self.push(Kind::Counter, stem),
            _ if stem < end && !is_label => self.push(Kind::NOT_NAME, end),
            (Some(kind), _) if stem < end && kind.is_extent() => self.push(Kind::Unknown, end),
            (None | Some(Kind::Start | Kind::Target | Kind::Knight), Some((role, axis)))
                if is_label || is_digit(self.byte(after)) || letters.len() > 3 =>
            {
                let start = self.at;
                self.push(role, end);
                (self.at, self.is_spaced) = (start, true);
                self.push(axis, end);
            }
            (kind, _) => self.push(kind.unwrap_or(Kind::Unknown), end),
        }
    }

    /// "e4", a knight's move "Nf3", two squares "e2e4", or a capture "g1xf3".
    fn names(&mut self, end: usize) {
        let (start, count) = (self.at, self.tokens.len());
        while self.at < end {
            let mark = if self.at == start { b'n' } else { b'x' };
            let is_marked =
                self.byte(self.at).eq_ignore_ascii_case(&mark) && is_letter(self.byte(self.at + 1));
            let Some((name, next)) = self.name_at(self.at + usize::from(is_marked)) else {
                self.tokens.truncate(count);
                self.at = start;
                return self.push(Kind::NOT_NAME, end);
            };
            self.value = name;
            self.push(Kind::Name, next);
        }
    }

    fn name_at(&self, at: usize) -> Option<(Square, usize)> {
        let file = Some(self.byte(at).to_ascii_lowercase()).filter(u8::is_ascii_lowercase)?;
        let end = self.skip(at + 1, is_digit);
        let rank = size(&self.text[at + 1..end]).filter(|&rank| rank > 0)?;
        Some((Square::new(i32::from(file - b'a'), rank - 1), end))
    }

    /// A symbol, or a word of a script that has no spaces.
    fn unspaced_word(&mut self) {
        if let Some((word, kind)) = first_word(&self.text[self.at..]) {
            return self.push(kind, self.at + word.len());
        }
        let is_start = |at| self.byte(at) < 0xe0 || first_word(&self.text[at..]).is_some();
        let mut places = self.text[self.at..].char_indices().skip(1).map(|(at, _)| self.at + at);
        let end = places.find(|&at| is_start(at)).unwrap_or(self.text.len());
        self.push(Kind::Unknown, end);
    }

    fn push(&mut self, kind: Kind, end: usize) {
        let span = Span { start: self.at, end };
        let hint = if kind >= Kind::Prose { cue(span.of(self.text)) } else { None };
        let Self { value, is_spaced, .. } = *self;
        self.tokens.push(Token { kind, value, axis: None, hint, span, is_spaced });
        (self.at, self.is_spaced) = (end, false);
    }

    fn last(&self) -> Kind {
        kind_at(&self.tokens, self.tokens.len().wrapping_sub(1))
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    /// Where a run of wanted bytes ends. A letter is passed whole.
    fn skip(&self, mut at: usize, is_wanted: fn(u8) -> bool) -> usize {
        while at < self.text.len() && is_wanted(self.byte(at)) {
            at += (self.byte(at).leading_ones() as usize).max(1);
        }
        at
    }
}

fn size(digits: &str) -> Option<i32> {
    digits.parse().ok().filter(|&size| size <= MAX_COORDINATE)
}

/// ASCII letters, and the first bytes of the accented, Greek, Cyrillic and Arabic ones.
fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || (0xc3..=0xdf).contains(&byte)
}

fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

fn is_space(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

fn is_decoration(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'*' | b'_' | b'#' | b'$' | b'@')
}
