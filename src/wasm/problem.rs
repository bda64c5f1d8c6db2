//! A problem, and the jobs that can be started on it.

use std::rc::Rc;

use js_sys::{Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, to_js},
    job::WasmJob,
    layer::WasmLayer,
    options::{self, CleanOptions, Writing},
    run::WasmRun,
};
use crate::{
    analysis::{distances::Distances, paths::ShortestPaths, reach::Reachability},
    board::{
        notation::{Notation, Style},
        problem::{Barrier, Problem},
        setup::Setup,
        square::Square,
    },
    error::Error,
    message::Message,
    search::{plan, run::Run},
    solvers::{self, Algorithm, Switch},
};

fn find(algorithm: &JsValue) -> Result<&'static Algorithm, Error> {
    match algorithm.as_string() {
        Some(id) => solvers::find(&id),
        None => Err(solvers::unknown(&options::describe(algorithm, 2))),
    }
}

/// What an algorithm makes of a problem, before it runs.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct AlgorithmInfo {
    id: &'static str,
    #[tsify(type = "'squares' | 'calls' | 'steps'")]
    unit: &'static str,
    switches: Vec<Switch>,
    objection: Option<Message>,
    alternative: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardFacts {
    notation: Notation,
    /// The styles that it can be written in.
    styles: Vec<Style>,
    /// Whether the map of distances marks squares that are exceptions to the rule.
    has_exceptions: bool,
    /// Whether any square costs other than 1 to enter.
    has_costs: bool,
    /// The least and the most that a free square costs.
    least_cost: u64,
    most_cost: u64,
    piece: Message,
    /// The same, for a catalogue to select on: a named leaper's id, or "other".
    piece_id: &'static str,
}

#[wasm_bindgen(js_name = Problem)]
pub struct WasmProblem(pub(super) Rc<Problem>);

#[wasm_bindgen(js_class = Problem)]
impl WasmProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue, writing: &JsValue) -> Result<Self, Error> {
        Ok(Self(Rc::new(CleanOptions::read(options)?.problem(Writing::of(writing))?)))
    }

    #[wasm_bindgen(js_name = describeAlgorithm, unchecked_return_type = "AlgorithmInfo")]
    pub fn describe_algorithm(&self, algorithm: &JsValue) -> Result<JsValue, Error> {
        let algorithm @ &Algorithm { id, unit, objection, alternative, .. } = find(algorithm)?;
        let (switches, objection) = (algorithm.switches_for(&self.0), objection(&self.0));
        let alternative = if self.0.has_costs() && !algorithm.uses_costs {
            solvers::ALGORITHMS.iter().find(|other| other.uses_costs).map(|other| other.id)
        } else {
            alternative
        };
        Ok(to_js(&AlgorithmInfo { id, unit, switches, objection, alternative }))
    }

    /// Makes every check that needs no search. Returns about how many squares the search will need.
    pub fn check(&self, algorithm: &JsValue) -> Result<f64, Error> {
        let algorithm = find(algorithm)?;
        let setup = plan::check(algorithm, &self.0)?;
        // Without a window a search spreads into all four quadrants, and along the way as far again.
        let spread = if plan::is_unbounded(algorithm, &setup) { 8.0 } else { 1.0 };
        Ok(spread * f64::from(setup.area.width()) * f64::from(setup.area.height()))
    }

    /// The same for the searches behind an exercise.
    #[wasm_bindgen(js_name = checkWindow)]
    pub fn check_window(&self) -> Result<u32, Error> {
        Ok(Setup::windowed(&self.0)?.area.size() as u32)
    }

    /// The same for counting the shortest paths, which take so many moves.
    #[wasm_bindgen(js_name = checkPaths)]
    pub fn check_paths(&self, moves: u32) -> Result<u32, Error> {
        Ok(ShortestPaths::setup(&self.0, moves)?.area.size() as u32)
    }

    /// The same for the map of the distances in an area.
    #[wasm_bindgen(js_name = checkDistances)]
    pub fn check_distances(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Area")] view: JsValue,
    ) -> Result<u32, JsError> {
        Ok(Distances::search_size(&self.0, from_js(view)?) as u32)
    }

    /// Its result is a `Run`.
    pub fn solve(&self, algorithm: &JsValue) -> Result<WasmJob, Error> {
        let (algorithm, problem) = (find(algorithm)?, self.0.clone());
        Ok(WasmJob::new(async move { Ok(WasmRun::new(Run::solve(algorithm, &problem).await?)) }))
    }

    /// Its result is the count, in base 2³² with the lowest digit first, and a `Layer`. `moves` is the answer, if that `is_known`.
    pub fn paths(&self, is_known: bool, moves: Option<u32>) -> WasmJob {
        let problem = self.0.clone();
        WasmJob::new(async move {
            let moves =
                if is_known { moves } else { Reachability::survey(&problem).await?.moves() };
            let paths = ShortestPaths::find(&problem, moves).await?;
            let digits = Uint32Array::from(paths.count.to_u32_digits().as_slice());
            Ok(Array::of2(&digits, &WasmLayer(Rc::new(paths)).into()).into())
        })
    }

    /// Its result is a `Layer` of the distances in this area, and perhaps beyond.
    pub fn distances(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Area")] view: JsValue,
    ) -> Result<WasmJob, JsError> {
        let (problem, view) = (self.0.clone(), from_js(view)?);
        Ok(WasmJob::new(async move {
            Ok(WasmLayer(Rc::new(Distances::find(&problem, view).await?)).into())
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "BoardFacts")]
    pub fn facts(&self) -> JsValue {
        let Problem { notation, leaper, board, .. } = *self.0;
        to_js(&BoardFacts {
            notation,
            styles: Style::ALL.into_iter().filter(|style| style.fits(board)).collect(),
            has_exceptions: self.0.is_classic(),
            has_costs: self.0.has_costs(),
            least_cost: self.0.costs.least(),
            most_cost: self.0.costs.most(),
            piece: leaper.name(),
            piece_id: leaper.id(),
        })
    }

    pub fn name(&self, x: i32, y: i32) -> String {
        self.0.name(Square::new(x, y)).name
    }

    #[wasm_bindgen(unchecked_return_type = "'blocked' | 'off-board' | null")]
    pub fn barrier(&self, x: i32, y: i32) -> JsValue {
        match self.0.barrier(Square::new(x, y)) {
            Some(Barrier::Blocked) => "blocked".into(),
            Some(_) => "off-board".into(),
            None => JsValue::NULL,
        }
    }

    #[wasm_bindgen(js_name = movesFrom, unchecked_return_type = "Square[]")]
    pub fn moves_from(&self, x: i32, y: i32) -> JsValue {
        to_js(&self.0.moves_from(Square::new(x, y)))
    }

    pub fn cost(&self, x: i32, y: i32) -> u32 {
        self.0.costs.of(Square::new(x, y)) as u32
    }

    pub fn costs(&self) -> WasmLayer {
        WasmLayer(Rc::new(self.0.costs.clone()))
    }

    pub fn walls(&self) -> WasmLayer {
        WasmLayer(self.0.clone())
    }
}
