//! A square, a size or a lone number, with the words that come before it.

use super::{
    Role,
    input::Span,
    tokens::{Axis, Kind, Token, has, says_none},
};
use crate::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// e4
    Name,
    /// 4, 3
    Pair,
    /// 8x8, or a labelled width and height.
    Size,
    /// A number with no partner, in `x`.
    Number,
    /// Numbers that make no square, with the key of the message that says why.
    Flaw(&'static str),
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub form: Form,
    /// As written, unless labels put y first.
    pub square: Square,
    pub span: Span,
    /// The tokens since the entry before.
    pub lead: &'a [Token],
    /// The label of its first number.
    pub axis: Option<Axis>,
    /// The first axis of the heading in force.
    pub heading: Option<Axis>,
    pub role: Role,
    /// Whether it was taken for a size, whatever role a person then gave it.
    pub may_be_size: bool,
}

impl Entry<'_> {
    pub fn is_square(&self) -> bool {
        matches!(self.form, Form::Name | Form::Pair)
    }

    /// Whether a person can give it a role.
    pub fn is_marked(&self) -> bool {
        self.is_square() || self.may_be_size
    }

    pub fn follows(&self, kind: Kind) -> bool {
        has(self.lead, kind)
    }

    /// The word that gives it a role. Of several, it is the last that says more.
    pub fn label(&self) -> Option<Kind> {
        let (mut label, is_none) = (None, says_none(self.lead));
        for token in self.lead {
            label = match (label, token.kind) {
                (Some(Kind::Blocked), Kind::Nothing | Kind::Close) if is_none => None,
                (Some(Kind::Blocked), Kind::From | Kind::To) | (Some(_), Kind::Knight) => label,
                (_, kind) if kind.is_role() && kind != Kind::Size => Some(kind),
                _ => label,
            };
        }
        label
    }

    /// Its square, where x and y count from `base`.
    pub fn counted_from(&self, base: i32) -> Square {
        if self.form == Form::Name { self.square } else { self.square - Square::new(base, base) }
    }

    /// The first thing before it that may not stand between x and y.
    pub fn stray(&self) -> Option<&Token> {
        self.lead.iter().find(|token| token.kind >= Kind::Dash && token.kind != Kind::And)
    }
}
