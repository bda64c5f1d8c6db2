//! A rough guess at the roles in a text that is not exact, for a person to correct.

use std::ops::Range;

use super::cues::{ALTERNATIVES, COPULAS, JUMPS, cue, is_like};
use crate::{
    board::area::Area,
    parse::{
        grammar::Subject,
        statement::{Mention, Statement, extent, is_single},
        token::{Kind, Link, Role, Token, Written},
    },
};

/// Gives each square the role that the nearest telling word suggests. The others are the ends that
/// are missing, and then walls.
pub fn roles(text: &str, statement: &mut Statement, subject: Subject) {
    let lists = lists(text, statement);
    let Statement { tokens, mentions, legs, .. } = statement;
    let answer = tokens.iter().position(|token| matches!(token.kind, Kind::Output | Kind::Answer));
    let answer = answer.filter(|&at| mentions.first().is_some_and(|first| first.at < at));
    let (mut unsaid, mut missing) = (Vec::new(), vec![Role::Start, Role::Target]);
    for list in lists {
        let lead = list.start.checked_sub(1).map_or(0, |before| mentions[before].at + 1);
        let next = mentions.get(list.end).map(|next| next.at);
        let before = &tokens[lead..mentions[list.start].at];
        let after = &tokens[mentions[list.end - 1].at + 1..next.unwrap_or(tokens.len())];
        let said = said_after(text, after, next.is_none(), said_before(text, before));
        // A title above a list of walls names no end.
        let is_titled = subject.is_list() && before.last().is_some_and(ends_sentence);
        let said = said.filter(|role| !(is_titled && role.is_end()));
        let said = said.or((subject.is_list() || list.len() > 2).then_some(Role::Wall));
        for index in list {
            let mention = &mut mentions[index];
            let role = match (tokens[mention.at].kind, before) {
                (Kind::Row(_, role), _) => Some(role),
                _ if answer.is_some_and(|at| at < mention.at) => Some(Role::Ignore),
                (
                    Kind::Square(Written::Pair(a, b)),
                    [.., word, Token { kind: Kind::Equals, .. }],
                ) if is_like(word.span.of(text), JUMPS) => {
                    *legs = Some((a, b));
                    Some(Role::Ignore)
                }
                _ => said,
            };
            match role.filter(|role| !role.is_end() || missing.contains(role)) {
                Some(role) => {
                    mention.role = role;
                    missing.retain(|&end| end != role);
                }
                None => unsaid.push(index),
            }
        }
    }
    if unsaid.len() < missing.len() && subject != Subject::Problem(Role::Start) {
        missing.reverse();
    }
    for (place, index) in unsaid.into_iter().enumerate() {
        mentions[index].role = missing.get(place).copied().unwrap_or(Role::Wall);
    }
    ignore_repeats(statement);
}

/// Groups the squares that are listed together, and so share a role.
fn lists(text: &str, Statement { tokens, mentions, .. }: &Statement) -> Vec<Range<usize>> {
    let mut lists: Vec<Range<usize>> = Vec::new();
    let mut said = None;
    for (index, mention) in mentions.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| &mentions[before]);
        let lead = &tokens[before.map_or(0, |before| before.at + 1)..mention.at];
        let is_joint = |token: &Token| match token.kind {
            Kind::Word => is_like(token.span.of(text), ALTERNATIVES),
            kind => {
                kind.is_separator()
                    || kind.is_bracket()
                    || matches!(kind, Kind::Break | Kind::Item | Kind::Filler)
            }
        };
        // An end is one square: "the goal is h8, and c3 is a pit".
        let is_listed = |before: &Mention| match mention.link {
            // "To" joins a straight line of walls, and otherwise leads to the target.
            Some(Link::To | Link::Back) => {
                let line = extent((before, mention));
                said == Some(Role::Wall) && (line.x == 0 || line.y == 0)
            }
            Some(_) => true,
            None => !said.is_some_and(Role::is_end) && lead.iter().all(is_joint),
        };
        match lists.last_mut() {
            Some(list) if before.is_some_and(is_listed) => list.end += 1,
            _ => {
                said = said_before(text, lead);
                lists.push(index..index + 1);
            }
        }
    }
    lists
}

fn ends_sentence(token: &Token) -> bool {
    matches!(token.kind, Kind::Stop | Kind::Break)
}

/// The role that the last clause before a square suggests.
fn said_before(text: &str, lead: &[Token]) -> Option<Role> {
    let is_layout =
        |token: &Token| token.kind.is_bracket() || matches!(token.kind, Kind::Filler | Kind::Item);
    let sentence = lead.rsplit(ends_sentence).find(|words| !words.iter().all(is_layout))?;
    sentence.rsplit(|token| token.kind.is_separator()).find_map(|clause| {
        let cues = clause.iter().filter_map(|token| cue(text, token));
        cues.max_by_key(|&(strength, _)| strength).map(|(_, role)| role)
    })
}

/// The role in "c3 is blocked", or else the one from before.
fn said_after(text: &str, after: &[Token], is_last: bool, before: Option<Role>) -> Option<Role> {
    let ends_clause = |token: &Token| {
        ends_sentence(token) || token.kind.is_separator() || token.kind == Kind::Link(Link::To)
    };
    let clause = after.split(ends_clause).next()?;
    let is_about_it = clause.first().is_some_and(|word| is_like(word.span.of(text), COPULAS));
    let is_whole = is_last || clause.len() < after.len();
    let said = clause.iter().take(4).find_map(|token| cue(text, token)).map(|(_, role)| role);
    said.filter(|_| is_about_it || before.is_none() && is_whole).or(before)
}

/// A wall that is said again is no wall: inside a range it is an exception, and squares among which
/// an end comes again are a route, such as a worked answer.
fn ignore_repeats(statement: &mut Statement) {
    let square = |mention: &Mention| mention.written.counted_from(0);
    let ends = [Role::Start, Role::Target].map(|role| statement.with_role(role).map(square));
    let (single, wide): (Vec<_>, Vec<_>) = statement.ranges().into_iter().partition(is_single);
    let is_route = single.iter().any(|(wall, _)| ends.contains(&Some(square(wall))));
    let is_excepted = |wall: &Mention| {
        let mut areas = wide.iter().take(100).map(|(a, b)| Area::of(square(a)).with(square(b)));
        areas.any(|area| area.contains(square(wall)))
    };
    let repeats = single.iter().filter(|(wall, _)| is_route || is_excepted(wall));
    let repeats: Vec<_> = repeats.map(|(wall, _)| wall.at).collect();
    for mention in &mut statement.mentions {
        if repeats.binary_search(&mention.at).is_ok() {
            mention.role = Role::Ignore;
        }
    }
}
