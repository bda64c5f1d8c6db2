//! How few moves take a knight to a given square? Several searches answer, and each can be replayed
//! from any step.
//!
//! ```
//! use knight_moves::{Problem, Square, search};
//!
//! let problem = Problem::builder(Square::new(5, 5)).build()?;
//! let run = search("bfs", &problem)?;
//! assert_eq!(run.moves(), Some(4));
//! assert_eq!(run.snapshot(1)?.frontier.len(), 8);
//! # Ok::<(), knight_moves::Error>(())
//! ```

// Part of what a trace can tell is asked for by the front end's views alone.
#![cfg_attr(not(feature = "web"), allow(dead_code))]

/// Runs the example in the library's manual as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

// Each group uses only those above it, and tests/node/layers.test.js holds it to that.
mod catalogue;
mod error;
mod job;
#[allow(missing_docs, reason = "public only for the checker")]
mod message;

mod board;

#[cfg(feature = "serde")]
mod serialize;

mod parse;

mod trace;

mod solvers;

mod analysis;

mod search;

mod explain;

mod exercise;

#[cfg(feature = "web")]
mod wasm;

pub use board::{
    estimate::Estimate,
    leaper::Leaper,
    problem::{Problem, ProblemBuilder},
    square::Square,
};
pub use error::Error;
pub use explain::snapshot::Snapshot;
pub use search::run::{Run, search};

/// What the crate in `checker/` shares with this one. Not a public interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        analysis::jumps::distances_by,
        board::area::Area,
        message::{Argument, Message, NamedSquare},
    };
}
