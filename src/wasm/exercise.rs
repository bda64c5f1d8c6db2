//! The exercises, as the front end sets them. A question travels back as its step and its topic.

use wasm_bindgen::prelude::*;

use super::{
    convert::{to_js, unflatten},
    job::WasmJob,
    problem::WasmProblem,
    run::WasmRun,
};
use crate::{
    exercise::{
        judge::judge,
        question::{Question, question, questions},
        review::review,
        syllabus::{Draw, is_askable},
        topic::Topic,
    },
    explain::replay::Replay,
};

impl WasmRun {
    fn asked(&self, about: u32, topic: &str) -> Option<(Replay<'_>, Question)> {
        let (replay, topic) = (Replay::of(&self.0)?, Topic::from_id(topic)?);
        is_askable(&replay, about, topic).then(|| (replay, question(&replay, about, topic)))
    }
}

#[wasm_bindgen(js_class = Run)]
impl WasmRun {
    #[wasm_bindgen(unchecked_return_type = "Question[]")]
    pub fn questions(&self, seed: Option<String>, draw: Option<u32>, told: &[u32]) -> JsValue {
        let draw = Draw { seed: seed.as_deref(), number: draw.unwrap_or(0) };
        let all = Replay::of(&self.0).map(|replay| questions(&replay, draw, told));
        to_js(&all.unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(&self, about: u32, topic: &str) -> JsValue {
        to_js(&self.asked(about, topic).map(|(_, question)| question))
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(&self, about: u32, topic: &str, picked: &[u32], stray: &[i32]) -> JsValue {
        let (asked, stray) = (self.asked(about, topic), unflatten(stray).next());
        to_js(&asked.map(|(replay, question)| judge(&replay, &question, picked, stray)))
    }
}

#[wasm_bindgen(js_class = Problem)]
impl WasmProblem {
    /// Its result is a `Review`.
    pub fn review(&self, route: &[i32], is_shown: bool) -> WasmJob {
        let (problem, route): (_, Vec<_>) = (self.0.clone(), unflatten(route).collect());
        WasmJob::new(async move { Ok(to_js(&review(&problem, &route, is_shown).await?)) })
    }
}
