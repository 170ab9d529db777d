//! Writes that a crash cannot leave half done, and the locks that keep two games apart.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

/// The one absolute name of `path`, which need not exist yet. Links are followed, so that
/// replacing a file never replaces a link to it.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through = |ancestor: &Path| {
        let mut resolved = ancestor.canonicalize().ok()?;
        resolved.extend(absolute.strip_prefix(ancestor).ok()?);
        Some(resolved)
    };
    absolute.ancestors().find_map(through).unwrap_or(absolute)
}

/// A file's new content, on disk beside it and ready to take its place in one step.
pub(super) struct Staged<'a> {
    path: &'a Path,
    temporary: NamedTempFile,
}

impl<'a> Staged<'a> {
    pub(super) fn new(path: &'a Path, content: &str) -> io::Result<Self> {
        // Opening the file here keeps its temporary name out of any error.
        let create = |name: &Path| File::create_new(name);
        let mut temporary =
            tempfile::Builder::new().prefix(".battleship-").make_in(folder_of(path), create)?;
        if let Ok(old) = fs::metadata(path) {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.as_file_mut().write_all(content.as_bytes())?;
        temporary.as_file().sync_all()?;
        Ok(Self { path, temporary })
    }

    pub(super) fn file(&self) -> &File {
        self.temporary.as_file()
    }

    /// Takes the place of the file.
    pub(super) fn replace(self) -> io::Result<File> {
        let file = self.temporary.persist(self.path)?;
        sync_folder_of(self.path);
        Ok(file)
    }

    /// Becomes the file, unless there is one.
    pub(super) fn create(self) -> io::Result<File> {
        let file = self.temporary.persist_noclobber(self.path)?;
        sync_folder_of(self.path);
        Ok(file)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Makes a rename outlast a power cut, on the systems that let a folder be synced.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

pub(super) fn write_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    Staged::new(path, &(serde_json::to_string(value)? + "\n"))?.replace().map(drop)
}

/// Every `.json` file in `folder` and below it.
pub(super) fn json_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(json_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "json") && path.is_file() {
            files.push(path);
        }
    }
    files
}

/// Marks `file` as being played until it is closed, or says that it is so marked already.
///
/// Windows would keep readers out of a locked file too. There, and where a file system has no
/// locks, two games are kept apart only by the check before each write.
pub(super) fn try_hold(file: &File) -> bool {
    !(cfg!(unix) && matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
}
