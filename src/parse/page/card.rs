//! A text as it is shown back for confirming, with a role for each square or symbol in it.

use super::paste::Paste;
use crate::{
    message::Message,
    parse::{
        Role::{self, Ignore, Piece, Size, Start, Target, Wall},
        entry::{Entry, Form},
        input::{Input, Span},
    },
};

#[derive(Default)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Card {
    /// How many numbered questions the text has.
    pub questions: usize,
    pub is_map: bool,
    /// The squares in their order, and then a map's symbols.
    pub marks: Vec<Mark>,
    /// The text after the last square.
    pub rest: String,
    /// Why these roles make no problem.
    pub fault: Option<Message>,
}

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Mark {
    /// The text since the square before. A symbol has none.
    pub lead: Option<String>,
    pub text: String,
    #[cfg_attr(feature = "web", tsify(type = "MarkRole"))]
    pub role: Role,
    /// The roles that it could have.
    #[cfg_attr(feature = "web", tsify(type = "MarkRole[]"))]
    pub roles: Vec<Role>,
}

impl Card {
    pub(super) fn new(input: &Input, paste: &Paste, questions: usize) -> Self {
        let (mut marks, mut at) = (Vec::new(), 0);
        let written = |start, end| input.written(Span { start, end }).to_owned();
        for entry in paste.statement.entries.iter().filter(|entry| entry.is_marked()) {
            let (Span { start, end }, role) = (bracketed(entry, &input.plain), entry.role);
            let roles = match entry.form {
                Form::Name => vec![Start, Target, Wall, Ignore],
                Form::Pair if entry.may_be_size => vec![Size, Start, Target, Wall, Ignore],
                Form::Pair => vec![Start, Target, Wall, Piece, Ignore],
                _ => vec![Size, Ignore],
            };
            let (lead, text) = (Some(written(at, start.max(at))), written(start.max(at), end));
            marks.push(Mark { lead, text, role, roles });
            at = end;
        }
        for &(symbol, role) in paste.symbols() {
            let roles = vec![Start, Target, Wall, Ignore];
            marks.push(Mark { lead: None, text: symbol.into(), role, roles });
        }
        let (is_map, rest) = (paste.grid.is_some(), written(at, input.plain.len()));
        Self { questions, is_map, marks, rest, fault: None }
    }
}

/// Where an entry is, with its own brackets.
fn bracketed(Entry { span, .. }: &Entry, plain: &str) -> Span {
    let (before, after) =
        (plain[..span.start].trim_end_matches(' '), plain[span.end..].trim_start_matches(' '));
    if before.ends_with(['(', '[', '{']) && after.starts_with([')', ']', '}']) {
        return Span { start: before.len() - 1, end: plain.len() - after.len() + 1 };
    }
    *span
}
