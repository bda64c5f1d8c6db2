//! What a text states: its squares, and perhaps a size, a piece and how it counts.

use super::{
    text::{Fault, Parsed, Span},
    token::{Kind, Link, Role, Token, Written},
};
use crate::{
    Square,
    board::{area::Area, problem::MAX_BLOCKED, square::distinct},
};

/// A width and a height, or nothing for the infinite board.
pub type Size = Option<(i32, i32)>;

/// A square in a text.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub written: Written,
    pub span: Span,
    /// Its index among the tokens.
    pub at: usize,
    /// What joins it to the mention before it.
    pub link: Option<Link>,
    pub cost: Option<i32>,
    pub role: Role,
}

/// Where a text says a thing twice, the first counts. The exact grammar refuses the second.
#[derive(Default)]
pub struct Statement {
    pub tokens: Vec<Token>,
    /// They have no roles until the grammar or a guess gives them some.
    pub mentions: Vec<Mention>,
    pub size: Option<Size>,
    pub is_size_labelled: bool,
    pub legs: Option<(i32, i32)>,
    pub origin: Option<i32>,
}

/// What two linked corners stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Rectangle,
    Diagonal,
    Corners,
}

/// The squares between two mentions, or one mention alone.
pub type Range<'a> = (&'a Mention, &'a Mention);

impl Statement {
    pub fn new(tokens: Vec<Token>) -> Self {
        let mut all = Self::default();
        // A heading governs the squares after it, and the first one those before it too.
        let mut heading = tokens.iter().find_map(|token| match token.kind {
            Kind::Heading(axis) => Some(axis),
            _ => None,
        });
        for (at, &Token { kind, span }) in tokens.iter().enumerate() {
            match kind {
                Kind::Heading(axis) => heading = Some(axis),
                Kind::Size { width, height, is_labelled } if all.size.is_none() => {
                    (all.size, all.is_size_labelled) = (Some(Some((width, height))), is_labelled);
                }
                Kind::Infinite => all.size = all.size.or(Some(None)),
                Kind::Piece(a, b) => all.legs = all.legs.or(Some((a, b))),
                Kind::Origin(origin) => all.origin = all.origin.or(Some(origin)),
                Kind::Cost(cost) => {
                    all.mentions.last_mut().into_iter().for_each(|last| last.cost = Some(cost));
                }
                Kind::Square(written) | Kind::Row(written, _) => {
                    let written = match (written, heading) {
                        (Written::Pair(first, second), Some(axis)) => axis.square(first, second),
                        _ => written,
                    };
                    let link = all.mentions.last().and_then(|last| link(&tokens[last.at + 1..at]));
                    all.mentions.push(Mention {
                        written,
                        span,
                        at,
                        link,
                        cost: None,
                        role: Role::Ignore,
                    });
                }
                _ => {}
            }
        }
        Self { tokens, ..all }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    pub fn with_role(&self, role: Role) -> Option<&Mention> {
        self.mentions.iter().find(|mention| mention.role == role)
    }

    /// The walls. Two that are linked are the corners of a range.
    pub fn ranges(&self) -> Vec<Range<'_>> {
        let (mut ranges, mut open) = (Vec::new(), None);
        for mention in &self.mentions {
            if mention.role != Role::Wall {
                open = None;
            } else if let (Some(first), Some(_)) = (open.take(), mention.link) {
                ranges.pop();
                ranges.push((first, mention));
            } else {
                ranges.push((mention, mention));
                open = Some(mention);
            }
        }
        ranges
    }
}

/// The link in the tokens between two squares, if they hold nothing else but commas around dots.
fn link(between: &[Token]) -> Option<Link> {
    let has_dots = between.iter().any(|token| token.kind == Kind::Link(Link::Dots));
    let kinds = between.iter().map(|token| token.kind);
    let mut kinds = kinds.filter(|&kind| !(kind.is_bracket() || has_dots && kind == Kind::Comma));
    match (kinds.next(), kinds.next()) {
        (Some(Kind::Link(link)), None) => Some(link),
        _ => None,
    }
}

impl Written {
    /// The square, where a row is y and numbers count from `origin`.
    pub fn counted_from(self, origin: i32) -> Square {
        match self {
            Self::Name(square) => square,
            Self::Pair(x, y) | Self::Xy(x, y) | Self::RowColumn(y, x) => {
                Square::new(x - origin, y - origin)
            }
        }
    }
}

pub fn is_single((first, second): &Range) -> bool {
    first.at == second.at
}

/// From a range's first corner to its second, wherever they are counted from.
pub fn extent((first, second): Range) -> Square {
    second.written.counted_from(0) - first.written.counted_from(0)
}

/// Whether a range is as wide as it is high, and lacks the colon of a rectangle.
pub fn may_be_diagonal(range: Range) -> bool {
    let Square { x, y } = extent(range).folded();
    x == y && x > 0 && range.1.link != Some(Link::Colon)
}

/// The squares of ranges, each with the cost that was written after it. `place` finds a corner.
pub fn filled(
    ranges: &[Range],
    fill: Fill,
    place: &dyn Fn(Written) -> Square,
) -> Parsed<Vec<(Square, i32)>> {
    let mut squares = Vec::new();
    for &range @ (first, second) in ranges {
        let (from, to, cost) =
            (place(first.written), place(second.written), second.cost.unwrap_or(1));
        let area @ Area { min, max } = Area::of(from).with(to);
        let is_diagonal = fill == Fill::Diagonal && may_be_diagonal(range);
        let count = if is_diagonal { area.width().into() } else { area.size() };
        if fill == Fill::Corners {
            squares.extend([(from, cost), (to, cost)]);
        } else if squares.len() as u64 + count > 2 * MAX_BLOCKED as u64 {
            // Twice the limit leaves room for repeats, and still ends quickly.
            return Err(Fault::whole("parse-too-many", MAX_BLOCKED));
        } else if is_diagonal {
            let (right, up) = ((to.x - from.x).signum(), (to.y - from.y).signum());
            squares
                .extend((0..count as i32).map(|n| (from + Square::new(n * right, n * up), cost)));
        } else {
            for x in min.x..=max.x {
                squares.extend((min.y..=max.y).map(|y| (Square::new(x, y), cost)));
            }
        }
    }
    Ok(squares)
}

pub fn without_costs(squares: Vec<(Square, i32)>) -> Vec<Square> {
    distinct(squares.into_iter().map(|(square, _)| square).collect())
}
