//! Groups values into squares and sizes. A number never finds its partner in another row or
//! bracket.
//!
//! ```text
//! entry = name | size | label number label number | number separator number
//! ```

use super::{
    Mode,
    input::{Fault, Parsed, Span},
    tokens::TokenKind,
    values::{Gap, Separator, Value},
};
use crate::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// e4
    Name,
    /// 4, 3
    Bare,
    /// x = 4, y = 3, or under a heading.
    Labelled,
    /// A width and a height.
    Size,
    /// One side of the board, in `x`.
    Side,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub form: Form,
    pub square: Square,
    pub span: Span,
    pub gap: Gap,
}

struct Grouper<'a> {
    plain: &'a str,
    values: &'a [Value],
    mode: Mode,
    entries: Vec<Entry>,
    has_rows: bool,
    /// Whether a square had y first.
    is_swapped: bool,
}

pub fn entries(plain: &str, values: &[Value], mode: Mode) -> Parsed<Vec<Entry>> {
    let has_rows = values.iter().skip(1).any(|value| value.gap.has_break);
    let entries = Vec::with_capacity(values.len() / 2);
    let mut grouper = Grouper { plain, values, mode, entries, has_rows, is_swapped: false };
    let mut rest = values;
    while !rest.is_empty() {
        rest = &rest[grouper.group(rest)?..];
    }
    match grouper.entries.iter().find(|entry| entry.form == Form::Bare) {
        Some(bare)
            if grouper.is_swapped
                && bare.gap.heading.is_none()
                && (mode.is_list
                    || bare.span.start > values[0].span.start
                    || grouper.entries.len() == 2) =>
        {
            Err(bare.span.fault("parse-unlabelled"))
        }
        _ => Ok(grouper.entries),
    }
}

impl Grouper<'_> {
    /// Takes one or more entries from the front, and says how many values they used.
    fn group(&mut self, values: &[Value]) -> Parsed<usize> {
        let first = &values[0];
        if first.kind == TokenKind::Name {
            let square = first.square;
            self.entries.push(Entry { form: Form::Name, square, span: first.span, gap: first.gap });
            return Ok(1);
        }
        let second = values.get(1).filter(|second| second.kind.is_number());
        if self.mode.is_page
            && let Some(second) = second
            && (second.gap.link == Some(TokenKind::By)
                || (first.gap.is_extent && second.gap.is_extent))
        {
            return self.pair(Form::Size, first, second);
        }
        if first.gap.axis.is_some() {
            return self.labelled(first, second);
        }
        let run = &values[..self.run(values)];
        let is_size = self.mode.is_page && first.gap.role == Some(TokenKind::Size);
        // A judge's first number is the size, with no label.
        let may_be_size = self.mode.is_page
            && !self.mode.is_list
            && (self.entries.is_empty()
                || self.entries[0].form == Form::Side && self.entries.len() == 1)
            && matches!(first.gap.role, None | Some(TokenKind::Knight))
            && !first.gap.opens
            && (!first.gap.has_unknown || first.gap.has_break)
            && run.get(1).is_none_or(|next| {
                next.gap.separator == Separator::Space
                    || run.len() == 5 && next.gap.separator > run[2].gap.separator
            });
        match (run, second) {
            ([_], Some(second)) if second.gap.axis.is_some() && self.values.len() == 2 => {
                self.labelled(first, Some(second))
            }
            ([_], Some(second))
                if !is_size
                    && !second.gap.has_break
                    && second.gap.role.is_none()
                    && !second.gap.opens
                    && second.gap.axis.is_none()
                    && let Some(stray) = second.gap.stray =>
            {
                Err(stray.fault("parse-between"))
            }
            _ if run.len() % 2 == 1 && (is_size || may_be_size && run.len() != 3) => {
                let square = Square::new(first.square.x, first.square.x);
                self.entries.push(Entry {
                    form: Form::Side,
                    square,
                    span: first.span,
                    gap: first.gap,
                });
                Ok(1)
            }
            // The size of the next case on a judge's page.
            ([_], Some(_))
                if !self.mode.is_list
                    && self.entries.first().is_some_and(|entry| entry.form == Form::Side) =>
            {
                Err(first.span.fault("parse-second-size"))
            }
            _ if run.len() % 2 == 1 => Err(self.odd(&run[run.len() - 1])),
            ([first, second, ..], _) if is_size => self.pair(Form::Size, first, second),
            _ => self.pairs(run),
        }
    }

    /// How many unlabelled numbers follow one another with only separators between.
    fn run(&self, values: &[Value]) -> usize {
        let has_colons =
            values.get(1).is_some_and(|second| second.gap.link == Some(TokenKind::Colon));
        // Inside brackets, as in indented JSON, a new line is not a new row.
        let is_one_row = values[0].gap.opens
            || (self.values.len() == 2 && !(self.mode.is_list && values[0].gap.heading.is_some()));
        let mut length = 1;
        while let Some(Value { gap, kind: TokenKind::Number, span, .. }) = values.get(length) {
            let is_inside = length % 2 == 1;
            let between = Span { start: values[length - 1].span.end, end: span.start };
            let is_index = is_inside && gap.opens && between.of(self.plain).trim_ascii() == "][";
            let is_joined = gap.stray.is_none()
                && gap.axis.is_none()
                && (gap.link.is_none() || is_inside || has_colons)
                && (is_index || !(gap.opens || gap.closes))
                && (!gap.has_break
                    || (is_one_row
                        && is_inside
                        && (length == 1)
                        && values.get(2).is_none_or(|third| third.gap.closes)))
                && !(is_inside && gap.separators > 1 && self.values.len() > 2);
            if !is_joined {
                break;
            }
            length += 1;
        }
        length
    }

    /// An even run, which must fall into pairs in only one way.
    fn pairs(&mut self, run: &[Value]) -> Parsed<usize> {
        let span = run[0].span.through(run[run.len() - 1].span);
        // Each bit is a kind of separator, from the tightest up.
        let (mut inside, mut between) = (0_u8, 0_u8);
        for (at, value) in run.iter().enumerate().skip(1) {
            let bit = if value.gap.link.is_some() { 1 } else { 2 << value.gap.separator as u8 };
            *(if at % 2 == 1 { &mut inside } else { &mut between }) |= bit;
        }
        let shared = inside & between;
        let is_comma = |value: &Value| {
            matches!(value.gap.separator, Separator::Comma | Separator::CommaAndSpace)
        };
        if !self.mode.is_list && run.len() >= 4 && run[1..].iter().all(is_comma) {
            return Err(span.fault("parse-four-numbers"));
        }
        // "2,1,3 4,5,6" is triples, and a row of four like cells is not two squares.
        if shared != 0 && inside >> shared.trailing_zeros() > 1 {
            return Err(span.fault("parse-not-pairs"));
        }
        let is_row = self.has_rows || (run[0].gap.opens && run.len() < self.values.len());
        if self.mode.is_list && is_row && shared != 0 && inside == between {
            return Err(span.fault("parse-row"));
        }
        for pair in run.chunks_exact(2) {
            self.pair(Form::Bare, &pair[0], &pair[1])?;
        }
        Ok(run.len())
    }

    fn labelled(&mut self, first: &Value, second: Option<&Value>) -> Parsed<usize> {
        let Some(second) = second else { return Err(self.odd(first)) };
        let is_apart = self.mode.is_list && second.gap.closes && second.gap.opens;
        // One label is enough for a square that stands alone on its line.
        let is_alone = self.values.len() == 2 && !first.gap.has_break;
        match (first.gap.axis, second.gap.axis, second.gap.stray) {
            _ if is_apart || first.gap.is_extent != second.gap.is_extent => Err(self.odd(first)),
            (Some(_), Some(_), _) => self.pair(Form::Labelled, first, second),
            (_, None, Some(stray)) => Err(stray.fault("parse-between")),
            _ if is_alone => self.pair(Form::Labelled, first, second),
            _ => Err(first.span.through(second.span).fault("parse-unlabelled")),
        }
    }

    fn pair(&mut self, mut form: Form, first: &Value, second: &Value) -> Parsed<usize> {
        let span = first.span.through(second.span);
        let is_y_first = match (first.gap.axis, second.gap.axis) {
            (Some(TokenKind::X), Some(TokenKind::X)) => return Err(span.fault("parse-x-twice")),
            (Some(TokenKind::Y), Some(TokenKind::Y)) => return Err(span.fault("parse-y-twice")),
            (None, None) => first.gap.heading == Some(TokenKind::Y),
            (one, other) => one == Some(TokenKind::Y) || other == Some(TokenKind::X),
        };
        if form == Form::Bare && first.gap.heading.is_some() {
            form = Form::Labelled;
        }
        self.is_swapped |= is_y_first && form == Form::Labelled;
        let (a, b) = (first.square.x, second.square.x);
        let square = if is_y_first { Square::new(b, a) } else { Square::new(a, b) };
        self.entries.push(Entry { form, square, span, gap: first.gap });
        Ok(2)
    }

    fn odd(&self, last: &Value) -> Fault {
        let has_names = self.values.iter().any(|value| !value.kind.is_number());
        last.span.fault(match self.values.len() {
            _ if has_names => "parse-no-partner",
            1 => "parse-one-number",
            _ if self.has_rows => "parse-row",
            3 => "parse-three-numbers",
            count if count % 2 == 1 => "parse-odd-numbers",
            _ => "parse-no-partner",
        })
    }
}

/// Whether the bracket in "e4 (4, 3)" only repeats the name. Where it may do so in another way of
/// counting, or the name may be a label as in "p1 (4, 3)", it is refused.
pub fn is_gloss(name: Option<&Entry>, entry: &Entry) -> Parsed<bool> {
    let Some(name) = name.filter(|name| name.form == Form::Name) else { return Ok(false) };
    let gap = entry.gap;
    if entry.form == Form::Name
        || !gap.opens
        || gap.has_break
        || gap.separators > 0
        || gap.link.is_some()
        || gap.role.is_some()
    {
        return Ok(false);
    }
    let Square { x, y } = name.square;
    let is_like = |square| square == Square::new(x, y) || square == Square::new(y, x);
    if entry.square == name.square {
        Ok(true)
    } else if x >= 8
        || entry.form == Form::Labelled
        || is_like(entry.square)
        || is_like(entry.counted_from(1))
    {
        Err(name.span.fault("parse-label-or-name"))
    } else {
        Ok(false)
    }
}
