//! A rough guess at the roles in a text that is not exact, for a person to correct.

use super::grid::{Grid, meaning};
use crate::{
    Square,
    parse::{
        Role,
        entry::Entry,
        ranges::link,
        statement::Statement,
        tokens::{Kind, Token, count},
    },
};

/// Words after which a sentence says what the squares before them are.
const COPULAS: [&str; 8] = ["is", "are", "has", "have", "está", "están", "是", "为"];
const ALTERNATIVES: [&str; 5] = ["or", "nor", "o", "ni", "或"];

/// Gives each square the role of the nearest known word. The others are the ends that are missing,
/// and then walls.
pub fn squares(Statement { plain, mode, entries, tail, .. }: &mut Statement, lone: Role) {
    // The words before each list of squares, and after the last. Stray numbers part nothing.
    let (mut gaps, mut lists) = (vec![Vec::new()], Vec::<Vec<&mut Entry>>::new());
    for entry in entries.iter_mut() {
        let said = lists.len().checked_sub(1).and_then(|last| said_before(&gaps[last]));
        // "To" joins a straight line of walls, and otherwise leads to the target.
        let is_line = lists.last().is_some_and(|list| {
            let Square { x, y } = entry.square - list[list.len() - 1].square;
            (x == 0 || y == 0) && said == Some(Role::Wall)
        });
        let is_range =
            link(entry, *mode).is_some_and(|link| mode.is_list || link <= Kind::Dots || is_line);
        // An end is one square: "the goal is h8, and c3 is a pit".
        let is_listed = is_range
            || !matches!(said, Some(Role::Start | Role::Target))
                && entry.lead.iter().all(|token| is_joint(plain, token));
        let gap = &mut gaps[lists.len()];
        match lists.last_mut() {
            _ if !entry.is_square() || entry.role == Role::Size => gap.extend(entry.lead),
            Some(list) if is_listed && gap.is_empty() => list.push(entry),
            _ => {
                gap.extend(entry.lead);
                gaps.push(Vec::new());
                lists.push(vec![entry]);
            }
        }
    }
    gaps[lists.len()].extend(*tail);

    let (mut open, mut missing) = (Vec::new(), vec![Role::Start, Role::Target]);
    for (at, list) in lists.into_iter().enumerate() {
        let said = said_after(plain, &gaps[at + 1], at + 2 == gaps.len(), said_before(&gaps[at]));
        let said = said.or((mode.is_list || list.len() > 2).then_some(Role::Wall));
        for entry in list {
            match said {
                Some(role @ (Role::Wall | Role::Piece | Role::Ignore)) => entry.role = role,
                Some(end) if missing.contains(&end) => {
                    entry.role = end;
                    missing.retain(|&role| role != end);
                }
                _ => open.push(entry),
            }
        }
    }
    if open.len() < missing.len() && lone == Role::Target {
        missing.reverse();
    }
    for (at, entry) in open.into_iter().enumerate() {
        entry.role = missing.get(at).copied().unwrap_or(Role::Wall);
    }
    ignore_route(entries);
}

/// Squares among which an end comes again are no walls but a route, such as a worked answer.
fn ignore_route(entries: &mut [Entry]) {
    let is_end = |entry: &&Entry| matches!(entry.role, Role::Start | Role::Target);
    let ends: Vec<_> = entries.iter().filter(is_end).map(|end| end.square).collect();
    let walls: Vec<_> = entries.iter_mut().filter(|entry| entry.role == Role::Wall).collect();
    if walls.iter().any(|wall| ends.contains(&wall.square)) {
        for wall in walls {
            wall.role = Role::Ignore;
        }
    }
}

fn is_joint(plain: &str, token: &Token) -> bool {
    let is_layout = matches!(token.kind, Kind::Break | Kind::Item | Kind::Open | Kind::Close);
    is_layout || parts_clauses(token) || ALTERNATIVES.contains(&token.span.of(plain))
}

fn parts_clauses(token: &Token) -> bool {
    token.kind.is_separator() || token.kind == Kind::And
}

fn parts_sentences(token: &Token) -> bool {
    matches!(token.kind, Kind::Stop | Kind::Break)
}

/// The role that the last clause before a square suggests.
fn said_before(lead: &[Token]) -> Option<Role> {
    let sentence = lead.rsplit(parts_sentences).find(|words| count(words, Kind::is_word) > 0)?;
    let is_label = sentence.iter().any(|token| token.kind.ends_label());
    sentence.rsplit(parts_clauses).find_map(|clause| {
        // The nearest word wins, but "cannot go to c3" is a wall and "take the rook on c3" is not.
        let weight = |token: &Token, role| match (token.kind, role) {
            (_, Role::Piece) => is_label.then_some((0, role)),
            (Kind::Knight | Kind::Piece | Kind::Chessman, _) => Some((0, role)),
            _ => Some((1 + u8::from(role == Role::Wall), role)),
        };
        let cues = clause.iter().filter_map(|token| weight(token, token.cue()?));
        cues.max_by_key(|&(weight, _)| weight).map(|(_, role)| role)
    })
}

/// The role in "c3 is blocked" or "(1, 3)-leaper", or else the one from before.
fn said_after(plain: &str, after: &[Token], is_last: bool, before: Option<Role>) -> Option<Role> {
    let leads_on = |token: &Token| matches!(token.kind, Kind::To | Kind::From);
    let is_end = |token: &Token| parts_sentences(token) || parts_clauses(token) || leads_on(token);
    let clause = after.split(is_end).next()?;
    let mut words = clause.iter().filter(|token| token.kind.is_word()).peekable();
    let first = words.peek().map_or("", |word| word.span.of(plain));
    let is_about_it = first.starts_with("leap") || COPULAS.contains(&first);
    let is_whole = is_last || clause.len() < after.len();
    let is_said = |&role: &Role| {
        (is_about_it || before.is_none() && is_whole)
            && (role != Role::Piece || first.starts_with("leap"))
    };
    words.take(4).find_map(Token::cue).filter(is_said).or(before)
}

/// Gives a map's symbols their usual roles. Of the others, one that occurs once is a missing end,
/// and the commonest is the floor, if that is missing.
pub fn symbols(grid: &mut Grid) {
    let counts: Vec<_> = grid.legend.iter().map(|&(symbol, _)| grid.count(symbol)).collect();
    let (most, has_spaces) = (counts.iter().max(), grid.count(' ') > 0);
    let mut usual = Vec::new();
    for (&(symbol, _), &count) in grid.legend.iter().zip(&counts) {
        // A lone dot among spaces is Pac-Man's food.
        let is_food = symbol == '.' && count == 1 && has_spaces;
        let role = if is_food { Some(Role::Target) } else { meaning(symbol) };
        let is_end = matches!(role, Some(Role::Start | Role::Target));
        usual.push(role.filter(|_| !is_end || count == 1 && !usual.contains(&role)));
    }
    let mut missing = vec![Role::Start, Role::Target, Role::Ignore];
    missing.retain(|&role| !usual.contains(&Some(role)));
    for (((_, role), usual), count) in grid.legend.iter_mut().zip(usual).zip(&counts) {
        let fits =
            |&role: &Role| if role == Role::Ignore { Some(count) == most } else { *count == 1 };
        let spare = || missing.iter().position(fits).map(|at| missing.remove(at));
        *role = usual.or_else(spare).unwrap_or(Role::Wall);
    }
}
