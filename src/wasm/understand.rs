//! What was typed or pasted into the page.

use js_sys::{Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{convert::to_js, options::Given};
use crate::{
    Error,
    message::{Message, message},
    parse::{options, page},
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Understood {
    readings: Vec<Reading>,
    question: Option<Message>,
    is_notable: bool,
}

#[derive(Serialize)]
struct Reading {
    changes: Given,
    summary: Message,
}

#[wasm_bindgen]
pub fn understand(option: &str, text: &str, current: &JsValue) -> Result<JsValue, Error> {
    if !cfg!(feature = "site") {
        return as_an_attribute(option, text);
    }
    let page::Understood { readings: all, question, is_notable } =
        page::understand(option, text, &Given::read(current)?.problem()?)?;
    let mut readings = Vec::new();
    for page::Reading { changes, summary } in all {
        readings.push(Reading { changes: changes.into(), summary });
    }
    Ok(to_js(&Understood { readings, question, is_notable }))
}

/// The script that embeds load has no room for whole problems.
fn as_an_attribute(option: &str, text: &str) -> Result<JsValue, Error> {
    let given = Object::new();
    Reflect::set(&given, &option.into(), &text.into()).unwrap_throw();
    let reading =
        Reading { changes: Given::read(&given)?, summary: message!("verbatim", value = text) };
    Ok(to_js(&Understood { readings: vec![reading], question: None, is_notable: false }))
}

#[wasm_bindgen(js_name = readArea)]
pub fn read_area(option: &str, text: &str) -> Result<JsValue, Error> {
    Ok(to_js(&options::area(option, text)?))
}
