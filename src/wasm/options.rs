//! Turns whatever JavaScript passes as options into a `Problem`, or into an error that names it.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    Error, Leaper, Problem, Square,
    board::problem::{ALLOWED_BLOCKED, ALLOWED_BOARD, MAX_BLOCKED, board_area, insert_sorted},
    error::{quoted, shortened},
    text::{self, ALLOWED_SQUARE, ALLOWED_SWITCH},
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
            return Err(wrong("options", options, "is not an object", "{ algorithm, to }"));
        }
        let mut given = Self::default();
        for key in Object::keys(options.unchecked_ref::<Object>()) {
            let name = key.as_string().unwrap_or_default();
            if !KEYS.contains(&name.as_str()) {
                return Err(wrong("options", &key, "is not an option", &KEYS.join(", ")));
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
            ("to", None) => self.to = Some(pair(name, value, ALLOWED_SQUARE)?),
            ("from", _) => self.set_start(square(name, value)?)?,
            ("leaper", _) => {
                let from_legs =
                    || pair(name, value, Leaper::ALLOWED).and_then(|l| Leaper::new(l.x, l.y));
                let leaper = text.map_or_else(from_legs, |text| text.parse())?;
                self.leaper = Some((leaper.short, leaper.long));
            }
            ("board", text) => {
                let size = match text {
                    Some(text) => text::board(text)?,
                    None if value.is_null() => None,
                    None => Some(pair(name, value, ALLOWED_BOARD).map(|size| (size.x, size.y))?),
                };
                size.map(|(width, height)| board_area(width, height)).transpose()?;
                self.board = Some(size);
            }
            ("blocked", text) => {
                let mut squares = text.map_or_else(|| squares(value), text::blocked)?;
                let mut seen = Vec::new();
                squares.retain(|&s| seen.len() <= MAX_BLOCKED && insert_sorted(&mut seen, s));
                self.blocked = Some(squares);
            }
            ("window", _) => self.window = Some(switch(name, value)?),
            ("memo", _) => self.memo = Some(switch(name, value)?),
            _ => {}
        }
        Ok(())
    }

    fn set_start(&mut self, start: Square) -> Result<(), Error> {
        match self.from.replace(start) {
            Some(other) if other != start => Err(Error::worded(
                "from",
                &format!("the start is given twice, as {other} and as {start}. Use one of them."),
            )),
            _ => Ok(()),
        }
    }

    pub fn problem(self) -> Result<Problem, Error> {
        let missing = || Error::invalid("to", "the target", "is missing", ALLOWED_SQUARE);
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

pub fn switch(name: &str, value: &JsValue) -> Result<bool, Error> {
    match value.as_string() {
        Some(text) => text::switch(name, &text),
        None => {
            value.as_bool().ok_or_else(|| wrong(name, value, "is not a boolean", ALLOWED_SWITCH))
        }
    }
}

fn square(name: &str, value: &JsValue) -> Result<Square, Error> {
    value.as_string().map_or_else(|| pair(name, value, ALLOWED_SQUARE), |t| text::square(name, &t))
}

fn squares(value: &JsValue) -> Result<Vec<Square>, Error> {
    match array(value) {
        // Repeats are dropped later, so a list may be longer than the limit, but not endlessly.
        Some(list) if list.length() as usize > 10 * MAX_BLOCKED => {
            Err(wrong("blocked", value, "is past the limit", ALLOWED_BLOCKED))
        }
        Some(list) => list.iter().map(|item| square("blocked", &item)).collect(),
        None => Err(wrong("blocked", value, "is not a list", ALLOWED_BLOCKED)),
    }
}

fn pair(name: &str, value: &JsValue, allowed: &str) -> Result<Square, Error> {
    let list = array(value).filter(|list| list.length() == 2);
    match list.and_then(|list| whole(&list.get(0)).zip(whole(&list.get(1)))) {
        Some((x, y)) if x.abs().max(y.abs()) > f64::from(i32::MAX) => {
            Err(wrong(name, value, "is past the limit of ±1,000,000,000", allowed))
        }
        Some((x, y)) => Ok(Square::new(x as i32, y as i32)),
        None => Err(wrong(name, value, "is not a pair of whole numbers", allowed)),
    }
}

pub fn whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0)
}

fn array(value: &JsValue) -> Option<&Array> {
    Array::is_array(value).then(|| value.unchecked_ref())
}

pub fn wrong(name: &str, value: &JsValue, fault: &str, allowed: &str) -> Error {
    Error::invalid(name, &describe(value, 2), fault, allowed)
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
