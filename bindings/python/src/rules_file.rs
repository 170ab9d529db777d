//! Finds the rules that a user names, as `--rules` does.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use battleship_rules::{Preset, Rules};
use battleship_session::ruleset::Ruleset;
use battleship_session::text::shown;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use pyo3::prelude::*;

use crate::value_error;

/// The longest file that is read, in bytes.
const MAX_FILE: u64 = 1 << 20;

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
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE + 1).read_to_end(&mut bytes))
        .map_err(|cause| io::Error::new(cause.kind(), format!("{name}: {cause}")))?;
    if bytes.len() as u64 > MAX_FILE {
        return Err(value_error(format!("{name}: this is too large to read: the limit is 1 MiB")));
    }
    Rules::from_toml(&decode(&bytes)).map_err(|cause| {
        let line = cause.line().map(|line| format!(", line {line}")).unwrap_or_default();
        value_error(format!("{name}{line}: {cause}"))
    })
}

/// As the command reads a file. `test_rules.py` compares the two.
fn decode(bytes: &[u8]) -> String {
    let (pairs, _) = bytes.as_chunks::<2>();
    let is_mostly_zero =
        |half: usize| 2 * pairs.iter().filter(|pair| pair[half] == 0).count() > pairs.len();
    let encoding = match (is_mostly_zero(1), is_mostly_zero(0), str::from_utf8(bytes)) {
        (true, ..) => UTF_16LE,
        (_, true, _) => UTF_16BE,
        (.., Ok(_)) => UTF_8,
        (.., Err(_)) => WINDOWS_1252,
    };
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
