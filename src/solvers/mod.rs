//! The algorithms, one to a file, and the registry that describes them to everything else.

mod algorithm;
pub mod astar;
pub mod bfs;
pub mod bidirectional;
pub mod dfs;
pub mod dijkstra;
pub mod formula;
pub mod greedy;
pub mod stack;

use self::algorithm::traced;
pub use self::algorithm::{Algorithm, Switch};
use crate::error::{Error, quoted};

pub const ALGORITHMS: &[&Algorithm] = &[
    &bfs::ALGORITHM,
    &bidirectional::ALGORITHM,
    &dfs::ALGORITHM,
    &stack::ALGORITHM,
    &dijkstra::ALGORITHM,
    &greedy::ALGORITHM,
    &astar::ALGORITHM,
    &formula::ALGORITHM,
];

pub fn find(id: &str) -> Result<&'static Algorithm, Error> {
    let found = ALGORITHMS.iter().find(|known| known.id.eq_ignore_ascii_case(id.trim()));
    found.copied().ok_or_else(|| unknown(&quoted(id)))
}

/// The error for a value, already put into words, that names no algorithm.
pub fn unknown(value: &str) -> Error {
    Error::unknown("algorithm", value, ALGORITHMS.iter().map(|algorithm| algorithm.id).collect())
}
