#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("{self:?}: `play` is not built yet")
    }
}

pub fn run_without_command() -> anyhow::Result<()> {
    Args {}.run()
}
