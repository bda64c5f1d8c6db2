//! A layer, as the front end draws it.

use std::rc::Rc;

use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::convert::{from_js, to_js};
use crate::{
    explain::{
        layer::Layer,
        raster::{self, Marked, Viewport},
    },
    trace::At,
};

#[allow(clippy::cast_precision_loss, reason = "no distance or cost comes near 2⁵³")]
pub(super) fn float(number: u64) -> f64 {
    number as f64
}

#[wasm_bindgen(js_name = Layer)]
pub struct WasmLayer(pub(super) Rc<dyn Layer>);

/// `step` must be one of the run's, if the layer is a run.
#[wasm_bindgen(js_class = Layer)]
impl WasmLayer {
    #[wasm_bindgen(unchecked_return_type = "Area | null")]
    pub fn bounds(&self) -> JsValue {
        to_js(&self.0.bounds())
    }

    /// For each marked square in the area: x, y, state, value or −1, estimate or −1, red, green,
    /// blue. There can be thousands in a frame, so they cross as one array.
    pub fn marks(
        &self,
        step: u32,
        tries: Option<usize>,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
        #[wasm_bindgen(unchecked_param_type = "FillColours")] colours: JsValue,
    ) -> Result<Vec<f64>, JsError> {
        let marks = raster::marks(&*self.0, At { step, tries }, from_js(area)?, &from_js(colours)?);
        let numbers =
            marks.into_iter().flat_map(|Marked { square, state, value, estimate, fill }| {
                let [red, green, blue, _] = fill.map(f64::from);
                let [x, y, state] = [square.x, square.y, state as i32].map(f64::from);
                let [value, estimate] = [value, estimate].map(|number| number.map_or(-1.0, float));
                [x, y, state, value, estimate, red, green, blue]
            });
        Ok(numbers.collect())
    }

    pub fn raster(
        &self,
        step: u32,
        tries: Option<usize>,
        #[wasm_bindgen(unchecked_param_type = "Viewport")] view: JsValue,
        #[wasm_bindgen(unchecked_param_type = "FillColours")] colours: JsValue,
    ) -> Result<ImageData, JsValue> {
        let view: Viewport = from_js(view)?;
        let pixels = raster::raster(&*self.0, At { step, tries }, view, &from_js(colours)?);
        // A copy, since a view of our memory would not outlive this call.
        let bytes = Uint8ClampedArray::from(bytemuck::cast_slice(&pixels));
        ImageData::new_with_js_u8_clamped_array(&bytes, view.width as u32)
    }
}
