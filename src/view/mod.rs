//! What the front end shows, worked out from a trace so that it never repeats a search.

pub mod frame;
pub mod inspect;
pub mod lists;
pub mod outline;
pub mod quiz;
pub mod raster;
pub mod review;

use serde::{Serialize, Serializer};

use crate::Square;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const SQUARE: &str = "export type Square = [x: number, y: number];";

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y).serialize(serializer)
    }
}
