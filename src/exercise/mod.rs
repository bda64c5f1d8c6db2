//! The two exercises: predicting a search's steps, and beating it by hand.

pub mod choices;
pub mod facts;
#[cfg(test)]
mod fairness;
pub mod judge;
pub mod question;
pub mod review;
pub mod syllabus;
#[cfg(test)]
mod tests;
pub mod topic;
