//! Writes that a crash cannot leave half done, and the removal of what a crash does leave.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

/// A temporary's name has this many letters and digits between these two. Only a file with such a
/// name is ever swept away, so it must be one that no person would choose.
const PREFIX: &str = ".battleship-";
const TAG_LENGTH: usize = 16;
const SUFFIX: &str = ".staged";

/// A file's new content, on disk beside it and ready to take its place in one step.
pub(super) struct Staged<'a> {
    path: &'a Path,
    temporary: NamedTempFile,
}

impl<'a> Staged<'a> {
    pub(super) fn new(path: &'a Path, content: &str) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).rand_bytes(TAG_LENGTH).suffix(SUFFIX);
        // Opening the file here keeps its temporary name out of any error.
        let mut temporary = builder.make_in(folder_of(path), create_in_use)?;
        if let Ok(old) = fs::metadata(path) {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.as_file_mut().write_all(content.as_bytes())?;
        sync(temporary.as_file())?;
        Ok(Self { path, temporary })
    }

    /// Takes the place of the file. On Unix it has been locked all along, and still is.
    pub(super) fn replace(mut self) -> io::Result<File> {
        rename(self.temporary.path(), self.path)?;
        self.temporary.disable_cleanup(true);
        sync_folder_of(self.path);
        Ok(self.temporary.into_file())
    }

    /// Becomes the file, unless there is one.
    pub(super) fn create(self) -> io::Result<File> {
        match self.temporary.persist_noclobber(self.path) {
            Ok(file) => {
                sync_folder_of(self.path);
                Ok(file)
            }
            // Some drives, such as a USB stick on macOS, have only the rename that replaces.
            Err(refused) if !self.path.try_exists()? => {
                Self { path: self.path, temporary: refused.file }.replace()
            }
            Err(refused) => Err(refused.error),
        }
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Waits until `file` is on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    cfg_select! {
        // Rust asks for a full flush, which a network drive refuses.
        target_os = "macos" => file.sync_all().or_else(|_| Ok(rustix::fs::fsync(file)?)),
        _ => file.sync_all(),
    }
}

/// Windows may refuse while another program has the file open, as a virus scanner does for a moment.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const PAUSES: &[u64] = if cfg!(windows) { &[1, 4, 15, 60, 250] } else { &[] };
    let again = |outcome: io::Result<()>, &milliseconds| {
        outcome.or_else(|_| {
            std::thread::sleep(Duration::from_millis(milliseconds));
            fs::rename(from, to)
        })
    };
    PAUSES.iter().fold(fs::rename(from, to), again)
}

/// Makes a rename outlast a power cut, on the systems that let a folder be synced.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Removes the temporaries in `folder` whose writers have died.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_temporary(&entry.file_name()) && entry.file_type().is_ok_and(|kind| kind.is_file()) {
            let _ = remove_unless_in_use(&entry.path());
        }
    }
}

fn is_temporary(name: &OsStr) -> bool {
    let tag = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    tag.is_some_and(|tag| tag.len() == TAG_LENGTH && tag.bytes().all(|b| b.is_ascii_alphanumeric()))
}

/// On Unix a lock shows that a file is in use. Where a file system has none, nothing is swept.
#[cfg(not(windows))]
fn create_in_use(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    let is_being_swept = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    if is_being_swept || !path.try_exists()? {
        // A sweep came between making it and locking it. This error asks for another name.
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    Ok(file)
}

#[cfg(not(windows))]
fn remove_unless_in_use(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    // Shared, which NFS grants to a reader too.
    file.try_lock_shared()?;
    fs::remove_file(path)
}

/// On Windows a file is in use for as long as it is open.
#[cfg(windows)]
fn create_in_use(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(windows)]
fn remove_unless_in_use(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    drop(File::options().read(true).share_mode(0).open(path)?);
    fs::remove_file(path)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

    use tempfile::TempDir;

    use super::*;

    fn count(folder: &TempDir) -> usize {
        fs::read_dir(folder).unwrap().count()
    }

    #[test]
    fn a_temporary_is_swept_only_once_its_writer_has_gone() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.json");
        let staged = Staged::new(&path, "new").unwrap();
        sweep(folder.path());
        assert_eq!(count(&folder), 1);

        let temporary = staged.temporary.path().to_owned();
        drop(staged);
        fs::write(temporary, "as a kill would leave it").unwrap();
        sweep(folder.path());
        assert_eq!(count(&folder), 0);
    }

    #[test]
    fn a_new_file_never_takes_the_place_of_one_that_came_first() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.json");
        let late = Staged::new(&path, "late").unwrap();
        Staged::new(&path, "first").unwrap().create().unwrap();
        assert_eq!(late.create().unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!((fs::read_to_string(&path).unwrap().as_str(), count(&folder)), ("first", 1));
    }

    #[test]
    fn sweeps_never_spoil_a_write() {
        let (folder, is_done) = (TempDir::new().unwrap(), AtomicBool::new(false));
        let path = folder.path().join("game.json");
        let written = thread::scope(|scope| {
            scope.spawn(|| {
                while !is_done.load(Ordering::SeqCst) {
                    sweep(folder.path());
                }
            });
            let write = |n: u32| Staged::new(&path, &n.to_string())?.replace().map(drop);
            let written = (0..200).try_for_each(write);
            is_done.store(true, Ordering::SeqCst);
            written
        });
        written.unwrap();
        assert_eq!((fs::read_to_string(&path).unwrap().as_str(), count(&folder)), ("199", 1));
    }
}
