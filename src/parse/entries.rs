//! Groups numbers into squares and sizes. A number never finds its partner in another row or
//! bracket.
//!
//! ```text
//! entry = name | number "x" number | label number label number | number separator number
//! ```

use super::{
    Mode, Role,
    entry::{Entry, Form},
    tokens::{Axis, Kind, Token, count},
};
use crate::Square;

/// What parts two numbers, from the tightest to the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gap {
    Colon,
    Comma,
    Space,
    CommaSpace,
    Divider,
}

const GAPS: [Gap; 5] = [Gap::Colon, Gap::Comma, Gap::Space, Gap::CommaSpace, Gap::Divider];

/// The entries of a text, and the tokens after the last.
pub fn entries(tokens: &[Token], mode: Mode) -> (Vec<Entry<'_>>, &[Token]) {
    let (values, tail) = values(tokens);
    // The two numbers of a text that has no others may be joined more loosely.
    let is_alone = values.len() == 2;
    let has_rows = values.iter().skip(1).any(|value| value.follows(Kind::Break));
    let (mut entries, mut rest) = (Vec::new(), &values[..]);
    while !rest.is_empty() {
        if let [first, second, others @ ..] = rest
            && are_labelled(first, second, mode, is_alone)
        {
            entries.push(pair(first, second));
            rest = others;
            continue;
        }
        let (run, others) = rest.split_at(run_length(rest, is_alone));
        let is_row = has_rows || run[0].follows(Kind::Open) && run.len() < values.len();
        // A judge puts the size before two squares.
        let lone = usize::from(run.len() == 1 || run.len() == 5 && !mode.is_list);
        let (single, pairs) = run.split_at(lone);
        entries.extend(single);
        match flaw(pairs, mode, is_row) {
            Some(key) => {
                let span = pairs[0].span.through(pairs[pairs.len() - 1].span);
                entries.push(Entry { form: Form::Flaw(key), span, ..pairs[0] });
            }
            None => entries.extend(pairs.chunks(2).map(|two| pair(&two[0], &two[1]))),
        }
        rest = others;
    }
    (entries, tail)
}

/// Each number and name as an entry of its own.
fn values(tokens: &[Token]) -> (Vec<Entry<'_>>, &[Token]) {
    let (mut values, mut start, mut heading) = (Vec::<Entry>::new(), 0, None);
    for (at, &Token { kind, value: square, axis, span, .. }) in tokens.iter().enumerate() {
        if let Kind::Heading(first) = kind {
            heading = Some(first);
        } else if kind.is_value() {
            let form = if kind == Kind::Name { Form::Name } else { Form::Number };
            let (lead, role, may_be_size) = (&tokens[start..at], Role::Ignore, false);
            values.push(Entry { form, square, span, lead, axis, heading, role, may_be_size });
            start = at + 1;
        }
    }
    // A heading may also follow its squares: "4, 3 (row, col)".
    if values.last().is_some_and(|last| last.heading.is_none()) {
        for value in &mut values {
            value.heading = heading;
        }
    }
    (values, &tokens[start..])
}

/// Whether labels, or the x of 8x8, make two numbers a pair.
fn are_labelled(first: &Entry, second: &Entry, mode: Mode, is_alone: bool) -> bool {
    match (first.axis, second.axis) {
        _ if first.form != Form::Number || second.form != Form::Number => false,
        _ if mode.is_page && second.follows(Kind::By) => true,
        (Some(one), Some(other)) => one.is_extent() == other.is_extent(),
        (Some(axis), None) => is_alone && !axis.is_extent() && second.stray().is_none(),
        (None, Some(axis)) => is_alone && !axis.is_extent(),
        (None, None) => false,
    }
}

/// How many unlabelled numbers follow one another in one row and one pair of brackets. Anything
/// else is a run of one.
fn run_length(values: &[Entry], is_alone: bool) -> usize {
    let is_bare = |value: &Entry| value.form == Form::Number && value.axis.is_none();
    // In indented JSON, a new line is not a new row.
    let is_bracketed =
        values[0].follows(Kind::Open) && values.get(2).is_none_or(|next| next.follows(Kind::Close));
    let is_joined = |&(at, value): &(usize, &Entry)| {
        let is_y = at % 2 == 1;
        let is_index =
            at == 1 && value.lead.iter().map(|token| token.kind).eq([Kind::Close, Kind::Open]);
        let leaves_bracket = (value.follows(Kind::Open) || value.follows(Kind::Close)) && !is_index;
        let leaves_row = value.follows(Kind::Break) && !(at == 1 && (is_alone || is_bracketed));
        // The colon of "3,0:3,3" makes a range, and those of "2:1:4:3" do not.
        let ends_range = value.follows(Kind::Colon) && !is_y && !values[1].follows(Kind::Colon);
        let skips_cell = is_y && !is_alone && count(value.lead, Kind::is_separator) > 1;
        let is_parted = leaves_bracket || leaves_row || ends_range || skips_cell;
        is_bare(&values[0]) && is_bare(value) && value.stray().is_none() && !is_parted
    };
    1 + values.iter().enumerate().skip(1).take_while(is_joined).count()
}

/// Why a run of numbers does not fall into pairs in exactly one way, as the key of a message.
fn flaw(run: &[Entry], mode: Mode, is_row: bool) -> Option<&'static str> {
    let gaps = |first| -> Vec<Gap> {
        let occurs =
            |&gap: &Gap| run.iter().skip(first).step_by(2).any(|next| gap_before(next) == gap);
        GAPS.into_iter().filter(occurs).collect()
    };
    let (inside, between) = (gaps(1), gaps(2));
    let is_uneven = between.iter().any(|gap| inside.contains(gap) && Some(gap) < inside.last());
    let is_odd = run.len() % 2 == 1;
    match run.len() {
        0 | 2 => None,
        _ if is_odd && is_row => Some("parse-row"),
        3 => Some("parse-three-numbers"),
        _ if is_odd => Some("parse-odd-numbers"),
        _ if !mode.is_list && run[1..].iter().all(|value| value.follows(Kind::Comma)) => {
            Some("parse-four-numbers")
        }
        // "2,1,3 4,5,6" is triples, and a row of four like cells is not two squares.
        _ if is_uneven => Some("parse-not-pairs"),
        _ => (mode.is_list && is_row && inside == between).then_some("parse-row"),
    }
}

fn gap_before(value: &Entry) -> Gap {
    match value.lead.last().map(|token| (token.kind, token.span.end == value.span.start)) {
        Some((Kind::Colon, _)) => Gap::Colon,
        Some((Kind::Comma, true)) => Gap::Comma,
        Some((Kind::Comma, false)) => Gap::CommaSpace,
        Some((Kind::Divider | Kind::And, _)) => Gap::Divider,
        _ => Gap::Space,
    }
}

fn pair<'a>(first: &Entry<'a>, second: &Entry) -> Entry<'a> {
    let is_y_first = match (first.axis, second.axis) {
        (None, Some(other)) => !other.is_vertical(),
        (axis, _) => axis.or(first.heading).is_some_and(Axis::is_vertical),
    };
    let axis = first.axis.or(second.axis).or(first.heading);
    let form = match (first.axis.map(Axis::is_vertical), second.axis.map(Axis::is_vertical)) {
        (Some(false), Some(false)) => Form::Flaw("parse-x-twice"),
        (Some(true), Some(true)) => Form::Flaw("parse-y-twice"),
        _ if second.follows(Kind::By) || axis.is_some_and(Axis::is_extent) => Form::Size,
        _ => Form::Pair,
    };
    let square = Square::new(first.square.x, second.square.x);
    let square = if is_y_first { square.transposed() } else { square };
    Entry { form, square, axis, span: first.span.through(second.span), ..*first }
}
