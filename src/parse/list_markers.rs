//! Sets aside bullets, rules and item numbers, and settles words that depend on their neighbours.

use super::{
    lexer::ENUMERATION_COMMA,
    tokens::{Token, TokenKind, count, first_line, kind_at},
};

/// The tokens that carry the problem, and its titles.
pub fn content(plain: &str, mut tokens: &[Token]) -> Vec<Token> {
    let mut kept = Vec::with_capacity(tokens.len());
    while let Some((line, below)) = first_line(tokens) {
        let is_rule = |kind| {
            use TokenKind::{Break, Colon, Comma, Dash, Divider, Equals};
            matches!(kind, Break | Colon | Comma | Dash | Divider | Equals)
        };
        if count(line, is_rule) < line.len() {
            Cursor { plain, tokens, at: 0 }.keep(line.len(), &mut kept);
        }
        tokens = below;
    }
    kept
}

/// A place in the tokens. Its methods count from there.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    plain: &'a str,
    tokens: &'a [Token],
    at: usize,
}

impl Cursor<'_> {
    fn keep(mut self, end: usize, kept: &mut Vec<Token>) {
        while self.kind(0).is_sign() && matches!(self.text(0), [b'-' | b'+' | b'>']) {
            self.at += 1;
        }
        // An item that is numbered after the last one may follow on the same line.
        let (first, mut next_item, mut depth) = (self.at, None, 0);
        while self.at < end {
            let mut token = self.tokens[self.at];
            if token.kind.is_separator() || token.kind == TokenKind::Break {
                kept.push(token);
                self.at += 1;
                continue;
            }
            let is_first = self.at == first;
            let is_next = depth == 0 && token.is_spaced && next_item == Some(token.value.x);
            let item =
                if is_first || is_next && token.kind.is_number() { self.item_label() } else { 0 };
            if item > 0 {
                next_item = Some(token.value.x + 1);
            }
            let skipped = item.max(self.counter());
            if skipped > 0 {
                self.at += skipped;
                continue;
            }
            depth += i32::from(token.kind == TokenKind::Open)
                - i32::from(token.kind == TokenKind::Close);
            token.kind = self.in_context();
            if let Some((number, length)) = self.base() {
                token = Token { kind: TokenKind::Base, ..self.tokens[self.at + number] };
                self.at += length - 1;
            }
            self.at += 1;
            // In "7 2. c3" the first number is neither an item's nor a square's.
            if is_first
                && token.kind.is_number()
                && self.kind(0).is_number()
                && self.item_label() > 0
            {
                token.kind = TokenKind::Doubt;
            }
            kept.push(token);
        }
    }

    /// The length of "1.", "2)", "(3)", "4:", "b)" or "Q5" before an item.
    fn item_label(&self) -> usize {
        let is_mark = |at| match self.kind(at) {
            // As in "A1. (4, 7)", but not in "A1. B2."
            TokenKind::Name => {
                self.is_capital(at)
                    && matches!(self.kind(at + 2), TokenKind::Number | TokenKind::Open)
            }
            kind => kind.is_number() || (kind.is_word() && self.text(at).len() == 1),
        };
        let is_ended = self.kind(1) == TokenKind::Stop || matches!(self.text(1), b")");
        if self.kind(0) == TokenKind::Name && matches!(self.text(0), [b'q' | b'Q', ..]) {
            // On a wide board q2 is a square, so it is a question only where it is set apart.
            let next = 1 + isize::from(matches!(self.kind(1), TokenKind::Break | TokenKind::Dash));
            let stands_out = match self.kind(next) {
                TokenKind::Name => matches!(self.text(next), [b'a'..=b'h', ..]),
                kind => self.starts_item(next) && kind != TokenKind::To,
            };
            let is_label =
                is_ended || self.kind(1) == TokenKind::Open || (self.is_capital(0) && stands_out);
            let length = 1 + usize::from(is_ended);
            return if is_label && self.at + length < self.tokens.len() { length } else { 0 };
        }
        let is_enumerated = self.text(1) == ENUMERATION_COMMA && !self.kind(2).is_number();
        if (is_mark(0) && (is_ended || is_enumerated) && self.starts_item(2))
            || self.numbers_item(0)
        {
            return 2;
        }
        let is_bracketed =
            self.kind(0) == TokenKind::Open && is_mark(1) && self.kind(2) == TokenKind::Close;
        let is_index = self.kind(3) == TokenKind::Open && self.kind(5) == TokenKind::Close;
        if is_bracketed && self.starts_item(3) && !is_index { 3 } else { 0 }
    }

    /// Whether a number and a colon come before a whole square, unlike in "3:4" and "3:4 5:6".
    fn numbers_item(&self, at: isize) -> bool {
        let is_square = match self.partner(at + 2) {
            Some(second) => self.kind(second + 1) != TokenKind::Colon,
            None => self.starts_item(at + 2) && !self.kind(at + 2).is_number(),
        };
        self.kind(at).is_number() && self.kind(at + 1) == TokenKind::Colon && is_square
    }

    /// The length of "Example 1:", "Wall 2:", "Sheet A3" or "3题".
    fn counter(&self) -> usize {
        let is_counted = match (self.kind(0), self.kind(1)) {
            (TokenKind::Number, TokenKind::Counter) => !self.tokens[self.at + 1].is_spaced,
            (TokenKind::Counter, TokenKind::Name) => {
                self.is_capital(1) && self.kind(2) == TokenKind::Break
            }
            // In "test 5, 5" the number is data.
            (TokenKind::Counter, TokenKind::Number | TokenKind::NotWhole) => {
                self.partner(1).is_none()
                    && self.kind(2) != TokenKind::By
                    && !self.kind(2).is_flaw()
            }
            (TokenKind::Filler | TokenKind::Unknown | TokenKind::Note | TokenKind::Blocked, _) => {
                self.numbers_item(1)
            }
            _ => return 0,
        };
        let length = 2 + usize::from(matches!(self.kind(2), TokenKind::Colon | TokenKind::Stop));
        if is_counted && self.at + length < self.tokens.len() { length } else { 0 }
    }

    /// The place of the number in "1-based", "0 indexed" or "counting from 1", and their length.
    fn base(&self) -> Option<(usize, usize)> {
        let (number, length) = match (self.kind(0), self.kind(1), self.kind(2)) {
            (TokenKind::Number, TokenKind::Counting, _) => (0, 2),
            (TokenKind::Number, TokenKind::Dash, TokenKind::Counting) => (0, 3),
            (TokenKind::Counting, TokenKind::From, TokenKind::Number) => (2, 3),
            _ => return None,
        };
        matches!(self.tokens[self.at + number].value.x, 0 | 1).then_some((number, length))
    }

    /// An x may also be "by" or a capture. As labels, s and t are the ends. In Spanish y is
    /// "and", and a is "to".
    fn in_context(&self) -> TokenKind {
        let kind = self.kind(0);
        if !kind.is_word() {
            return kind;
        }
        let [letter] = *self.text(0) else { return kind };
        let (earlier, before, after) = (self.kind(-2), self.kind(-1), self.kind(1));
        let follows_square = before.is_value() || before == TokenKind::Close;
        let starts_square = matches!(after, TokenKind::Name | TokenKind::Open);
        let is_product = (before.is_number() && after.is_number() && earlier != TokenKind::Y)
            || (before.is_axis() && after.is_axis())
            || (before.is_extent() && after.is_number())
            || (before == TokenKind::Size && after == TokenKind::Size);
        let is_label = matches!(after, TokenKind::Colon | TokenKind::Equals | TokenKind::Open)
            && !before.is_word();
        let is_beside_x = matches!(self.text(-1), b"x") || matches!(self.text(1), b"x");
        let is_and = (before.is_extent() && earlier.is_number())
            || ((follows_square || before.is_axis()) && (starts_square || after.is_word()));
        match letter {
            b'x' | b'X' if is_product => TokenKind::By,
            b'x' | b'X' if after == TokenKind::Name => TokenKind::Filler,
            b'y' if is_and && !is_beside_x => TokenKind::And,
            b's' | b'S' if is_label => TokenKind::Start,
            b't' | b'T' if is_label => TokenKind::Target,
            b'a' if follows_square && (starts_square || after.is_number()) => TokenKind::To,
            _ => kind,
        }
    }

    /// The number that makes a pair with this one.
    fn partner(&self, at: isize) -> Option<isize> {
        let second = at + 1 + isize::from(self.kind(at + 1).is_separator());
        (self.kind(at).is_number() && self.kind(second).is_number()).then_some(second)
    }

    fn starts_item(&self, at: isize) -> bool {
        !self.kind(at).is_sign() || self.kind(at) == TokenKind::Open
    }

    fn is_capital(&self, at: isize) -> bool {
        matches!(self.text(at), [b'A'..=b'Z', ..])
    }

    fn kind(&self, at: isize) -> TokenKind {
        kind_at(self.tokens, self.at.wrapping_add_signed(at))
    }

    fn text(&self, at: isize) -> &[u8] {
        let token = self.tokens.get(self.at.wrapping_add_signed(at));
        token.map_or(&[], |token| token.span.bytes(self.plain))
    }
}
