//! What the card shows of a text.

use super::{
    draft::{Draft, ROLES},
    form::Control,
    map::Cell,
};
use crate::{
    Error,
    board::notation::Notation,
    message::Message,
    parse::{
        text::{Fault, Text},
        token::{Kind, Role},
    },
};

/// Of a long list, the card has the first walls and the squares that are none.
const MAX_MARKS: usize = 100;
/// The most characters in one passage.
const MAX_PASSAGE: usize = 4_000;

#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Card {
    /// The text, in pieces. Those that are squares have a role.
    pub passages: Vec<(String, Option<&'static str>)>,
    pub is_map: bool,
    pub marks: Vec<Marked>,
    /// How many more squares the text has.
    pub unlisted: usize,
    pub controls: Vec<Control>,
    /// What was meant as a square or a row, and could not be read.
    pub warning: Option<Message>,
    /// Why the choices make no problem.
    pub fault: Option<Message>,
}

/// A square or a symbol, whose role can be picked.
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Marked {
    /// What an answer calls it.
    pub name: String,
    pub text: String,
    pub role: &'static str,
    pub is_symbol: bool,
}

impl Card {
    pub fn new(draft: &Draft, text: &Text, controls: Vec<Control>, fault: Option<&Error>) -> Self {
        let (plain, mentions) = (&text.plain, &draft.statement.mentions);
        let (mut passages, mut marks, mut end) = (Vec::new(), Vec::new(), 0);
        for (index, mention) in mentions.iter().enumerate() {
            if marks.len() < MAX_MARKS * (1 + usize::from(mention.role != Role::Wall)) {
                let (text, role) = (mention.span.of(plain).to_owned(), id(mention.role));
                passages.extend([
                    (cut(&plain[end..mention.span.start]), None),
                    (text.clone(), Some(role)),
                ]);
                marks.push(Marked { name: index.to_string(), text, role, is_symbol: false });
                end = mention.span.end;
            }
        }
        passages.push((cut(plain[end..].trim_ascii_end()), None));
        let unlisted = mentions.len() - marks.len();

        for (index, symbol) in draft.map.iter().flat_map(|map| &map.symbols).enumerate() {
            let mut text = match symbol.cell {
                Cell::Symbol(symbol) => symbol.to_string(),
                Cell::Number(number) => number.to_string(),
            };
            if symbol.is_one_copy {
                text = format!(
                    "{text} {}",
                    Notation { is_lettered: true, ..Notation::PLAIN }.name(symbol.first).name
                );
            }
            let name = (mentions.len() + index).to_string();
            marks.push(Marked { name, text, role: id(symbol.role), is_symbol: true });
        }

        let mut broken =
            draft.statement.tokens.iter().filter(|token| matches!(token.kind, Kind::Broken(_)));
        let left_out = broken.next().map(|first| Fault {
            key: "parse-left-out",
            span: first.span,
            count: 1 + broken.count(),
        });
        let short_row = draft
            .map
            .as_ref()
            .and_then(|map| map.short_row)
            .map(|row| row.fault("parse-short-row"));
        let warning = short_row.or(left_out).map(|fault| text.refuse(fault).reason);
        let fault = fault.map(|error| error.reason.clone());
        Self { passages, is_map: draft.map.is_some(), marks, unlisted, controls, warning, fault }
    }
}

fn id(role: Role) -> &'static str {
    ROLES[role as usize].1
}

fn cut(passage: &str) -> String {
    match passage.char_indices().nth(MAX_PASSAGE) {
        Some((end, _)) => format!("{}…\n", &passage[..end]),
        None => passage.to_owned(),
    }
}
