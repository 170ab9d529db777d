//! Finds the rules that a user names, as `--rules` does.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use battleship_rules::{Preset, Rules};
use battleship_session::ruleset::Ruleset;
use battleship_session::text::{read_all, shown};
use pyo3::prelude::*;

use crate::value_error;

/// The preset of that name or else the rules in that file, as text that needs no file.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "Python hands over owned arguments")]
pub fn load_rules(py: Python<'_>, name_or_file: PathBuf) -> PyResult<String> {
    py.detach(|| load(&name_or_file).map(|rules| Ruleset::from(rules).name()))
}

fn load(path: &Path) -> PyResult<Rules> {
    let name = shown(path);
    if let Some(preset) = Preset::named(&name) {
        return Ok(preset.rules().clone());
    }
    if !path.exists() && !name.contains(['.', '/', '\\']) {
        let presets = Preset::all().iter().map(Preset::name).collect::<Vec<_>>().join(", ");
        return Err(value_error(format!(
            "there is no preset or file called \"{name}\"; the presets are {presets}"
        )));
    }
    let text = File::open(path).and_then(read_all).map_err(|cause| match cause.kind() {
        io::ErrorKind::InvalidData => value_error(format!("{name}: {cause}")),
        kind => io::Error::new(kind, format!("{name}: {cause}")).into(),
    })?;
    Rules::from_toml(&text).map_err(|cause| {
        let line = cause.line().map(|line| format!(", line {line}")).unwrap_or_default();
        value_error(format!("{name}{line}: {cause}"))
    })
}
