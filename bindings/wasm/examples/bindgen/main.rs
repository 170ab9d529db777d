//! Does what `wasm-bindgen --target web` does, and then makes the module compress better. That
//! program must match the library's version exactly, which Cargo sees to here, so there is nothing
//! to install.

mod bodies;
mod order;

use std::fs;
use std::path::Path;

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::Validator;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &*arguments else { bail!("usage: bindgen MODULE.wasm FOLDER") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .out_name("battleship")
        .omit_default_module_path(false)
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    let path = Path::new(folder).join("battleship_bg.wasm");
    let module = order::group_alike(&bodies::tidy(&fs::read(&path)?)?)?;
    Validator::new().validate_all(&module)?;
    Ok(fs::write(path, module)?)
}
