//! Text to problem, in two parts. `docs/input.md` describes both.
//!
//! One exact grammar reads everything. It knows every word of a text, or names the one it does not.
//!
//! ```text
//! text ─► lexer ─► phrases, table ─► statement ─► grammar
//! ```
//!
//! [`options`] gives programs its result or its error. [`paste`] gives a person a card to correct.

mod grammar;
mod lexer;
pub mod options;
pub mod paste;
mod phrases;
mod statement;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod vocabulary;

#[cfg(feature = "web")]
pub use text::MAX_TEXT;
