//! The one file that carries a player's games: a line for each record, for each seat at a game
//! that only its server may know, and for lessons and drills. `web/js/transfer.js` reads and writes the same.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, anyhow, ensure};
use battleship_formats::decode;
use battleship_session::coach::Done;
use battleship_session::profile::Comparison;
use battleship_session::table::Table;
use battleship_text::{Message, msg, shown};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::record_file::RecordFile;
use super::staged::{Staged, folder_of};
use super::{Archive, SavedSeat, disk, load, random_tag};
use crate::local::input;

const SEAT_FORMAT: &str = "battleship-seat";
const MOST_MEGABYTES: u64 = 64;
/// So that a file of something else is not refused line by line.
const MOST_FAULTS: usize = 5;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SeatLine {
    format: String,
    version: u32,
    /// The addresses of its server. No other is given the token.
    servers: BTreeSet<String>,
    game: String,
    token: String,
}

#[derive(Debug, Default)]
pub struct Export {
    pub lines: Vec<String>,
    /// How many of them are records or seats.
    pub games: usize,
    /// How many are seats.
    pub seats: usize,
    pub damaged: Vec<PathBuf>,
}

/// What came of an import.
#[derive(Debug, Default)]
pub struct Import {
    /// Whether each game that was added is finished, by its id.
    pub added: HashMap<String, bool>,
    pub known: usize,
    /// Whether there was a line of lessons and drills.
    pub has_practice: bool,
    /// The link of each game on a server that can now be joined. It holds no token.
    pub joinable: Vec<String>,
    /// The files that hold nothing, as an export of no games does.
    pub empty: Vec<String>,
    pub faults: Vec<Message>,
}

/// The records of an archive, by the origin of their games.
type Origins = HashMap<String, Vec<PathBuf>>;

impl Archive {
    /// Every game, oldest first, and then the seats at games that are not known to have ended.
    #[must_use]
    pub fn export(&self) -> Export {
        let (mut games, mut damaged) = (BTreeMap::new(), Vec::new());
        for path in self.records() {
            let Ok(table) = load(&path) else {
                damaged.push(path);
                continue;
            };
            let id = table.id();
            if games.get(&id).is_none_or(|kept| Comparison::of(&table, kept) == Comparison::Later) {
                games.insert(id, table);
            }
        }
        let mut games: Vec<_> = games.into_values().collect();
        games.sort_by_key(Table::started);
        let seats: Vec<_> = (disk::json_files(&self.home.join("seats")).iter())
            .filter_map(|path| SeatLine::of(&disk::read_json(path)?))
            .collect();
        let done = self.done().inspect_err(|_| damaged.push(self.practice_file())).ok();
        let done = done.filter(|done| !done.is_empty()).map(|done| done.to_json());
        Export {
            games: games.len() + seats.len(),
            seats: seats.len(),
            lines: games.iter().map(Table::to_json).chain(seats).chain(done).collect(),
            damaged,
        }
    }

    /// Takes in all that `files` hold and is not here. A fault costs only its own line.
    #[must_use]
    pub fn import(&self, files: &[PathBuf]) -> Import {
        let (mut import, mut origins) = (Import::default(), Origins::new());
        let origin = |path: PathBuf| Some((load(&path).ok()?.origin(), path));
        for (origin, path) in self.records().into_par_iter().filter_map(origin).collect::<Vec<_>>()
        {
            origins.entry(origin).or_default().push(path);
        }
        for file in files {
            let taken = self.import_file(file, &mut origins, &mut import);
            import.faults.extend(taken.err().map(|cause| fault(file, 0, &cause)));
        }
        if !import.added.is_empty() {
            self.index().renew();
        }
        import
    }

    fn import_file(
        &self,
        file: &Path,
        origins: &mut Origins,
        import: &mut Import,
    ) -> anyhow::Result<()> {
        let (text, mut faults) = (read(file)?, 0);
        if text.trim().is_empty() {
            import.empty.push(shown(file));
            return Ok(());
        }
        for (line, entry) in entries(&text)? {
            let taken = match (SeatLine::read(entry), Done::from_json(entry)) {
                (Some(seat), _) => self.import_seat(&seat, import),
                (_, Some(Ok(done))) => self.add_done(done).map(|()| import.has_practice = true),
                (_, Some(Err(cause))) => Err(anyhow!(cause)),
                (None, None) => self.import_record(entry, origins, import),
            };
            if let Err(cause) = taken {
                faults += 1;
                import.faults.extend((faults <= MOST_FAULTS).then(|| fault(file, line, &cause)));
            }
        }
        ensure!(faults <= MOST_FAULTS, msg!("import-more-faults", count = faults - MOST_FAULTS));
        Ok(())
    }

    fn import_record(
        &self,
        record: &str,
        origins: &mut Origins,
        import: &mut Import,
    ) -> anyhow::Result<()> {
        let table = Table::from_json(record)?;
        let same_origin = origins.entry(table.origin()).or_default();
        let mut outdated = Vec::new();
        for path in &*same_origin {
            match Comparison::of(&table, &load(path)?) {
                Comparison::Known => {
                    import.known += 1;
                    return Ok(());
                }
                Comparison::Later => outdated.push(path.clone()),
                Comparison::Different => {}
            }
        }
        for path in &outdated {
            let (file, text) = RecordFile::claim(self, path).with_context(|| shown(path))?;
            let kept = Table::from_json(&text)?;
            let is_outdated = Comparison::of(&table, &kept) == Comparison::Later;
            ensure!(is_outdated, msg!("terminal-archive-changed"));
            file.save(&table).map_err(|cause| anyhow!(cause))?;
            // Two states of a game add one game, whichever comes first.
            import.known += usize::from(import.added.remove(&kept.id()).is_some());
        }
        if outdated.is_empty() {
            same_origin.push(self.store_import(&table)?);
        }
        import.added.insert(table.id(), table.verdict().is_some());
        Ok(())
    }

    /// Its name is new, since a damaged copy of the same game may be here.
    fn store_import(&self, table: &Table) -> anyhow::Result<PathBuf> {
        let path = match table.day().map(|day| (day, self.daily_record(day))) {
            Some((day, usual)) if usual.exists() => {
                usual.with_file_name(format!("{day}-{}.json", random_tag()))
            }
            Some((_, usual)) => usual,
            None => self.dated_record(table.started(), &random_tag()),
        };
        let stored = fs::create_dir_all(folder_of(&path))
            .and_then(|()| Staged::new(&path, &table.to_json())?.create());
        let file = stored.with_context(|| shown(&path))?;
        // The index goes by these times, and an old game is not to pass for the one played last.
        let started = UNIX_EPOCH.checked_add(Duration::from_secs(table.started()));
        if let Some(started) = started.filter(|time| time.elapsed().is_ok()) {
            let _ = file.set_modified(started);
        }
        Ok(path)
    }

    fn import_seat(&self, line: &SeatLine, import: &mut Import) -> anyhow::Result<()> {
        let seat = line.seat().context(msg!("import-seat-unreadable"))?;
        if self.seats_at(&seat.id).iter().any(|held| held.token.reveal() == seat.token.reveal()) {
            import.known += 1;
        } else {
            self.keep_seat(&seat).map_err(|cause| anyhow!(cause))?;
            import.joinable.extend(seat.origins.first().map(|it| format!("{it}/g/{}", seat.id)));
        }
        Ok(())
    }
}

impl SeatLine {
    /// Unless the seat's latest game is among the records.
    fn of(seat: &SavedSeat) -> Option<String> {
        if seat.seal.as_ref().is_some_and(|(round, _)| seat.saved_rounds.contains(round)) {
            return None;
        }
        let line = Self {
            format: SEAT_FORMAT.into(),
            version: 1,
            servers: seat.origins.clone(),
            game: seat.id.clone(),
            token: seat.token.reveal().into(),
        };
        Some(serde_json::to_string(&line).ok()? + "\n")
    }

    fn read(entry: &str) -> Option<Self> {
        serde_json::from_str(entry).ok().filter(|line: &Self| line.format == SEAT_FORMAT)
    }

    fn seat(&self) -> Option<SavedSeat> {
        // The game is about to name a folder, and the rest to be printed as a command.
        let is_word = |text: &str, signs: &str| {
            (1..=255).contains(&text.len())
                && text.chars().all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
        };
        let is_sound = self.version == 1
            && [&self.game, &self.token].iter().all(|it| is_word(it, "-"))
            && !self.servers.is_empty()
            && self.servers.iter().all(|it| is_word(it, "-_.:/[]"));
        let seat = SavedSeat::new(&self.game, self.token.as_str().into(), "");
        is_sound.then(|| SavedSeat { origins: self.servers.clone(), ..seat })
    }
}

/// The game in a record, or else the latest finished one in a file of several, with word of that.
pub fn load_latest(path: &Path) -> anyhow::Result<(Table, Option<Message>)> {
    let (text, file) = (read(path).with_context(|| shown(path))?, &shown(path));
    ensure!(!text.trim().is_empty(), msg!("import-empty", file));
    let entries = entries(&text).with_context(|| shown(path))?;
    let mut latest: Option<Table> = None;
    let is_game = |entry| SeatLine::read(entry).is_none() && Done::from_json(entry).is_none();
    for (line, entry) in entries.filter(|(_, entry)| is_game(entry)) {
        let table = Table::from_json(entry).map_err(|cause| fault(path, line, &cause.into()))?;
        if line == 0 {
            return Ok((table, None));
        }
        if table.verdict().is_some()
            && latest.as_ref().is_none_or(|it| it.started() <= table.started())
        {
            latest = Some(table);
        }
    }
    let table = latest.context(msg!("terminal-import-none-finished", file))?;
    Ok((table, Some(msg!("terminal-import-latest", file))))
}

fn fault(file: &Path, line: usize, cause: &anyhow::Error) -> Message {
    msg!("import-fault", file, line, cause = format!("{cause:#}"))
}

fn read(path: &Path) -> anyhow::Result<String> {
    let (mut bytes, limit) = (Vec::new(), MOST_MEGABYTES * 1_000_000);
    input::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, msg!("import-file-too-large", limit = MOST_MEGABYTES));
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = *bytes {
        return Ok(decode(&bytes, None));
    }
    // Unless it is UTF-16, line by line: one damaged letter must not change the names in the others.
    Ok(bytes.split_inclusive(|&byte| byte == b'\n').map(|line| decode(line, None)).collect())
}

/// A file holds one record, laid out in any way, or else an entry on each line. Each comes with
/// the number of its line, or with 0 if it is the whole file.
fn entries(text: &str) -> anyhow::Result<impl Iterator<Item = (usize, &str)>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let is_whole = |(_, line): (usize, &str)| {
        line.starts_with('{') && line.contains("\"format\"") && line.ends_with('}')
    };
    let is_list = lines.clone().nth(1).is_some() && lines.clone().any(is_whole);
    ensure!(is_list || text.trim_start().starts_with('{'), msg!("record-other-kind"));
    Ok(lines.filter(move |_| is_list).chain((!is_list).then_some((0, text))))
}
