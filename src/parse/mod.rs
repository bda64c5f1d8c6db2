//! Text to problem. Every character is accounted for, and where a text has two readings none is
//! guessed. `docs/input.md` has the grammar.
//!
//! ```text
//! input ─► examples ─► lexer ─► list_markers, titles, table ─► values ─► entries ─► statement
//!              └─────► grid (a map or a matrix), fen
//! ```
//!
//! There are two ways in. [`options`] reads one option of a link, an attribute or a call.
//! [`page`] reads what a person pastes, which may be a whole problem, and `choices` works out
//! what that could mean beside the problem on screen.

mod choices;
mod entries;
mod examples;
mod fen;
mod grid;
mod input;
mod lexer;
mod list_markers;
pub mod options;
pub mod page;
mod paste;
pub mod ranges;
mod reading;
mod sizes;
mod statement;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod tokens;
mod values;
mod vocabulary;

#[cfg(feature = "web")]
pub use input::MAX_TEXT;

/// What is being read, and for whom.
#[derive(Clone, Copy)]
struct Mode {
    /// A list of blocked squares, rather than the ends of a route.
    is_list: bool,
    /// The page also takes sizes and walls among the ends, and skips fewer unknown words.
    is_page: bool,
}
