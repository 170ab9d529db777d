//! Reads users' rules and fleets, with errors that name the file and the line.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use battleship_rules::unstable::sheet::is_json;
use battleship_rules::{Fleet, FleetFileError, Preset, Rules, printable};
use battleship_session::text::{read_all, shown};

use super::fleet_json::FleetJson;

/// The text of a file. An error names the file.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let read = || {
        ensure!(!path.is_dir(), "this is a folder, not a file");
        Ok(read_all(File::open(path)?)?)
    };
    read().with_context(|| shown(path))
}

/// The preset of that name, or else the rules in the file of that name.
pub fn load_rules(name_or_file: &str) -> anyhow::Result<Rules> {
    if let Some(preset) = Preset::named(name_or_file) {
        return Ok(preset.rules().clone());
    }
    let path = Path::new(name_or_file);
    if !path.exists() && !name_or_file.contains(['.', '/', '\\']) {
        bail!(
            "there is no preset or file called \"{}\"; {}",
            shown(path),
            preset_hint(name_or_file)
        );
    }
    Rules::from_toml(&read_text(path)?)
        .map_err(|error| anyhow!(located(path, error.line(), &error)))
}

/// What to say to someone who asked for a preset by a wrong `name`.
pub fn preset_hint(name: &str) -> String {
    const CLOSE: f64 = 0.8;
    let name: String = name.to_lowercase().chars().take(64).collect();
    let names: Vec<_> = Preset::all().iter().map(Preset::name).collect();
    let nearest = (names.iter().map(|preset| (preset, strsim::jaro_winkler(&name, preset))))
        .filter(|&(_, likeness)| likeness >= CLOSE)
        .max_by(|a, b| a.1.total_cmp(&b.1));
    match nearest {
        Some((preset, _)) => format!("did you mean {preset}?"),
        None => format!("the presets are {}", names.join(", ")),
    }
}

/// The fleet in a file. An error has a line for each of the file's faults.
pub fn load_fleet(path: &Path, rules: &Rules) -> anyhow::Result<Fleet> {
    let text = read_text(path)?;
    Fleet::from_text(rules, &text).or_else(|error| {
        if !is_json(&text) {
            return Err(refusal(&error, path, |line, fault| located(path, Some(line), fault)));
        }
        let json: FleetJson = serde_json::from_str(&text).map_err(|cause| {
            let (cause, form) = (printable(&cause.to_string()), FleetJson::FORM);
            anyhow!(located(
                path,
                None,
                format!(
                    "this JSON is not read ({cause:.100}); the only JSON that is read is what \
                     `check --json` prints: {form}"
                )
            ))
        })?;
        Fleet::from_text(rules, &json.to_text()).map_err(|error| {
            refusal(&error, path, |ship, fault| format!("{}, ship {ship}: {fault}", shown(path)))
        })
    })
}

fn refusal(
    error: &FleetFileError,
    path: &Path,
    at: impl Fn(usize, &str) -> String,
) -> anyhow::Error {
    let faults = (error.faults()).map(|(line, fault)| {
        line.map_or_else(|| located(path, None, fault), |line| at(line, fault))
    });
    let fits = (error.fits())
        .map(|preset| located(path, None, format!("this fleet fits `--rules {}`", preset.name())));
    anyhow!(faults.chain(fits).collect::<Vec<_>>().join("\n"))
}

/// `fleet.txt, line 3: fault`.
pub fn located(path: &Path, line: Option<usize>, fault: impl std::fmt::Display) -> String {
    match line {
        Some(line) => format!("{}, line {line}: {fault}", shown(path)),
        None => format!("{}: {fault}", shown(path)),
    }
}
