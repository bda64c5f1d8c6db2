//! What is to be said, as a key and its arguments. The catalogues in `locales/` have the words.

/// `message!("answer-moves", moves = 4)`
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use message;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Message {
    pub key: &'static str,
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize::as_object"))]
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
pub enum Argument {
    /// Written with thousands separators, and able to choose a plural.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize::as_float"))]
    Number(i64),
    Text(String),
    NamedSquare(NamedSquare),
    Message(Message),
    List(Vec<Argument>),
}

/// A square, and how it is written in a sentence: "e4", "(4, -3)" or "f(4, 3)".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct NamedSquare {
    pub square: (i32, i32),
    pub name: String,
}

// Hundreds of places build messages, and inlining these two would add 7 kB to the download.
impl Message {
    #[inline(never)]
    pub fn new(key: &'static str) -> Self {
        Self { key, args: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

macro_rules! arguments {
    ($($kind:ty: $value:ident => $argument:expr),* $(,)?) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    i32: number => Self::Number(number.into()),
    u32: number => Self::Number(number.into()),
    i64: number => Self::Number(number),
    u64: number => Self::Number(number as i64),
    usize: number => Self::Number(number as i64),
    bool: is_on => Self::from(if is_on { "on" } else { "off" }),
    &str: text => Self::Text(text.to_owned()),
    String: text => Self::Text(text),
    NamedSquare: square => Self::NamedSquare(square),
    Message: message => Self::Message(message),
}

impl<T: Into<Self>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

#[cfg(feature = "serde")]
mod serialize {
    use serde::Serializer;

    use super::Argument;

    pub fn as_object<S: Serializer>(args: &[(&str, Argument)], to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(args.iter().map(|(name, value)| (name, value)))
    }

    /// An estimate can pass 2⁵³, where an integer would be refused. It has only two digits anyway.
    #[allow(clippy::cast_precision_loss, clippy::trivially_copy_pass_by_ref)]
    pub fn as_float<S: Serializer>(number: &i64, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(*number as f64)
    }
}
