//! From the values that were recorded in a run to the squares of its search.

pub mod layout;
pub mod survey;
pub mod trace;
