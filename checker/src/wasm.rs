//! The only module that knows JavaScript. `www/checker/engine.ts` starts it; it keeps no state.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes some values only this way")]

use knight_moves::{Square, internal::Message};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{
    case::Case,
    causes::{diagnosis::Results, framing::frame, playback::Violation, rules::violation_in},
    convention::Convention,
    driver::{self, Output, Plan},
    outcome::{Call, Ending, Outcome, Trial, Verdict},
    recording::{
        layout::{StreamKind, Touch},
        survey::{Sample, Survey},
        trace::Trace,
    },
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Square = import('../../www/base/geometry.ts').Square;
export type Message = import('../../www/base/messages.ts').Message;
export type NamedSquare = import('../../www/base/messages.ts').NamedSquare;
";

/// As plain objects, arrays and `null`.
fn send(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

fn take<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value)
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

/// Exports functions whose arguments and result cross as plain data, each with its TypeScript type.
macro_rules! export {
    ($(
        fn $name:ident($($argument:ident: $kind:ty as $declared:literal),*) -> $result:literal
        $body:block
    )*) => {$(
        #[allow(non_snake_case)]
        #[wasm_bindgen(unchecked_return_type = $result)]
        pub fn $name($(#[wasm_bindgen(unchecked_param_type = $declared)] $argument: JsValue),*) -> JsValue {
            $(let $argument: $kind = take($argument);)*
            send(&$body)
        }
    )*};
}

export! {
    fn cases(convention: Convention as "Convention") -> "Cases" {
        convention.cases()
    }
    fn reference(asked: Case as "Case") -> "Reference" {
        asked.reference()
    }
    fn squareName(convention: Convention as "Convention", square: Square as "Square") -> "NamedSquare" {
        convention.name(square)
    }
    fn caseName(convention: Convention as "Convention", asked: Case as "Case") -> "Message" {
        convention.case_name(asked)
    }
    fn outcome(convention: Convention as "Convention", call: Call as "Call") -> "Outcome" {
        Outcome::of(call, convention)
    }
    fn trial(convention: Convention as "Convention", calls: Vec<Call> as "Call[]") -> "Trial" {
        Trial::of(&calls, convention)
    }
    fn diagnose(results: Results as "Results") -> "Message | null" {
        results.diagnose(None, None)
    }
    fn otherSuspects(results: Results as "Results") -> "Case[]" {
        results.other_suspects()
    }
    fn plan(convention: Convention as "Convention") -> "Plan" {
        Plan::of(convention)
    }
}

#[wasm_bindgen(js_name = isOutput)]
pub fn is_output(text: &str) -> bool {
    driver::is_output(text)
}

/// Gives a message if the text cannot be read.
#[wasm_bindgen(js_name = readOutput, unchecked_return_type = "Output | Message")]
pub fn read_output(text: &str) -> JsValue {
    Output::read(text).map_or_else(|message| send(&message), |output| send(&output))
}

/// A recorded call. Its touches come beside it, as rows of a stream's index and eight numbers.
#[derive(Deserialize, Tsify)]
pub struct Recorded {
    convention: Convention,
    asked: Case,
    ending: Ending,
    streams: Vec<String>,
}

#[wasm_bindgen(unchecked_return_type = "Survey | null")]
pub fn survey(
    #[wasm_bindgen(unchecked_param_type = "Recorded")] recorded: JsValue,
    rows: &[f64],
) -> JsValue {
    let Recorded { convention, asked: case, ending, streams } = take(recorded);
    let touches = &Touch::all(&streams, rows, convention);
    let was_stopped = matches!(ending, Ending::Stopped { .. });
    send(&Sample { streams: &streams, touches, case, convention, was_stopped }.survey())
}

/// What is known of a program, beside the recording that is to be replayed.
#[derive(Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Background {
    survey: Survey,
    /// The mirror image that it solves in place of the target.
    image: Option<Square>,
    /// Given if the recorded case failed, to have the mistake looked for.
    results: Option<Results>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Replay {
    kind: StreamKind,
    squares: Vec<Square>,
    /// How many squares at the front are the target in some mirror, as it is before a fold.
    unfolded: usize,
    different: usize,
    image: Option<Square>,
    /// What the recorded run itself came to.
    outcome: Outcome,
    violation: Option<Violation>,
    cause: Option<Message>,
    /// The corners of what should be in view.
    view: [Square; 2],
}

/// Gives null if the touches are no faithful picture of a search.
#[wasm_bindgen(unchecked_return_type = "Replay | null")]
pub fn replay(
    #[wasm_bindgen(unchecked_param_type = "Recorded")] recorded: JsValue,
    rows: &[f64],
    #[wasm_bindgen(unchecked_param_type = "Background")] background: JsValue,
) -> JsValue {
    let Recorded { convention, asked, ending, streams } = take(recorded);
    let Background { survey, image, results } = take(background);
    let Some(trace) = Trace::of(&survey, &Touch::all(&streams, rows, convention), asked, image)
    else {
        return JsValue::NULL;
    };
    let mut outcome = Outcome::of(Call { asked, ending, seconds: 0.0 }, convention);
    // A case can be too slow for the time that it shares with others, and yet finish.
    let mut judged = results.iter().flat_map(|results| &results.outcomes);
    if judged.any(|one| one.asked == asked && one.verdict == Verdict::Slow) {
        outcome.verdict = outcome.verdict.min(Verdict::Slow);
    }
    let violation = results.as_ref().and_then(|_| violation_in(&trace, &outcome, convention));
    let cause = results.and_then(|results| results.diagnose(Some(&trace), violation.as_ref()));
    let view = frame(asked, &trace.squares, violation.as_ref());
    let Trace { kind, squares, unfolded, different, .. } = trace;
    let view = [view.min, view.max];
    send(&Replay { kind, squares, unfolded, different, image, outcome, violation, cause, view })
}
