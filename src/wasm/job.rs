//! A job, as the front end drives it.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::{error::Error, job::Job};

#[wasm_bindgen]
extern "C" {
    /// The global, since Node and workers have it without a `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

#[wasm_bindgen(js_name = Job)]
pub struct WasmJob(Job<'static, Result<JsValue, Error>>);

impl WasmJob {
    pub fn new(work: impl Future<Output = Result<JsValue, Error>> + 'static) -> Self {
        Self(Job::new(work))
    }
}

#[wasm_bindgen(js_class = Job)]
impl WasmJob {
    /// Works for about so long. Returns the result, or `undefined` if there is more to do.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, Error> {
        let now = || PERFORMANCE.with(Performance::now);
        let deadline = now() + milliseconds;
        loop {
            if let Some(result) = self.0.advance() {
                return result;
            }
            if now() >= deadline {
                return Ok(JsValue::UNDEFINED);
            }
        }
    }

    pub fn progress(&self) -> f64 {
        self.0.progress
    }
}
