//! Keeping two arcades out of each other's way.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// An empty file that one program holds, until it drops this or is killed. It stands beside what
/// it guards, because that is replaced whole, and because on Windows a lock keeps readers out.
pub(crate) struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// Fails with [`ErrorKind::WouldBlock`] if another holds it for longer than `patience`: that
    /// one may be suspended for hours.
    pub(crate) fn take(path: PathBuf, patience: Duration) -> io::Result<Self> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let start = Instant::now();
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                // On a disk that has no locks, to write unguarded is better than to keep nothing.
                Ok(()) | Err(TryLockError::Error(_)) if is_still_at(&path, &file) => {
                    return Ok(Self { path, file });
                }
                _ if start.elapsed() >= patience => return Err(ErrorKind::WouldBlock.into()),
                _ => thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    /// Lets go of a lock that has nothing left to guard.
    pub(super) fn remove(self) {
        // One that stays is cleared away later.
        let _ = fs::remove_file(&self.path);
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing the file unlocks it too, but Windows may take its time over that.
        let _ = self.file.unlock();
    }
}

/// The last holder may have removed the file since it was opened, and a third made another.
fn is_still_at(path: &Path, file: &File) -> bool {
    #[cfg(unix)]
    use std::os::unix::fs::MetadataExt;
    #[cfg(unix)]
    let identity = |found: fs::Metadata| found.ino();
    #[cfg(not(unix))]
    let identity = |found: fs::Metadata| found.created().ok();
    path.metadata().ok().map(identity) == file.metadata().ok().map(identity)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_removed_and_made_anew_is_not_the_one_that_was_opened() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("lock");
        let first = Lock::take(path.clone(), Duration::ZERO).unwrap();
        let opened = File::open(&path).unwrap();
        assert!(is_still_at(&path, &opened));
        first.remove();
        let _third = Lock::take(path.clone(), Duration::ZERO).unwrap();
        assert!(!is_still_at(&path, &opened));
    }
}
