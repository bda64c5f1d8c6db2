//! A finished search.

use std::fmt;

use super::plan::{is_unbounded, plan};
use crate::{
    analysis::{
        cheapest::least_cost, overestimate::Overestimate, paths::ShortestPaths, reach::Reachability,
    },
    board::{costs::Cost, problem::Problem, setup::Setup, square::Square},
    error::Error,
    job::{Job, part, pause},
    solvers::{self, Algorithm},
    trace::{At, Explain, Lattice, Mark, Order, TouchTrace, Trace, whole_path},
};

/// Runs `"bfs"`, `"bidirectional"`, `"dfs"`, `"stack"`, `"dijkstra"`, `"greedy"`, `"astar"` or
/// `"formula"` to its end.
///
/// # Errors
/// If the algorithm is unknown or does not apply, or the search would be too large or endless.
pub fn search(algorithm: &str, problem: &Problem) -> Result<Run, Error> {
    Job::new(Run::solve(solvers::find(algorithm)?, problem)).finish()
}

/// The answer of one algorithm to one problem, and every step it took.
pub struct Run {
    /// Nothing for a learner's trace.
    pub(crate) algorithm: Option<&'static Algorithm>,
    pub(crate) setup: Setup,
    pub(crate) trace: Box<dyn Trace>,
    /// In real squares.
    pub(crate) path: Vec<Square>,
    cost: Option<Cost>,
    /// The problem's own answers, whatever this search found.
    fewest: Option<u32>,
    cheapest: Option<Cost>,
    pub(crate) overestimate: Option<Overestimate>,
}

impl Run {
    pub(crate) async fn solve(
        algorithm: &'static Algorithm,
        problem: &Problem,
    ) -> Result<Self, Error> {
        let setup = plan(algorithm, problem).await?;
        // What this search may miss is found first, so that it can reuse the memory.
        let (mut fewest, mut cheapest, mut done) = (None, None, 0.0);
        if problem.has_costs() && !algorithm.finds_cheapest(problem) {
            (cheapest, done) = (part(0.0..0.7, least_cost(problem)).await?, 0.7);
        }
        if !algorithm.finds_fewest(problem) {
            fewest = part(done..done + 0.1, Reachability::survey(problem)).await?.moves();
            done += 0.1;
        }
        let (setup, trace) = part(done..1.0, record(algorithm, setup)).await?;
        let mut run = Self { algorithm: Some(algorithm), ..Self::unsolved(setup, trace) };
        let Some(trace) = run.trace.explain().filter(|_| run.moves().is_some()) else {
            return Ok(run);
        };

        let folded = whole_path(trace, run.end(), [run.setup.start, run.setup.goal]).await?;
        run.path = folded.into_iter().map(|square| run.setup.orientation.real(square)).collect();
        run.cost = run.cost_of_route(trace).await;
        run.fewest = fewest.or(run.moves());
        run.cheapest =
            if problem.has_costs() { cheapest.or(run.cost) } else { run.fewest.map(Cost::from) };
        if run.cost > run.cheapest && trace.profile().order() == Some(Order::CostPlusEstimate) {
            run.overestimate = Overestimate::find(&run.setup, &*run.trace).await;
        }
        Ok(run)
    }

    fn unsolved(setup: Setup, trace: Box<dyn Trace>) -> Self {
        let path = Vec::new();
        Self {
            algorithm: None,
            setup,
            trace,
            path,
            cost: None,
            fewest: None,
            cheapest: None,
            overestimate: None,
        }
    }

    async fn cost_of_route(&self, trace: &dyn Explain) -> Option<Cost> {
        let problem = &self.setup.problem;
        if !problem.has_costs() {
            return self.moves().map(Cost::from);
        }
        // A route that is too long to keep is added up a stretch at a time.
        let mut cost = problem.costs.of_route(&self.path);
        let mut last = *self.path.first().unwrap_or(&problem.target);
        while last != problem.start {
            let stretch = trace.route(self.end(), last)?;
            (cost, last) = (cost + problem.costs.of_route(stretch.squares()), stretch.squares()[0]);
            pause().await;
        }
        Some(cost)
    }

    /// The squares that a learner's own program touched, as a run that can be drawn.
    pub(crate) async fn from_touches(problem: &Problem, squares: Vec<Square>) -> Self {
        let trace = Box::new(TouchTrace::new(problem.start, squares).await);
        Self::unsolved(Setup::bare(problem), trace)
    }

    /// The length of the route that this search found, or `None` if the target cannot be reached.
    pub fn moves(&self) -> Option<u32> {
        self.trace.explain()?.answer().moves()
    }

    /// The fewest moves, or `None` if the target cannot be reached. It can be less than
    /// [`Self::moves`] for `"stack"`, `"greedy"`, `"astar"` with an estimate that is too high,
    /// and any search that goes by costs.
    pub fn fewest(&self) -> Option<u32> {
        self.fewest
    }

    /// What the route that this search found costs, or `None` if the target cannot be reached.
    /// Without costs it equals [`Self::moves`].
    pub fn cost(&self) -> Option<u64> {
        self.cost
    }

    /// The least that any route costs, or `None` if the target cannot be reached.
    pub fn cheapest(&self) -> Option<u64> {
        self.cheapest
    }

    /// Whether its route is sure to be a best one: the cheapest or, without costs, the shortest.
    pub(crate) fn finds_cheapest(&self) -> bool {
        self.algorithm.is_some_and(|algorithm| algorithm.finds_cheapest(&self.setup.problem))
    }

    /// Whether its numbers are sure to be the least there are, and not just those of its own routes.
    pub(crate) fn is_optimal(&self) -> bool {
        self.algorithm.is_some_and(|algorithm| (algorithm.is_optimal)(&self.setup.problem))
    }

    /// The route that it found over the real board, both ends included. Empty if there is none, or
    /// if it is from `"formula"` or `"stack"` and has more than 100,000 moves.
    pub fn path(&self) -> Vec<Square> {
        self.path.clone()
    }

    /// How many steps there are to replay.
    pub fn steps(&self) -> u32 {
        self.trace.steps()
    }

    /// Squares expanded, or calls made: the measure of work.
    pub fn expanded(&self) -> u32 {
        self.trace.counts(self.end()).expanded
    }

    /// Squares stored, or memo entries: the measure of memory.
    pub fn stored(&self) -> u32 {
        self.trace.counts(self.end()).stored
    }

    /// How many shortest routes there are, in decimal. Each call counts them anew.
    ///
    /// ```
    /// # use knight_moves::{Problem, Square, search};
    /// let run = search("dfs", &Problem::builder(Square::new(20, 0)).build()?)?;
    /// assert_eq!(run.shortest_paths()?, "252");
    /// # Ok::<(), knight_moves::Error>(())
    /// ```
    ///
    /// # Errors
    /// Counting takes a search without a window, which may be past the limit on area. It is also
    /// refused for a problem with costs, and for a count of over 10,000 digits.
    pub fn shortest_paths(&self) -> Result<String, Error> {
        let paths = Job::new(ShortestPaths::find(&self.setup.problem, self.fewest)).finish()?;
        Ok(paths.count.to_string())
    }

    pub(crate) fn end(&self) -> At {
        At::after(self.steps())
    }

    /// A real square's state and number, if the run has marked it by then.
    pub(crate) fn mark(&self, at: At, square: Square) -> Mark {
        self.trace.marks(at, &Lattice::of(self.setup.orientation.folded(square)))[0]
    }

    /// A step past the end is the end.
    pub(crate) fn at(&self, step: u32, tries: Option<usize>) -> At {
        if step > self.steps() { self.end() } else { At { step, tries } }
    }
}

/// Runs the solver, with more room for as long as it outgrows what it has.
async fn record(algorithm: &Algorithm, mut setup: Setup) -> Result<(Setup, Box<dyn Trace>), Error> {
    loop {
        let trace = (algorithm.solve)(&setup).await?;
        // With no window, only a shortest route says in advance how far a search will spread.
        let has_route = trace.explain().is_some_and(|trace| trace.answer().moves().is_some());
        let is_guess = is_unbounded(algorithm, &setup)
            && !(algorithm.finds_fewest(&setup.problem) && has_route);
        if !(is_guess && setup.is_left_from(trace.bounds())) {
            return Ok((setup, trace));
        }
        setup = setup.widened()?;
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let id = self.algorithm.map_or("learner", |algorithm| algorithm.id);
        let mut run = f.debug_struct("Run");
        run.field("algorithm", &id).field("moves", &self.moves()).finish_non_exhaustive()
    }
}
