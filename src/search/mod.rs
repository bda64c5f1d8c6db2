//! From a problem and an algorithm to a finished run.

pub mod plan;
pub mod run;
