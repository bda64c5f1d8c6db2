//! How values cross to JavaScript and back.

use serde::Serialize;
pub use serde_wasm_bindgen::from_value as from_js;
use wasm_bindgen::prelude::*;

use crate::{board::square::Square, error::Error};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Square = [x: number, y: number];
export type Rgb = [red: number, green: number, blue: number];
export type Message = import('../../www/base/messages.ts').Message;
";

/// As plain objects, arrays and `null`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).expect("every integer that we send fits a JavaScript number")
}

/// Thrown as plain data, which the front end puts into words.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error)
    }
}

/// Squares travel in bulk as x, y, x, y, …
pub fn flatten(squares: &[Square]) -> Vec<i32> {
    squares.iter().flat_map(|square| [square.x, square.y]).collect()
}

pub fn unflatten(numbers: &[i32]) -> impl Iterator<Item = Square> {
    numbers.as_chunks().0.iter().map(|&[x, y]| Square::new(x, y))
}
