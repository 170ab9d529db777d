//! A table of entries, as a spreadsheet saves it or a person types it.

use std::path::Path;

use battleship_engine::Level;
use battleship_rules::{Player, printable};

use super::entrant::{Entrant, Source, likeness, unnumbered};
use crate::protocol::CommandLine;

const MOST_ROWS: usize = 300;
/// The likeliest to be meant come first, since commands and names may hold the later ones.
const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];
/// What each column may be called, the best first.
const NAME: &[&str] =
    &["name", "botname", "teamname", "entry", "team", "student", "studentname", "player", "bot"];
const FOLDER: &[&str] =
    &["folder", "foldername", "directory", "dir", "path", "location", "cwd", "workingdirectory"];
const COMMAND: &[&str] = &["command", "cmd", "commandline", "runcommand", "run"];

#[derive(Debug, Default)]
pub struct Roster {
    pub entries: Vec<Entrant>,
    /// The lines of entries that are switched off by a `#`, which is worth telling.
    pub left_out: Vec<usize>,
}

/// What is wrong, and on which line.
#[derive(Debug, PartialEq, Eq)]
pub struct RosterFault(pub Option<usize>, pub String);

struct Row {
    line: usize,
    cells: Vec<String>,
}

/// Where each value is in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Columns {
    name: usize,
    folder: Option<usize>,
    command: usize,
    count: usize,
}

impl Roster {
    /// Reads the `text` of a file in the folder `home`. Fails with every fault that it has.
    pub fn parse(text: &str, home: &Path) -> Result<Self, Vec<RosterFault>> {
        if text.lines().filter(|line| is_filled(line)).count() > MOST_ROWS {
            return Err(vec![RosterFault(None, format!("it has over {MOST_ROWS} rows"))]);
        }
        let (columns, rows) = table(text).map_err(|fault| vec![fault])?;
        let (mut roster, mut faults) = (Self::default(), Vec::new());
        let mut taken: Vec<(String, usize)> = Vec::new();
        for row in rows {
            if row.is_switched_off() {
                roster.left_out.push(row.line);
                continue;
            }
            let name = likeness(Player::new(row.cell(columns.name)).name());
            let entry = columns.entry(&row, home).and_then(|entry| {
                let earlier = taken.iter().find(|(other, _)| *other == name);
                earlier.map_or(Ok(entry), |(_, line)| {
                    Err(format!("its name could be taken for the one on line {line}"))
                })
            });
            taken.push((name, row.line));
            match entry {
                Ok(entry) => roster.entries.push(entry),
                Err(fault) => faults.push(RosterFault(Some(row.line), fault)),
            }
        }
        if faults.is_empty() && roster.entries.is_empty() {
            faults.push(RosterFault(None, "it has no entries".into()));
        }
        if faults.is_empty() { Ok(roster) } else { Err(faults) }
    }
}

/// The columns, and the rows of entries below any title and header.
fn table(text: &str) -> Result<(Columns, Vec<Row>), RosterFault> {
    // Columns that are typed with spaces between them are tried last.
    let spaced: Vec<_> = text
        .lines()
        .map(|line| {
            line.split("  ").filter(|cell| !cell.trim().is_empty()).collect::<Vec<_>>().join("\t")
        })
        .collect();
    let spaced = spaced.join("\n");
    let readings =
        DELIMITERS.map(|delimiter| (text, delimiter)).into_iter().chain([(&*spaced, b'\t')]);
    let mut readings: Vec<_> = readings.map(|(text, delimiter)| rows(text, delimiter)).collect();
    for rows in &mut readings {
        if let Some((at, columns)) =
            rows.iter().enumerate().find_map(|(at, row)| Some((at, Columns::of(row)?)))
        {
            if let Some(title) = rows[at].repeated_title() {
                return Err(RosterFault(
                    Some(rows[at].line),
                    format!("two columns are called {title}"),
                ));
            }
            let is_entry = |row: &Row| Columns::of(row) != Some(columns) && !row.is_comment();
            return Ok((columns, rows.drain(at..).filter(is_entry).collect()));
        }
    }
    let usual = Columns { name: 0, folder: Some(1), command: 2, count: 3 };
    let full = |rows: &Vec<Row>| rows.iter().filter(|row| row.filled() == usual.count).count();
    let likeliest = readings.into_iter().rev().max_by_key(full).filter(|rows| full(rows) > 0);
    let rows = likeliest.ok_or_else(|| {
        RosterFault(
            None,
            "its columns are not clear; begin it with the line `name,folder,command`".into(),
        )
    })?;
    let is_title = |row: &Row| row.filled() == 1;
    Ok((usual, rows.into_iter().filter(|row| !row.is_comment()).skip_while(is_title).collect()))
}

/// The rows that hold something. A quote never reaches past its line, so a stray one loses no entry.
fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let row = |(line, text): (usize, &str)| {
        // A typed space would keep a quote from opening a cell.
        let mut parts: Vec<_> = text.split('"').collect();
        for unquoted in parts.iter_mut().step_by(2) {
            let tight = unquoted.strip_suffix(' ').filter(|it| it.ends_with(char::from(delimiter)));
            *unquoted = tight.unwrap_or(unquoted);
        }
        let text = parts.join("\"");
        let mut reader = csv::ReaderBuilder::new();
        reader
            .delimiter(delimiter)
            .has_headers(false)
            .trim(csv::Trim::All)
            .buffer_capacity(text.len());
        Some(Row { line, cells: reader.from_reader(text.as_bytes()).deserialize().next()?.ok()? })
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| is_filled(line));
    lines.filter_map(row).collect()
}

/// Whether a `line` is more than separators, or a rule under a header.
fn is_filled(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn is_switched_off(&self) -> bool {
        self.cell(0).starts_with('#')
    }

    fn is_comment(&self) -> bool {
        self.is_switched_off() && self.filled() == 1
    }

    fn titles(&self) -> Vec<String> {
        let title = |cell: &String| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        self.cells.iter().map(title).collect()
    }

    fn repeated_title(&self) -> Option<&'static str> {
        let titles = self.titles();
        let is_repeated = |known: &&str| titles.iter().filter(|title| title == known).count() > 1;
        [NAME, FOLDER, COMMAND].concat().into_iter().find(is_repeated)
    }
}

impl Columns {
    /// Those that `row` names, if it is a header.
    fn of(row: &Row) -> Option<Self> {
        let titles = row.titles();
        let find = |known: &[&str]| {
            known.iter().find_map(|it| titles.iter().position(|title| title == it))
        };
        Some(Self {
            name: find(NAME)?,
            folder: find(FOLDER),
            command: find(COMMAND)?,
            count: titles.len(),
        })
    }

    fn entry(self, row: &Row, home: &Path) -> Result<Entrant, String> {
        if row.cells.iter().skip(self.count).any(|cell| !cell.is_empty()) {
            return Err("it has more cells than there are columns; put quotes around a cell that holds the separator".into());
        }
        let name = Player::new(row.cell(self.name)).name().to_owned();
        let source = match row.cell(self.command) {
            _ if name.is_empty() => return Err("it has no name".into()),
            "" => return Err(format!("{name} has no command")),
            command => command.parse().map(Source::BuiltIn).or_else(|_| {
                self.check_for_stray_folder(row, home)?;
                let folder = home.join(self.folder.map_or("", |column| row.cell(column)));
                let command = command.strip_prefix(CommandLine::PREFIX).unwrap_or(command);
                CommandLine::split(command).map(|command| Source::Program(command.run_in(folder)))
            })?,
        };
        let is_own = |level: &Level| matches!(source, Source::BuiltIn(own) if own == *level);
        let is_copied = |level: &Level| likeness(level.name()) == likeness(unnumbered(&name));
        if let Some(level) = Level::ALL.iter().find(|level| is_copied(level) && !is_own(level)) {
            return Err(format!("\"{}\" could pass for the level {level}", printable(&name)));
        }
        Ok(Entrant { source, roster_name: Some(name) })
    }

    /// Under a title that is not known, a folder would be ignored and some other program run.
    fn check_for_stray_folder(self, row: &Row, home: &Path) -> Result<(), String> {
        if self.folder.is_some() {
            return Ok(());
        }
        let others = (0..self.count).filter(|&column| column != self.name);
        let is_stray =
            |cell: &&str| !row.cell(self.command).contains(cell) && home.join(cell).is_dir();
        others.map(|column| row.cell(column)).find(is_stray).map_or(Ok(()), |cell| {
            Err(format!("\"{}\" is a folder, but no column is called folder", printable(cell)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Entry = (Option<String>, Option<CommandLine>);

    fn read(text: &str) -> Result<Vec<Entry>, String> {
        let entries = Roster::parse(text, Path::new("class"))
            .map_err(|faults| format!("{faults:?}"))?
            .entries;
        Ok(entries
            .iter()
            .map(|entry| (entry.roster_name.clone(), entry.command().cloned()))
            .collect())
    }

    #[test]
    fn every_way_to_keep_a_roster_reads_alike() {
        let program =
            |text, folder: &str| Some(CommandLine::split(text).unwrap().run_in(folder.into()));
        let clean = vec![
            (Some("Ada L".into()), program("python3 bot.py a,b", "class/ada")),
            (Some("Bo".into()), program("./bot", "class/b o")),
        ];
        for text in [
            "name,folder,command\nAda L,ada,\"python3 bot.py a,b\"\nBo,b o,./bot",
            "Ada L, ada, \"python3 bot.py a,b\"\n\nBo, b o, cmd:./bot\n",
            "Class 7B\nAda L;ada;python3 bot.py a,b\n;;\nBo;b o;./bot;;",
            "Spring, 7B\n\n#\tCommand\tE-mail\tNAME\tDirectory\n1\tpython3 bot.py a,b\t\tAda L\tada\n2\t./bot\tb@x\tBo\tb o",
            "| Name | Folder | Command |\n|---|:-:|---|\n| Ada L | ada | python3 bot.py a,b |\n| Bo | b o | ./bot |",
            "# The entries\nname    folder  command\nAda L   ada     python3 bot.py a,b\n# late:\nBo      b o     ./bot",
            "sep=;\nname;folder;command\nAda L;ada;python3 bot.py a,b\nname;folder;command\nBo;b o;./bot",
        ] {
            assert_eq!(read(text), Ok(clean.clone()), "{text}");
        }
    }

    #[test]
    fn a_level_may_be_entered_and_an_entry_switched_off() {
        let roster =
            Roster::parse("name,command\nHouse,hard\n#Bo,./bot\nEasy,easy", Path::new("")).unwrap();
        let bots: Vec<_> = roster.entries.iter().map(Entrant::to_string).collect();
        assert_eq!((bots, roster.left_out), (vec!["hard".into(), "easy".into()], vec![3]));
    }

    #[test]
    fn a_quoted_name_is_kept_as_it_is() {
        let entries = read(r#""O'Brien, ""Pat""", a, "./a 1, 2""#).unwrap();
        assert_eq!(entries[0].0.as_deref(), Some(r#"O'Brien, "Pat""#));
    }

    #[test]
    fn a_folder_under_an_unknown_title_is_not_ignored() {
        let parse = |text| Roster::parse(text, Path::new(env!("CARGO_MANIFEST_DIR")));
        let fault = "\"src\" is a folder, but no column is called folder".into();
        assert_eq!(
            parse("name,fodler,cmd\nAda,src,./bot").unwrap_err(),
            [RosterFault(Some(2), fault)]
        );
        parse("name,login,cmd\nAda,src,src/bot\nsrc,,./bot").unwrap();
    }

    #[test]
    fn each_fault_is_named_with_its_line() {
        for (rows, fault) in [
            ("Ada,a,./a\n\nADA,b,./b", "Some(4), \"its name could be taken for the one on line 2"),
            ("\u{435}xpert,a,./a", "could pass for the level expert"),
            ("hard,,easy", "could pass for the level hard"),
            ("Ada,a", "Ada has no command"),
            (",a,./a", "it has no name"),
            ("Ada,a,./a 1,2", "more cells than there are columns"),
            ("Ada,a,./a 'b", "never closed"),
            ("", "it has no entries"),
            (&"Ada,a,./a\n".repeat(5000), "over 300 rows"),
        ] {
            let told = read(&format!("name,folder,command\n{rows}")).unwrap_err();
            assert!(told.contains(fault), "{told}");
        }
        assert!(read("Ada,./a").unwrap_err().contains("columns are not clear"));
        assert!(read("name,name,command\na,b,c").unwrap_err().contains("two columns"));
    }
}
