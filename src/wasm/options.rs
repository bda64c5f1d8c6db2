//! Turns whatever JavaScript passes as options into a `Problem`, or into an error that names it.

use js_sys::{Array, Int32Array, Object};
use serde::{Deserialize, Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, unflatten};
use crate::{
    Error, Estimate, Leaper, Problem, Square,
    board::{
        costs::{MAX_COSTS, bad_cost, too_many_costs},
        notation::Style,
        problem::{MAX_BLOCKED, board_area},
        square::distinct,
    },
    error::{quoted, shortened},
    message::message,
    parse::{options as text, paste::Changes},
};

const KEYS: [&str; 10] = [
    "algorithm",
    "to",
    "from",
    "leaper",
    "board",
    "blocked",
    "costs",
    "window",
    "memo",
    "estimate",
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;
}

/// The options as they came. They stay JavaScript values because each may be text or data, and
/// serde would print all of a wrong one, even a list that holds itself.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Raw {
    #[serde(with = "preserve")]
    to: JsValue,
    #[serde(with = "preserve")]
    from: JsValue,
    #[serde(with = "preserve")]
    leaper: JsValue,
    #[serde(with = "preserve")]
    board: JsValue,
    #[serde(with = "preserve")]
    blocked: JsValue,
    #[serde(with = "preserve")]
    costs: JsValue,
    #[serde(with = "preserve")]
    window: JsValue,
    #[serde(with = "preserve")]
    memo: JsValue,
    #[serde(with = "preserve")]
    estimate: JsValue,
}

/// The options that were given, each in its one clean form.
#[derive(Serialize, Tsify)]
pub struct CleanOptions {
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
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "serialize_costs")]
    #[tsify(optional, type = "Int32Array")]
    costs: Option<Vec<Entry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memo: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Estimate>,
}

/// How the page writes squares. `search()` has neither option.
#[derive(Clone, Copy, Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Writing {
    pub notation: Style,
    #[tsify(type = "0 | 1")]
    pub origin: i32,
}

impl Writing {
    /// From an object whose options have been checked. It may hold others.
    pub fn of(options: &JsValue) -> Self {
        from_js(options.clone()).expect("a known notation and origin")
    }
}

impl CleanOptions {
    pub fn read(options: &JsValue) -> Result<Self, Error> {
        if !options.is_object() || Array::is_array(options) {
            return Err(refuse("options", options, "parse-not-object", "parse-use-object"));
        }
        // serde-wasm-bindgen looks only at the keys that it is asked for.
        let is_known = |key: &JsValue| KEYS.iter().any(|name| key == *name);
        if let Some(key) =
            Object::keys(options.unchecked_ref::<Object>()).iter().find(|key| !is_known(key))
        {
            return Err(refuse("options", &key, "parse-not-option", "parse-use-option"));
        }
        let raw: Raw =
            from_js(options.clone()).expect("any object has these fields, or lacks them");
        let ends = if_given(&raw.to, ends)?;
        let mut given = Self {
            from: if_given(&raw.from, |value| square("from", value))?,
            leaper: if_given(&raw.leaper, leaper)?.map(|leaper| (leaper.short, leaper.long)),
            board: if_given(&raw.board, board)?,
            blocked: if_given(&raw.blocked, blocked)?,
            costs: if_given(&raw.costs, costs)?,
            window: if_given(&raw.window, |value| switch("window", value))?,
            memo: if_given(&raw.memo, |value| switch("memo", value))?,
            estimate: if_given(&raw.estimate, estimate)?,
            to: None,
        };
        if let Some((start, target)) = ends {
            given.to = Some(target);
            given.from = match (start, given.from) {
                (Some(first), Some(second)) if first != second => {
                    let message = message!("parse-start-twice", first = first, second = second);
                    return Err(Error::new("from", message));
                }
                (start, from) => start.or(from),
            };
        }
        Ok(given)
    }

    pub fn costs(&self) -> impl ExactSizeIterator<Item = (Square, i32)> {
        let entries = self.costs.as_deref().unwrap_or_default();
        entries.iter().map(|&[x, y, cost]| (Square::new(x, y), cost))
    }

    pub fn problem(self, Writing { notation, origin }: Writing) -> Result<Problem, Error> {
        let missing = || Error::new("to", message!("parse-no-target"));
        let mut builder = Problem::builder(self.to.ok_or_else(missing)?)
            .start(self.from.unwrap_or(Square::ORIGIN))
            .leaper(self.leaper.map_or(Ok(Leaper::KNIGHT), |(a, b)| Leaper::new(a, b))?)
            .costs(self.costs())
            .blocked(self.blocked.unwrap_or_default())
            .window(self.window.unwrap_or(true))
            .memo(self.memo.unwrap_or(true))
            .estimate(self.estimate.unwrap_or_default())
            .notation(notation, origin);
        if let Some((width, height)) = self.board.flatten() {
            builder = builder.board(width, height);
        }
        builder.build()
    }
}

impl From<Changes> for CleanOptions {
    fn from(Changes { to, from, leaper, board, blocked, costs, .. }: Changes) -> Self {
        let leaper = leaper.map(|leaper| (leaper.short, leaper.long));
        let costs = costs.map(entries);
        Self { to, from, leaper, board, blocked, costs, window: None, memo: None, estimate: None }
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

fn if_given<T>(
    value: &JsValue,
    read: impl FnOnce(&JsValue) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    (!value.is_undefined()).then(|| read(value)).transpose()
}

/// The target, and the start if the text names one too.
fn ends(value: &JsValue) -> Result<(Option<Square>, Square), Error> {
    match value.as_string() {
        Some(text) => text::ends(&text),
        None => Ok((None, pair("to", value, "parse-use-square")?)),
    }
}

fn square(name: &str, value: &JsValue) -> Result<Square, Error> {
    match value.as_string() {
        Some(text) => text::square(name, &text),
        None => pair(name, value, "parse-use-square"),
    }
}

fn leaper(value: &JsValue) -> Result<Leaper, Error> {
    match value.as_string() {
        Some(text) => text.parse(),
        None => {
            pair("leaper", value, "parse-use-leaper").and_then(|legs| Leaper::new(legs.x, legs.y))
        }
    }
}

fn estimate(value: &JsValue) -> Result<Estimate, Error> {
    value.as_string().ok_or_else(|| Estimate::unknown(&describe(value, 2)))?.parse()
}

/// Its size, or nothing for the infinite board.
fn board(value: &JsValue) -> Result<Option<(i32, i32)>, Error> {
    let size = match value.as_string() {
        Some(text) => text::board(&text)?,
        None if value.is_null() => None,
        None => Some(pair("board", value, "parse-use-board").map(|size| (size.x, size.y))?),
    };
    size.map(|(width, height)| board_area(width, height)).transpose()?;
    Ok(size)
}

fn blocked(value: &JsValue) -> Result<Vec<Square>, Error> {
    if let Some(numbers) = value.dyn_ref::<Int32Array>() {
        return Ok(distinct(unflatten(&numbers.to_vec()).collect()));
    }
    match (value.as_string(), array(value)) {
        (Some(text), _) => text::blocked(&text),
        // Repeats are dropped, so a list may be longer than the limit, but not endlessly.
        (_, Some(list)) if list.length() as usize > 2 * MAX_BLOCKED => {
            Err(refuse("blocked", value, "parse-list-too-long", "parse-use-blocked"))
        }
        (_, Some(list)) => {
            list.iter().map(|item| square("blocked", &item)).collect::<Result<_, _>>().map(distinct)
        }
        _ => Err(refuse("blocked", value, "parse-not-list", "parse-use-blocked")),
    }
}

/// A square's x and y, and its cost. Whether the cost is in range is for the problem to say.
type Entry = [i32; 3];

fn entries(costs: Vec<(Square, i32)>) -> Vec<Entry> {
    costs.into_iter().map(|(Square { x, y }, cost)| [x, y, cost]).collect()
}

fn costs(value: &JsValue) -> Result<Vec<Entry>, Error> {
    if let Some(text) = value.as_string() {
        return text::costs(&text).map(entries);
    }
    if let Some(numbers) = value.dyn_ref::<Int32Array>() {
        let mut entries = vec![Entry::default(); numbers.length() as usize / 3];
        numbers.subarray(0, 3 * entries.len() as u32).copy_to(entries.as_flattened_mut());
        return Ok(entries);
    }
    match array(value) {
        // Repeats are dropped, so a list may be longer than the limit, but not endlessly.
        Some(list) if list.length() as usize > 2 * MAX_COSTS => Err(too_many_costs()),
        Some(list) => list.iter().map(|item| cost_entry(&item)).collect(),
        None => Err(refuse("costs", value, "error-costs-list", "error-costs-advice")),
    }
}

fn cost_entry(value: &JsValue) -> Result<Entry, Error> {
    let refusal = || refuse("costs", value, "error-costs-entry", "error-costs-advice");
    let list = array(value).filter(|list| list.length() == 3).ok_or_else(refusal)?;
    let number = |index| {
        whole(&list.get(index))
            .filter(|number| number.abs() <= f64::from(i32::MAX))
            .map(|number| number as i32)
    };
    let (x, y) = number(0).zip(number(1)).ok_or_else(refusal)?;
    let cost = number(2)
        .ok_or_else(|| bad_cost(Square::new(x, y), shortened(&describe(&list.get(2), 1))))?;
    Ok([x, y, cost])
}

/// Writes only the last entry for each square, and none for a square that costs the usual 1.
/// They cross as one typed array, since there can be a million.
#[allow(clippy::ref_option, reason = "serde passes the field as it is")]
fn serialize_costs<S: Serializer>(entries: &Option<Vec<Entry>>, to: S) -> Result<S::Ok, S::Error> {
    let entries = entries.as_deref().unwrap_or_default();
    let mut order: Vec<_> = (0..entries.len()).collect();
    let square = |index: usize| (entries[index][1], entries[index][0]);
    order.sort_by_key(|&index| square(index));
    let mut counts = vec![true; entries.len()];
    for pair in order.windows(2) {
        counts[pair[0]] = square(pair[0]) != square(pair[1]);
    }
    let kept = entries.iter().zip(counts).filter(|&(entry, counts)| counts && entry[2] != 1);
    let numbers: Vec<_> = kept.flat_map(|(&entry, _)| entry).collect();
    preserve::serialize(&Int32Array::from(&numbers[..]), to)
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
