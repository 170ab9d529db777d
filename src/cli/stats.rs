#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("{self:?}: `stats` is not built yet")
    }
}
