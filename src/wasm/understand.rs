//! What was typed or pasted into the page.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, to_js},
    options::{CleanOptions, Writing},
};
use crate::{
    Error,
    board::notation::Notation,
    message::Message,
    parse::page::{self, Card},
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Understood {
    readings: Vec<Reading>,
    question: Option<Message>,
    card: Option<Card>,
    is_notable: bool,
}

#[derive(Serialize)]
struct Reading {
    changes: CleanOptions,
    writing: Option<Writing>,
    notation: Notation,
    summary: Message,
}

impl From<page::Reading> for Reading {
    fn from(page::Reading { changes, writing, notation, summary }: page::Reading) -> Self {
        let writing = writing.map(|(notation, origin)| Writing { notation, origin });
        Self { changes: changes.into(), writing, notation, summary }
    }
}

#[wasm_bindgen]
pub fn understand(
    option: &str,
    text: &str,
    current: &JsValue,
    writing: &JsValue,
    answers: JsValue,
) -> Result<JsValue, Error> {
    let writing = Writing::of(writing);
    let problem = CleanOptions::read(current)?.problem(writing)?;
    let screen = page::Screen { problem, style: writing.notation, origin: writing.origin };
    let answers = from_js(answers).expect("a question's number and known roles");
    let page::Understood { readings, question, card, is_notable } =
        page::understand(option, text, &screen, &answers)?;
    let readings = readings.into_iter().map(Reading::from).collect();
    Ok(to_js(&Understood { readings, question, card, is_notable }))
}
