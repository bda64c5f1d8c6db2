//! A run made of the squares that a learner's own program touched.

use wasm_bindgen::prelude::*;

use super::{convert::unflatten, job::WasmJob, problem::WasmProblem, run::WasmRun};
use crate::{
    board::square::{MAX_COORDINATE, Square},
    search::run::Run,
};

#[wasm_bindgen(js_class = Problem)]
impl WasmProblem {
    /// Its result is a `Run` that touches these squares.
    #[wasm_bindgen(js_name = learnerTrace)]
    pub fn learner_trace(&self, squares: Vec<i32>) -> WasmJob {
        let problem = self.0.clone();
        let limit = |value: i32| value.clamp(-MAX_COORDINATE, MAX_COORDINATE);
        WasmJob::new(async move {
            let squares = unflatten(&squares).map(|at| Square::new(limit(at.x), limit(at.y)));
            Ok(WasmRun::new(Run::from_touches(&problem, squares.collect()).await))
        })
    }
}
