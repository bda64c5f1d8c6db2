//! Finds the counts and the squares in a text.

use knight_moves::Square;

use super::tokens::{
    Token::{self, LineEnd, Number, Sign, Word},
    tokens,
};
use crate::{
    case::is_legal,
    convention::{Convention, Notation, numbered},
};

const UNITS: &str =
    "move moves step steps jump jumps hop hops movimiento movimientos paso pasos 步";
const LABELS: &str = "moves steps distance dist movimientos pasos";
/// A line with one of these says that it gives the answer.
const ANNOUNCING: &str = "made shortest minimum min fewest answer result mínimo 最";
/// A line with one of these is a remark on the search.
const DEBUGGING: &str = "debug visit visiting visited exploring explored expanded checking checked \
    trying tried processing current queue level depth available possible far backtracking parent \
    time elapsed ms seconds";
const NEGATIONS: &str = "no not cannot impossible unreachable imposible 无";

/// A number of moves that a text states, as "3 moves" or "moves: 3".
#[derive(Clone, Copy)]
pub struct Count {
    pub moves: f64,
    /// It is written as a variable is when it is debugged.
    pub is_labelled: bool,
    pub is_announced: bool,
}

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact about the text")]
pub struct Text {
    pub counts: Vec<Count>,
    pub squares: Vec<Square>,
    /// The numbers that are in no count and no square.
    pub numbers: Vec<f64>,
    /// It is one list of squares, with no words but short labels.
    pub is_bare_list: bool,
    /// It is an object, a map or a truth value.
    pub is_structure: bool,
    /// Its last line says that something cannot be done.
    pub is_negative: bool,
    /// It says that the knight is there already.
    pub is_already_there: bool,
}

impl Text {
    pub fn read(text: &str, convention: Convention) -> Self {
        Self::of(&tokens(text), convention)
    }

    /// The same, without the lines that are remarks on the search.
    pub fn read_without_remarks(text: &str, convention: Convention) -> Self {
        let all = tokens(text);
        let lines = all.split_inclusive(|token| *token == LineEnd);
        // Such as "at (1, 2)", but not "Step 1: (1, 2)".
        let labels_a_square = |line: &[Token]| {
            matches!(line, [first @ Word(_), ..] if chess_square(first).is_none())
                && !has(line, UNITS)
                && Self::of(line, convention).squares.len() == 1
        };
        let is_remark = |line: &[Token]| has(line, DEBUGGING) || labels_a_square(line);
        let kept = lines.filter(|line| has(line, ANNOUNCING) || !is_remark(line));
        Self::of(&kept.flatten().cloned().collect::<Vec<_>>(), convention)
    }

    fn of(tokens: &[Token], convention: Convention) -> Self {
        let (mut text, mut rest) = (Self::default(), Vec::new());
        for line in tokens.split_inclusive(|token| *token == LineEnd) {
            text.take_counts(line, &mut rest);
            text.is_negative = has(line, NEGATIONS);
        }
        text.take_squares(&rest, convention);
        let depth = tokens.iter().take_while(|token| matches!(token, Sign('[' | '('))).count();
        text.is_bare_list = matches!((depth, tokens.last()), (1 | 2, Some(Sign(']' | ')'))))
            && !tokens.iter().any(|token| matches!(token, Word(word) if word.len() > 2));
        text.is_structure = matches!(
            tokens,
            [Sign('{' | '<' | '#'), ..] | [Word(_), Sign('(' | '['), Word(_), Sign('='), ..]
        ) || matches!(tokens, [only] if only.is_among("true false"));
        // A route that is written move by move names each inner square twice.
        if !text.is_bare_list {
            text.squares.dedup();
        }
        // Which number is the file is not known, so a route of names gives only its length.
        let names: Vec<_> = tokens.iter().filter_map(chess_square).collect();
        if text.squares.is_empty()
            && text.numbers.is_empty()
            && !names.is_empty()
            && is_legal(&names)
        {
            text.numbers.push(f64::from(names.len() as u32 - 1));
        }
        text.is_already_there =
            has(tokens, "already same ya 已") || tokens == [Sign('['), Sign(']')];
        text
    }

    /// The count that all of these agree on. Several different ones are a commentary.
    pub fn count(&self, is_wanted: impl Fn(&Count) -> bool) -> Option<f64> {
        let mut counts = self.counts.iter().filter(|count| is_wanted(count));
        let first = counts.next()?.moves;
        counts.all(|count| count.moves == first).then_some(first)
    }

    /// Puts what is no part of a count in `rest`.
    fn take_counts(&mut self, mut line: &[Token], rest: &mut Vec<Token>) {
        let is_alone = matches!(line, [Number(_), unit, after @ ..]
            if unit.is_among("move moves") && after.iter().all(|token| matches!(token, Sign(_) | LineEnd)));
        let is_announced = is_alone || has(line, ANNOUNCING);
        while let [first, after_first @ ..] = line {
            let found = match line {
                [Number(moves), unit, after @ ..] if unit.is_among(UNITS) => {
                    Some((*moves, false, after))
                }
                _ if first.is_among(LABELS) => after_label(after_first)
                    .filter(|(_, after)| {
                        !matches!(after, [Number(_), ..] | [Sign(','), Number(_), ..])
                    })
                    .map(|(moves, after)| (moves, true, after)),
                _ => None,
            };
            line = if let Some((moves, is_labelled, after)) = found {
                self.counts.push(Count { moves, is_labelled, is_announced });
                after
            } else {
                rest.push(first.clone());
                after_first
            };
        }
    }

    fn take_squares(&mut self, tokens: &[Token], convention: Convention) {
        self.numbers = tokens.iter().filter_map(Token::number).collect();
        match convention.notation {
            Notation::Name => self.squares = tokens.iter().filter_map(chess_square).collect(),
            Notation::Index => {
                if self.numbers.len() > 1 || tokens.first() == Some(&Sign('[')) {
                    self.squares = self.numbers.iter().map(|&n| numbered(coordinate(n))).collect();
                }
                return;
            }
            Notation::Coordinates => {}
        }
        for pair_at in [comma_pair, spaced_pair] {
            if !self.squares.is_empty() {
                return;
            }
            self.numbers.clear();
            let mut rest = tokens;
            while let [first, after @ ..] = rest {
                rest = if let Some((x, (y, after))) = first.number().zip(pair_at(after)) {
                    let square = Square::new(coordinate(x), coordinate(y));
                    self.squares.push(square - convention.shift());
                    after
                } else {
                    self.numbers.extend(first.number());
                    after
                };
            }
        }
    }
}

fn has(tokens: &[Token], words: &str) -> bool {
    tokens.iter().any(|token| token.is_among(words))
}

/// Small enough that no sum of two overflows.
fn coordinate(number: f64) -> i32 {
    number.clamp(-1e9, 1e9) as i32
}

/// The number in `: 3`, `= 3`, `=> 3` or `is 3`, and what follows it.
fn after_label(tokens: &[Token]) -> Option<(f64, &[Token])> {
    let is_link = |token: &Token| matches!(token, Sign(':' | '=' | '>')) || token.is_among("is");
    let links = tokens.iter().take_while(|token| is_link(token)).count();
    let (number, after) = tokens[links..].split_first().filter(|_| links > 0)?;
    Some((number.number()?, after))
}

/// The second half of `1, 2` or of `x: 1, y: 2`.
fn comma_pair(tokens: &[Token]) -> Option<(f64, &[Token])> {
    match tokens {
        [Sign(','), Number(y), after @ ..] => Some((*y, after)),
        [Sign(','), Sign(':' | '@'), label @ Word(_), after @ ..]
        | [Sign(','), label @ Word(_), after @ ..] => {
            after_label(after).filter(|_| !label.is_among("x"))
        }
        _ => None,
    }
}

/// The second half of `1 2` or of `1-2`.
fn spaced_pair(tokens: &[Token]) -> Option<(f64, &[Token])> {
    match tokens {
        [Number(y), after @ ..] | [Sign('-'), Number(y), after @ ..] => Some((*y, after)),
        _ => None,
    }
}

/// A ninth file or rank is read too, so that a step off the board can be shown.
fn chess_square(token: &Token) -> Option<Square> {
    let Word(word) = token else { return None };
    let &[file @ b'a'..=b'i', rank @ b'0'..=b'9'] = word.as_bytes() else { return None };
    Some(Square::new(i32::from(file - b'a'), i32::from(rank) - i32::from(b'1')))
}
