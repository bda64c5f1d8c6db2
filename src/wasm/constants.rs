//! Facts that the front end needs too. It asks for them, so that each is stated once.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::{
    board::{costs::MAX_COST, leaper::Leaper, square::MAX_COORDINATE},
    explain::raster::{DISTANCE_SCALE, Rgb},
    parse::MAX_TEXT,
    solvers::ALGORITHMS,
    trace::SquareState,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Constants {
    algorithms: Vec<RegistryEntry>,
    /// Each named leaper's id and legs.
    pieces: Vec<(&'static str, (i32, i32))>,
    /// By their numbers in `Layer.marks`.
    states: Vec<SquareState>,
    /// The colours of the map of distances, from near to far.
    distance_scale: Vec<Rgb>,
    max_coordinate: i32,
    max_cost: u16,
    /// The most characters in an option's text.
    max_text: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RegistryEntry {
    id: &'static str,
    has_area_limit: bool,
}

#[wasm_bindgen(unchecked_return_type = "Constants")]
pub fn constants() -> JsValue {
    let algorithms = ALGORITHMS.iter().map(|algorithm| RegistryEntry {
        id: algorithm.id,
        has_area_limit: algorithm.has_area_limit,
    });
    to_js(&Constants {
        algorithms: algorithms.collect(),
        pieces: Leaper::NAMED.map(|(id, Leaper { short, long })| (id, (short, long))).into(),
        states: SquareState::ALL.into(),
        distance_scale: DISTANCE_SCALE.into(),
        max_coordinate: MAX_COORDINATE,
        max_cost: MAX_COST,
        max_text: MAX_TEXT,
    })
}
