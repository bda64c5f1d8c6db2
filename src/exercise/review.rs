//! Compares a learner's own route with the best: the cheapest or, without costs, the shortest.

use crate::{
    analysis::{
        cheapest::{cheapest_route, least_cost},
        reach::Reachability,
    },
    board::{costs::Cost, problem::Problem, setup::Setup, square::Square},
    error::Error,
    message::{Message, message},
};

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Review {
    /// The number of the first move after which the best could no longer be matched.
    pub slip: Option<usize>,
    pub correct: bool,
    pub verdict: Vec<Message>,
    /// Empty if it is too long to show.
    pub shortest: Vec<Square>,
}

/// Reviews a legal route from the start. One that stops short claims that there is no way on,
/// unless the learner asked to be shown.
pub async fn review(problem: &Problem, route: &[Square], is_shown: bool) -> Result<Review, Error> {
    let mut best = None;
    let least = match Reachability::survey(problem).await? {
        Reachability::Moves(fewest) if problem.has_costs() => {
            let (cost, route) = cheapest_route(&Setup::windowed(problem)?).await?;
            best = Some(route);
            cost.unwrap_or(fewest.into())
        }
        Reachability::Moves(fewest) => fewest.into(),
        Reachability::Never(why) => {
            let key = if is_shown { "no-route" } else { "review-no-route" };
            let verdict = vec![message!(key, why = why.clause(problem))];
            return Ok(Review { slip: None, correct: !is_shown, verdict, shortest: Vec::new() });
        }
    };
    let slip = first_slip(problem, route, least).await;
    let arrived = route.last() == Some(&problem.target);
    let is_best = arrived && slip.is_none();
    let [by_moves, by_cost] = match arrived {
        true if is_best => ["review-best", "review-cheapest"],
        true => ["review-longer", "review-dearer"],
        false if is_shown => ["review-route", "review-route-cost"],
        false => ["review-wrong-claim", "review-wrong-claim-cost"],
    };
    let paid = problem.costs.of_route(route);
    let mut verdict = vec![if problem.has_costs() {
        message!(by_cost, cost = paid, cheapest = least)
    } else {
        message!(by_moves, played = paid, fewest = least)
    }];
    if let Some(slip) = slip {
        let (from, to) = (problem.name(route[slip - 1]), problem.name(route[slip]));
        verdict.push(message!("review-slip", number = slip, from = from, to = to));
    }
    let shortest = match best {
        _ if is_best => route.to_vec(),
        Some(best) => best,
        None => cheapest_route(&Setup::windowed(problem)?).await?.1,
    };
    Ok(Review { slip, correct: is_best && !is_shown, verdict, shortest })
}

/// Finds the first move that leaves every best route. No later move can return to one, so
/// bisection finds it.
async fn first_slip(problem: &Problem, route: &[Square], least: Cost) -> Option<usize> {
    let (mut low, mut high) = (1, route.len());
    while low < high {
        let played = low.midpoint(high);
        let rest = least_cost(&problem.between(route[played], problem.target)).await;
        if matches!(rest, Ok(Some(rest)) if problem.costs.of_route(&route[..=played]) + rest == least)
        {
            low = played + 1;
        } else {
            high = played;
        }
    }
    (low < route.len()).then_some(low)
}
