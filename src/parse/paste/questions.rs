//! A text with numbered questions or examples is taken one question at a time, or whole.

use super::{draft::Draft, form::Form};
use crate::parse::{
    grammar::Subject,
    lexer::{is_decoration, item},
    text::{Span, Text},
    token::Role,
};

/// Past these, the items are a list and not a sheet of questions.
const MAX_QUESTIONS: usize = 50;
const MAX_SHEET: usize = 100_000;

/// The chosen question, under the text that comes before the first.
pub fn chosen<'a>(text: Text<'a>, subject: Subject, form: &mut Form) -> Text<'a> {
    let plain = &text.plain;
    if subject.is_list() || plain.len() > MAX_SHEET {
        return text;
    }
    let items = plain.lines().filter(|line| item(line.trim_start_matches(is_decoration)) > 0);
    let mut bounds: Vec<_> = items.map(|line| Span::within(plain, line).start).collect();
    bounds.push(plain.len());
    let parts =
        bounds.windows(2).map(|pair| (pair[0], Draft::new(&plain[pair[0]..pair[1]], subject)));
    let parts: Vec<_> =
        parts.filter(|(_, draft)| draft.as_ref().is_ok_and(|it| !it.is_empty())).collect();
    let [(first, Ok(draft)), _, ..] = &parts[..] else { return text };
    if parts.len() > MAX_QUESTIONS {
        return text;
    }
    let numbers: Vec<_> = (1..=parts.len()).map(|number| number.to_string()).collect();
    let options: Vec<_> = numbers.iter().map(String::as_str).chain(["all"]).collect();
    // Items that start with no target are the steps of one question.
    let guess = if draft.has(Role::Target) { 0 } else { parts.len() };
    let chosen = form.choose("question", guess, &options);
    let Some((start, _)) = parts.get(chosen) else { return text };
    let end = parts.get(chosen + 1).map_or(plain.len(), |next| next.0);
    text.with([&plain[..*first], &plain[*start..end]].concat())
}
