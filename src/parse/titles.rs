//! The lines above the data. A title may hold a number that is no coordinate.

use super::{
    input::Parsed,
    tokens::{Token, TokenKind, count, first_line, kind_at},
};

/// Keeps, of each title, only the words that bear on the data.
pub fn without_titles(plain: &str, tokens: &mut Vec<Token>) -> Parsed<()> {
    let (mut kept, mut rest) = (Vec::with_capacity(tokens.len()), &tokens[..]);
    let from_heading = from_heading(rest);
    while let Some((line, below)) = first_line(rest) {
        let Some((next_line, _)) = first_line(below) else { break };
        let last_word = line.iter().rfind(|token| token.kind.is_word()).unwrap_or(&line[0]);
        let span = line[0].span.through(last_word.span);
        let has_values = count(line, TokenKind::is_value) > 0;
        let is_two_cells = count(line, |kind| kind == TokenKind::Unknown) == 2
            && count(line, TokenKind::is_word) == 2
            && span.bytes(plain).iter().any(|byte| matches!(byte, b',' | b';' | b'|' | b'\t'));
        let place = |kind| line.iter().position(|token| token.kind == kind);
        let is_backward = place(TokenKind::Target).is_some()
            && place(TokenKind::Target) < place(TokenKind::Start);
        let is_above_heading = below.len() >= from_heading;
        if (is_two_cells || is_backward) && !has_values && !is_above_heading {
            return Err(span.fault("parse-heading"));
        }
        let is_like_next = line[0].span.bytes(plain) == next_line[0].span.bytes(plain);
        let is_apart = line[0].kind.is_word() && (is_above_heading || !is_like_next);
        let is_title = is_apart && is_prose(plain, line, is_above_heading);
        for (at, token) in line.iter().enumerate() {
            // In "Walls for run 3 4" the numbers may be a square, or part of a title.
            let is_counted = matches!(token.kind, TokenKind::Unknown | TokenKind::Counter)
                && kind_at(line, at + 1).is_number();
            if is_counted && is_apart && !is_title {
                return Err(token.fault());
            }
            let bears_on_data = match token.kind {
                TokenKind::Blocked => at == 0 || line[line.len() - 2].kind == TokenKind::Colon,
                TokenKind::Doubt
                | TokenKind::Between
                | TokenKind::Base
                | TokenKind::Counting
                | TokenKind::Piece
                | TokenKind::Infinite
                | TokenKind::Break => true,
                _ => false,
            };
            if bears_on_data || !is_title {
                kept.push(*token);
            }
        }
        rest = below;
        if has_values && !is_title {
            break;
        }
    }
    kept.extend_from_slice(rest);
    *tokens = kept;
    Ok(())
}

/// How many tokens there are from a heading such as "x, y" on, if only words start the lines above.
fn from_heading(mut tokens: &[Token]) -> usize {
    while let Some((line, below)) = first_line(tokens) {
        if count(line, TokenKind::is_axis) >= 2 && count(line, TokenKind::is_value) == 0 {
            return tokens.len();
        }
        tokens = if line[0].kind.is_word() { below } else { &[] };
    }
    usize::MAX
}

/// Whether a line is words, and each number in it follows a word that gives it no meaning. Above
/// a heading, it may also hold a date or a time.
fn is_prose(plain: &str, line: &[Token], is_above_heading: bool) -> bool {
    let is_wordy = count(line, TokenKind::is_word) >= 2 || line[0].kind == TokenKind::Blocked;
    let has_numbers = count(line, TokenKind::is_number) > 0;
    let fits = |(at, token): (usize, &Token)| {
        let (before, after) = (kind_at(line, at.wrapping_sub(1)), kind_at(line, at + 1));
        let is_paired =
            after.is_number() || (after == TokenKind::Comma && kind_at(line, at + 2).is_number());
        match token.kind {
            TokenKind::Name => matches!(token.span.bytes(plain), [b'Q', ..]),
            TokenKind::Number if is_above_heading => !is_paired || before.is_flaw(),
            TokenKind::Number => {
                matches!(
                    before,
                    TokenKind::Unknown | TokenKind::Filler | TokenKind::Note | TokenKind::Blocked
                )
            }
            TokenKind::Size => !has_numbers,
            kind if kind.is_flaw() => is_above_heading,
            TokenKind::Nothing => is_above_heading,
            kind => !kind.is_axis(),
        }
    };
    (is_wordy || is_above_heading) && line.iter().enumerate().all(fits)
}
