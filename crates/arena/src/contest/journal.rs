//! A contest's progress, from which it can be resumed: a line of JSON for its terms, and then one
//! for each match.

use std::fs::{File, TryLockError};
use std::io::{BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use battleship_session::text::shown;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value, json};

use super::{Contest, ContestSeed};
use crate::protocol::CommandLine;

const FORMAT: &str = "battleship-progress";

#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: File,
    /// Those of the run that began it, unless it is new.
    terms: Option<Value>,
    /// Where they end.
    start: u64,
}

impl Journal {
    /// Makes the file if there is none, and refuses one that is no journal.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let open = || {
            let file = File::options().read(true).append(true).create(true).open(path)?;
            // Some file systems have no locks, which is no reason not to play.
            ensure!(
                !matches!(file.try_lock(), Err(TryLockError::WouldBlock)),
                "another run has it"
            );
            let mut lines = Deserializer::from_reader(BufReader::new(&file)).into_iter::<Value>();
            let terms = match lines.next() {
                None => None,
                Some(Ok(terms)) if terms["format"] == FORMAT => Some(terms),
                Some(_) => bail!("it is not the progress of an earlier run; name another file"),
            };
            let start = lines.byte_offset() as u64;
            Ok(Self { path: path.to_owned(), file, terms, start })
        };
        open().with_context(|| cannot_resume(path))
    }

    pub fn seed(&self) -> Option<ContestSeed> {
        self.terms.as_ref()?["seed"].as_str()?.parse().ok()
    }

    /// Notes the terms of `contest`, and `more` that its command has, or checks that they are the
    /// same as before.
    pub fn agree(&mut self, contest: &Contest, more: &[(&str, Value)]) -> anyhow::Result<()> {
        let conditions = &contest.conditions;
        let bots = contest.bots.iter().map(|bot| {
            let folder = bot.command().and_then(CommandLine::folder).map(Path::to_string_lossy);
            json!([bot.roster_name(), bot.to_string(), folder])
        });
        let own = [
            ("format", json!(FORMAT)),
            ("release", json!(env!("CARGO_PKG_VERSION"))),
            ("bots", bots.collect()),
            ("seed", json!(contest.seed.to_string())),
            ("--rules", json!(contest.rules)),
            ("--games", json!(contest.games)),
            ("--match", json!(contest.match_length)),
            ("--game-time", json!(conditions.game_time)),
            ("--move-time", json!(conditions.move_time)),
            ("--start-time", json!(conditions.start_time)),
            ("--no-withdrawal", json!(!contest.withdraws)),
        ];
        let mut terms = more.iter().chain(&own);
        let Some(earlier) = &self.terms else {
            self.append(&terms.cloned().collect::<Value>())?;
            self.start = self.file.metadata()?.len();
            return Ok(());
        };
        if let Some((key, _)) = terms.find(|(key, value)| earlier[key] != *value) {
            bail!(
                "{}: that run and this differ in their {key}; give the same command, or another file",
                cannot_resume(&self.path)
            );
        }
        Ok(())
    }

    /// Gives `count` each match. One that was half written when its run was killed is dropped.
    pub(super) fn replay<T: DeserializeOwned>(
        &mut self,
        mut count: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut replay = || {
            (&self.file).seek(SeekFrom::Start(self.start))?;
            let mut lines = Deserializer::from_reader(BufReader::new(&self.file)).into_iter();
            let mut whole = 0;
            while let Some(line) = lines.next() {
                match line {
                    Ok(line) => count(line)?,
                    Err(cause) if cause.is_eof() => break,
                    Err(cause) => bail!("it is damaged, at line {}", cause.line()),
                }
                whole = lines.byte_offset() as u64;
            }
            Ok(self.file.set_len(self.start + whole)?)
        };
        replay().with_context(|| cannot_resume(&self.path))
    }

    pub(super) fn append(&mut self, line: &impl Serialize) -> anyhow::Result<()> {
        // The break comes first, so that the file can be cut at the end of any value.
        let gap = if self.start == 0 { "" } else { "\n" };
        let line = format!("{gap}{}", serde_json::to_string(line)?);
        let written = self.file.write_all(line.as_bytes());
        written.with_context(|| format!("cannot write {}", shown(&self.path)))
    }
}

fn cannot_resume(path: &Path) -> String {
    format!("cannot resume from {}", shown(path))
}
