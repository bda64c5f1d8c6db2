//! Writes the JavaScript bindings for a WebAssembly file: `xtask <file.wasm> <folder>`.
//!
//! Calling wasm-bindgen as a library lets one lockfile keep its two halves at the same version.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: xtask <file.wasm> <folder>".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
