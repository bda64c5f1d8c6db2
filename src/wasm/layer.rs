//! A layer, as the front end draws it.

use std::rc::Rc;

use js_sys::{Reflect, Uint8ClampedArray};
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::{
    board::{area::Area, square::Square},
    explain::{
        layer::Layer,
        raster::{self, Inks, Viewport},
    },
    trace::{At, Look},
};

#[wasm_bindgen(js_name = Layer)]
pub struct WasmLayer(pub(super) Rc<dyn Layer>);

/// The names of the looks, by their numbers in `Layer.marks`.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn looks() -> JsValue {
    to_js(&Look::ALL.iter().map(|look| look.1).collect::<Vec<_>>())
}

/// `step` must be one of the run's, if the layer is a run.
#[wasm_bindgen(js_class = Layer)]
impl WasmLayer {
    #[wasm_bindgen(unchecked_return_type = "Area | null")]
    pub fn bounds(&self) -> JsValue {
        to_js(&self.0.bounds())
    }

    /// For each marked square between two corners: x, y, look, value or −1, red, green, blue.
    pub fn marks(
        &self,
        step: u32,
        tries: Option<usize>,
        corners: &[i32],
        inks: &JsValue,
    ) -> Vec<i32> {
        let area =
            Area::of(Square::new(corners[0], corners[1])).with(Square::new(corners[2], corners[3]));
        let mut numbers = Vec::new();
        for mark in raster::marks(&*self.0, At { step, tries }, area, &read_inks(inks)) {
            let (value, [red, green, blue, _]) = (mark.value.map_or(-1, |n| n as i32), mark.fill);
            numbers.extend_from_slice(&[mark.square.x, mark.square.y, mark.look as i32, value]);
            numbers.extend_from_slice(&[red.into(), green.into(), blue.into()]);
        }
        numbers
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8ClampedArray<ArrayBuffer>")]
    pub fn raster(
        &self,
        step: u32,
        tries: Option<usize>,
        view: &JsValue,
        inks: &JsValue,
    ) -> Uint8ClampedArray {
        let size = |name| number(&field(view, name)).max(1);
        let view = Viewport {
            corner: Square::new(number(&field(view, "left")), number(&field(view, "top"))),
            stride: size("stride"),
            width: size("width") as usize,
            height: size("height") as usize,
            brush: size("brush") as usize,
        };
        let pixels = raster::raster(&*self.0, At { step, tries }, view, &read_inks(inks));
        // A copy, since a view of our memory would not outlive this call.
        Uint8ClampedArray::from(bytemuck::cast_slice(&pixels))
    }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn number(value: &JsValue) -> i32 {
    value.as_f64().unwrap_or_default() as i32
}

fn read_inks(inks: &JsValue) -> Inks {
    let ink = |name| {
        let channels = field(inks, name);
        let channel = |index| number(&field(&channels, index)) as u8;
        [channel("0"), channel("1"), channel("2"), u8::MAX]
    };
    Inks {
        ground: ink("ground"),
        done: ink("done"),
        frontier: ink("frontier"),
        back_done: ink("back-done"),
        back_frontier: ink("back-frontier"),
        wall: ink("wall"),
        target: ink("target"),
        wrong: ink("wrong"),
    }
}
