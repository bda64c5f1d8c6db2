//! Gives each square of an exact text the role that its label or its place gives it.

use super::{
    Role,
    entry::{Entry, Form},
    input::{Fault, Parsed},
    ranges,
    statement::Statement,
    tokens::{Kind, Token, count, says_none},
};
use crate::Square;

/// Gives the walls their role. The other squares are ends, whose places it returns.
pub fn find_walls(statement: &mut Statement) -> Parsed<Vec<usize>> {
    statement.check()?;
    let Statement { entries, tail, mode, .. } = statement;
    let (mut ends, mut is_in_walls) = (Vec::new(), mode.is_list);
    for at in 0..entries.len() {
        let (entry, before) = (entries[at], entries[..at].last());
        let was_in_walls = is_in_walls && at > 0;
        match entry.label() {
            Some(Kind::Start | Kind::Target) if mode.is_list => {
                return Err(entry.span.fault("parse-end-in-list"));
            }
            Some(Kind::Knight) if mode.is_list && at > 0 => {
                return Err(entry.span.fault("parse-end-in-list"));
            }
            // In "c3 blocked, target h8" the first label would be lost.
            Some(Kind::Start | Kind::Target) if at > 0 && !says_none(entry.lead) => {
                dangling(entry.lead, &[Kind::Blocked])?;
                is_in_walls = false;
            }
            Some(Kind::Blocked) => is_in_walls |= mode.is_page,
            Some(Kind::To) | None => {}
            Some(_) => is_in_walls = mode.is_list,
        }
        if was_in_walls && is_in_walls {
            ranges::check_link(&entry, *mode)?;
        }
        if entry.role == Role::Size || before.map_or(Ok(false), |name| is_gloss(name, &entry))? {
            continue;
        }
        if is_in_walls {
            entries[at].role = Role::Wall;
        } else {
            ends.push(at);
        }
    }
    // "h8 target, a1 start" and "d1, d2, …" would each lose their last word.
    match ends.len() {
        _ if mode.is_list && !entries.is_empty() => {
            dangling(tail, &[Kind::Start, Kind::Target, Kind::Dots, Kind::To])?;
        }
        2.. => dangling(tail, &[Kind::Start, Kind::Target])?,
        _ => {}
    }
    Ok(ends)
}

/// Gives every square its role. An end with neither label nor partner is `lone`.
pub fn assign(statement: &mut Statement, lone: Role) -> Parsed<()> {
    let ends = find_walls(statement)?;
    let entries = &mut statement.entries;
    match ends[..] {
        [] => {}
        [only] => entries[only].role = labelled(&entries[only]).unwrap_or(lone),
        [a, b] => {
            let is_backward = is_backward(&entries[a], &entries[b])?;
            let (start, target) = if is_backward { (b, a) } else { (a, b) };
            (entries[start].role, entries[target].role) = (Role::Start, Role::Target);
        }
        _ => return Err(Fault::whole("parse-many-squares", ends.len())),
    }
    Ok(())
}

pub fn dangling(tokens: &[Token], kinds: &[Kind]) -> Parsed<()> {
    let label = tokens.iter().find(|token| kinds.contains(&token.kind));
    label.map_or(Ok(()), |label| Err(label.span.fault("parse-dangling")))
}

fn labelled(end: &Entry) -> Option<Role> {
    match end.label()? {
        Kind::Start | Kind::From => Some(Role::Start),
        Kind::Target | Kind::To => Some(Role::Target),
        _ => None,
    }
}

/// Whether the first of two ends is the target.
fn is_backward(a: &Entry, b: &Entry) -> Parsed<bool> {
    let role =
        |end: &Entry| labelled(end).or((end.label() == Some(Kind::Knight)).then_some(Role::Start));
    let file = |end: &Entry| if end.form == Form::Name { b'a' + end.square.x as u8 } else { 0 };
    let suggested = a.lead.iter().rev().find_map(Token::cue);
    let key = match (role(a), role(b)) {
        _ if matches!(&[file(a), file(b)], b"xy" | b"yx" | b"rc") => "parse-axes-or-names",
        (Some(one), Some(other)) if one == other => "parse-end-twice",
        (Some(Role::Target), None)
            if count(b.lead, Kind::is_link) == 0 && !b.follows(Kind::Colon) =>
        {
            "parse-which-end"
        }
        // "Mines: (2, 1) Target: (6, 5)", "a1, walls: c3" and "Q1. e4 Q2. h8" are no routes.
        (None, _)
            if b.label() == Some(Kind::Target)
                && matches!(suggested, Some(Role::Wall | Role::Piece)) =>
        {
            "parse-which-end"
        }
        (_, None)
            if b.label() == Some(Kind::Blocked)
                || a.follows(Kind::Question) && b.follows(Kind::Question) =>
        {
            "parse-which-end"
        }
        (_, role) => return Ok(role.map_or(b.follows(Kind::BackArrow), |role| role == Role::Start)),
    };
    Err(Fault::whole(key, 0))
}

/// Whether the bracket in "e4 (4, 3)" only repeats the name. Where it may do so in another way of
/// counting, or the name may be a label as in "p1 (4, 3)", it is refused.
fn is_gloss(name: &Entry, entry: &Entry) -> Parsed<bool> {
    let parts = |kind: Kind| kind == Kind::Break || (Kind::Comma..=Kind::Blocked).contains(&kind);
    let is_beside = entry.follows(Kind::Open) && count(entry.lead, parts) == 0;
    if [name.form, entry.form] != [Form::Name, Form::Pair] || !is_beside {
        return Ok(false);
    }
    let is_like = |square: Square| square == name.square || square == name.square.transposed();
    let is_shifted = is_like(entry.square) || is_like(entry.counted_from(1));
    match entry.square == name.square {
        false if name.square.x >= 8 || entry.axis.is_some() || is_shifted => {
            Err(name.span.fault("parse-label-or-name"))
        }
        is_same => Ok(is_same),
    }
}
