//! Compares a learner's own route with the shortest.

use crate::{
    analysis::reach::{Reachability, shortest_route},
    board::{problem::Problem, setup::Setup, square::Square},
    error::Error,
    message::{Message, message},
};

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Review {
    /// The number of the first move after which the fewest moves could no longer be matched.
    pub slip: Option<usize>,
    pub correct: bool,
    pub verdict: Vec<Message>,
    /// Empty if it is too long to show.
    pub shortest: Vec<Square>,
}

/// Reviews a legal route from the start. One that stops short claims that there is no way on,
/// unless the learner asked to be shown.
pub async fn review(problem: &Problem, route: &[Square], is_shown: bool) -> Result<Review, Error> {
    let fewest = match Reachability::survey(problem).await? {
        Reachability::Moves(fewest) => fewest as usize,
        Reachability::Never(why) => {
            let key = if is_shown { "no-route" } else { "review-no-route" };
            let verdict = vec![message!(key, why = why.clause(problem))];
            return Ok(Review { slip: None, correct: !is_shown, verdict, shortest: Vec::new() });
        }
    };
    let slip = first_slip(problem, route, fewest).await;
    let arrived = route.last() == Some(&problem.target);
    let is_best = arrived && slip.is_none();
    let key = match arrived {
        true if is_best => "review-best",
        true => "review-longer",
        false if is_shown => "review-route",
        false => "review-wrong-claim",
    };
    let mut verdict = vec![message!(key, played = route.len().saturating_sub(1), fewest = fewest)];
    if let Some(slip) = slip {
        let (from, to) = (problem.name(route[slip - 1]), problem.name(route[slip]));
        verdict.push(message!("review-slip", number = slip, from = from, to = to));
    }
    let shortest =
        if is_best { route.to_vec() } else { shortest_route(&Setup::windowed(problem)?).await?.1 };
    Ok(Review { slip, correct: is_best && !is_shown, verdict, shortest })
}

/// Finds the first move that leaves every shortest route. No later move can return to one, so
/// bisection finds it.
async fn first_slip(problem: &Problem, route: &[Square], fewest: usize) -> Option<usize> {
    let (mut low, mut high) = (1, route.len());
    while low < high {
        let played = low.midpoint(high);
        let rest = Reachability::survey(&problem.between(route[played], problem.target)).await;
        if matches!(rest, Ok(Reachability::Moves(rest)) if played + rest as usize == fewest) {
            low = played + 1;
        } else {
            high = played;
        }
    }
    (low < route.len()).then_some(low)
}
