//! Cuts plain text into tokens. Only spaces, quotes and Markdown's marks leave none.

use super::{
    input::{Span, is_multiline},
    tokens::{Token, TokenKind, kind_at},
    vocabulary::Vocabulary,
};
use crate::{Square, board::square::MAX_COORDINATE};

struct Lexer<'a> {
    text: &'a [u8],
    at: usize,
    is_spaced: bool,
    /// The value of the next token.
    value: Square,
    tokens: Vec<Token>,
    vocabulary: Vocabulary,
    /// What "- " means before a number at the start of a line: a minus, a bullet, or either.
    leading_dash: Option<TokenKind>,
    is_in_angles: bool,
}

/// The tokens of one part of a text.
pub fn tokens(plain: &str, part: Span) -> Vec<Token> {
    let dashed = part
        .bytes(plain)
        .split(|&byte| byte == b'\n')
        .filter(|line| matches!(line.trim_ascii(), [b'-', b' ', ..]));
    let mut lexer = Lexer {
        text: &plain.as_bytes()[..part.end],
        at: part.start,
        is_spaced: true,
        value: Square::ORIGIN,
        tokens: Vec::with_capacity((part.end - part.start) / 2),
        vocabulary: Vocabulary::new(),
        leading_dash: is_multiline(part.of(plain)).then(|| match dashed.count() {
            1 => TokenKind::UnclearSign,
            _ => TokenKind::Dash,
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
                return self.push(TokenKind::Dots, self.skip(self.at, |b| b == b'.'));
            }
            b'.' if next.is_ascii_digit() && !is_letter(previous) => return self.number(self.at),
            b'-' | b'=' if next == b'>' => return self.push(TokenKind::Arrow, self.at + 2),
            b'<' if next == b'-' && !self.byte(self.at + 2).is_ascii_digit() => {
                return self.push(TokenKind::BackArrow, self.skip(self.at + 1, |b| b == b'-'));
            }
            b'-' | b'+' => return self.sign(),
            byte if is_letter(byte) => return self.word(),
            0x80.. => return self.unspaced_word(),
            b'*' if self.last().is_number()
                && next != b'*'
                && previous != b'*'
                && is_before_digit() =>
            {
                TokenKind::By
            }
            b'_' if previous.is_ascii_digit() && next.is_ascii_digit() => TokenKind::Unknown,
            byte if is_space(byte) || is_decoration(byte) => {
                self.is_spaced |= is_space(byte);
                self.at += 1;
                return;
            }
            b'<' if next == b' ' && self.last().is_value() => TokenKind::BackArrow,
            b'<' => {
                self.is_in_angles = true;
                TokenKind::Open
            }
            b'>' if std::mem::take(&mut self.is_in_angles) => TokenKind::Close,
            b'>' => TokenKind::Arrow,
            b'~' => TokenKind::To,
            b'\n' => TokenKind::Break,
            b'(' | b'[' | b'{' => TokenKind::Open,
            b')' | b']' | b'}' => TokenKind::Close,
            b',' => TokenKind::Comma,
            b';' | b'|' | b'/' | b'&' | b'\\' => TokenKind::Divider,
            b':' => TokenKind::Colon,
            b'=' => TokenKind::Equals,
            b'.' | b'!' => TokenKind::Stop,
            b'?' if previous.is_ascii_alphanumeric() || previous == b')' => TokenKind::Stop,
            _ => TokenKind::Unknown,
        };
        self.push(kind, self.at + 1);
    }

    /// "3 -4" is clear; "3-4", "3 - 4", "--4" and "-(3, 4)" are not.
    fn sign(&mut self) {
        let is_minus = self.byte(self.at) == b'-';
        let previous = self.byte(self.at.wrapping_sub(1));
        let digits = self.skip(self.at + 1, is_space);
        let is_tight = digits == self.at + 1;
        let unclear = TokenKind::UnclearSign;
        let joint = if is_minus { TokenKind::Dash } else { TokenKind::Stop };
        let kind = if self.byte(digits).is_ascii_digit() {
            match (self.last(), self.leading_dash) {
                _ if matches!(previous, b'-' | b'+') => unclear,
                (TokenKind::Number, _) if !(is_tight && self.is_spaced) => unclear,
                _ if is_tight || !is_minus => return self.number(digits),
                (TokenKind::Break, Some(kind)) => kind,
                (last, _) if last.is_axis() => return self.number(digits),
                (last, _) if last.is_sign() && last != TokenKind::Close => {
                    return self.number(digits);
                }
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
        let is_unit = matches!(suffix, [] | [b'x' | b'X' | b'w' | b'W' | b'h' | b'H']);
        let is_unknown = self.byte(end) >= 0x80
            && !self.text[end..].starts_with(ENUMERATION_COMMA)
            && self.vocabulary.first_word(&self.text[end..]).is_none();
        if !is_unit || is_unknown {
            end = self.skip(end, |byte| byte.is_ascii_alphanumeric() || byte >= 0x80);
            is_whole = false;
        }
        let is_group =
            matches!(self.text[..self.at], [.., b'0'..=b'9', b',' | b' ' | b'"' | b'\'']);
        let (size, is_negative) = (size(digits), self.byte(self.at) == b'-');
        let kind = match size {
            _ if !is_whole => TokenKind::NotWhole,
            _ if is_group && digits.len() == 3 && self.byte(self.at) == b'0' => {
                TokenKind::Thousands
            }
            Some(_) => TokenKind::Number,
            None => TokenKind::TooLarge,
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
        if touches_number && letters.eq_ignore_ascii_case(b"x") {
            return self.push(TokenKind::By, stem);
        }
        if stem < end && self.byte(after) == b':' {
            // "a4:f4" is a range, and "p1:f4" and "k1: f4" are labels, but "a4: f4" could be either.
            let other = self.skip(after + 1, |byte| is_space(byte) || is_decoration(byte));
            let is_even = is_space(self.byte(after - 1)) == is_space(self.byte(after + 1));
            match (self.name_at(self.at), self.name_at(other)) {
                (Some((name, _)), Some((other, _))) if matches!(name.x, 15 | 16) && other.x < 8 => {
                }
                (Some(_), Some(_)) if is_even => return self.names(end),
                (Some((name, _)), Some(_)) if name.x < 8 => {
                    return self.push(TokenKind::LabelOrName, end);
                }
                _ => {}
            }
        }
        if stem < end && !is_label && matches!(letters, [_] | [b'n' | b'N', _]) {
            return self.names(end);
        }
        match (self.vocabulary.meaning(letters), self.vocabulary.compound(letters)) {
            (Some(TokenKind::Counter), _) if stem < end => self.push(TokenKind::Counter, stem),
            _ if stem < end && !is_label => self.push(TokenKind::NotName, end),
            (Some(TokenKind::Width | TokenKind::Height), _) if stem < end => {
                self.push(TokenKind::Unknown, end);
            }
            (
                None | Some(TokenKind::Start | TokenKind::Target | TokenKind::Knight),
                Some((role, axis)),
            ) if is_label || is_digit(self.byte(after)) || letters.len() > 3 => {
                let start = self.at;
                self.push(role, end);
                (self.at, self.is_spaced) = (start, true);
                self.push(axis, end);
            }
            (kind, _) => self.push(kind.unwrap_or(TokenKind::Unknown), end),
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
                return self.push(TokenKind::NotName, end);
            };
            self.value = name;
            self.push(TokenKind::Name, next);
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
        let rest = &self.text[self.at..];
        if rest.starts_with(ENUMERATION_COMMA) {
            return self.push(TokenKind::Comma, self.at + ENUMERATION_COMMA.len());
        }
        if let Some((length, kind)) = self.vocabulary.first_word(rest) {
            return self.push(kind, self.at + length);
        }
        let end = self.at + self.byte(self.at).leading_ones() as usize;
        if let Some(last) =
            self.tokens.pop_if(|t| t.kind == TokenKind::Unknown && t.span.end == self.at)
        {
            self.at = last.span.start;
        }
        self.push(TokenKind::Unknown, end);
    }

    fn push(&mut self, kind: TokenKind, end: usize) {
        let span = Span { start: self.at, end };
        self.tokens.push(Token { kind, value: self.value, span, is_spaced: self.is_spaced });
        (self.at, self.is_spaced) = (end, false);
    }

    fn last(&self) -> TokenKind {
        kind_at(&self.tokens, self.tokens.len().wrapping_sub(1))
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    /// Where a run of wanted bytes ends. A letter is passed whole.
    fn skip(&self, mut at: usize, is_wanted: fn(u8) -> bool) -> usize {
        while at < self.text.len() && is_wanted(self.byte(at)) {
            at += (self.byte(at).leading_ones() as usize).max(1);
        }
        at
    }
}

pub const ENUMERATION_COMMA: &[u8] = "、".as_bytes();

fn size(digits: &[u8]) -> Option<i32> {
    let add = |size: i32, digit: &u8| size.checked_mul(10)?.checked_add(i32::from(digit - b'0'));
    digits.iter().try_fold(0, add).filter(|&size| size <= MAX_COORDINATE)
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
