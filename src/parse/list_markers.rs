//! Sets aside bullets, rules and item numbers, and settles words that depend on their neighbours.

use super::tokens::{
    Axis,
    Kind::{self, Break, Close, Colon, Counter, Dash, Name, Number, Open, Stop},
    Token, count, kind_at, lines,
};

/// The tokens that carry the problem, and its titles. An item's number becomes one token.
pub fn content(plain: &str, tokens: &[Token]) -> Vec<Token> {
    let is_rule =
        |kind: Kind| matches!(kind, Break | Dash) || kind.ends_label() || kind.is_separator();
    let (mut kept, mut at) = (Vec::with_capacity(tokens.len()), 0);
    for line in lines(tokens) {
        if count(line, is_rule) < line.len() {
            Cursor { plain, tokens, at }.keep(at + line.len(), &mut kept);
        }
        at += line.len();
    }
    kept
}

/// A place in the tokens. Its methods count from there.
struct Cursor<'a> {
    plain: &'a str,
    tokens: &'a [Token],
    at: usize,
}

impl Cursor<'_> {
    fn keep(mut self, end: usize, kept: &mut Vec<Token>) {
        while self.kind(0).is_sign() && matches!(self.text(0), "-" | "+" | ">") {
            self.at += 1;
        }
        let (first, mut last_item, mut depth) = (self.at, None, 0);
        while self.at < end {
            let token = self.tokens[self.at];
            // Within a line, an item is the next in its series, or a letter: "1. e4 2. h8", "(a)".
            let is_next = last_item.is_some_and(|last| self.ordinal() == Some(last + 1));
            let is_letter = self.text(0) == "(" && self.letter(1).is_some() && self.text(2) == ")";
            let may_be_item =
                self.at == first || depth == 0 && token.is_spaced && (is_next || is_letter);
            let item = if may_be_item { self.item() } else { None };
            last_item = item.and(self.ordinal()).or(last_item);
            let (mut kind, length) = self.counter().or(item).unwrap_or((self.in_context(), 1));
            depth += i32::from(kind == Open) - i32::from(kind == Close);
            let (mut value, mut length) = (token.value, length);
            match [kind, self.kind(1), self.kind(2)] {
                [Number, Kind::Counting, _] | [Number, Dash, Kind::Counting]
                    if matches!(value.x, 0 | 1) =>
                {
                    (kind, length) = (Kind::Base, 2 + usize::from(self.kind(1) == Dash));
                }
                [Kind::Counting, Kind::From, Number] if matches!(self.text(2), "0" | "1") => {
                    (kind, length, value) = (Kind::Base, 3, self.tokens[self.at + 2].value);
                }
                // In "7 2. c3" the first number is neither an item's nor a square's.
                [Number, Number, _]
                    if self.at == first && (Self { at: first + 1, ..self }).item().is_some() =>
                {
                    kind = Kind::Doubt;
                }
                _ => {}
            }
            kept.push(Token { kind, value, ..token });
            self.at += length;
        }
    }

    /// The 2 of "2", "Q2" or "b".
    fn ordinal(&self) -> Option<i32> {
        let value = self.tokens[self.at].value;
        match self.kind(0) {
            Number => Some(value.x),
            Name if self.text(0).starts_with(['q', 'Q']) => Some(value.y + 1),
            _ => self.letter(0),
        }
    }

    fn letter(&self, at: isize) -> Option<i32> {
        ('a'..='h').zip(1..).find(|&(c, _)| self.text(at).parse() == Ok(c)).map(|(_, place)| place)
    }

    /// The kind and length of "1.", "2)", "(3)", "4:", "b)" or "Q5" before an item.
    fn item(&self) -> Option<(Kind, usize)> {
        let is_mark = |at| match self.kind(at) {
            // As in "A1. (4, 7)", but not in "A1. B2."
            Name => self.is_capital(at) && matches!(self.kind(at + 2), Number | Open),
            kind => kind == Number || (kind.is_word() && self.text(at).len() == 1),
        };
        let is_ended = self.kind(1) == Stop || self.text(1) == ")";
        match [0, 1, 2, 3].map(|at| self.kind(at)) {
            // On a wide board q2 is a square, so it is a question only where it is set apart.
            [Name, after, ..] if self.text(0).starts_with(['q', 'Q']) => {
                let next = 1 + isize::from(matches!(after, Break | Dash));
                let stands_out = match self.kind(next) {
                    Name => self.text(next).starts_with(|c| ('a'..='h').contains(&c)),
                    kind => self.starts_item(next) && kind != Kind::To,
                };
                let is_label = is_ended || after == Open || (self.is_capital(0) && stands_out);
                self.before_more(is_label, Kind::Question, 1 + usize::from(is_ended))
            }
            [Open, _, Close, next] => {
                let is_index = next == Open && self.kind(5) == Close;
                (is_mark(1) && self.starts_item(3) && !is_index).then_some((Kind::Item, 3))
            }
            [_, _, next, _] => {
                let is_ended = is_ended || (self.text(1) == "、" && next != Number);
                let is_item = is_mark(0) && is_ended && self.starts_item(2);
                (is_item || self.numbers_item(0)).then_some((Kind::Item, 2))
            }
        }
    }

    /// Whether a number and a colon come before a whole square, unlike in "3:4" and "3:4 5:6".
    fn numbers_item(&self, at: isize) -> bool {
        let is_square = match self.partner(at + 2) {
            Some(second) => self.kind(second + 1) != Colon,
            None => self.starts_item(at + 2) && self.kind(at + 2) != Number,
        };
        self.kind(at) == Number && self.kind(at + 1) == Colon && is_square
    }

    /// The kind and length of "Example 1:", "Wall 2:", "Sheet A3" or "3题".
    fn counter(&self) -> Option<(Kind, usize)> {
        let length = 2 + usize::from(matches!(self.kind(2), Colon | Stop));
        let is_question = match [0, 1, 2].map(|at| self.kind(at)) {
            [Number, Counter, _] => !self.tokens[self.at + 1].is_spaced,
            [Counter, Name, next] => self.is_capital(1) && next == Break,
            // In "test 5, 5" the number is data.
            [Counter, Number | Kind::NOT_WHOLE, next] => {
                self.partner(1).is_none() && next != Kind::By && !next.is_flaw()
            }
            [Kind::Filler | Kind::Prose | Kind::Unknown | Kind::Note | Kind::Blocked, ..] => {
                return self.before_more(self.numbers_item(1), Kind::Item, length);
            }
            _ => false,
        };
        self.before_more(is_question, Kind::Question, length)
    }

    /// A label at the very end of the text labels nothing.
    fn before_more(&self, is_label: bool, kind: Kind, length: usize) -> Option<(Kind, usize)> {
        (is_label && self.at + length < self.tokens.len()).then_some((kind, length))
    }

    /// An x may also be "by" or a capture. As labels, s and t are the ends. In Spanish y is
    /// "and", and a is "to".
    fn in_context(&self) -> Kind {
        let [earlier, before, kind, after] = [-2, -1, 0, 1].map(|at| self.kind(at));
        let follows_square = before.is_value() || before == Close;
        let starts_square = matches!(after, Name | Open);
        let is_product = match (before, after) {
            (Number, Number) => !matches!(earlier, Kind::Axis(Axis::Y | Axis::Row)),
            (Kind::Axis(_), Kind::Axis(_)) | (Kind::Size, Kind::Size) => true,
            _ => before.is_extent() && after == Number,
        };
        let is_label = (after.ends_label() || after == Open) && !before.is_word();
        let is_and = (before.is_extent() && earlier == Number)
            || ((follows_square || before.is_axis()) && (starts_square || after.is_word()));
        match self.text(0) {
            "x" | "X" if is_product => Kind::By,
            "x" | "X" if after == Name => Kind::Filler,
            "y" if is_and && self.text(-1) != "x" && self.text(1) != "x" => Kind::And,
            "s" | "S" if is_label => Kind::Start,
            "t" | "T" if is_label => Kind::Target,
            "a" if follows_square && (starts_square || after == Number) => Kind::To,
            _ => kind,
        }
    }

    /// The number that makes a pair with this one.
    fn partner(&self, at: isize) -> Option<isize> {
        let second = at + 1 + isize::from(self.kind(at + 1).is_separator());
        (self.kind(at) == Number && self.kind(second) == Number).then_some(second)
    }

    fn starts_item(&self, at: isize) -> bool {
        !self.kind(at).is_sign() || self.kind(at) == Open
    }

    fn is_capital(&self, at: isize) -> bool {
        self.text(at).starts_with(|c: char| c.is_ascii_uppercase())
    }

    fn kind(&self, at: isize) -> Kind {
        kind_at(self.tokens, self.at.wrapping_add_signed(at))
    }

    fn text(&self, at: isize) -> &str {
        let token = self.tokens.get(self.at.wrapping_add_signed(at));
        token.map_or("", |token| token.span.of(self.plain))
    }
}
