//! Keeping two arcades out of each other's way.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

/// An empty file that one program holds, until it drops this or is killed. It stands beside what
/// it guards, because that is replaced whole, and because on Windows a lock keeps readers out.
pub(super) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Fails with [`ErrorKind::WouldBlock`] if another holds it for longer than `patience`: that
    /// one may be suspended for hours.
    pub(super) fn take(path: PathBuf, patience: Duration) -> io::Result<Self> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let start = Instant::now();
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                // The last holder may have removed the file since it was opened here.
                Ok(()) if path.exists() => return Ok(Self { path, _file: file }),
                Err(TryLockError::Error(error)) => return Err(error),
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
