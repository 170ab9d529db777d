//! The mark on a record that is being played, which keeps two games apart.

use std::fs::{File, TryLockError};

/// Marks a file as being played, until it is dropped.
///
/// Only on Unix does it keep the file open. Windows would keep readers out of a locked file, and
/// may refuse to save over an open one. There, and where a file system has no locks, two games are
/// kept apart only by the check before each write.
pub(super) struct Hold {
    #[cfg(unix)]
    _locked: File,
}

impl Hold {
    /// Gives none if another game has marked `file`.
    #[cfg_attr(not(unix), expect(clippy::needless_pass_by_value, reason = "so that it is closed"))]
    pub(super) fn on(file: File) -> Option<Self> {
        let is_marked = cfg!(unix) && matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (!is_marked).then_some(Self {
            #[cfg(unix)]
            _locked: file,
        })
    }
}
