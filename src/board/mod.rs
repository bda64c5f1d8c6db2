//! The board, the piece and the question asked about them. Nothing here searches.

#[allow(missing_docs, reason = "public only for the checker")]
pub mod area;
pub mod costs;
pub mod estimate;
pub mod grid;
pub mod leaper;
pub mod notation;
pub mod orientation;
pub mod paged;
pub mod problem;
pub mod setup;
pub mod square;
pub mod window;
