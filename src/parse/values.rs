//! Gives each number and chess name the meaning of all that is written before it.

use super::{
    Mode,
    input::{Parsed, Span},
    tokens::{Token, TokenKind, kind_at},
};

use crate::Square;

/// What stands between a value and the one before it.
#[derive(Clone, Copy, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is an independent fact")]
pub struct Gap {
    pub role: Option<TokenKind>,
    pub link: Option<TokenKind>,
    /// The value's own label.
    pub axis: Option<TokenKind>,
    /// Whether that label is of a size: width, rows.
    pub is_extent: bool,
    /// The first axis of the heading in force, such as "row, col".
    pub heading: Option<TokenKind>,
    pub separator: Separator,
    /// How many commas and dividers there are.
    pub separators: u8,
    pub has_break: bool,
    pub opens: bool,
    pub closes: bool,
    pub has_unknown: bool,
    /// The first thing that may not stand between x and y.
    pub stray: Option<Span>,
}

/// From the tightest to the loosest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Comma,
    #[default]
    Space,
    CommaAndSpace,
    Divider,
}

#[derive(Clone, Copy)]
pub struct Value {
    pub gap: Gap,
    /// A number or a name.
    pub kind: TokenKind,
    /// The square of a name, or in `x` the number.
    pub square: Square,
    pub span: Span,
}

/// The values of a text, and what it says of them all.
#[derive(Default)]
pub struct Values {
    pub all: Vec<Value>,
    /// What the first square is numbered: 0 or 1.
    pub base: Option<i32>,
    pub piece: Option<Span>,
    pub is_infinite: bool,
    /// "Blocked: none".
    pub has_no_walls: bool,
    /// A label after the last value.
    pub last_role: Option<(TokenKind, Span)>,
}

struct Reader<'a> {
    tokens: &'a [Token],
    mode: Mode,
    values: Values,
    gap: Gap,
    /// Where the gap's role and axis were written.
    role_at: Span,
    axis_at: Span,
    /// Whether this line of the gap has a heading already.
    is_headed: bool,
    /// Whether the squares go by names of the writer's own, as in "p = (1, 2), q = (3, 4)".
    has_own_labels: bool,
    has_array: bool,
}

pub fn values(tokens: &[Token], mode: Mode) -> Parsed<Values> {
    let mut reader = Reader {
        tokens,
        mode,
        values: Values { all: Vec::with_capacity(tokens.len() / 2), ..Values::default() },
        gap: Gap::default(),
        role_at: Span::default(),
        axis_at: Span::default(),
        is_headed: false,
        has_own_labels: false,
        has_array: false,
    };
    for at in 0..tokens.len() {
        reader.read(at)?;
    }
    reader.finish()
}

impl Reader<'_> {
    fn read(&mut self, at: usize) -> Parsed<()> {
        let Token { kind, span, value, .. } = self.tokens[at];
        let (before, after) =
            (kind_at(self.tokens, at.wrapping_sub(1)), kind_at(self.tokens, at + 1));
        let gap = &mut self.gap;
        // In "c3 - a rock" and "c3: a rock" nothing is joined.
        if kind.is_word() && matches!(gap.link, Some(TokenKind::Dash | TokenKind::Colon)) {
            gap.link = None;
        }
        let is_letter = kind.is_word() && span.end - span.start == 1;
        self.has_own_labels |= is_letter
            && self.values.all.is_empty()
            && !kind.is_axis()
            && matches!(after, TokenKind::Colon | TokenKind::Equals | TokenKind::Open);
        let is_stray = match kind {
            TokenKind::Number | TokenKind::Name => return self.value(&self.tokens[at]),
            _ if kind.is_flaw() => return Err(self.tokens[at].fault()),
            TokenKind::Between if self.mode.is_list => return Err(span.fault("parse-unknown")),
            TokenKind::Doubt | TokenKind::Counting => return Err(span.fault("parse-unknown")),
            TokenKind::X | TokenKind::Y | TokenKind::Width | TokenKind::Height => {
                return self.label(at);
            }
            TokenKind::Comma | TokenKind::Divider | TokenKind::And => {
                let is_tight = self.tokens.get(at + 1).is_some_and(|next| !next.is_spaced);
                gap.separators = gap.separators.saturating_add(u8::from(kind != TokenKind::And));
                gap.separator = match kind {
                    TokenKind::Comma if is_tight => Separator::Comma,
                    TokenKind::Comma => Separator::CommaAndSpace,
                    _ => Separator::Divider,
                };
                false
            }
            TokenKind::Break => {
                gap.has_break = true;
                self.is_headed = false;
                false
            }
            TokenKind::Colon => {
                if before.is_value() || (before == TokenKind::Close && !self.is_headed) {
                    gap.link = Some(TokenKind::Colon);
                }
                false
            }
            TokenKind::Open => {
                gap.opens = true;
                // In "x = [1, 2], y = [3, 4]" the brackets hold no squares.
                if !after.is_axis()
                    && gap.axis.take().is_some()
                    && (self.mode.is_list || std::mem::replace(&mut self.has_array, true))
                {
                    return Err(self.axis_at.fault("parse-unknown"));
                }
                false
            }
            TokenKind::Close => {
                (gap.opens, gap.closes) = (false, true);
                if before == TokenKind::Open {
                    self.close_walls();
                }
                false
            }
            _ if kind.is_link() => {
                gap.link = Some(kind);
                true
            }
            _ if kind.is_role() => self.role(kind, span, after).map(|()| true)?,
            TokenKind::Unknown | TokenKind::Counter | TokenKind::Note => {
                self.unknown(at).map(|()| true)?
            }
            TokenKind::Chessman if self.mode.is_page && !self.mode.is_list => {
                return Err(span.fault("parse-unknown"));
            }
            _ => {
                match kind {
                    TokenKind::Nothing => self.close_walls(),
                    TokenKind::Infinite => self.values.is_infinite = true,
                    TokenKind::Piece => self.values.piece = Some(span),
                    TokenKind::Base if self.values.base.replace(value.x) == Some(1 - value.x) => {
                        return Err(span.fault("parse-twice"));
                    }
                    _ => {}
                }
                true
            }
        };
        if is_stray {
            self.gap.stray.get_or_insert(span);
        }
        Ok(())
    }

    fn value(&mut self, &Token { kind, value, span, .. }: &Token) -> Parsed<()> {
        if self.gap.axis.is_some() && !kind.is_number() {
            return Err(self.axis_at.fault("parse-dangling"));
        }
        self.values.all.push(Value { gap: self.gap, kind, square: value, span });
        self.gap = Gap { heading: self.gap.heading, ..Gap::default() };
        self.is_headed = false;
        Ok(())
    }

    /// An axis labels the next number or the last one ("8 wide"). Two in a row are a heading.
    fn label(&mut self, at: usize) -> Parsed<()> {
        let Token { kind, span, is_spaced, value } = self.tokens[at];
        let (axis, is_extent) = (kind.axis(), kind.is_extent());
        let after = kind_at(self.tokens, at + 1);
        let is_suffix = kind_at(self.tokens, at.wrapping_sub(1)).is_number()
            && !matches!(after, TokenKind::Colon | TokenKind::Equals)
            && (is_extent || !is_spaced || !(after.is_number() || after.is_axis()));
        if let Some(last) =
            self.values.all.last_mut().filter(|last| is_suffix && last.gap.axis.is_none())
        {
            (last.gap.axis, last.gap.is_extent) = (axis, is_extent);
            return Ok(());
        }
        let gap = &mut self.gap;
        // In "x2 = 5, y2 = 5, x1 = 0, y1 = 0" the target comes first.
        if value.x == 2
            && span.end - span.start == 2
            && self.values.all.is_empty()
            && !self.mode.is_list
        {
            gap.role = Some(TokenKind::Target);
        }
        if self.is_headed {
            // "x (col), y (row)" says one thing twice; "x = row, y = col" says two.
            if axis == gap.heading {
                return Err(span.fault("parse-unknown"));
            }
        } else if gap.axis.is_some() && gap.axis != axis {
            (gap.heading, gap.is_extent, gap.link) = (gap.axis.take(), false, None);
            self.is_headed = true;
        } else {
            (gap.axis, gap.is_extent) = (axis, is_extent);
            self.axis_at = span;
        }
        Ok(())
    }

    fn role(&mut self, role: TokenKind, span: Span, after: TokenKind) -> Parsed<()> {
        let gap = &mut self.gap;
        let last = self.values.all.last();
        if role == TokenKind::To {
            gap.link = Some(TokenKind::To);
        }
        let is_label = matches!(after, TokenKind::Colon | TokenKind::Equals);
        let gives_way = match (gap.role, role) {
            // "8x8 board"
            (_, TokenKind::Size)
                if !is_label && last.is_some_and(|last| last.gap.link == Some(TokenKind::By)) =>
            {
                true
            }
            (_, TokenKind::Size) if !self.mode.is_page => true,
            (Some(TokenKind::Start | TokenKind::Target | TokenKind::Blocked), TokenKind::Size) => {
                !is_label
            }
            (Some(TokenKind::Blocked), TokenKind::From | TokenKind::To)
            | (Some(_), TokenKind::Knight) => true,
            // In "c3 blocked, target h8" the first label would be lost.
            (Some(TokenKind::Blocked), TokenKind::Start | TokenKind::Target) if last.is_some() => {
                return Err(self.role_at.fault("parse-dangling"));
            }
            _ => false,
        };
        if !gives_way {
            gap.role = Some(if role == TokenKind::To && is_label && !self.mode.is_list {
                TokenKind::Target
            } else {
                role
            });
            self.role_at = span;
        }
        Ok(())
    }

    /// An unknown word may lead in to the first value, or be a label. Links and attributes also
    /// have them between the ends of a route, and beside the squares of a list.
    fn unknown(&mut self, at: usize) -> Parsed<()> {
        let is_label = matches!(
            kind_at(self.tokens, at + 1),
            TokenKind::Colon | TokenKind::Equals | TokenKind::Open
        );
        let is_first = self.values.all.is_empty();
        self.has_own_labels |= is_first && is_label;
        self.gap.has_unknown = true;
        let is_aside = || {
            let mut rest = self.tokens[at..].iter().take(16).map(|token| token.kind);
            let next = rest
                .find(|&kind| kind.is_value() || kind == TokenKind::Break || kind.is_separator());
            let precedes_square = next.is_some_and(TokenKind::is_value);
            // Alone between two squares it could be "through"; alone on a line, a row of data.
            if self.gap.has_break || self.gap.separators > 0 {
                precedes_square && !is_label
            } else {
                !precedes_square
            }
        };
        if is_first
            || (is_label && self.has_own_labels)
            || (!self.mode.is_page && (!self.mode.is_list || is_aside()))
        {
            return Ok(());
        }
        Err(self.tokens[at].span.fault("parse-unknown"))
    }

    fn close_walls(&mut self) {
        let is_of_walls = self.gap.role.take_if(|role| *role == TokenKind::Blocked).is_some();
        self.values.has_no_walls |= is_of_walls || self.mode.is_list;
    }

    fn finish(mut self) -> Parsed<Values> {
        if self.gap.axis.is_some() {
            return Err(self.axis_at.fault("parse-dangling"));
        }
        if let (true, Some(TokenKind::Dots | TokenKind::To | TokenKind::Dash), Some(stray)) =
            (self.mode.is_list, self.gap.link, self.gap.stray)
            && !self.values.all.is_empty()
        {
            return Err(stray.fault("parse-dangling"));
        }
        // A heading may also follow its squares: "4, 3 (row, col)".
        if self.values.all.last().is_some_and(|last| last.gap.heading.is_none()) {
            for value in &mut self.values.all {
                value.gap.heading = self.gap.heading;
            }
        }
        self.values.last_role = self.gap.role.map(|role| (role, self.role_at));
        Ok(self.values)
    }
}
