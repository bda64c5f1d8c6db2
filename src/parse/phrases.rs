//! Joins tokens into values: squares, sizes, pieces, headings and origins.

use super::{
    lexer,
    token::{Axis, Kind, Link, Token, Written},
};

/// Each is tried in turn. What none of them takes stays as the lexer made it.
const RULES: [fn(&mut Cursor) -> Option<Kind>; 6] =
    [leaper, origin, labelled_square, heading, size, output];

/// The phrases of `part`, a slice of `text`.
pub fn phrases(text: &str, part: &str, has_costs: bool) -> Vec<Token> {
    let tokens = lexer::tokens(text, part, has_costs);
    let (mut phrases, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let rest = &tokens[at..];
        at += if let Some((phrase, length)) = by_rule(&tokens, at) {
            phrases.push(phrase);
            length
        } else if let ([Kind::Equals, Kind::Number(cost)], true) = (kinds(rest), has_costs) {
            phrases.push(joined(Kind::Cost(cost), &rest[..2]));
            2
        } else {
            numbers(&tokens, at, has_costs, &mut phrases).unwrap_or_else(|| {
                phrases.push(rest[0]);
                1
            })
        };
    }
    phrases
}

fn by_rule(tokens: &[Token], start: usize) -> Option<(Token, usize)> {
    RULES.iter().find_map(|rule| {
        let mut cursor = Cursor { tokens, at: start };
        let kind = rule(&mut cursor)?;
        Some((joined(kind, &tokens[start..cursor.at]), cursor.at - start))
    })
}

/// `(3, 1)-leaper`
fn leaper(cursor: &mut Cursor) -> Option<Kind> {
    cursor.skip(Kind::Open);
    let first = cursor.number()?;
    cursor.skip(Kind::Comma);
    let second = cursor.number()?;
    cursor.skip(Kind::Close).skip(Kind::Link(Link::Dash)).expect(Kind::Leaper)?;
    Some(Kind::Piece(first, second))
}

/// `1-based`, `counting from 1`
fn origin(cursor: &mut Cursor) -> Option<Kind> {
    let is_word_first = cursor.expect(Kind::Counting).is_some();
    if is_word_first {
        cursor.take(|kind| matches!(kind, Kind::Label(_)).then_some(()));
    }
    let origin = cursor.number().filter(|origin| (0..=1).contains(origin))?;
    if !is_word_first {
        cursor.skip(Kind::Link(Link::Dash)).expect(Kind::Counting)?;
    }
    Some(Kind::Origin(origin))
}

/// `x = 2, y = 1`, `row 4, col 3`, `4行3列`, `target_x = 2, target_y = 1`
fn labelled_square(cursor: &mut Cursor) -> Option<Kind> {
    let before = cursor.at.checked_sub(1).map(|at| cursor.tokens[at].kind);
    let has_label_first = axis(cursor.peek()).is_some();
    let (first_axis, first) = cursor.labelled(axis)?;
    cursor.skip_joint().skip(Kind::Filler);
    if let Some(prefix @ (Kind::Label(_) | Kind::Word)) = before {
        cursor.skip(prefix);
    }
    let (second_axis, second) = cursor.labelled(axis)?;
    if first_axis.is_vertical() == second_axis.is_vertical() {
        return has_label_first.then_some(Kind::Broken("parse-axis-twice"));
    }
    (has_label_first || first_axis != Axis::X)
        .then(|| Kind::Square(first_axis.square(first, second)))
}

/// `row, col`
fn heading(cursor: &mut Cursor) -> Option<Kind> {
    let first = cursor.take(axis)?;
    let second = cursor.skip(Kind::Comma).skip(Kind::Divider).take(axis)?;
    (first.is_vertical() != second.is_vertical()).then_some(Kind::Heading(first))
}

/// `8x5`, `8 by 5`, `5 high, 8 wide`, `n = 8`, `n = 8, m = 5`
fn size(cursor: &mut Cursor) -> Option<Kind> {
    let unlabelled = |width, height| Some(Kind::Size { width, height, is_labelled: false });
    let is_times = |kind| matches!(kind, Kind::By | Kind::Axis(Axis::X)).then_some(());
    let start = cursor.at;
    if let Some((width, ())) = cursor.number().zip(cursor.take(is_times)) {
        return unlabelled(width, cursor.number()?);
    }
    cursor.at = start;
    if cursor.expect(Kind::SizeLabel).is_some() {
        let side = cursor.skip(Kind::Equals).number()?;
        let end = cursor.at;
        if is_times(cursor.peek()).is_some() || extent(cursor.peek()).is_some() {
            return None;
        }
        if cursor.skip_joint().expect(Kind::SizeLabel).is_some() {
            return unlabelled(side, cursor.skip(Kind::Equals).number()?);
        }
        cursor.at = end;
        return unlabelled(side, side);
    }
    let (first_axis, first) = cursor.labelled(extent)?;
    let (second_axis, second) = cursor.skip_joint().skip(Kind::By).labelled(extent)?;
    let (width, height) = if first_axis == Axis::X { (first, second) } else { (second, first) };
    (first_axis != second_axis).then_some(Kind::Size { width, height, is_labelled: true })
}

/// `Output: 4`, the answer to a judge's example, when nothing follows it on its line.
fn output(cursor: &mut Cursor) -> Option<Kind> {
    cursor.expect(Kind::Output)?;
    cursor.expect(Kind::Equals)?;
    cursor.number()?;
    (cursor.peek() == Kind::Break).then_some(Kind::Answer)
}

/// What stands between two numbers.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    Space,
    /// With no space after it, where it cannot be grouping thousands.
    TightComma,
    Comma,
    Divider,
}

/// Takes the numbers in one row or one pair of brackets as squares. Returns how many tokens it took.
fn numbers(tokens: &[Token], start: usize, has_costs: bool, out: &mut Vec<Token>) -> Option<usize> {
    let is_enclosed = tokens[start].kind == Kind::Open;
    let is_column = matches!(kinds(tokens), [Kind::Number(_), _, Kind::Number(_), Kind::Break]);
    let is_column = is_column && tokens.len() <= 4;
    let mut cursor = Cursor { tokens, at: start + usize::from(is_enclosed) };
    let (mut row, mut joints, mut end) = (Vec::new(), Vec::new(), start);
    loop {
        // JSON may put each number on a line of its own, and so does a column of two cells.
        while (is_enclosed || is_column) && cursor.expect(Kind::Break).is_some() {}
        let is_number = matches!(cursor.peek(), Kind::Number(_) | Kind::Flaw(_));
        if !is_number
            || cursor.peek() == lexer::UNCLEAR_SIGN
            || by_rule(tokens, cursor.at).is_some()
        {
            break;
        }
        row.push(tokens[cursor.at]);
        cursor.at += 1;
        end = cursor.at;
        joints.push(cursor.joint());
    }
    joints.truncate(row.len().checked_sub(1).filter(|&count| count > 0)?);
    if is_enclosed && cursor.expect(Kind::Close).is_some() {
        end = cursor.at;
    }
    let whole = |kind| joined(kind, &tokens[start..end]);
    if let Some(&Token { kind: Kind::Flaw(key), span }) =
        row.iter().find(|token| matches!(token.kind, Kind::Flaw(_)))
    {
        out.push(Token { kind: Kind::Broken(key), span });
        return Some(end - start);
    }
    let are_spaced = joints.iter().all(|&joint| joint == Joint::Space);
    // A judge's "9 0 2 6 7" starts with the size.
    let lead = usize::from(are_spaced && !has_costs && row.len() == 5);
    out.extend(&row[..lead]);
    let width = if has_costs && row.len() % 3 == 0 { 3 } else { 2 };
    if (row.len() - lead) % width != 0 || !are_spaced && !fall_into_groups(&joints, width) {
        out.push(whole(Kind::Broken("parse-not-pairs")));
        return Some(end - start);
    }
    for group in row[lead..].chunks(width) {
        let [Kind::Number(a), Kind::Number(b), cost] = kinds(group) else { continue };
        let square = Kind::Square(Written::Pair(a, b));
        out.push(if row.len() == 2 { whole(square) } else { joined(square, &group[..2]) });
        if let Kind::Number(cost) = cost {
            out.push(Token { kind: Kind::Cost(cost), span: group[2].span });
        }
    }
    Some(end - start)
}

/// Whether what parts the groups differs from what joins the numbers inside them.
fn fall_into_groups(joints: &[Joint], width: usize) -> bool {
    let stands = |wanted: Joint, is_between: bool| {
        (1..)
            .zip(joints)
            .any(|(count, &joint)| joint == wanted && (count % width == 0) == is_between)
    };
    let all = [Joint::Space, Joint::TightComma, Joint::Comma, Joint::Divider];
    all.into_iter().all(|joint| !(stands(joint, true) && stands(joint, false)))
}

struct Cursor<'a> {
    tokens: &'a [Token],
    at: usize,
}

impl Cursor<'_> {
    /// The text ends as a line does.
    fn peek(&self) -> Kind {
        self.tokens.get(self.at).map_or(Kind::Break, |token| token.kind)
    }

    /// Moves past the next token if `read` makes something of it.
    fn take<T>(&mut self, read: impl Fn(Kind) -> Option<T>) -> Option<T> {
        let value = read(self.tokens.get(self.at)?.kind)?;
        self.at += 1;
        Some(value)
    }

    fn expect(&mut self, wanted: Kind) -> Option<()> {
        self.take(|kind| (kind == wanted).then_some(()))
    }

    fn skip(&mut self, optional: Kind) -> &mut Self {
        self.expect(optional);
        self
    }

    fn skip_joint(&mut self) -> &mut Self {
        self.skip(Kind::Comma).skip(Kind::Divider).skip(Kind::Break)
    }

    fn number(&mut self) -> Option<i32> {
        self.take(|kind| if let Kind::Number(value) = kind { Some(value) } else { None })
    }

    /// A number with its label before or after it.
    fn labelled(&mut self, label: fn(Kind) -> Option<Axis>) -> Option<(Axis, i32)> {
        if let Some(axis) = self.take(label) {
            return Some((axis, self.skip(Kind::Equals).number()?));
        }
        let number = self.number()?;
        Some((self.take(label)?, number))
    }

    fn joint(&mut self) -> Joint {
        if self.expect(Kind::Divider).is_some() {
            return Joint::Divider;
        }
        if self.expect(Kind::Comma).is_none() {
            return Joint::Space;
        }
        match self.tokens[self.at - 1..] {
            [comma, next, ..]
                if comma.span.end == next.span.start && next.span.end - next.span.start != 3 =>
            {
                Joint::TightComma
            }
            _ => Joint::Comma,
        }
    }
}

fn axis(kind: Kind) -> Option<Axis> {
    if let Kind::Axis(axis) = kind { Some(axis) } else { None }
}

fn extent(kind: Kind) -> Option<Axis> {
    if let Kind::Extent(axis) = kind { Some(axis) } else { None }
}

/// The kinds of the first few tokens, with line breaks for those that are missing.
pub fn kinds<const N: usize>(tokens: &[Token]) -> [Kind; N] {
    std::array::from_fn(|at| tokens.get(at).map_or(Kind::Break, |token| token.kind))
}

fn joined(kind: Kind, parts: &[Token]) -> Token {
    Token { kind, span: parts[0].span.through(parts[parts.len() - 1].span) }
}
