//! Facts about a problem that take a search to find out, whichever algorithm is on show.

pub mod cheapest;
pub mod distances;
pub mod jumps;
pub mod overestimate;
pub mod paths;
pub mod reach;
