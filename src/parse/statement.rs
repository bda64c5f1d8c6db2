//! The entries of a text, and what it says of them all.

use super::{
    Mode, Role,
    entries::entries,
    entry::{Entry, Form},
    input::Parsed,
    labels, list_markers, table,
    titles::without_titles,
    tokens::{Axis, Kind, Token, says_none},
};

pub struct Statement<'a> {
    pub plain: &'a str,
    pub mode: Mode,
    pub tokens: &'a [Token],
    pub entries: Vec<Entry<'a>>,
    /// The tokens after the last entry.
    pub tail: &'a [Token],
}

/// The tokens without what is only layout.
pub fn tidied(plain: &str, tokens: &[Token], mode: Mode) -> Vec<Token> {
    let mut tokens = without_titles(plain, &list_markers::content(plain, tokens), mode);
    if mode.is_list || mode.is_page {
        tokens = table::without_notes(plain, &tokens, mode);
    }
    // "to:" names the target, but in a list the end of a range.
    for at in 1..tokens.len() {
        if tokens[at - 1].kind == Kind::To && tokens[at].kind.ends_label() && !mode.is_list {
            tokens[at - 1].kind = Kind::Target;
        }
    }
    labels::attached(&tokens, mode.is_list)
}

impl<'a> Statement<'a> {
    pub fn new(plain: &'a str, tokens: &'a [Token], mode: Mode) -> Self {
        let (entries, tail) = entries(tokens, mode);
        Self { plain, mode, tokens, entries, tail }
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(move |entry| entry.role == role)
    }

    /// What the text says that the first square is numbered: 0 or 1.
    pub fn base(&self) -> Option<i32> {
        self.tokens.iter().find(|token| token.kind == Kind::Base).map(|token| token.value.x)
    }

    /// "Blocked: none", or in a list just "none" or "[]".
    pub fn has_no_walls(&self) -> bool {
        let is_label = |token: &Token| self.mode.is_list || token.kind == Kind::Blocked;
        self.tokens.iter().position(is_label).is_some_and(|at| says_none(&self.tokens[at..]))
    }

    /// Finds the first word or number that the grammar cannot account for.
    pub fn check(&self) -> Parsed<()> {
        let base = self.base();
        let is_flaw = |token: &&Token| match token.kind {
            Kind::Flaw(_) | Kind::Doubt | Kind::Counting => true,
            Kind::Between => self.mode.is_list,
            Kind::Base => Some(token.value.x) != base,
            _ => false,
        };
        if let Some(token) = self.tokens.iter().find(is_flaw) {
            return Err(token.fault());
        }
        let is_y_first =
            |entry: &Entry| entry.is_square() && entry.axis.is_some_and(Axis::is_vertical);
        let has_y_first = self.entries.iter().any(is_y_first);
        for (at, entry) in self.entries.iter().enumerate() {
            let partner = self.entries.get(at + 1).filter(|next| next.form == Form::Number);
            let stray = partner.filter(|next| !next.follows(Kind::Break)).and_then(Entry::stray);
            let has_rows = || self.entries[1..].iter().any(|entry| entry.follows(Kind::Break));
            return Err(entry.span.fault(match (entry.form, stray) {
                _ if entry.role == Role::Size => continue,
                (Form::Flaw(key), _) => key,
                (Form::Pair, _) if has_y_first && entry.axis.is_none() => "parse-unlabelled",
                (Form::Name | Form::Pair | Form::Size, _) => continue,
                (_, Some(stray)) => return Err(stray.span.fault("parse-between")),
                _ if self.entries.len() == 1 => "parse-one-number",
                _ if entry.axis.is_some() => "parse-unlabelled",
                _ if self.entries[0].role == Role::Size => "parse-second-size",
                _ if has_rows() => "parse-row",
                _ => "parse-no-partner",
            }));
        }
        Ok(())
    }
}
