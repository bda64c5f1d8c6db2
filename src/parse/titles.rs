//! The lines above the data. A title may hold a number that is no coordinate.

use super::{
    Mode, Role,
    table::is_heading,
    tokens::{Kind, Token, count, kind_at, lines},
};

/// Keeps, of each title, only the words that bear on the data.
pub fn without_titles(plain: &str, tokens: &[Token], mode: Mode) -> Vec<Token> {
    let lines: Vec<_> = lines(tokens).collect();
    let heading = lines.iter().position(|line| is_heading(line));
    let mut kept = Vec::with_capacity(tokens.len());
    for (at, &line) in lines.iter().enumerate() {
        let first_word = |line: &[Token]| {
            line.iter().find(|token| !matches!(token.kind, Kind::Item | Kind::Question)).copied()
        };
        let is_above_heading = heading.is_some_and(|heading| at < heading);
        // "Rock 1 2" above "Rock 3 4" is a row.
        let is_apart = lines.get(at + 1).map_or(mode.has_grid, |next| {
            is_above_heading || line[0].span.of(plain) != next[0].span.of(plain)
        });
        let starts_with_word = first_word(line).is_some_and(|first| first.kind.is_word());
        if is_apart && !is_above_heading && is_unknown_heading(plain, line) {
            kept.push(Token::new(Kind::Flaw("parse-heading"), line[0].span));
        } else if is_apart && starts_with_word && is_title(plain, line, is_above_heading, mode) {
            let is_label = kind_at(line, line.len().wrapping_sub(2)) == Kind::Colon;
            kept.extend(line.iter().filter(|token| match token.kind {
                Kind::Blocked => is_label || token.span == line[0].span,
                Kind::Doubt | Kind::Between | Kind::Counting => true,
                kind => matches!(
                    kind,
                    Kind::Base | Kind::Piece | Kind::Infinite | Kind::Question | Kind::Break
                ),
            }));
            continue;
        }
        // In "Walls for run 3 4" the numbers may be a square, or part of a title.
        let is_counted = |two: &[Token]| two[0].kind >= Kind::Counter && two[1].kind.is_number();
        let counter = line.windows(2).position(is_counted).map(|place| kept.len() + place);
        kept.extend_from_slice(line);
        if let Some(place) = counter.filter(|_| is_apart && line[0].kind.is_word()) {
            kept[place].kind = Kind::Doubt;
        }
        if count(line, Kind::is_value) > 0 || heading == Some(at) {
            kept.extend(lines[at + 1..].iter().copied().flatten());
            break;
        }
    }
    kept
}

/// "Zeile,Spalte" or "target start", under which the order is not the usual one.
fn is_unknown_heading(plain: &str, line: &[Token]) -> bool {
    let words: Vec<_> = line.iter().filter(|token| token.kind.is_word()).collect();
    let place = |kind| words.iter().position(|word| word.kind == kind);
    let is_two_cells = matches!(words[..], [a, b] if [a.kind, b.kind] == [Kind::Unknown; 2]
        && a.span.through(b.span).of(plain).contains([',', ';', '|', '\t']));
    let is_backward = place(Kind::Target).is_some() && place(Kind::Target) < place(Kind::Start);
    (is_two_cells || is_backward) && count(line, Kind::is_value) == 0
}

/// Whether a line is words, and each number in it follows a word that gives it no meaning. Above
/// a heading, it may also hold a date or a time.
fn is_title(plain: &str, line: &[Token], is_above_heading: bool, mode: Mode) -> bool {
    let has_numbers = count(line, Kind::is_number) > 0;
    let is_wordy = count(line, Kind::is_word) >= 2
        || line[0].kind == Kind::Blocked
        || !has_numbers && count(line, Kind::is_role) == 0;
    // "Source: survey" labels nothing below it.
    let is_complete =
        line.windows(2).any(|two| two[0].kind == Kind::Colon && two[1].kind.is_word());
    let may_label = mode.is_page && !mode.has_grid && !is_complete;
    // "Lakes:" and "Stay away from" are about the squares below them.
    let last = line.iter().rposition(|token| token.kind.is_word()).unwrap_or(0);
    let leads_on = match line[last].kind {
        Kind::Unknown => kind_at(line, last + 1) == Kind::Colon && !(mode.is_page && mode.is_list),
        Kind::From | Kind::To => may_label && !mode.is_list,
        _ => false,
    };
    if leads_on && !has_numbers && !is_above_heading && !mode.has_grid {
        return false;
    }
    let fits = |(at, token): (usize, &Token)| {
        let (before, after) = (kind_at(line, at.wrapping_sub(1)), kind_at(line, at + 1));
        let is_paired =
            after.is_number() || (after == Kind::Comma && kind_at(line, at + 2).is_number());
        match (token.kind, token.cue()) {
            (Kind::Name, _) => token.span.of(plain).starts_with('Q'),
            (Kind::Number, _) if is_above_heading => !is_paired || before.is_flaw(),
            (Kind::Number, _) => {
                before.is_filler() || matches!(before, Kind::Unknown | Kind::Note | Kind::Blocked)
            }
            (Kind::Size, _) => !has_numbers,
            (Kind::Flaw(_) | Kind::Nothing, _) => is_above_heading,
            // On the page, "Mines" or "Start here" may be the label of what is below.
            (Kind::Start | Kind::Target, _) | (_, Some(Role::Ignore)) => !may_label,
            (_, Some(Role::Wall)) => !may_label || mode.is_list,
            (kind, _) => !kind.is_axis(),
        }
    };
    (is_wordy || is_above_heading) && line.iter().enumerate().all(fits)
}
