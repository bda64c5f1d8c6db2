//! The only module that knows JavaScript. `www/engine/` wraps it; none of it is public.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes some values only this way")]

mod convert;
mod exercise;
mod job;
mod layer;
mod options;
#[cfg(feature = "site")]
mod outside;
mod plain;
mod problem;
mod run;
#[cfg(feature = "site")]
mod understand;

use wasm_bindgen::prelude::*;

use self::{convert::to_js, options::Given};
use crate::error::Error;

/// Some 2 kB smaller to download than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Cleans each of the given options, without checking them against each other.
#[wasm_bindgen(unchecked_return_type = "Given")]
pub fn read(options: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&Given::read(options)?))
}

#[wasm_bindgen(js_name = readSwitch)]
pub fn read_switch(name: &str, value: &JsValue) -> Result<bool, Error> {
    options::switch(name, value)
}

#[wasm_bindgen(js_name = readArea)]
pub fn read_area(option: &str, text: &str) -> Result<JsValue, Error> {
    Ok(to_js(&crate::parse::options::area(option, text)?))
}

/// A short picture of any value, for an error about it.
#[wasm_bindgen]
pub fn describe(value: &JsValue) -> String {
    crate::error::shortened(&options::describe(value, 2))
}
