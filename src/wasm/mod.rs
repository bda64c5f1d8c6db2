//! The only module that knows JavaScript. `www/engine/` wraps it; none of it is public.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes some values only this way")]

mod constants;
mod convert;
mod exercise;
mod job;
mod layer;
mod learner_trace;
mod options;
mod problem;
mod run;
mod understand;

use wasm_bindgen::prelude::*;

use self::{convert::to_js, options::CleanOptions};
use crate::error::Error;

/// A panic ends in a trap, which says nothing of its cause, so the console is told first.
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&format!("knight-moves {panic}").into());
    }));
}

/// Cleans each of the given options, without checking them against each other.
#[wasm_bindgen(unchecked_return_type = "CleanOptions")]
pub fn read(options: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&CleanOptions::read(options)?))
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
