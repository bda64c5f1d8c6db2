//! Gives each entry its part in the problem: the size, an end, or a wall.

use super::{
    Mode,
    entries::{Entry, Form, entries, is_gloss},
    input::{Fault, Parsed, Span},
    list_markers,
    ranges::{self, Range},
    table,
    titles::without_titles,
    tokens::{Token, TokenKind},
    values::{Values, values},
};
use crate::Square;

/// All that a text says, before anything is filled in from elsewhere.
#[derive(Default)]
pub struct Statement {
    pub size: Option<Entry>,
    /// The squares that are not walls, in order.
    pub ends: Vec<Entry>,
    pub walls: Option<Vec<Range>>,
    pub base: Option<i32>,
    pub piece: Option<Span>,
    pub is_infinite: bool,
}

/// `grid` is where a map, a matrix or a FEN was taken out of the tokens.
pub fn statement(
    plain: &str,
    tokens: &[Token],
    mode: Mode,
    grid: Option<Span>,
) -> Parsed<Statement> {
    let mut tokens = list_markers::content(plain, tokens);
    without_titles(plain, &mut tokens)?;
    if mode.is_list {
        tokens = table::checked(plain, &tokens)?;
    }
    let Values { all, base, piece, is_infinite, has_no_walls, last_role } = values(&tokens, mode)?;
    let mut statement = Statement { base, piece, is_infinite, ..Statement::default() };
    statement.walls = has_no_walls.then(Vec::new);
    let mut is_in_walls = mode.is_list;
    for entry in entries(plain, &all, mode)? {
        match entry.gap.role {
            Some(TokenKind::Blocked) if !mode.is_page && !mode.is_list => {}
            Some(TokenKind::Blocked) => is_in_walls = true,
            Some(TokenKind::Start | TokenKind::Target | TokenKind::Knight)
                if mode.is_list
                    && (entry.gap.role != Some(TokenKind::Knight) || statement.walls.is_some()) =>
            {
                return Err(entry.span.fault("parse-end-in-list"));
            }
            Some(TokenKind::Start | TokenKind::Target | TokenKind::From | TokenKind::Knight) => {
                is_in_walls = mode.is_list;
            }
            _ => {}
        }
        if matches!(entry.form, Form::Size | Form::Side) {
            statement.add_size(entry)?;
        } else if is_in_walls {
            ranges::add(statement.walls.get_or_insert_default(), entry)?;
        } else if !is_gloss(statement.ends.last(), &entry)? {
            statement.ends.push(entry);
        }
    }
    match last_role {
        Some((TokenKind::Blocked, span)) if !mode.is_list && grid.is_none() && mode.is_page => {
            Err(span.fault("parse-dangling"))
        }
        Some((TokenKind::Start | TokenKind::Target, span))
            if all.len() > 2 || statement.ends.len() > 1 || mode.is_list && !all.is_empty() =>
        {
            Err(span.fault("parse-dangling"))
        }
        _ => {
            if mode.is_page {
                statement.take_bare_size(plain, grid);
            }
            Ok(statement)
        }
    }
}

impl Statement {
    fn add_size(&mut self, entry: Entry) -> Parsed<()> {
        match &mut self.size {
            None => self.size = Some(entry),
            // A judge's first line may be the count of cases.
            Some(count)
                if count.square.x == 1
                    && count.form == Form::Side
                    && count.gap.role.is_none()
                    && entry.gap.has_break =>
            {
                *count = entry;
            }
            // "n = 6, m = 4"
            Some(size)
                if [size.form, entry.form] == [Form::Side; 2]
                    && size.gap.role.is_some()
                    && entry.gap.role.is_some() =>
            {
                (size.form, size.square.y) = (Form::Size, entry.square.x);
            }
            Some(_) => return Err(entry.span.fault("parse-second-size")),
        }
        Ok(())
    }

    /// Judges write a size as two plain numbers, before a grid or before two squares.
    fn take_bare_size(&mut self, plain: &str, grid: Option<Span>) {
        let Some(&first) = self.ends.first() else { return };
        let is_plain = first.form == Form::Bare
            && !first.gap.opens
            && matches!(first.gap.role, None | Some(TokenKind::Knight))
            && (!first.span.of(plain).contains(',')
                || self.ends.get(1).is_none_or(|next| next.gap.has_break));
        let is_before_all = match grid {
            Some(grid) => first.span.start < grid.start,
            None => self.ends.len() == 3,
        };
        if is_plain && is_before_all && self.add_size(Entry { form: Form::Size, ..first }).is_ok() {
            self.ends.remove(0);
        }
    }

    /// Whether the size could also be rows and columns, as the squares are.
    pub fn may_transpose(&self) -> bool {
        let is_row_first = |end: &Entry| end.gap.axis.or(end.gap.heading) == Some(TokenKind::Y);
        self.size.is_some_and(|size| {
            size.gap.axis.or(size.gap.heading).is_none() && size.square.x != size.square.y
        }) && self.ends.iter().any(is_row_first)
    }

    /// The places in `ends` of the start and the target. A square with neither label nor partner
    /// is the one that the caller says.
    pub fn start_and_target(&self, is_lone_start: bool) -> Parsed<(Option<usize>, Option<usize>)> {
        let is_start = |end: &Entry| match end.gap.role {
            Some(TokenKind::Start | TokenKind::From) => Some(true),
            Some(TokenKind::Knight) if self.ends.len() == 2 => Some(true),
            Some(TokenKind::Target | TokenKind::To) => Some(false),
            _ => None,
        };
        let (a, b) = match &self.ends[..] {
            [] => return Ok((None, None)),
            [one] if is_start(one).unwrap_or(is_lone_start) => return Ok((Some(0), None)),
            [_] => return Ok((None, Some(0))),
            [a, b] => (a, b),
            ends => return Err(Fault::whole("parse-many-squares", ends.len())),
        };
        let file = |end: &Entry| (end.square.x as u8).wrapping_add(b'a');
        let are_names = a.form == Form::Name && b.form == Form::Name;
        let key = match (is_start(a), is_start(b)) {
            _ if are_names && matches!(&[file(a), file(b)], b"xy" | b"yx" | b"rc") => {
                "parse-axes-or-names"
            }
            (Some(one), Some(other)) if one == other => "parse-end-twice",
            (Some(false), None) if b.gap.link.is_none() => "parse-which-end",
            (_, is_backward) => {
                let start =
                    usize::from(is_backward.unwrap_or(b.gap.link == Some(TokenKind::BackArrow)));
                return Ok((Some(start), Some(1 - start)));
            }
        };
        Err(Fault::whole(key, 0))
    }
}

impl Entry {
    /// Its square, where numbers count from `base`.
    pub fn counted_from(&self, base: i32) -> Square {
        if self.form == Form::Name { self.square } else { self.square - Square::new(base, base) }
    }
}
