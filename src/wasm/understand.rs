//! What was typed or pasted into the page.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    convert::to_js,
    options::{CleanOptions, Writing},
};
use crate::{Error, message::Message, parse::page};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Understood {
    readings: Vec<Reading>,
    question: Option<Message>,
    is_notable: bool,
}

#[derive(Serialize)]
struct Reading {
    changes: CleanOptions,
    summary: Message,
}

#[wasm_bindgen]
pub fn understand(option: &str, text: &str, current: &JsValue) -> Result<JsValue, Error> {
    let page::Understood { readings: all, question, is_notable } =
        page::understand(option, text, &CleanOptions::read(current)?.problem(Writing::default())?)?;
    let reading = |page::Reading { changes, summary }| Reading { changes: changes.into(), summary };
    let readings = all.into_iter().map(reading).collect();
    Ok(to_js(&Understood { readings, question, is_notable }))
}
