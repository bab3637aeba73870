//! The command line, and the file that it names.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use oraksil_arcade::Home;
use oraksil_engine::{About, Cabinet, Problem, Replay, Text, text};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum FrontEnd {
    #[default]
    Terminal,
    Window,
}

#[derive(Default)]
pub(crate) struct Request {
    pub(crate) front_end: FrontEnd,
    pub(crate) replay: Option<PathBuf>,
    pub(crate) wants_help: bool,
}

impl Request {
    pub(crate) fn of(arguments: impl Iterator<Item = OsString>) -> Result<Self, Text> {
        let mut request = Self::default();
        for argument in arguments {
            match argument.to_string_lossy().as_ref() {
                "--window" => request.front_end = FrontEnd::Window,
                "--help" | "-h" => request.wants_help = true,
                word if word.starts_with('-') || request.replay.is_some() => {
                    let known = ["--window", "--help"];
                    let problem = Problem::unknown(&Text::new("option", "옵션"), word, known);
                    return Err(problem.cause().clone());
                }
                _ => request.replay = Some(PathBuf::from(&argument)),
            }
        }
        Ok(request)
    }
}

pub(crate) fn usage(about: &About, home: Option<&Home>) -> Text {
    let options = Text::new(
        "  --window  play in a window\n  FILE      watch this replay",
        "  --window  창에서 플레이합니다\n  FILE      이 리플레이를 봅니다",
    );
    let folder = home.map_or(Text::from(String::new()), |home| {
        let folder = home.data_folder().display();
        text!(
            "\n\nRecords and replays are kept in {folder}",
            "\n\n기록과 리플레이가 있는 곳: {folder}"
        )
    });
    Text::each(|lang| {
        let [blurb, options, folder] = [&about.blurb, &options, &folder].map(|text| text.get(lang));
        format!("{blurb}\n\n{} [--window] [FILE]\n{options}{folder}", about.name)
    })
}

pub(crate) fn read_replay(path: &Path, cabinets: &[Cabinet]) -> Result<Replay, Text> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(Replay::MAX_BYTES + 1).read_to_end(&mut bytes));
    let replay = match read {
        Err(why) => Err(Problem::new(text!("cannot be read: {why}", "읽을 수 없습니다: {why}"))),
        Ok(length) if length as u64 > Replay::MAX_BYTES => {
            Err(Problem::new(Text::new("too large for a replay", "리플레이로는 너무 큽니다")))
        }
        Ok(_) => Replay::parse(&encoding_rs::UTF_8.decode(&bytes).0, cabinets),
    };
    replay.map_err(|problem| in_file(path, &problem))
}

/// `file, line 3: cause`.
pub(crate) fn in_file(path: &Path, problem: &Problem) -> Text {
    let path = path.to_string_lossy().replace(char::is_control, "?");
    let place = match problem.line() {
        Some(line) => text!("{path}, line {line}", "{path}, {line}행"),
        None => path.into(),
    };
    Text::each(|lang| format!("{}: {}", place.get(lang), problem.cause().get(lang)))
}
