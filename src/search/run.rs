//! A finished search.

use std::fmt;

use super::plan::{is_unbounded, plan};
use crate::{
    analysis::{paths::ShortestPaths, reach::Reachability},
    board::{problem::Problem, setup::Setup, square::Square},
    error::Error,
    job::Job,
    solvers::{self, Algorithm},
    trace::{At, Lattice, Mark, TouchTrace, Trace, whole_path},
};

/// Runs `"bfs"`, `"bidirectional"`, `"dfs"`, `"stack"`, `"greedy"`, `"astar"` or `"formula"` to its end.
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
    fewest: Option<u32>,
}

impl Run {
    pub(crate) async fn solve(
        algorithm: &'static Algorithm,
        problem: &Problem,
    ) -> Result<Self, Error> {
        let mut setup = plan(algorithm, problem).await?;
        let is_optimal = (algorithm.is_optimal)(problem);
        // This search goes first, so that the other can reuse its memory.
        let surveyed = if is_optimal { None } else { Reachability::survey(problem).await?.moves() };
        loop {
            let trace = (algorithm.solve)(&setup).await?;
            let mut run =
                Self { algorithm: Some(algorithm), setup, trace, path: Vec::new(), fewest: None };
            run.fewest = surveyed.or(run.moves());
            // With no window, only a shortest route says in advance how far a search will spread.
            let is_guess =
                is_unbounded(algorithm, &run.setup) && !(is_optimal && run.moves().is_some());
            if !(is_guess && run.setup.is_left_from(run.trace.bounds())) {
                if let Some(trace) = run.trace.explain() {
                    let ends = [run.setup.start, run.setup.goal];
                    let folded = whole_path(trace, run.end(), ends).await?.into_iter();
                    run.path = folded.map(|square| run.setup.orientation.real(square)).collect();
                }
                return Ok(run);
            }
            setup = run.setup.widened()?;
        }
    }

    /// The squares that a learner's own program touched, as a run that can be drawn.
    pub(crate) async fn from_touches(problem: &Problem, squares: Vec<Square>) -> Self {
        let trace = Box::new(TouchTrace::new(problem.start, squares).await);
        Self { algorithm: None, setup: Setup::bare(problem), trace, path: Vec::new(), fewest: None }
    }

    /// The length of the route that this search found, or `None` if the target cannot be reached.
    pub fn moves(&self) -> Option<u32> {
        self.trace.explain()?.answer().moves()
    }

    /// The fewest moves, or `None` if the target cannot be reached. It can be less than
    /// [`Self::moves`] for `"stack"`, `"greedy"`, and `"astar"` with an estimate that is too high.
    pub fn fewest(&self) -> Option<u32> {
        self.fewest
    }

    /// Whether its numbers are sure to be distances, and not just the lengths of its own routes.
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
    /// Counting takes a search without a window, which may be past the limit on area.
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

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let id = self.algorithm.map_or("learner", |algorithm| algorithm.id);
        let mut run = f.debug_struct("Run");
        run.field("algorithm", &id).field("moves", &self.moves()).finish_non_exhaustive()
    }
}
