//! Writes the JavaScript bindings for a WebAssembly file: `xtask <file.wasm> <folder>`.
//!
//! Calling wasm-bindgen as a library lets one lockfile keep its two halves at the same version.

use std::{cmp::Reverse, env, error::Error, fs, mem, ops::Range, path::Path};

use walrus::{
    ConstExpr, DataKind, FunctionKind, Module,
    ir::{Unreachable, Value},
};
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of functions that only word a panic's message, which nothing in a browser
/// can print. The standard library's names carry a hash after `core`, so none is matched whole.
const PANICS: [&str; 9] = [
    "::panicking::",
    "::fmt::Debug>::fmt",
    "slice_error_fail",
    "slice_index_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "expect_failed",
    "::cell::panic_already",
    // Not a panic, but as dead: js-sys keeps these for closures, and we hand JavaScript none.
    "wasm_bindgen::convert::closures::",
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
        .remove_producers_section(true)
        .generate_output()?;
    trap_on_panic(output.wasm_mut());
    blank_panics(output.wasm_mut());
    let renamed = shorten_names(output.wasm_mut());
    output.emit(folder)?;

    let script =
        Path::new(folder).join(Path::new(wasm).file_name().ok_or("no file")?).with_extension("js");
    let rename = |text: String, (long, short): &(String, String)| text.replace(long, short);
    fs::write(&script, renamed.iter().fold(fs::read_to_string(&script)?, rename))?;
    Ok(())
}

/// Gives imports and exports short names, as a minifier would. Returns the same changes for the script.
fn shorten_names(module: &mut Module) -> Vec<(String, String)> {
    let imports = module.imports.iter_mut().map(|import| ("", &mut import.name));
    let exports = module.exports.iter_mut().map(|export| ("wasm.", &mut export.name));
    let mut changes = Vec::new();
    for (index, (before, name)) in imports.chain(exports).enumerate() {
        if name != "memory" {
            let long = mem::replace(name, format!("${index}"));
            changes.push((format!("{before}{long}"), format!("{before}{name}")));
        }
    }
    // One name may begin another.
    changes.sort_by_key(|(long, _)| Reverse(long.len()));
    changes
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

/// Blanks what only panics would have read, since a linker cannot tell that it is dead.
fn blank_panics(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        for blank in [locations(&data.value, base as usize), wordings(&data.value)].concat() {
            data.value[blank].fill(0);
        }
    }
}

/// Places in the source. Each is four words: the address and length of a file's name, a line and a
/// column.
fn locations(data: &[u8], base: usize) -> Vec<Range<usize>> {
    let words = data.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize);
    let is_path = |name: &[u8]| name.ends_with(b".rs") && name.iter().all(u8::is_ascii_graphic);
    let mut found = Vec::new();
    for (index, location) in words.collect::<Vec<_>>().windows(4).enumerate() {
        let start = location[0].wrapping_sub(base);
        let name = start..start.wrapping_add(location[1]);
        if data.get(name.clone()).is_some_and(is_path) {
            found.extend([name, 4 * index..4 * index + 16]);
        }
    }
    found
}

/// The standard library's own words for its panics. One that it rewords costs only size.
fn wordings(data: &[u8]) -> Vec<Range<usize>> {
    let places = |phrase: &'static str| {
        (0..data.len())
            .filter(move |&start| data[start..].starts_with(phrase.as_bytes()))
            .map(move |start| start..start + phrase.len())
    };
    include_str!("panics.txt").lines().flat_map(places).collect()
}
