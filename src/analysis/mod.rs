//! Facts about a problem that take a search to find out, whichever algorithm is on show.

pub mod distances;
pub mod jumps;
pub mod paths;
pub mod reach;
