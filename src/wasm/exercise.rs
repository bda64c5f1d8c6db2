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
        syllabus::Topic,
    },
    explain::replay::Replay,
};

fn asked<'a>(run: &'a WasmRun, about: u32, topic: &str) -> Option<(Replay<'a>, Question)> {
    let replay = Replay::of(&run.0)?;
    Some((replay, question(&replay, about, Topic::from_id(topic)?)))
}

#[wasm_bindgen(unchecked_return_type = "Question[]", js_name = questions)]
pub fn js_questions(run: &WasmRun, seed: &str, told: &[u32]) -> JsValue {
    let seed = Some(seed).filter(|seed| !seed.is_empty());
    to_js(&Replay::of(&run.0).map(|replay| questions(&replay, seed, told)).unwrap_or_default())
}

#[wasm_bindgen(unchecked_return_type = "Judgement", js_name = judge)]
pub fn js_judge(run: &WasmRun, about: u32, topic: &str, picked: &[u32], stray: &[i32]) -> JsValue {
    let stray = unflatten(stray).next();
    to_js(&asked(run, about, topic).map(|(replay, asked)| judge(&replay, &asked, picked, stray)))
}

#[wasm_bindgen(js_name = choiceAt)]
pub fn js_choice_at(run: &WasmRun, about: u32, topic: &str, x: i32, y: i32) -> Option<usize> {
    let (replay, asked) = asked(run, about, topic)?;
    choice_at(&replay, &asked, Square::new(x, y))
}

/// Its result is a `Review`.
#[wasm_bindgen(js_name = review)]
pub fn js_review(problem: &WasmProblem, route: &[i32], is_shown: bool) -> WasmJob {
    let (problem, route): (_, Vec<_>) = (problem.0.clone(), unflatten(route).collect());
    WasmJob::new(async move { Ok(to_js(&review(&problem, &route, is_shown).await?)) })
}
