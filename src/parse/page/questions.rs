//! Cuts a sheet into its numbered questions.

use super::drawing;
use crate::parse::{
    Role,
    examples::examples,
    input::{Input, Span},
    lexer, list_markers,
    tokens::{Kind, Token, count},
};

/// Each example or numbered question as it was written, after the text above that they share.
pub fn questions<'a>(input: &Input<'a>, is_list: bool) -> Vec<[&'a str; 2]> {
    let (plain, mut questions) = (&input.plain, Vec::new());
    for example in examples(plain) {
        let tokens = list_markers::content(plain, &lexer::tokens(plain, example));
        let mut items = numbered(plain, &tokens, Kind::Question);
        if items.len() < 2 && !is_list {
            items = numbered(plain, &tokens, Kind::Item);
            if !are_questions(&tokens, &items) {
                items.clear();
            }
        }
        let mut starts: Vec<_> = items.iter().map(|item| item[0].span.start).collect();
        if starts.len() < 2 {
            starts = vec![example.start];
        }
        let shared = input.written(Span { end: starts[0], ..example });
        for (&start, &end) in starts.iter().zip(starts[1..].iter().chain([&example.end])) {
            questions.push([shared, input.written(Span { start, end })]);
        }
    }
    questions
}

/// The stretches that start with such a marker and hold a number, a name or a map.
fn numbered<'a>(plain: &str, tokens: &'a [Token], marker: Kind) -> Vec<&'a [Token]> {
    let has_map = |item: &[Token]| {
        drawing::find(item[0].span.through(item[item.len() - 1].span).of(plain))
            .is_ok_and(|map| map.is_some())
    };
    let items =
        tokens.chunk_by(|_, next| next.kind != marker).filter(|item| item[0].kind == marker);
    items.filter(|item| count(item, Kind::is_value) > 0 || has_map(item)).collect()
}

/// Items may also be walls, or the steps of one problem, each of which starts its own way.
fn are_questions(tokens: &[Token], items: &[&[Token]]) -> bool {
    let opening = |item: &[Token]| item.iter().find_map(Token::cue);
    let above = tokens.split(|token| token.kind == Kind::Item).next().unwrap_or_default();
    let label = above.rsplit(|token| token.kind.is_value()).next().and_then(opening);
    let is_alike =
        |item: &&[Token]| opening(item) == opening(items[0]) && opening(item) != Some(Role::Wall);
    label != Some(Role::Wall) && items.iter().all(is_alike)
}
