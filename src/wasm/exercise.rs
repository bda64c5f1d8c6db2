//! The exercises, as the front end sets them. A question travels back as its step and its topic.

use wasm_bindgen::prelude::*;

use super::{
    convert::{to_js, unflatten},
    job::WasmJob,
    problem::WasmProblem,
    run::WasmRun,
};
use crate::{
    board::square::Square,
    exercise::{
        judge::{choice_at, judge},
        question::{Question, question, questions},
        review::review,
        syllabus::Draw,
        topic::Topic,
    },
    explain::replay::Replay,
};

impl WasmRun {
    fn question(&self, about: u32, topic: &str) -> Option<(Replay<'_>, Question)> {
        let replay = Replay::of(&self.0)?;
        Some((replay, question(&replay, about, Topic::from_id(topic)?)))
    }
}

#[wasm_bindgen(js_class = Run)]
impl WasmRun {
    #[wasm_bindgen(unchecked_return_type = "Question[]")]
    pub fn questions(&self, seed: Option<String>, draw: Option<u32>, told: &[u32]) -> JsValue {
        let all = Replay::of(&self.0)
            .map(|replay| questions(&replay, Draw { seed: seed.as_deref(), number: draw }, told));
        to_js(&all.unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(&self, about: u32, topic: &str, picked: &[u32], stray: &[i32]) -> JsValue {
        let (asked, stray) = (self.question(about, topic), unflatten(stray).next());
        to_js(&asked.map(|(replay, question)| judge(&replay, &question, picked, stray)))
    }

    #[wasm_bindgen(js_name = choiceAt)]
    pub fn choice_at(&self, about: u32, topic: &str, x: i32, y: i32) -> Option<usize> {
        let (replay, question) = self.question(about, topic)?;
        choice_at(&replay, &question, Square::new(x, y))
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
