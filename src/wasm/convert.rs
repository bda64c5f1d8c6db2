//! How values cross to JavaScript and back.

use js_sys::BigInt;
use num_bigint::BigUint;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

pub use super::plain::to_js;
use crate::{board::square::Square, error::Error};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Square = [x: number, y: number];
export type Message = import('../../www/base/messages.ts').Message;
export type KeyMark = import('../../www/engine/types.ts').KeyMark;
";

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y).serialize(serializer)
    }
}

/// Thrown as `{ option, said }`, which the front end puts into words.
impl From<Error> for JsValue {
    fn from(refusal: Error) -> Self {
        to_js(&refusal)
    }
}

/// JavaScript prints it in decimal, which keeps 9 kB of long division out of the download.
pub fn big_int(number: &BigUint) -> BigInt {
    let mut hex = "0x0".to_owned();
    for digit in number.iter_u32_digits().rev() {
        for shift in (0..8).rev() {
            hex.push(b"0123456789abcdef"[(digit >> (4 * shift)) as usize % 16].into());
        }
    }
    BigInt::new(&hex.into()).unwrap_throw()
}

/// Squares travel in bulk as x, y, x, y, …
pub fn flatten(squares: &[Square]) -> Vec<i32> {
    let mut numbers = Vec::with_capacity(2 * squares.len());
    for square in squares {
        numbers.push(square.x);
        numbers.push(square.y);
    }
    numbers
}

pub fn unflatten(numbers: &[i32]) -> impl ExactSizeIterator<Item = Square> {
    numbers.as_chunks().0.iter().map(|&[x, y]| Square::new(x, y))
}
