//! Every sentence that explains a search. Reword or translate them here; no other module needs
//! to change.

#[cfg(feature = "web")]
pub mod exercise;
#[cfg(feature = "web")]
pub mod panels;
mod reasons;
pub mod steps;

pub use reasons::*;
pub use steps::narrate;

use std::fmt;

use crate::trace::Side;

/// A number with thousands separators.
pub struct Count(pub u64);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// "1 move", "2 moves".
fn counted(number: u32, noun: &str) -> String {
    format!("{} {noun}{}", Count(number.into()), if number == 1 { "" } else { "s" })
}

fn end(side: Side) -> &'static str {
    match side {
        Side::Start => "start",
        Side::Target => "target",
    }
}

/// A call of the recursion, such as "f(4, 3)". Its arguments count from the start.
fn call(run: &crate::Run, square: crate::Square) -> String {
    format!("f{}", square - run.arena.start)
}
