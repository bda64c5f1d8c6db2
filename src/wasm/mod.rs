//! The only module that knows JavaScript. `www/` wraps it; none of it is public.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes some values only this way")]

mod options;
mod run;

use js_sys::BigInt;
use num_bigint::BigUint;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use self::{options::Given, run::WasmRun};
use crate::{
    Error, Problem, Square,
    arena::Arena,
    paths::ShortestPaths,
    solvers::{self, ALGORITHMS},
    view::{raster::Viewport, review::review},
};

/// Some 2 kB smaller to download than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        JsError::new(&error.to_string()).into()
    }
}

/// Plain JSON values: objects, not `Map`s, and `null`, not `undefined`.
fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// JavaScript prints it in decimal, which keeps 9 kB of long division out of the download.
fn big_int(number: &BigUint) -> BigInt {
    let digits = number.iter_u32_digits().rev();
    digits.fold(BigInt::from(0), |high, digit| (high << BigInt::from(32)) + BigInt::from(digit))
}

/// Squares travel in bulk as x, y, x, y, …
fn flatten(squares: &[Square]) -> Vec<i32> {
    squares.iter().flat_map(|square| [square.x, square.y]).collect()
}

fn unflatten(numbers: &[i32]) -> Vec<Square> {
    numbers.as_chunks().0.iter().map(|&[x, y]| Square::new(x, y)).collect()
}

/// A viewport travels as left, top, stride, width, height, brush.
fn viewport(numbers: &[i32]) -> Viewport {
    let [width, height, brush] = [3, 4, 5].map(|index| numbers[index] as usize);
    let corner = Square::new(numbers[0], numbers[1]);
    Viewport { corner, stride: numbers[2], width, height, brush }
}

/// The registry.
#[wasm_bindgen(unchecked_return_type = "Algorithm[]")]
pub fn algorithms() -> JsValue {
    to_js(&ALGORITHMS)
}

/// Cleans each of the given options, without checking them against each other.
#[wasm_bindgen(unchecked_return_type = "Given")]
pub fn read(options: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&Given::read(options)?))
}

#[wasm_bindgen(js_name = readSwitch)]
pub fn read_switch(name: &str, value: &JsValue) -> Result<bool, Error> {
    options::switch(name, value)
}

/// The error for an option that the front end checks itself, in the same words as all others.
#[wasm_bindgen(unchecked_return_type = "Error")]
pub fn invalid(name: &str, value: &JsValue, fault: &str, allowed: &str) -> JsValue {
    options::wrong(name, value, fault, allowed).into()
}

#[wasm_bindgen(js_name = Problem)]
pub struct WasmProblem {
    problem: Problem,
    paths: Option<ShortestPaths>,
}

#[wasm_bindgen(js_class = Problem)]
impl WasmProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, Error> {
        Ok(Self { problem: Given::read(options)?.problem()?, paths: None })
    }

    /// Why the algorithm does not apply, if it does not.
    pub fn objection(&self, algorithm: &str) -> Result<Option<String>, Error> {
        Ok((solvers::find(algorithm)?.objection)(&self.problem))
    }

    /// Throws what `solve` would, without its memory. Returns the search area, as a gauge of the work.
    pub fn check(&self, algorithm: &str) -> Result<u32, Error> {
        let algorithm = solvers::find(algorithm)?;
        let arena = match (algorithm.objection)(&self.problem) {
            Some(_) => Arena::windowed(&self.problem)?,
            None => crate::run::prepare(algorithm, &self.problem)?,
        };
        Ok(arena.area.size() as u32)
    }

    pub fn solve(&self, algorithm: &JsValue) -> Result<WasmRun, Error> {
        let unknown = || options::wrong("algorithm", algorithm, "is unknown", &solvers::allowed());
        let algorithm = algorithm.as_string().ok_or_else(unknown)?;
        crate::search(&algorithm, &self.problem).map(WasmRun)
    }

    pub fn name(&self, x: i32, y: i32) -> String {
        self.problem.name(Square::new(x, y))
    }

    #[wasm_bindgen(getter, js_name = hasChessNames)]
    pub fn has_chess_names(&self) -> bool {
        self.problem.has_chess_names()
    }

    #[wasm_bindgen(getter)]
    pub fn piece(&self) -> String {
        self.problem.leaper.name()
    }

    #[wasm_bindgen(unchecked_return_type = "Square[]")]
    pub fn jumps(&self) -> JsValue {
        to_js(&self.problem.leaper.moves())
    }

    #[wasm_bindgen(js_name = movesFrom, unchecked_return_type = "Square[]")]
    pub fn moves_from(&self, x: i32, y: i32) -> JsValue {
        to_js(&self.problem.moves_from(Square::new(x, y)))
    }

    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&self, route: &[i32]) -> Result<JsValue, Error> {
        Ok(to_js(&review(&self.problem, &unflatten(route))?))
    }

    /// Counts the shortest paths, and keeps their squares for `pathMask`.
    #[wasm_bindgen(js_name = countPaths)]
    pub fn count_paths(&mut self) -> Result<BigInt, Error> {
        let paths = self.paths.take().map_or_else(|| ShortestPaths::find(&self.problem), Ok)?;
        Ok(big_int(&self.paths.insert(paths).count))
    }

    /// For each pixel of the viewport, 1 if it holds a square of some shortest path.
    #[wasm_bindgen(js_name = pathMask)]
    pub fn path_mask(&self, view: &[i32]) -> Vec<u8> {
        let view = viewport(view);
        let mut mask = vec![0; view.width * view.height];
        let squares = self.paths.iter().flat_map(|paths| &paths.squares);
        squares.filter_map(|&square| view.pixel(square)).for_each(|pixel| mask[pixel] = 1);
        mask
    }
}
