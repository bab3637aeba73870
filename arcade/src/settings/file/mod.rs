//! settings.toml. Whatever is not understood is left alone: a change is made only in a file that
//! reads well both before and after it.

mod edit;
mod read;
mod template;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) use edit::Edit;
use oraksil_engine::{Cabinet, Lang, Problem, Text, text};

use super::Settings;
use crate::store::Lock;

const FORMAT: i64 = 1;
const MOST_KIB: u64 = 64;

/// How long a change waits for that of another arcade.
const PATIENCE: Duration = Duration::from_secs(2);

/// Why a file is not used.
enum Fault {
    Mistake(Problem),
    Newer(i64),
    System(io::Error),
    /// Only for a change: bytes that are not text would not survive it.
    Undecodable,
    /// Only for a change.
    ReadOnly,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Mistake(problem)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl Fault {
    /// `consequence: cause (path)`, in which the start matters most, since a row may cut it short.
    fn tell(&self, consequence: &Text, path: &Path) -> Text {
        let cause = match self {
            Self::Mistake(problem) => told(problem),
            Self::Newer(format) => text!(
                "the file is from a newer oraksil (format {format}), and is left alone",
                "더 새로운 oraksil의 파일(형식 {format})이라 그대로 둡니다"
            ),
            Self::System(error) => crate::store::cause(error),
            Self::Undecodable => {
                Text::new("save the file as UTF-8 first", "먼저 파일을 UTF-8로 저장하세요")
            }
            Self::ReadOnly => Text::new("the file is read-only", "읽기 전용 파일입니다"),
        };
        Text::each(|lang| {
            format!("{}: {} ({})", consequence.get(lang), cause.get(lang), path.display())
        })
    }
}

fn told(problem: &Problem) -> Text {
    let Some(line) = problem.line() else { return problem.cause().clone() };
    let place = text!("line {line}", "{line}행");
    Text::each(|lang| format!("{}: {}", place.get(lang), problem.cause().get(lang)))
}

/// A file's text, and what a change must know to write it back.
#[derive(Default)]
struct Source {
    /// With `\n` at the end of each line.
    text: String,
    line_end: Option<&'static str>,
    has_byte_order_mark: bool,
    is_undecodable: bool,
}

impl Source {
    /// A missing file reads as an empty one.
    fn read(path: &Path) -> Result<Self, Fault> {
        let file = match File::open(path).map_err(|error| (error.kind(), error)) {
            Ok(file) => file,
            Err((ErrorKind::NotFound | ErrorKind::NotADirectory, _)) => return Ok(Self::default()),
            Err((_, error)) => return Err(error.into()),
        };
        let mut bytes = Vec::new();
        if file.take(MOST_KIB * 1024 + 1).read_to_end(&mut bytes)? as u64 > MOST_KIB * 1024 {
            return Err(too_large().into());
        }
        let (text, _, is_undecodable) = encoding_rs::UTF_8.decode(&bytes);
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
        let line_end = ["\r\n", "\r"].into_iter().find(|&end| text.contains(end));
        let text = match line_end {
            Some(_) => text.replace("\r\n", "\n").replace('\r', "\n"),
            None => text.into_owned(),
        };
        Ok(Self { text, line_end, has_byte_order_mark, is_undecodable })
    }
}

fn too_large() -> Problem {
    Problem::new(text!(
        "the file is too large: the limit is {MOST_KIB} KiB",
        "파일이 너무 큽니다: 한도는 {MOST_KIB} KiB입니다"
    ))
}

pub(super) fn load(path: PathBuf, cabinets: &[Cabinet]) -> Result<Settings, Problem> {
    let settings = match Source::read(&path).and_then(|source| match source.text.as_str() {
        // Most starts have no file, and need not page in the parser.
        "" => Ok(Settings::default()),
        text => read::settings(&read::document(text)?, cabinets),
    }) {
        Ok(settings) => settings,
        Err(Fault::Mistake(problem)) => return Err(problem),
        Err(fault) => {
            let consequence = Text::new("Settings not read", "설정을 읽지 못했습니다");
            Settings { troubles: vec![fault.tell(&consequence, &path)], ..Settings::default() }
        }
    };
    Ok(Settings { file: Some(path), ..settings })
}

/// Makes edits in the file as it is now, which may not be as it was loaded. A new file gets
/// comments in `lang`.
pub(super) fn change(
    path: &Path,
    edits: &[Edit],
    cabinets: &[Cabinet],
    lang: Lang,
) -> Result<(), Text> {
    let change = || {
        let _held = Lock::take(path.with_extension("lock"), PATIENCE)?;
        replace(path, &changed_text(path, edits, cabinets, lang)?)
    };
    let consequence = Text::new("Settings not saved", "설정을 저장하지 못했습니다");
    change().map_err(|fault| fault.tell(&consequence, path))
}

fn changed_text(
    path: &Path,
    edits: &[Edit],
    cabinets: &[Cabinet],
    lang: Lang,
) -> Result<String, Fault> {
    let mut source = Source::read(path)?;
    if source.is_undecodable {
        return Err(Fault::Undecodable);
    }
    if source.text.trim().is_empty() {
        source.text = template::text(cabinets, lang);
    }
    let document = read::document(&source.text)?;
    read::settings(&document, cabinets)?;
    let mut document = document.into_mut();
    for edit in edits {
        edit.make(document.as_table_mut());
    }
    let mut text = document.to_string();
    // A key that someone else has just bound may clash with these.
    read::settings(&read::document(&text)?, cabinets)?;

    if let Some(line_end) = source.line_end {
        text = text.replace('\n', line_end);
    }
    if source.has_byte_order_mark {
        text.insert(0, '\u{feff}');
    }
    if text.len() as u64 > MOST_KIB * 1024 { Err(too_large().into()) } else { Ok(text) }
}

fn replace(path: &Path, text: &str) -> Result<(), Fault> {
    let folder = path.parent().unwrap_or(path);
    // A link must stay one, even if its target has yet to be made.
    let target = path.canonicalize().or_else(|_| path.read_link().map(|link| folder.join(link)));
    let target = target.as_deref().unwrap_or(path);
    if target.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(Fault::ReadOnly);
    }
    Ok(crate::store::replace_file(target, text.as_bytes())?)
}
