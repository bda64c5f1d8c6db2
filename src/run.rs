//! A finished search.

use std::fmt;

use crate::{
    Error, Problem, Square,
    arena::{Arena, Edge},
    paths::ShortestPaths,
    solvers::{self, Algorithm},
    trace::{At, Structure, Trace},
};

/// Runs `"bfs"`, `"bidirectional"`, `"dfs"` or `"astar"` to its end.
///
/// # Errors
/// If the algorithm is unknown or does not apply, or the search would be too large or endless.
pub fn search(algorithm: &str, problem: &Problem) -> Result<Run, Error> {
    let algorithm = solvers::find(algorithm)?;
    let mut arena = prepare(algorithm, problem)?;
    loop {
        let trace = (algorithm.solve)(&arena)?;
        // With no window and no answer, only running it shows how far a search will spread.
        let is_guess = arena.edge == Edge::Unbounded && trace.moves().is_none();
        if !(is_guess && arena.is_outgrown_by(trace.bounds())) {
            return Ok(Run { algorithm, arena, trace });
        }
        arena = arena.widened()?;
    }
}

/// Makes every check that can be made without the run's memory.
pub fn prepare(algorithm: &Algorithm, problem: &Problem) -> Result<Arena, Error> {
    if let Some(objection) = (algorithm.objection)(problem) {
        let message = format!("\"{}\" does not apply. {objection}", algorithm.id);
        return Err(Error::worded("algorithm", &message));
    }
    let arena = Arena::new(problem, algorithm.structure == Structure::TwoFrontiers)?;
    (algorithm.check)(&arena)?;
    Ok(arena)
}

/// The answer of one algorithm to one problem, and every step it took.
pub struct Run {
    pub(crate) algorithm: &'static Algorithm,
    pub(crate) arena: Arena,
    pub(crate) trace: Box<dyn Trace>,
}

impl Run {
    /// The fewest moves, or `None` if the target cannot be reached.
    pub fn moves(&self) -> Option<u32> {
        self.trace.moves()
    }

    /// A shortest route over the real board, both ends included. Empty if there is none.
    pub fn path(&self) -> Vec<Square> {
        self.trace.path().into_iter().map(|square| self.arena.unfold(square)).collect()
    }

    /// How many steps there are to replay.
    pub fn steps(&self) -> u32 {
        self.trace.steps()
    }

    /// Squares expanded, or calls made: the measure of work.
    pub fn expanded(&self) -> u32 {
        self.trace.counts(At::after(self.steps())).expanded
    }

    /// Squares stored, or memo entries: the measure of memory.
    pub fn stored(&self) -> u32 {
        self.trace.counts(At::after(self.steps())).stored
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
        Ok(ShortestPaths::find(self.problem())?.count.to_string())
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.arena.problem
    }

    /// The mirror image of the target that this search is drawn toward.
    pub(crate) fn goal(&self) -> Square {
        let Arena { start, goal, .. } = self.arena;
        if self.is_recursion() { start + (goal - start).normalised() } else { goal }
    }

    pub(crate) fn is_recursion(&self) -> bool {
        self.algorithm.structure == Structure::CallStack
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut run = f.debug_struct("Run");
        run.field("algorithm", &self.algorithm.id).field("moves", &self.moves());
        run.finish_non_exhaustive()
    }
}
