//! The algorithms, one to a file, and the registry that describes them to everything else.

pub mod astar;
pub mod bfs;
pub mod bidirectional;
pub mod dfs;

use crate::{
    Error, Problem,
    arena::Arena,
    error::quoted,
    trace::{Structure, Trace},
};

pub const ALGORITHMS: [&Algorithm; 4] =
    [&bfs::ALGORITHM, &bidirectional::ALGORITHM, &dfs::ALGORITHM, &astar::ALGORITHM];

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Algorithm {
    /// Also the name of its files in `listings/`.
    pub id: &'static str,
    pub name: &'static str,
    /// The idea, in a line.
    pub idea: &'static str,
    /// What one step is.
    pub unit: &'static str,
    /// Complexities, for a target d moves away.
    pub time: &'static str,
    pub space: &'static str,
    #[cfg_attr(feature = "web", serde(skip))]
    pub structure: Structure,
    /// Why the algorithm does not apply to a problem, if it does not.
    #[cfg_attr(feature = "web", serde(skip))]
    pub objection: fn(&Problem) -> Option<String>,
    /// Refuses a problem that it applies to but that would take too long.
    #[cfg_attr(feature = "web", serde(skip))]
    pub check: fn(&Arena) -> Result<(), Error>,
    #[cfg_attr(feature = "web", serde(skip))]
    pub solve: Solver,
}

type Solver = fn(&Arena) -> Result<Box<dyn Trace>, Error>;

/// Finds an algorithm by its id, or by the name on its pane.
pub fn find(id: &str) -> Result<&'static Algorithm, Error> {
    let matches = |known: &str| known.eq_ignore_ascii_case(id.trim());
    let found = ALGORITHMS.into_iter().find(|known| matches(known.id) || matches(known.name));
    found.ok_or_else(|| Error::invalid("algorithm", &quoted(id), "is unknown", &allowed()))
}

pub fn allowed() -> String {
    format!("one of {}", ALGORITHMS.map(|algorithm| algorithm.id).join(", "))
}
