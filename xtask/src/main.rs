//! Writes the JavaScript bindings for a WebAssembly file: `xtask <file.wasm> <folder>`.
//!
//! Calling wasm-bindgen as a library lets one lockfile keep its two halves at the same version.

use std::{env, error::Error};

use walrus::{FunctionKind, Module, ir::Unreachable};
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of functions that only word a panic's message, which nothing in a browser
/// can print. The standard library's names carry a hash after `core`, so none is matched whole.
const PANICS: [&str; 8] = [
    "::panicking::",
    "::fmt::Debug>::fmt",
    "slice_error_fail",
    "slice_index_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "expect_failed",
    "::cell::panic_already",
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: xtask <file.wasm> <folder>".into());
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    trap_on_panic(output.wasm_mut());
    output.emit(folder)?;
    Ok(())
}

/// Makes a panic trap at once, as it would have in the end, so that wasm-opt can drop the wording.
fn trap_on_panic(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|panic| name.contains(panic))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let entry = local.entry_block();
            local.block_mut(entry).instrs =
                vec![(Unreachable {}.into(), walrus::InstrLocId::default())];
        }
    }
}
