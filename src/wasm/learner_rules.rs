//! Distances under the rules that a learner's program may have followed in place of the real ones.

use std::collections::VecDeque;

use wasm_bindgen::prelude::*;

use super::convert::from_js;
use crate::board::{
    area::{Area, MAX_AREA},
    square::Square,
};

/// The fewest of these jumps from `start` to each target, landing only in `area`, or infinity.
#[wasm_bindgen(js_name = distancesUnder)]
pub fn distances_under(
    #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] jumps: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square")] start: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] targets: JsValue,
) -> Result<Vec<f64>, JsError> {
    let (area, start): (Area, Square) = (from_js(area)?, from_js(start)?);
    let (jumps, targets): (Vec<Square>, Vec<Square>) = (from_js(jumps)?, from_js(targets)?);
    if area.size() > MAX_AREA {
        return Err(JsError::new("the area is too large"));
    }
    let index = |square: Square| {
        let Square { x, y } = square - area.min;
        area.contains(square).then(|| y as usize * area.width() as usize + x as usize)
    };

    let mut distances = vec![f64::INFINITY; area.size() as usize];
    let mut queue = VecDeque::from([(start, 0.0)]);
    while let Some((square, moves)) = queue.pop_front() {
        for landing in jumps.iter().map(|&jump| square + jump) {
            if let Some(cell) = index(landing).filter(|&cell| distances[cell].is_infinite()) {
                distances[cell] = moves + 1.0;
                queue.push_back((landing, moves + 1.0));
            }
        }
    }
    let distance = |target| match index(target) {
        _ if target == start => 0.0,
        Some(cell) => distances[cell],
        None => f64::INFINITY,
    };
    Ok(targets.into_iter().map(distance).collect())
}
