//! The one error type.

use std::{collections::TryReserveError, fmt};

use crate::message::{Message, message};

/// Why a search was refused. The message names the option, its value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
pub struct Error {
    /// The option at fault, if one is.
    pub(crate) option: Option<String>,
    pub(crate) reason: Message,
}

impl Error {
    pub(crate) fn new(option: &str, reason: Message) -> Self {
        Self { option: Some(option.to_owned()), reason }
    }

    /// For a value, already put into words, that is none of these names.
    pub(crate) fn unknown(option: &str, value: &str, ids: Vec<&str>) -> Self {
        Self::new(option, message!("error-unknown", value = shortened(value), ids = ids))
    }
}

/// Cuts a value down to what fits in a message.
pub fn shortened(value: &str) -> String {
    let mut letters = value.chars();
    let mut short: String = letters.by_ref().take(40).collect();
    short.extend(letters.next().map(|_| '…'));
    short
}

pub fn quoted(text: &str) -> String {
    let flatten = |c: char| if c.is_control() { ' ' } else { c };
    format!("\"{}\"", shortened(text).chars().map(flatten).collect::<String>())
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self { option: None, reason: message!("error-memory") }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.option {
            Some(option) => write!(f, "{option}: {}", self.reason),
            None => self.reason.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
