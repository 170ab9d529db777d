//! Does what `wasm-bindgen --target web` does. That program must match the library's version
//! exactly, which Cargo sees to here, so there is nothing to install.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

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
        .generate(folder)
}
