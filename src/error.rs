//! The one error type.

use std::{collections::TryReserveError, fmt};

use crate::message::{Message, message};

/// Why a search was refused. The message names the option, its value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
pub struct Refusal {
    /// The option at fault, if one is.
    pub option: Option<String>,
    pub said: Message,
}

impl Error {
    pub(crate) fn new(option: &str, said: Message) -> Self {
        Self(Box::new(Refusal { option: Some(option.to_owned()), said }))
    }

    pub(crate) fn out_of_memory() -> Self {
        Self(Box::new(Refusal { option: None, said: message!("error-memory") }))
    }
}

/// Cuts a value down to what fits in a message.
pub fn shortened(value: &str) -> String {
    // Slicing a string would link the Unicode tables that word its panic.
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
        Self::out_of_memory()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            Refusal { option: Some(option), said } => write!(f, "{option}: {said}"),
            Refusal { option: None, said } => said.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
