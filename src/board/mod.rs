//! The board, the piece and the question asked about them. Nothing here searches.

pub mod area;
pub mod grid;
pub mod leaper;
pub mod problem;
pub mod square;
