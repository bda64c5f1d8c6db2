//! The one error type, and the shape that its messages share.

use std::{collections::TryReserveError, fmt};

/// Why a search was refused. The message names the option, its value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(option: &str, message: &str) -> Self {
        Self(format!("{option}: {message}"))
    }

    pub(crate) fn out_of_memory() -> Self {
        Self("There is not enough memory for this search. Choose a nearer target.".to_owned())
    }

    pub(crate) fn invalid(option: &str, value: &str, fault: &str, allowed: &str) -> Self {
        Self::new(option, &format!("{} {fault}. Use {allowed}.", shortened(value)))
    }
}

/// Cuts a value down to what fits in a message.
pub fn shortened(value: &str) -> String {
    match value.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.to_owned(),
    }
}

pub fn quoted(text: &str) -> String {
    let flatten = |c: char| if c.is_control() { ' ' } else { c };
    format!("\"{}\"", shortened(text).chars().map(flatten).collect::<String>())
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::out_of_memory()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
