//! Whether a search may start, and how much room it gets.

use crate::{
    analysis::reach::{NoRoute, Reachability},
    board::{problem::Problem, setup::Setup, window::Edge},
    error::Error,
    message::message,
    solvers::{Algorithm, Switch},
    trace::Side,
};

/// Makes every check that needs no search.
pub fn check(algorithm: &Algorithm, problem: &Problem) -> Result<Setup, Error> {
    if let Some(objection) = (algorithm.objection)(problem) {
        let message = message!("error-objection", id = algorithm.id, objection = objection);
        return Err(Error::new("algorithm", message));
    }
    (algorithm.setup)(problem)
}

/// Whether the search spreads with nothing to stop it, so that its room depends on the answer.
pub fn is_unbounded(algorithm: &Algorithm, setup: &Setup) -> bool {
    algorithm.switches.contains(&Switch::Window) && setup.edge == Edge::Unbounded
}

pub async fn plan(algorithm: &Algorithm, problem: &Problem) -> Result<Setup, Error> {
    let setup = check(algorithm, problem)?;
    if !is_unbounded(algorithm, &setup) {
        return Ok(setup);
    }
    match Reachability::survey(problem).await? {
        Reachability::Moves(moves) => setup.reaching(moves, algorithm.is_two_ended),
        Reachability::Never(NoRoute::WalledIn(side))
            if side == Side::Start || algorithm.is_two_ended =>
        {
            Ok(setup)
        }
        Reachability::Never(why) => {
            Err(Error::new("window", message!("error-endless", why = why.clause(problem))))
        }
    }
}
