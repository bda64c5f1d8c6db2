//! Messages in English, for programs that use the crate. A page formats them itself, so none of
//! this is linked into its WebAssembly module.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::message::{Argument, Message, message};

const SOURCES: &[&str] = &[
    include_str!("../locales/en/base.ftl"),
    include_str!("../locales/en/costs.ftl"),
    include_str!("../locales/en/errors.ftl"),
    include_str!("../locales/en/exercise.ftl"),
    include_str!("../locales/en/formula.ftl"),
    include_str!("../locales/en/parse.ftl"),
    include_str!("../locales/en/paste.ftl"),
    include_str!("../locales/en/search.ftl"),
    #[cfg(test)]
    include_str!("../locales/en/site/learner-trace.ftl"),
];

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse()));
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as i64)),
        _ => None,
    }));
    for &source in SOURCES {
        let resource = FluentResource::try_new(source.to_owned()).expect("a valid catalogue");
        bundle.add_resource(resource).expect("no key is defined twice");
    }
    bundle
});

/// Whom a message is for. Some refusals are worded differently for a person at the page.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub reader: &'a str,
    /// The option that the person changed.
    pub changed: &'a str,
}

impl Audience<'_> {
    const PROGRAM: Self = Self { reader: "program", changed: "none" };

    pub fn say(self, message: &Message) -> String {
        let pattern = ENGLISH.get_message(message.key).and_then(|entry| entry.value());
        let pattern = pattern.unwrap_or_else(|| panic!("no message {}", message.key));
        let mut args = FluentArgs::from_iter([("reader", self.reader), ("changed", self.changed)]);
        for (name, argument) in &message.args {
            args.set(*name, self.value(argument));
        }
        let mut errors = Vec::new();
        let text = ENGLISH.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key);
        text
    }

    fn value(self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.clone().into(),
            Argument::NamedSquare(square) => square.name.clone().into(),
            Argument::Message(message) => self.say(message).into(),
            Argument::List(items) => {
                let pair = |first, second| message!("list-pair", first = first, second = second);
                let joined = items.iter().cloned().reduce(|list, item| pair(list, item).into());
                joined.map_or("".into(), |list| self.value(&list))
            }
        }
    }
}

fn grouped(number: i64) -> String {
    match number {
        -999..=999 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), (number % 1000).abs()),
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Audience::PROGRAM.say(self))
    }
}
