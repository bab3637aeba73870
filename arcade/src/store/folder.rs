//! The data folder: where each file is, and what is done when one fails.

use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use oraksil_engine::Text;

use super::Home;
use super::format::Flaw;
use crate::troubles::Troubles;

/// No larger file is read: it is room for the records of half a million games.
const WHOLE: u64 = 256 << 20;

pub(super) struct Folder {
    root: PathBuf,
    troubles: Troubles,
}

impl Folder {
    pub(super) fn new(home: &Home, troubles: Troubles) -> Self {
        Self { root: home.data_folder().to_owned(), troubles }
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn replays(&self) -> PathBuf {
        self.root.join("replays")
    }

    pub(super) fn replay(&self, id: &str) -> PathBuf {
        self.replays().join(format!("{id}.replay"))
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    pub(super) fn save(&self, id: &str) -> PathBuf {
        self.saves().join(format!("{id}.save"))
    }

    pub(super) fn claim(&self, id: &str) -> PathBuf {
        self.saves().join(format!("{id}.lock"))
    }

    /// Where the replay of a game that has just ended waits until it is filed.
    pub(super) fn unfiled(&self, id: &str) -> PathBuf {
        self.saves().join(format!("{id}.replay"))
    }

    /// Tells the player `what` happened and why, and returns those words. The path comes last,
    /// since the bottom row may have no room for it.
    pub(super) fn report(&self, what: &Text, why: &Text, path: &Path) -> Text {
        let path = path.display();
        let trouble = Text::each(|lang| format!("{}: {} ({path})", what.get(lang), why.get(lang)));
        self.tell(trouble.clone());
        trouble
    }

    pub(super) fn tell(&self, news: Text) {
        self.troubles.report(news);
    }

    /// Says that `what` failed for a flaw in this file. A damaged file is moved aside.
    pub(super) fn reject(&self, what: &Text, path: &Path, flaw: &Flaw) -> Text {
        let why = match flaw {
            Flaw::Unreadable(error) => cause(error),
            Flaw::Newer => Text::new(
                "from a newer oraksil, left as it is",
                "더 새로운 oraksil의 파일이라 그대로 둡니다",
            ),
            Flaw::Unplayable(problem) => problem.cause().clone(),
            Flaw::Damaged => {
                let moved = self.copy_aside(path).and_then(|copy| remove(path).map(|()| copy));
                return self.report_damage(what, path, moved.ok().as_deref());
            }
        };
        self.report(what, &why, path)
    }

    pub(super) fn report_damage(&self, what: &Text, path: &Path, copy: Option<&Path>) -> Text {
        let why = match copy {
            Some(_) => {
                Text::new("the damaged file is kept aside", "손상된 파일은 따로 보관했습니다")
            }
            None => Text::new("damaged, left as it is", "손상되었지만 그대로 둡니다"),
        };
        self.report(what, &why, copy.unwrap_or(path))
    }

    /// Copies a file into `damaged/`, under a name that only the same bytes can have.
    pub(super) fn copy_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let bytes = fs::read(path)?;
        let mut name = path.file_name().unwrap_or_default().to_owned();
        name.push(format!(".{}", checksum(&bytes)));
        let folder = self.root.join("damaged");
        fs::create_dir_all(&folder)?;
        let copy = folder.join(name);
        let mut file = File::create(&copy)?;
        file.write_all(&bytes)?;
        file.sync_all()?;
        Ok(copy)
    }

    /// The names of the files in one of the folders. One that is not there has none.
    pub(super) fn list(&self, folder: &Path) -> Vec<String> {
        match fs::read_dir(folder) {
            Ok(entries) => {
                entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
            }
            Err(error) if is_missing(&error) => Vec::new(),
            Err(error) => {
                let what = Text::new("Folder not read", "폴더를 읽지 못했습니다");
                self.report(&what, &cause(&error), folder);
                Vec::new()
            }
        }
    }
}

/// Opens a file that is to be read to its end. A part of it would pass for a damaged file.
pub(super) fn open(path: &Path) -> io::Result<io::Take<File>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > WHOLE {
        return Err(ErrorKind::OutOfMemory.into());
    }
    Ok(file.take(WHOLE))
}

pub(super) fn read_whole(path: &Path) -> io::Result<String> {
    decode(open(path)?)
}

/// The text in a file's first bytes.
pub(super) fn read(path: &Path, most_bytes: u64) -> io::Result<String> {
    decode(File::open(path)?.take(most_bytes))
}

/// Text in UTF-8, or in whatever its byte-order mark says.
fn decode(mut file: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The name of the file that this one was to become, if [`super::replace_file`] made it.
pub(super) fn draft_of(name: &str) -> Option<&str> {
    let (meant, chance) = name.strip_prefix('.')?.rsplit_once('.')?;
    (chance.len() == 6).then_some(meant)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(windows)]
    [from, to].into_iter().try_for_each(super::replace::wait_until_let_go)?;
    fs::rename(from, to)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    #[cfg(windows)]
    super::replace::wait_until_let_go(path)?;
    fs::remove_file(path).or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// 64-bit FNV-1a, in hexadecimal.
pub(super) fn checksum(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

/// Why a file could not be read or written, in the player's words.
pub fn cause(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            Text::new("the disk is full", "디스크가 가득 찼습니다")
        }
        ErrorKind::OutOfMemory => Text::new("the file is too large", "파일이 너무 큽니다"),
        ErrorKind::PermissionDenied => Text::new("permission denied", "권한이 없습니다"),
        ErrorKind::ReadOnlyFilesystem => {
            Text::new("the disk is read-only", "읽기 전용 디스크입니다")
        }
        ErrorKind::NotFound => Text::new("no such file or folder", "그런 파일이나 폴더가 없습니다"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            Text::new("a file is where a folder should be", "폴더가 있을 자리에 파일이 있습니다")
        }
        ErrorKind::IsADirectory => {
            Text::new("a folder is where a file should be", "파일이 있을 자리에 폴더가 있습니다")
        }
        ErrorKind::WouldBlock => {
            Text::new("another oraksil is using it", "다른 oraksil이 쓰고 있습니다")
        }
        _ => error.to_string().into(),
    }
}
