//! The exact grammar. It gives each square its role, or names the first token that has no place.
//!
//! ```text
//! ends    = [ start ] square [ ( target | link ) square ]     in either order, if labelled
//! walls   = [ blocked ] ( { square [ link square ] } | none )
//! costs   = { square [ link square ] cost } | none
//! problem = { size | piece | map } and ends and blocked walls
//! ```
//!
//! Headings, an origin, item numbers, brackets and separators may stand between these.

use super::{
    phrases::{kinds, phrases},
    statement::{Statement, extent},
    table::table,
    text::{Fault, Parsed, Span},
    token::{Kind, Link, Role, Token, Written},
};
use crate::Square;

/// What a text is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A start, a target or both. A square alone is the given end.
    Ends(Role),
    /// The same with all else that makes a problem, which only the page takes.
    Problem(Role),
    Walls,
    Costs,
}

impl Subject {
    pub fn is_list(self) -> bool {
        matches!(self, Self::Walls | Self::Costs)
    }
}

pub fn tokens(text: &str, subject: Subject) -> Vec<Token> {
    let has_costs = subject == Subject::Costs;
    table(text, has_costs).unwrap_or_else(|| phrases(text, text, has_costs))
}

pub fn assign_roles(text: &str, statement: &mut Statement, subject: Subject) -> Parsed<()> {
    let is_problem = matches!(subject, Subject::Problem(_));
    let Statement { tokens, mentions, .. } = statement;
    let is_unknown = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Flaw(_));
    if let Some(&unknown) = tokens.iter().find(is_unknown).filter(|_| subject != Subject::Costs) {
        return Err(misplaced(unknown));
    }
    let mut mentions = mentions.iter_mut().peekable();
    // The label in force, and its token until it has had a square.
    let (mut label, mut waiting) = (subject.is_list().then_some(Role::Wall), None::<Token>);
    let (mut has_square, mut stated) = (false, Vec::new());
    for (at, &token @ Token { kind, span }) in tokens.iter().enumerate() {
        let is_joining = has_square && mentions.peek().is_some_and(|next| next.link.is_some());
        let follows_square = at > 0 && tokens[at - 1].kind.written().is_some();
        let leads_to = match kind {
            Kind::Label(role) => Some(role),
            Kind::Link(_) if is_joining && subject.is_list() => None,
            Kind::Link(Link::To) if is_joining && label == Some(Role::Wall) => {
                return Err(span.fault("parse-range"));
            }
            Kind::Link(_) if is_joining && label == Some(Role::Wall) => None,
            Kind::Link(Link::To) => Some(Role::Target),
            Kind::Link(Link::Dash) if is_joining => Some(Role::Target),
            Kind::Link(Link::Back) if is_joining => Some(Role::Start),
            _ => None,
        };
        let ends_clause = leads_to.is_some() || kind.is_separator();
        if let Some(label) = waiting.filter(|_| ends_clause) {
            return Err(label.span.fault("parse-dangling"));
        }
        match kind {
            _ if leads_to.is_some_and(|role| is_problem || role.is_end() != subject.is_list()) => {
                (label, waiting) = (leads_to, Some(token));
            }
            Kind::Link(_) if is_joining && label == Some(Role::Wall) => {}
            Kind::Square(_) => {
                check_name(text, &tokens[at..], subject)?;
                if let Some(mention) = mentions.next() {
                    mention.role = label.unwrap_or(Role::Ignore);
                }
                (label, waiting, has_square) = (label.filter(|role| !role.is_end()), None, true);
            }
            Kind::Nothing | Kind::Close if label == Some(Role::Wall) => waiting = None,
            Kind::Cost(_) if has_square => {}
            Kind::Equals if follows_square && subject == Subject::Costs => {
                return Err(tokens[at - 1].span.fault("parse-no-cost"));
            }
            Kind::Size { .. } | Kind::Infinite | Kind::Piece(..) | Kind::Map if !is_problem => {
                return Err(span.fault("parse-unknown"));
            }
            Kind::Size { .. } | Kind::Infinite | Kind::Piece(..) | Kind::Origin(_) => {
                let what = std::mem::discriminant(&kind);
                if stated.contains(&what) {
                    return Err(span.fault("parse-twice"));
                }
                stated.push(what);
            }
            // Numbered items are one list, or several problems.
            Kind::Item if subject.is_list() || !has_square => {}
            Kind::Stop if tokens[at + 1..].iter().all(|token| token.kind == Kind::Break) => {}
            Kind::Equals if !follows_square => {}
            Kind::Link(Link::Colon) if !has_square => {}
            Kind::SizeLabel if is_problem => {}
            Kind::Map | Kind::Heading(_) | Kind::Answer | Kind::Filler | Kind::Break => {}
            _ if kind.is_separator() || kind.is_bracket() => {}
            _ => return Err(misplaced(token)),
        }
    }
    if let Some(label) = waiting {
        return Err(label.span.fault("parse-dangling"));
    }
    check_list(statement, subject)?;
    match subject {
        Subject::Ends(lone) | Subject::Problem(lone) => fill_in_ends(statement, lone),
        Subject::Walls | Subject::Costs => Ok(()),
    }
}

/// Why a token has no place in an exact text.
pub fn misplaced(Token { kind, span }: Token) -> Fault {
    span.fault(match kind {
        Kind::Flaw(key) | Kind::Broken(key) => key,
        Kind::Number(_) => "parse-lone-number",
        Kind::Link(Link::Dash) => "parse-sign",
        Kind::Row(..) => "parse-no-wall",
        _ => "parse-unknown",
    })
}

/// Refuses what reads as a chess square and as a label: `p1 (4, 7)`, `x5 y3`, `r4c3`, `x2 = 5`.
fn check_name(text: &str, tokens: &[Token], subject: Subject) -> Parsed<()> {
    if let Some((label, _)) = tokens[0].span.of(text).split_once('=')
        && label.trim_ascii().ends_with(|c: char| c.is_ascii_digit())
    {
        return Err(Span::within(text, label).fault("parse-unknown"));
    }
    let [Kind::Square(Written::Name(first)), next] = kinds(tokens) else { return Ok(()) };
    let is_label = match next {
        Kind::Square(Written::Name(second)) => {
            let letters = [first, second].map(|name| b'a'.wrapping_add(name.x as u8));
            let touch = tokens[0].span.end == tokens[1].span.start;
            (touch || !subject.is_list()) && matches!(&letters, b"xy" | b"yx" | b"rc" | b"cr")
                || touch && first.x.max(second.x) >= 8
        }
        Kind::Square(_) | Kind::Open => tokens[1].span.of(text).starts_with('('),
        _ => false,
    };
    if is_label { Err(tokens[0].span.fault("parse-label-or-name")) } else { Ok(()) }
}

/// Refuses a range that skips or turns, a square without its cost, and a mix of orders.
fn check_list(statement: &Statement, subject: Subject) -> Parsed<()> {
    let ranges = statement.ranges();
    for (at, &range @ (first, second)) in ranges.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| ranges[at].1);
        // In "d1, d3, ..., d7" the square before the range sets a stride.
        let is_skipping = before.is_some_and(|before| {
            let (Square { x, y }, whole) = (extent((before, first)), extent(range));
            let is_in_line = x == 0 && whole.x == 0 || y == 0 && whole.y == 0;
            second.link == Some(Link::Dots)
                && is_in_line
                && (x + y).abs() > 1
                && second.at > first.at + 2
        });
        if first.link.is_some() || is_skipping {
            return Err(first.span.through(second.span).fault("parse-range"));
        }
        if subject == Subject::Costs && second.cost.is_none() {
            return Err(second.span.fault("parse-no-cost"));
        }
    }
    let find = |is_wanted: fn(Written) -> bool| {
        statement.mentions.iter().find(|mention| is_wanted(mention.written))
    };
    let by_row = find(|written| matches!(written, Written::RowColumn(..)));
    match by_row.and(find(|written| matches!(written, Written::Pair(..)))) {
        Some(bare) => Err(bare.span.fault("parse-unlabelled")),
        None => Ok(()),
    }
}

/// Squares without a label come first, and are the ends that have none.
fn fill_in_ends(statement: &mut Statement, lone: Role) -> Parsed<()> {
    let is_end = |role| role != Role::Wall;
    let roles = statement.mentions.iter().map(|mention| mention.role);
    let ends: Vec<_> = roles.filter(|&role| is_end(role)).collect();
    let roles = match ends[..] {
        // "Knight (2, 2)" could be either.
        [Role::Ignore] if statement.legs.is_none() => vec![lone],
        [Role::Ignore, Role::Ignore | Role::Target] => vec![Role::Start, Role::Target],
        [Role::Ignore, Role::Start] => vec![Role::Target, Role::Start],
        []
        | [Role::Start | Role::Target]
        | [Role::Start, Role::Target]
        | [Role::Target, Role::Start] => ends,
        [_] | [_, _] => return Err(Fault::whole("parse-which-end", 0)),
        _ => return Err(Fault::whole("parse-many-squares", ends.len())),
    };
    let mentions = statement.mentions.iter_mut().filter(|mention| is_end(mention.role));
    mentions.zip(roles).for_each(|(mention, role)| mention.role = role);
    Ok(())
}
