//! Turns whatever JavaScript passes as options into a `Problem`, or into an error that names it.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    Error, Leaper, Problem, Square,
    board::problem::{MAX_BLOCKED, board_area},
    error::{quoted, shortened},
    message::message,
    parse::{options as text, page::Changes, ranges::Distinct},
};

const KEYS: [&str; 8] = ["algorithm", "to", "from", "leaper", "board", "blocked", "window", "memo"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;
}

/// The options that were given, each in its one clean form.
#[derive(Default, Serialize, Tsify)]
pub struct Given {
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Square")]
    leaper: Option<(i32, i32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Square | null")]
    #[allow(clippy::option_option, reason = "not given differs from given as infinite")]
    board: Option<Option<(i32, i32)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked: Option<Vec<Square>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memo: Option<bool>,
}

impl Given {
    pub fn read(options: &JsValue) -> Result<Self, Error> {
        if !options.is_object() || Array::is_array(options) {
            return Err(refuse("options", options, "parse-not-object", "parse-use-object"));
        }
        let mut given = Self::default();
        for key in Object::keys(options.unchecked_ref::<Object>()) {
            let name = key.as_string().unwrap_or_default();
            if !KEYS.contains(&name.as_str()) {
                return Err(refuse("options", &key, "parse-not-option", "parse-use-option"));
            }
            let value = Reflect::get(options, &key).unwrap_or_default();
            if !value.is_undefined() {
                given.set(&name, &value)?;
            }
        }
        Ok(given)
    }

    fn set(&mut self, name: &str, value: &JsValue) -> Result<(), Error> {
        let text = value.as_string();
        match (name, text.as_deref()) {
            ("to", Some(text)) => {
                let (start, target) = text::ends(text)?;
                self.to = Some(target);
                start.map_or(Ok(()), |start| self.set_start(start))?;
            }
            ("to", None) => self.to = Some(pair(name, value, "parse-use-square")?),
            ("from", _) => self.set_start(square(name, value)?)?,
            ("leaper", _) => {
                let from_legs =
                    || pair(name, value, "parse-use-leaper").and_then(|l| Leaper::new(l.x, l.y));
                let leaper = text.map_or_else(from_legs, |text| text.parse())?;
                self.leaper = Some((leaper.short, leaper.long));
            }
            ("board", text) => {
                let size = match text {
                    Some(text) => text::board(text)?,
                    None if value.is_null() => None,
                    None => {
                        Some(pair(name, value, "parse-use-board").map(|size| (size.x, size.y))?)
                    }
                };
                size.map(|(width, height)| board_area(width, height)).transpose()?;
                self.board = Some(size);
            }
            ("blocked", text) => {
                self.blocked = Some(text.map_or_else(|| squares(value), text::blocked)?);
            }
            ("window", _) => self.window = Some(switch(name, value)?),
            ("memo", _) => self.memo = Some(switch(name, value)?),
            _ => {}
        }
        Ok(())
    }

    fn set_start(&mut self, start: Square) -> Result<(), Error> {
        match self.from.replace(start) {
            Some(other) if other != start => Err(Error::new(
                "from",
                message!("parse-start-twice", first = other, second = start),
            )),
            _ => Ok(()),
        }
    }

    pub fn problem(self) -> Result<Problem, Error> {
        let missing = || Error::new("to", message!("parse-no-target"));
        let mut builder = Problem::builder(self.to.ok_or_else(missing)?)
            .start(self.from.unwrap_or(Square::ORIGIN))
            .leaper(self.leaper.map_or(Ok(Leaper::KNIGHT), |(a, b)| Leaper::new(a, b))?)
            .blocked(self.blocked.unwrap_or_default())
            .window(self.window.unwrap_or(true))
            .memo(self.memo.unwrap_or(true));
        if let Some((width, height)) = self.board.flatten() {
            builder = builder.board(width, height);
        }
        builder.build()
    }
}

impl From<Changes> for Given {
    fn from(Changes { to, from, leaper, board, blocked }: Changes) -> Self {
        let leaper = leaper.map(|leaper| (leaper.short, leaper.long));
        Self { to, from, leaper, board, blocked, window: None, memo: None }
    }
}

pub fn switch(name: &str, value: &JsValue) -> Result<bool, Error> {
    match value.as_string() {
        Some(text) => text::switch(name, &text),
        None => value
            .as_bool()
            .ok_or_else(|| refuse(name, value, "parse-not-boolean", "parse-use-switch")),
    }
}

fn square(name: &str, value: &JsValue) -> Result<Square, Error> {
    value
        .as_string()
        .map_or_else(|| pair(name, value, "parse-use-square"), |t| text::square(name, &t))
}

fn squares(value: &JsValue) -> Result<Vec<Square>, Error> {
    match array(value) {
        // Repeats are dropped later, so a list may be longer than the limit, but not endlessly.
        Some(list) if list.length() as usize > 10 * MAX_BLOCKED => {
            Err(refuse("blocked", value, "parse-list-too-long", "parse-use-blocked"))
        }
        Some(list) => {
            let mut squares = Distinct::default();
            for item in list.iter() {
                squares.add(square("blocked", &item)?);
            }
            Ok(squares.list)
        }
        None => Err(refuse("blocked", value, "parse-not-list", "parse-use-blocked")),
    }
}

fn pair(name: &str, value: &JsValue, advice: &'static str) -> Result<Square, Error> {
    let list = array(value).filter(|list| list.length() == 2);
    match list.and_then(|list| whole(&list.get(0)).zip(whole(&list.get(1)))) {
        Some((x, y)) if x.abs().max(y.abs()) > f64::from(i32::MAX) => {
            Err(refuse(name, value, "parse-pair-too-large", advice))
        }
        Some((x, y)) => Ok(Square::new(x as i32, y as i32)),
        None => Err(refuse(name, value, "parse-not-pair", advice)),
    }
}

pub fn whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0)
}

fn array(value: &JsValue) -> Option<&Array> {
    Array::is_array(value).then(|| value.unchecked_ref())
}

fn refuse(name: &str, value: &JsValue, fault: &'static str, advice: &'static str) -> Error {
    Error::new(
        name,
        message!(fault, value = shortened(&describe(value, 2)), advice = message!(advice)),
    )
}

/// A short picture of any value. `depth` bounds the work, even for a list that holds itself.
pub fn describe(value: &JsValue, depth: u32) -> String {
    match (array(value), value.as_string()) {
        (Some(_), _) if depth == 0 => "[…]".to_owned(),
        (Some(list), _) => {
            let items: Vec<_> =
                list.iter().take(16).map(|item| describe(&item, depth - 1)).collect();
            format!("[{}]", items.join(", "))
        }
        (None, Some(text)) => quoted(&text),
        (None, None) if value.is_object() => "an object".to_owned(),
        (None, None) => shortened(&to_text(value).unwrap_or_default()),
    }
}
