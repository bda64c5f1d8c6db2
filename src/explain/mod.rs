//! What the front end shows, worked out from a trace so that it never repeats a search.

pub mod answer;
pub mod call_tree;
pub mod code;
pub mod frame;
pub mod inspect;
pub mod layer;
pub mod lists;
pub mod narration;
pub mod outline;
pub mod raster;
pub mod replay;
pub mod search_tree;
pub mod snapshot;
#[cfg(test)]
pub mod tests;
pub mod tree;
