//! The entries of a contest, as a spreadsheet saves them or a person types them.

use battleship_text::msg;

use crate::Fault;
use crate::rows::{fields, lines};

const MOST_ENTRIES: usize = 300;
/// With room for titles, headers and comments. A longer file is not even cut into columns.
const MOST_LINES: usize = 3 * MOST_ENTRIES;
/// The likeliest to be meant come first, since commands and names may hold the later ones.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// What each column may be called, the best first.
const NAME: &[&str] = &[
    "name",
    "botname",
    "teamname",
    "entry",
    "team",
    "fullname",
    "student",
    "studentname",
    "pupil",
    "pupilname",
    "player",
    "bot",
];
const FIRST_NAME: &[&str] = &["firstname", "first", "givenname", "forename"];
const LAST_NAME: &[&str] = &["lastname", "last", "surname", "familyname"];
const FOLDER: &[&str] =
    &["folder", "foldername", "directory", "dir", "path", "location", "cwd", "workingdirectory"];
const COMMAND: &[&str] = &["command", "cmd", "commandline", "runcommand", "run"];
const BUILD: &[&str] = &["build", "buildcommand", "compile", "compilecommand"];
const KNOWN: [&[&str]; 6] = [NAME, FIRST_NAME, LAST_NAME, FOLDER, COMMAND, BUILD];

#[derive(Debug)]
pub struct Roster {
    /// As the header has them, or as it would.
    pub titles: Vec<String>,
    /// The column that names begin in.
    pub name_column: usize,
    pub rows: Vec<Result<RosterRow, Fault>>,
    /// The lines of entries that are switched off by a `#`, which is worth telling.
    pub left_out: Vec<usize>,
}

#[derive(Debug)]
pub struct RosterRow {
    pub line: usize,
    pub name: String,
    /// `None` if no column is called so.
    pub folder: Option<String>,
    pub command: String,
    pub build: String,
    /// One for each title.
    pub cells: Vec<String>,
    /// What the columns hold that are none of the above.
    pub others: Vec<String>,
}

struct Row {
    line: usize,
    fields: Vec<String>,
}

/// Where each value is in a row.
#[derive(PartialEq, Eq)]
struct Columns {
    titles: Vec<String>,
    /// The whole of it, or the first name and the last.
    name: Vec<usize>,
    folder: Option<usize>,
    command: usize,
    build: Option<usize>,
}

impl Roster {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let too_long = || Fault::of_file(msg!("terminal-roster-too-long", most = MOST_ENTRIES));
        // Others are only separators, or a rule under a header.
        let filled: Vec<_> =
            lines(text).filter(|it| it.1.contains(char::is_alphanumeric)).collect();
        if filled.len() > MOST_LINES {
            return Err(too_long());
        }
        let (columns, mut rows) = table(&whole_rows(&filled))?;
        let left_out =
            rows.extract_if(.., |row| row.is_switched_off()).map(|row| row.line).collect();
        if rows.len() > MOST_ENTRIES {
            return Err(too_long());
        }
        let rows = rows.iter().map(|row| columns.read(row)).collect();
        Ok(Self { name_column: columns.name[0], titles: columns.titles, rows, left_out })
    }
}

/// Joins the lines of a row in which a quoted cell, such as a teacher's note, has line breaks. A
/// quote that no later cell closes is a stray one, and joins nothing.
fn whole_rows(lines: &[(usize, &str)]) -> Vec<(usize, String)> {
    let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
    let opens = |text: &str| {
        let text = text.replace("\"\"", "");
        text.rsplit_once('"').is_some_and(|(it, _)| it.is_empty() || it.ends_with(DELIMITERS))
    };
    let closes = |text: &str| {
        let text = text.replace("\"\"", "");
        text.split_once('"').is_some_and(|(_, it)| it.is_empty() || it.starts_with(DELIMITERS))
    };
    let (mut rows, mut rest) = (Vec::new(), lines);
    while let [(line, text), later @ ..] = rest {
        let next = later.iter().position(|(_, text)| is_odd(text));
        let last = next.filter(|&it| is_odd(text) && opens(text) && closes(later[it].1));
        let (row, after) = rest.split_at(last.map_or(1, |last| last + 2));
        rows.push((*line, row.iter().map(|it| it.1).collect::<Vec<_>>().join(" ")));
        rest = after;
    }
    rows
}

/// The columns, and the rows of entries below any title and header.
fn table(lines: &[(usize, String)]) -> Result<(Columns, Vec<Row>), Fault> {
    let cut = |cut: &dyn Fn(&str) -> Vec<String>| -> Vec<Row> {
        lines.iter().map(|(line, text)| Row { line: *line, fields: cut(text) }).collect()
    };
    let mut readings = Vec::from(DELIMITERS.map(|by| cut(&|text| fields(text, by))));
    // Columns that are typed with spaces between them are tried last.
    readings.push(cut(&|text| {
        let spaced: Vec<_> = text.split("  ").filter(|it| !it.trim().is_empty()).collect();
        fields(&spaced.join("\t"), '\t')
    }));
    for rows in &mut readings {
        if let Some((at, columns)) =
            (0..).zip(&*rows).find_map(|(at, row)| Some((at, row.header()?)))
        {
            if let Some(title) = rows[at].repeated_title() {
                return Err(Fault::at(rows[at].line, msg!("terminal-roster-title-twice", title)));
            }
            let titles = rows[at].titles();
            let is_entry = |row: &Row| row.titles() != titles && !row.is_comment();
            return Ok((columns, rows.drain(at..).filter(is_entry).collect()));
        }
    }
    let titles = Vec::from(["name", "folder", "command"].map(String::from));
    let full = |rows: &Vec<Row>| rows.iter().filter(|row| row.filled() == titles.len()).count();
    // A header that names no command would otherwise be taken for an entry.
    let has_header = readings.iter().flatten().any(Row::has_folder_title);
    let likeliest = readings.into_iter().rev().max_by_key(full);
    let rows = (likeliest.filter(|rows| full(rows) > 0 && !has_header))
        .ok_or_else(|| Fault::of_file(msg!("terminal-roster-unclear")))?;
    let usual = Columns { titles, name: vec![0], folder: Some(1), command: 2, build: None };
    let is_title = |row: &Row| row.filled() == 1;
    Ok((usual, rows.into_iter().filter(|row| !row.is_comment()).skip_while(is_title).collect()))
}

impl Row {
    fn filled(&self) -> usize {
        self.fields.iter().filter(|field| !field.is_empty()).count()
    }

    fn is_switched_off(&self) -> bool {
        self.fields[0].starts_with('#')
    }

    fn is_comment(&self) -> bool {
        self.is_switched_off() && self.filled() == 1
    }

    fn titles(&self) -> Vec<String> {
        let title = |it: &String| it.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        self.fields.iter().map(title).collect()
    }

    fn has_folder_title(&self) -> bool {
        self.filled() > 1 && self.titles().iter().any(|title| title == FOLDER[0])
    }

    fn repeated_title(&self) -> Option<&'static str> {
        let titles = self.titles();
        let is_repeated = |known: &&str| titles.iter().filter(|title| title == known).count() > 1;
        KNOWN.concat().into_iter().find(is_repeated)
    }

    /// The columns that it names, if it is a header.
    fn header(&self) -> Option<Columns> {
        let titles = self.titles();
        let find = |known: &[&str]| known.iter().find_map(|it| titles.iter().position(|t| t == it));
        let [name, first, last, folder, command, build] = KNOWN.map(find);
        let (command, plain) = (command?, find(&NAME[..1]));
        let name = match (first, last, name) {
            (Some(first), Some(last), None) => vec![first, last],
            // Beside one part of a name, `name` is the other.
            (Some(first), None, Some(last)) if name == plain => vec![first, last],
            (None, Some(last), Some(first)) if name == plain => vec![first, last],
            (_, _, Some(only)) | (Some(only), _, _) | (_, Some(only), _) => vec![only],
            (None, None, None) => {
                let is_free = |&it: &usize| ![folder, Some(command), build].contains(&Some(it));
                folder?;
                vec![(0..titles.len()).filter(is_free).find(|&it| !titles[it].is_empty())?]
            }
        };
        Some(Columns { titles: self.fields.clone(), name, folder, command, build })
    }
}

impl Columns {
    fn read(&self, &Row { line, ref fields }: &Row) -> Result<RosterRow, Fault> {
        let all = 0..self.titles.len();
        if fields.iter().skip(all.end).any(|field| !field.is_empty()) {
            return Err(Fault::at(line, msg!("terminal-roster-extra-cells")));
        }
        let field = |column: usize| fields.get(column).cloned().unwrap_or_default();
        let is_other = |it: &usize| {
            !self.name.contains(it)
                && ![self.folder, Some(self.command), self.build].contains(&Some(*it))
        };
        let name: Vec<_> = self.name.iter().copied().map(field).collect();
        Ok(RosterRow {
            line,
            name: name.join(" ").trim().into(),
            folder: self.folder.map(field),
            command: field(self.command),
            build: self.build.map(field).unwrap_or_default(),
            cells: all.clone().map(field).collect(),
            others: all.filter(is_other).map(field).collect(),
        })
    }
}
