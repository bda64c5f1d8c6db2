//! The text being read, and how a fault in it becomes an error that points at it.

use crate::{Error, error::quoted, message::message};

/// The most characters in one option.
pub const MAX_TEXT: usize = 1_000;
/// The same for a list or a paste: enough for any way to write 1,000 × 1,000 squares.
pub const MAX_LONG_TEXT: usize = 20_000_000;

/// A piece of a text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// Where `part`, a slice of `text`, lies in it.
    pub fn within(text: &str, part: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Self { start, end: start + part.len() }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn fault(self, key: &'static str) -> Fault {
        Fault { key, span: self, count: 0 }
    }
}

/// The key of a message, and the piece of text that it is about.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub key: &'static str,
    pub span: Span,
    pub count: usize,
}

impl Fault {
    /// One that blames the whole text.
    pub fn whole(key: &'static str, count: usize) -> Self {
        Self { key, span: Span::default(), count }
    }
}

pub type Parsed<T> = Result<T, Fault>;

/// The value of an option, with one spelling for each space, dash, quote and line break.
pub struct Text<'a> {
    pub plain: String,
    option: &'a str,
    /// The key of the sentence that says what the option takes.
    advice: &'static str,
}

impl<'a> Text<'a> {
    pub fn new(
        option: &'a str,
        written: &str,
        limit: usize,
        advice: &'static str,
    ) -> Result<Self, Error> {
        let mut text = Self { plain: String::new(), option, advice };
        if written.len() > limit && written.chars().count() > limit {
            text.plain.extend(written.chars().take(80));
            return Err(text.refuse(Fault::whole("parse-too-long", limit)));
        }
        for (at, c) in written.char_indices() {
            if !written[at..].starts_with("\r\n") {
                spell(c, &mut text.plain);
            }
        }
        Ok(text)
    }

    /// The same option with another value, which is plain already.
    pub fn with(&self, plain: String) -> Self {
        Self { plain, ..*self }
    }

    /// A fault in a text of several lines is told by its line.
    pub fn refuse(&self, Fault { key, span, count }: Fault) -> Error {
        let mut text = message!("verbatim", value = quoted(&self.plain));
        if span.end > 0 && self.plain.trim_ascii().contains('\n') {
            let above = self.plain[..span.start].matches('\n').count();
            let row = self.plain.lines().nth(above).unwrap_or_default();
            text = message!("parse-line", row = quoted(row.trim_ascii()), line = above + 1);
        }
        let piece = quoted(span.of(&self.plain));
        let reason = message!(key, text = text, piece = piece, count = count);
        Error::new(self.option, reason.with("advice", message!(self.advice)))
    }
}

/// What word processors and other keyboards produce, and what it stands for.
const SPELLINGS: [(&str, &str); 13] = [
    ("\r\u{b}\u{85}\u{2028}\u{2029}", "\n"),
    ("‐‑‒–—―−˗⁃➖﹘﹣ーｰ", "-"),
    ("、､،﹐‚", ","),
    ("‘’‛′", "'"),
    ("“”„‟«»″「」", "\""),
    ("⟨〈【〔", "("),
    ("⟩〉】〕", ")"),
    ("⇒⟶↦➔➜➡", "→"),
    ("⇐⟵⬅", "←"),
    ("。·", "."),
    ("…⋯", "..."),
    ("✕", "×"),
    ("\u{ad}\u{fe0f}\u{feff}", ""),
];

fn spell(c: char, plain: &mut String) {
    match c {
        '\t' | '\n' | ' '..='~' => plain.push(c),
        '！'..='～' => plain.push(char::from((c as u32 - 0xfee0) as u8)),
        // Zero-width spaces, direction marks and the like.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
        _ => match SPELLINGS.iter().find(|(forms, _)| forms.contains(c)) {
            Some((_, spelling)) => plain.push_str(spelling),
            None => plain.push(if c.is_whitespace() { ' ' } else { c }),
        },
    }
}
