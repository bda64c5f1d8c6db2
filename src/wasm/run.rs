//! A run, as the front end reads it. A point in it travels as `step` and an optional `tries`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{
    convert::{flatten, to_js, unflatten},
    job::WasmJob,
    layer::{WasmLayer, float},
    options,
};
use crate::{
    board::square::Square,
    error::Error,
    explain::{
        call_tree::call_tree, code::Rules, frame, inspect, lists, outline, replay::Replay,
        search_tree::search_tree, snapshot,
    },
    search::run::Run,
    trace::STRETCH,
};

#[wasm_bindgen(js_name = Run)]
pub struct WasmRun(pub(super) Rc<Run>);

impl WasmRun {
    #[allow(clippy::new_ret_no_self, reason = "a run is only ever made as a job's result")]
    pub(super) fn new(run: Run) -> JsValue {
        Self(Rc::new(run)).into()
    }
}

#[wasm_bindgen(js_class = Run)]
impl WasmRun {
    pub fn moves(&self) -> Option<u32> {
        self.0.moves()
    }

    pub fn fewest(&self) -> Option<u32> {
        self.0.fewest()
    }

    pub fn cost(&self) -> Option<f64> {
        self.0.cost().map(float)
    }

    pub fn cheapest(&self) -> Option<f64> {
        self.0.cheapest().map(float)
    }

    pub fn steps(&self) -> u32 {
        self.0.steps()
    }

    pub fn expanded(&self) -> u32 {
        self.0.expanded()
    }

    pub fn stored(&self) -> u32 {
        self.0.stored()
    }

    #[wasm_bindgen(js_name = pathLength)]
    pub fn path_length(&self) -> usize {
        self.0.path.len()
    }

    /// A stretch of the path.
    pub fn path(&self, from: usize) -> Vec<i32> {
        flatten(&self.0.path[from..self.0.path.len().min(from + STRETCH)])
    }

    /// Its narration is a message.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn snapshot(&self, step: &JsValue) -> Result<JsValue, Error> {
        match options::whole(step).filter(|&n| (0.0..=f64::from(self.0.steps())).contains(&n)) {
            Some(step) => Ok(to_js(&snapshot::snapshot(&self.0, step as u32, |message| message)?)),
            None => Err(snapshot::no_such_step(&self.0, &options::describe(step, 1))),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&outline::outline(&self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "Rules")]
    pub fn rules(&self) -> JsValue {
        to_js(&Rules::of(&self.0.setup))
    }

    pub fn layer(&self) -> WasmLayer {
        WasmLayer(self.0.clone())
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, step: u32, tries: Option<usize>) -> JsValue {
        to_js(&frame::frame(&self.0, self.0.at(step, tries)))
    }

    #[wasm_bindgen(unchecked_return_type = "Structures | null")]
    pub fn structures(
        &self,
        step: u32,
        tries: Option<usize>,
        extent: usize,
        pointed: &[i32],
    ) -> JsValue {
        let (at, pointed) = (self.0.at(step, tries), unflatten(pointed).next());
        to_js(&Replay::of(&self.0).map(|replay| lists::structures(&replay, at, extent, pointed)))
    }

    #[wasm_bindgen(unchecked_return_type = "Tree | null")]
    pub fn tree(&self, step: u32, tries: Option<usize>) -> JsValue {
        let at = self.0.at(step, tries);
        let tree = |replay| call_tree(&replay, at).unwrap_or_else(|| search_tree(&replay, at));
        to_js(&Replay::of(&self.0).map(tree))
    }

    #[wasm_bindgen(js_name = routeTo, unchecked_return_type = "Route | null")]
    pub fn route_to(&self, step: u32, tries: Option<usize>, x: i32, y: i32) -> JsValue {
        let route = |replay: Replay| replay.route(self.0.at(step, tries), Square::new(x, y));
        to_js(&Replay::of(&self.0).and_then(route))
    }

    #[wasm_bindgen(js_name = parentOf, unchecked_return_type = "[number, number] | null")]
    pub fn parent_of(&self, x: i32, y: i32) -> JsValue {
        to_js(&Replay::of(&self.0).and_then(|replay| replay.history(Square::new(x, y))?.parent))
    }

    /// Its result is an `Inspection`.
    pub fn inspect(&self, x: i32, y: i32) -> WasmJob {
        let run = self.0.clone();
        WasmJob::new(async move { Ok(to_js(&inspect::inspect(&run, Square::new(x, y)).await)) })
    }

    pub fn stop(&self, step: u32, forward: bool, at_moment: bool) -> u32 {
        outline::stop(&self.0, step, forward, at_moment)
    }
}
