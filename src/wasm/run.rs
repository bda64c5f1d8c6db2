//! A run, as the front end reads it. A point in it travels as `step` and an optional `tries`.

use js_sys::{BigInt, Int32Array};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::ImageData;

use super::{big_int, flatten, options, to_js, unflatten, viewport};
use crate::{Error, Run, Square, paths::ShortestPaths, trace::At};

#[wasm_bindgen(js_name = Run)]
pub struct WasmRun(pub(super) Run);

#[wasm_bindgen(js_class = Run)]
impl WasmRun {
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Option<u32> {
        self.0.moves()
    }

    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.0.steps()
    }

    #[wasm_bindgen(getter)]
    pub fn expanded(&self) -> u32 {
        self.0.expanded()
    }

    #[wasm_bindgen(getter)]
    pub fn stored(&self) -> u32 {
        self.0.stored()
    }

    pub fn path(&self) -> Int32Array {
        flatten(&self.0.path()).as_slice().into()
    }

    #[wasm_bindgen(js_name = shortestPaths)]
    pub fn shortest_paths(&self) -> Result<BigInt, Error> {
        Ok(big_int(&ShortestPaths::find(self.0.problem())?.count))
    }

    pub fn snapshot(&self, step: &JsValue) -> Result<JsValue, Error> {
        match options::whole(step).filter(|&n| (0.0..=f64::from(self.0.steps())).contains(&n)) {
            Some(step) => Ok(to_js(&self.0.snapshot(step as u32)?)),
            None => Err(self.0.no_such_step(&options::describe(step, 1))),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.outline()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, step: u32, tries: Option<usize>) -> JsValue {
        to_js(&self.0.frame(self.at(step, tries)))
    }

    #[wasm_bindgen(unchecked_return_type = "Structures")]
    pub fn structures(
        &self,
        step: u32,
        tries: Option<usize>,
        extent: usize,
        pointed: &[i32],
    ) -> JsValue {
        to_js(&self.0.structures(self.at(step, tries), extent, unflatten(pointed).pop()))
    }

    #[wasm_bindgen(unchecked_return_type = "Inspection")]
    pub fn inspect(&self, x: i32, y: i32) -> JsValue {
        to_js(&self.0.inspect(Square::new(x, y)))
    }

    pub fn stop(&self, step: u32, forward: bool, telling: bool) -> u32 {
        self.0.stop(step, forward, telling)
    }

    /// Each square of the viewport, row by row, as `value << 3 | state`.
    pub fn marks(&self, step: u32, tries: Option<usize>, view: &[i32]) -> Vec<u32> {
        let (xs, ys) = viewport(view).lattice();
        self.0.trace.marks(self.at(step, tries), &xs, &ys)
    }

    /// Paints the viewport at the top left of a canvas.
    pub fn paint(
        &self,
        step: u32,
        tries: Option<usize>,
        view: &[i32],
        palette: &[u8],
        depth: u32,
        canvas: &web_sys::CanvasRenderingContext2d,
    ) -> Result<(), JsValue> {
        let view = viewport(view);
        let pixels = self.0.paint(self.at(step, tries), view, palette.as_chunks().0, depth);
        let bytes = Clamped(bytemuck::cast_slice(&pixels));
        canvas.put_image_data(
            &ImageData::new_with_u8_clamped_array(bytes, view.width as u32)?,
            0.0,
            0.0,
        )
    }

    #[wasm_bindgen(unchecked_return_type = "Question[]")]
    pub fn questions(&self) -> JsValue {
        to_js(&self.0.questions())
    }

    #[wasm_bindgen(js_name = offerAt)]
    pub fn offer_at(&self, question: usize, x: i32, y: i32) -> Option<usize> {
        self.0.offer_at(&self.0.questions()[question], Square::new(x, y))
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(&self, question: usize, picked: &[u32], strays: &[i32]) -> JsValue {
        to_js(&self.0.judge(&self.0.questions()[question], picked, &unflatten(strays)))
    }

    /// A step past the end is the end.
    fn at(&self, step: u32, tries: Option<usize>) -> At {
        if step > self.0.steps() { At::after(self.0.steps()) } else { At { step, tries } }
    }
}
