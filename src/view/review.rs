//! Compares a learner's own route with the shortest.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Error, Problem, Square,
    arena::Arena,
    reach::{Reach, shortest_route},
    words::exercise,
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Review {
    /// The number of the first move after which the fewest moves could no longer be matched.
    slip: Option<usize>,
    correct: bool,
    verdict: String,
    shortest: Vec<Square>,
}

/// Reviews a legal route from the start. One that stops short is a claim that there is no way on.
pub fn review(problem: &Problem, route: &[Square]) -> Result<Review, Error> {
    let fewest = match problem.reach()? {
        Reach::Moves(fewest) => fewest,
        Reach::Never(obstacle) => {
            let verdict = exercise::rightly_gave_up(problem, obstacle);
            return Ok(Review { slip: None, correct: true, verdict, shortest: Vec::new() });
        }
    };
    let is_on_course = |played: usize| {
        let rest = problem.between(route[played], problem.target).reach();
        matches!(rest, Ok(Reach::Moves(rest)) if played as u32 + rest == fewest)
    };
    // Ground once lost is never regained, so bisection finds the first slip.
    let moves: Vec<_> = (1..route.len()).collect();
    let slip = moves.get(moves.partition_point(|&played| is_on_course(played))).copied();
    let arrived = route.last() == Some(&problem.target);
    let verdict = exercise::review(problem, route, fewest, slip);
    let correct = arrived && slip.is_none();
    let shortest =
        if correct { route.to_vec() } else { shortest_route(&Arena::windowed(problem)?)? };
    Ok(Review { slip, correct, verdict, shortest })
}
