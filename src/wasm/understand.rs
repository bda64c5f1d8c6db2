//! What was typed or pasted into the page.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, to_js},
    options::{CleanOptions, Writing},
};
use crate::{
    Error,
    parse::paste::{self, Answer, Reading, Screen, Understood},
};

/// Returns the changes, the way of writing squares and the summary; the card; and `is_notable`.
#[wasm_bindgen]
pub fn understand(
    option: &str,
    text: &str,
    current: &JsValue,
    writing: &JsValue,
    answers: JsValue,
) -> Result<Array, Error> {
    let writing = Writing::of(writing);
    let current = CleanOptions::read(current)?;
    let (costs, problem) = (current.costs().collect(), current.problem(writing)?);
    let screen = Screen { problem, costs, style: writing.notation, origin: writing.origin };
    let answers: Vec<Answer> = from_js(answers).expect("pairs of texts");
    let Understood { reading, card, is_notable } =
        paste::understand(option, text, &screen, &answers)?;
    let reading = reading.map_or(JsValue::NULL, |Reading { changes, summary, .. }| {
        let writing = changes.writing.map(|(notation, origin)| Writing { notation, origin });
        Array::of3(&to_js(&CleanOptions::from(changes)), &to_js(&writing), &to_js(&summary)).into()
    });
    Ok(Array::of3(&reading, &to_js(&card), &is_notable.into()))
}
