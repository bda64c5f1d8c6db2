//! What the Your code page knows about knights: the cases of each task, how to read an answer, and
//! why an answer is wrong. It runs no code itself. `www/checker/` does that, and brings the results.

#![allow(clippy::float_cmp, reason = "a program's count is a float, so that it can be infinity")]

// Each module uses only those above it, and tests/node/layers.test.js holds it to that.
mod case;

mod task;

mod convention;

mod answer;

mod outcome;

mod driver;

mod recording;

mod causes;

mod wasm;
