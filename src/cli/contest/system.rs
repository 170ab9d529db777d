//! What a contest needs from this machine: files to write, room for pipes, and Ctrl-C.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, ensure};
use battleship_arena::contest::Contest;
use battleship_arena::protocol::Stop;
use battleship_server::raise_open_files_limit;
use battleship_text::shown;

use crate::local::signals;

/// Each of `outputs` must be writable, and no other of them or of `inputs`. An old file stays as
/// it is.
pub fn check_writable<'a>(
    outputs: impl Iterator<Item = &'a Path>,
    inputs: impl Iterator<Item = &'a Path>,
) -> anyhow::Result<()> {
    let mut used: Vec<_> = inputs.filter_map(|path| path.canonicalize().ok()).collect();
    for path in outputs {
        File::options().append(true).create(true).open(path).with_context(|| unwritable(path))?;
        let real = path.canonicalize().ok().filter(|real| real.is_file());
        let is_used = real.as_ref().is_some_and(|real| used.contains(real));
        ensure!(!is_used, "{}: another option names that file too", unwritable(path));
        used.extend(real);
    }
    Ok(())
}

pub fn unwritable(path: &Path) -> String {
    format!("cannot write {}", shown(path))
}

/// As many as the limit on open files leaves room for, once it has been raised.
pub fn most_workers() -> usize {
    const SPARE_FILES: usize = 16;
    let wanted = SPARE_FILES + rayon::current_num_threads() * Contest::FILES_A_WORKER;
    let files = raise_open_files_limit(wanted).unwrap_or(wanted);
    (files.saturating_sub(SPARE_FILES) / Contest::FILES_A_WORKER).max(1)
}

/// More games at once than cores suit bots that mostly wait, but cost any others their time.
pub fn warn_of_crowding(most_workers: usize) -> io::Result<()> {
    let games = most_workers.min(rayon::current_num_threads());
    let cores = std::thread::available_parallelism().map_or(games, usize::from);
    if games > cores {
        let cores = if cores == 1 { "1 core".into() } else { format!("{cores} cores") };
        writeln!(
            io::stderr(),
            "RAYON_NUM_THREADS plays {games} games at once on {cores}, so a sound bot may run out \
             of time."
        )?;
    }
    Ok(())
}

/// A second Ctrl-C does not wait for the results.
pub fn stop_on_ctrl_c(deadline: Option<Instant>) -> anyhow::Result<Stop> {
    const KILLED_BY_CTRL_C: i32 = 130;
    let stop = Stop::at(deadline);
    let handler = stop.clone();
    signals::on_ctrl_c(move || {
        if handler.is_requested() {
            std::process::exit(KILLED_BY_CTRL_C);
        }
        handler.request();
    })
    .context("cannot watch for Ctrl-C")?;
    Ok(stop)
}
