use std::io::{self, Write};

use anyhow::anyhow;
use battleship_rules::{Preset, printable};
use battleship_session::named::preset_hint;

/// List the presets, or print one as TOML to start a house rule from
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The preset to print
    name: Option<String>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut out = io::stdout().lock();
        let Some(name) = self.name else { return Ok(list(&mut out)?) };
        let preset = Preset::named(&name).ok_or_else(|| {
            anyhow!("there is no preset called \"{}\"; {}", printable(&name), preset_hint(&name))
        })?;
        Ok(out.write_all(preset.toml().as_bytes())?)
    }
}

fn list(out: &mut impl Write) -> io::Result<()> {
    let width = Preset::all().iter().map(|preset| preset.name().len()).max().unwrap_or(0);
    for preset in Preset::all() {
        writeln!(out, "{:width$}  {}", preset.name(), preset.summary())?;
    }
    writeln!(out, "\nPlay one:      battleship play --rules NAME")?;
    writeln!(out, "Make your own: battleship rules NAME > house.toml")
}
