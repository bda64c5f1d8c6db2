//! A job, as the front end drives it.

use wasm_bindgen::prelude::*;

use crate::{error::Error, job::Job};

#[wasm_bindgen(js_name = Job)]
pub struct WasmJob(Job<'static, Result<JsValue, Error>>);

impl WasmJob {
    pub fn new(work: impl Future<Output = Result<JsValue, Error>> + 'static) -> Self {
        Self(Job::new(work))
    }
}

#[wasm_bindgen(js_class = Job)]
impl WasmJob {
    /// Returns the result, or `undefined` if there is more to do.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn advance(&mut self, budget: u32) -> Result<JsValue, Error> {
        self.0.advance(budget).unwrap_or(Ok(JsValue::UNDEFINED))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress
    }
}
