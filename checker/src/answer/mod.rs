//! Reads a count or a route out of what a call returned or printed.

mod text;
mod tokens;

use knight_moves::Square;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use self::text::Text;
use crate::{
    case::{Case, Moves, NO_ROUTE, is_jump, is_legal},
    convention::Convention,
};

/// A call that came back.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Returned {
    /// There is one if the value is a number.
    pub value: Option<f64>,
    /// The value, about as its language writes it.
    pub text: String,
    /// The end of what the call printed.
    pub printed: String,
    pub is_nothing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Answer {
    /// The count that it states, or else its route's.
    pub moves: Moves,
    pub route: Option<Vec<Square>>,
    pub is_printed: bool,
}

impl Answer {
    fn count(moves: f64, case: Case) -> Self {
        // No route is as long as this. It is `INT_MAX`, 9999 or the like, standing for infinity.
        let endless = f64::from(case.area().size().max(999) as u32);
        let moves = if moves == -1.0 || moves >= endless { NO_ROUTE } else { moves };
        Self { moves, route: None, is_printed: false }
    }

    fn route(mut route: Vec<Square>, case: Case) -> Self {
        // Some leave out the square that the knight already stands on.
        if !route.contains(&case.from) && is_jump(case.from, route[0]) {
            route.insert(0, case.from);
        }
        Self { moves: f64::from(route.len() as u32 - 1), route: Some(route), is_printed: false }
    }

    fn printed(self) -> Self {
        Self { is_printed: true, ..self }
    }

    fn joins(&self, case: Case) -> bool {
        self.route.as_ref().is_some_and(|route| case.is_joined_by(route))
    }
}

/// Each run of squares from the start to the next mention of the target.
fn stretches(squares: &[Square], case: Case) -> impl DoubleEndedIterator<Item = &[Square]> {
    (0..squares.len()).filter(move |&first| squares[first] == case.from).filter_map(move |first| {
        let length = squares[first..].iter().position(|&square| square == case.to)?;
        Some(&squares[first..=first + length])
    })
}

/// Words around a route may name its ends again, and a log may come before it.
fn route_among(squares: &[Square], case: Case) -> &[Square] {
    let legal = |case| stretches(squares, case).rfind(|stretch| is_legal(stretch));
    let longest = || stretches(squares, case).max_by_key(|stretch| stretch.len());
    (legal(case).or_else(|| legal(case.reversed())))
        .or_else(|| longest().filter(|stretch| stretch.len() > 2))
        .unwrap_or(squares)
}

fn answer_in(text: &Text, case: Case) -> Option<Answer> {
    let stated = text.count(|count| count.is_announced).or_else(|| text.count(|_| true));
    let stated = stated.map(|moves| Answer::count(moves, case));
    let route = if text.is_bare_list { &text.squares } else { route_among(&text.squares, case) };
    // A sentence such as "(0, 0) to (3, 3): 2" names the ends, and is no route.
    let only_names_ends =
        !text.is_bare_list && route.iter().all(|&square| case.is_end(square)) && !is_legal(route);
    if !route.is_empty() && !only_names_ends {
        let answer = Answer::route(route.to_vec(), case);
        return Some(Answer { moves: stated.map_or(answer.moves, |one| one.moves), ..answer });
    }
    let last = text.numbers.last().filter(|_| !text.is_negative).copied();
    let zero = (case.is_start() && text.is_already_there).then_some(0.0);
    stated.or_else(|| Some(Answer::count(last.or(zero)?, case)))
}

/// What is returned comes first. Whatever holds no count and no route says that there is none.
pub fn answer_of(call: &Returned, convention: Convention, case: Case) -> Answer {
    // A program that prints its answers may still return early from the start, without a word.
    let is_early = case.is_start() && call.printed.trim().is_empty();
    let returned = match call.value {
        _ if convention.printing.is_only_answer && !is_early => None,
        Some(moves) => return Answer::count(moves, case),
        None => answer_in(&Text::read(&call.text, convention), case),
    };
    if let Some(answer) = returned.clone().filter(|one| one.route.is_none() || one.joins(case)) {
        return answer;
    }
    let mut text = Text::read(call.printed.trim(), convention);
    // A bare number may be followed by statistics.
    let plain = Text::read_without_remarks(call.printed.trim(), convention);
    if !plain.numbers.is_empty() {
        text.numbers = plain.numbers;
    }
    // A log of the squares searched is no claim that they are a route.
    let is_log = |route: &Vec<Square>| {
        text.counts.is_empty() && !route.contains(&case.to) && !is_legal(route)
    };
    let printed = answer_in(&text, case).filter(|one| !one.route.as_ref().is_some_and(is_log));
    match (returned, printed) {
        // Ruby returns whatever came last, such as the square that was printed last.
        (Some(_), Some(printed)) if printed.joins(case) => printed.printed(),
        (Some(returned), _) => returned,
        (None, printed) => printed.map_or(Answer::count(NO_ROUTE, case), Answer::printed),
    }
}

/// Whether a call returns something that holds no answer we can read, such as a node or a table.
pub fn is_opaque(call: &Returned, convention: Convention, case: Case) -> bool {
    let (text, answer) = (Text::read(&call.text, convention), answer_of(call, convention, case));
    // A driver writes a node as its square.
    let is_node = !text.is_bare_list && text.squares == [case.to];
    let is_route = answer.joins(case) && answer.route.as_deref().is_some_and(is_legal);
    (text.is_structure || is_node) && text.counts.is_empty() && !is_route && !answer.is_printed
}

/// What a call prints that could be meant as its answer, beside one that it returns.
pub struct Printout {
    pub count: Option<Answer>,
    /// The words around the count say that it is the answer.
    pub is_announced: bool,
    pub route: Option<Answer>,
}

impl Printout {
    pub fn of(call: &Returned, convention: Convention, case: Case) -> Self {
        let text = Text::read_without_remarks(call.printed.trim(), convention);
        let announced = text.count(|count| count.is_announced);
        let count = announced.or_else(|| text.count(|count| !count.is_labelled));
        let route = route_among(&text.squares, case);
        let is_whole = case.is_joined_by(route) || case.reversed().is_joined_by(route);
        // One that lacks an end is a route only if a count introduces it.
        let is_route = is_legal(route) && (is_whole || (count.is_some() && !route.is_empty()));
        Self {
            count: count.map(|moves| Answer::count(moves, case).printed()),
            is_announced: announced.is_some(),
            route: is_route.then(|| Answer::route(route.to_vec(), case).printed()),
        }
    }
}
