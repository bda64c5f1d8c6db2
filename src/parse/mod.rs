//! Text to problem. Exact text is read by a grammar that accounts for every character. In any
//! other, the squares' roles are guessed and shown on a card. `docs/input.md` has the grammar.
//!
//! ```text
//! input ─► examples ─► lexer ─► list_markers, titles, table, labels ─► entries ─► roles
//! ```
//!
//! There are two ways in. [`options`] reads one option of a link, an attribute or a call.
//! [`page`] reads what a person pastes, which may be a whole problem.

mod entries;
mod entry;
mod examples;
mod input;
mod labels;
mod lexer;
mod list_markers;
pub mod options;
pub mod page;
pub mod ranges;
mod roles;
mod sizes;
mod statement;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod tokens;
mod vocabulary;

#[cfg(feature = "web")]
pub use input::MAX_TEXT;

/// The part that a written square, or a map's symbol, has in the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase"),
    tsify(type_prefix = "Mark")
)]
pub enum Role {
    Start,
    Target,
    Wall,
    /// The legs of a leaper.
    Piece,
    /// The board's size.
    Size,
    /// Of a symbol: floor.
    Ignore,
}

/// What is being read, and for whom.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    /// A list of blocked squares, rather than the ends of a route.
    is_list: bool,
    /// The page also takes sizes and walls among the ends.
    is_page: bool,
    /// A map, a matrix or a FEN was taken out of the tokens.
    has_grid: bool,
}
