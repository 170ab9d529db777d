//! Finds the rules that a user names, as `--rules` does.

use std::fs::File;
use std::path::PathBuf;

use battleship_formats::rules_named;
use battleship_session::ruleset::Ruleset;
use pyo3::prelude::*;

use crate::file_error;

/// The preset of that name or else the rules in that file, as text that needs no file.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "Python hands over owned arguments")]
pub fn load_rules(py: Python<'_>, name_or_file: PathBuf) -> PyResult<String> {
    let rules = py.detach(|| rules_named(&name_or_file, File::open)).map_err(file_error)?;
    Ok(Ruleset::from(rules).name())
}
