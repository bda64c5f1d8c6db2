//! The text being read, and how a fault in it becomes an error that points at it.

use crate::{
    Error,
    error::{quoted, shortened},
    message::message,
};

pub const MAX_TEXT: usize = 1_000;
pub const MAX_LIST_TEXT: usize = 300_000;

/// A piece of the plain text, in bytes.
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
        text.get(self.start..self.end).unwrap_or_default()
    }

    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn fault(self, key: &'static str) -> Fault {
        self.counted(key, 0)
    }

    pub fn counted(self, key: &'static str, count: usize) -> Fault {
        Fault { key, span: self, count }
    }
}

/// The key of a message, and the piece that it is about. An empty piece blames the whole text.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub key: &'static str,
    pub span: Span,
    pub count: usize,
}

impl Fault {
    pub fn whole(key: &'static str, count: usize) -> Self {
        Span::default().counted(key, count)
    }
}

pub type Parsed<T> = Result<T, Fault>;

pub struct Input<'a> {
    option: &'a str,
    written: &'a str,
    /// The key of the sentence that says what the option takes.
    advice: &'static str,
    pub plain: String,
    /// For each byte of the plain text, where its character was written.
    places: Vec<usize>,
}

impl<'a> Input<'a> {
    pub fn new(
        option: &'a str,
        written: &'a str,
        limit: usize,
        advice: &'static str,
    ) -> Result<Self, Error> {
        let mut input = Self { option, written, advice, plain: String::new(), places: Vec::new() };
        if written.len() > limit && written.chars().nth(limit).is_some() {
            return Err(input.refuse(&Fault::whole("parse-too-long", limit)));
        }
        for (at, c) in written.char_indices().filter(|(at, _)| !written[*at..].starts_with("\r\n"))
        {
            spell(c, &mut input.plain);
            input.places.resize(input.plain.len(), at);
        }
        Ok(input)
    }

    /// A piece of the plain text as it was written.
    pub fn written(&self, Span { start, end }: Span) -> &'a str {
        let place = |at: usize| self.places.get(at).copied().unwrap_or(self.written.len());
        &self.written[place(start)..place(end)]
    }

    /// A fault in a text of several lines is told by its line.
    pub fn refuse(&self, &Fault { key, span, count }: &Fault) -> Error {
        let mut text = message!("verbatim", value = shortened(&quoted(self.written)));
        if span.end > 0 && is_multiline(&self.plain) {
            let above = self.plain[..span.start].matches('\n').count();
            let row = self.plain.lines().nth(above).unwrap_or_default();
            text = message!("parse-line", row = quoted(row.trim_ascii()), line = above + 1);
        }
        let piece = quoted(span.of(&self.plain));
        let reason = message!(key, text = text, piece = piece, count = count);
        Error::new(self.option, reason.with("advice", message!(self.advice)))
    }
}

pub fn is_multiline(plain: &str) -> bool {
    plain.trim_ascii().contains('\n')
}

/// What word processors and other keyboards produce, and its ASCII.
const SPELLINGS: [(&str, &str); 15] = [
    ("\r\u{b}\u{85}\u{2028}\u{2029}", "\n"),
    ("‐‑‒–—―−˗⁃➖﹘﹣ーｰ", "-"),
    ("､،﹐‚", ","),
    ("‘’‛′", "'"),
    ("“”„‟«»″「」", "\""),
    ("⟨〈【〔", "("),
    ("⟩〉】〕", ")"),
    ("→⇒⟶↦➔➜➡", "->"),
    ("←⇐⟵⬅", "<- "),
    ("。·", "."),
    ("…⋯", "..."),
    ("〜", "~"),
    ("×✕", "*"),
    ("•◦▪‣¿¡", " "),
    ("\u{ad}\u{fe0f}\u{feff}", ""),
];

/// Adds a character in ASCII, as far as it has a spelling there. Case, tabs and lines stay.
fn spell(c: char, plain: &mut String) {
    match c {
        '`' => plain.push('\''),
        '\t' | '\n' | ' '..='~' | '一'..='鿿' | '\u{10000}'.. => plain.push(c),
        '！'..='～' => plain.push(char::from((c as u32 - 0xfee0) as u8)),
        // Zero-width spaces, direction marks and the like.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
        _ => match SPELLINGS.iter().find(|(forms, _)| forms.contains(c)) {
            Some((_, ascii)) => plain.push_str(ascii),
            None if c.is_whitespace() || matches!(c, '①'..='⑳') => plain.push(' '),
            None => plain.push(c),
        },
    }
}
