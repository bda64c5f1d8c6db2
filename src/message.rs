//! What is to be said, as a key and its arguments. The catalogues in `locales/` have the words.

/// `message!("answer-moves", moves = 4)`
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Written with thousands separators, and able to choose a plural.
    Number(i64),
    Text(String),
    Named(Named),
    Message(Message),
    List(Vec<Argument>),
}

/// A square, and how it is written in a sentence: "e4", "(4, -3)" or "f(4, 3)".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize))]
pub struct Named {
    pub square: (i32, i32),
    pub name: String,
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, args: Vec::new() }
    }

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
    Named: square => Self::Named(square),
    Message: message => Self::Message(message),
}

impl<T: Into<Self>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

#[cfg(feature = "web")]
mod serialize {
    use serde::{Serialize, Serializer, ser::SerializeStruct};

    use super::{Argument, Message};

    struct Arguments<'a>(&'a [(&'static str, Argument)]);

    impl Serialize for Message {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut message = serializer.serialize_struct("Message", 2)?;
            message.serialize_field("key", self.key)?;
            message.serialize_field("args", &Arguments(&self.args))?;
            message.end()
        }
    }

    impl Serialize for Arguments<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut arguments = serializer.serialize_struct("Arguments", self.0.len())?;
            self.0.iter().try_for_each(|(name, value)| arguments.serialize_field(name, value))?;
            arguments.end()
        }
    }

    impl Serialize for Argument {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match self {
                Self::Number(number) => number.serialize(serializer),
                Self::Text(text) => text.serialize(serializer),
                Self::Named(square) => square.serialize(serializer),
                Self::Message(message) => message.serialize(serializer),
                Self::List(items) => items.serialize(serializer),
            }
        }
    }
}
