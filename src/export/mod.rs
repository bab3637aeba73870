//! `oraksil replay FILE --export OUT`: a replay as moving pictures that need no oraksil.

mod cast;
#[cfg(feature = "window")]
mod gif;
mod progress;

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, value_parser};
use oraksil_arcade::{Film, Speed};
use oraksil_engine::{
    Cabinet, Frame, Lang, Looks, Millis, Problem, Replay, Text, Wake, quote, text,
};
use progress::Progress;

use crate::cli::{Words, wrong_value};
use crate::failure::Failure;
use crate::files;
use crate::recorder::Recorder;

/// Turns frames into the bytes of a file.
trait Encoder {
    /// Frames are taken only at multiples of this.
    fn interval(&self) -> Millis;

    /// The screen is `frame` from `time` on.
    fn add(&mut self, time: Millis, frame: &Frame);

    /// The film ends at `time`.
    fn finish(self: Box<Self>, time: Millis) -> Vec<u8>;
}

#[derive(Clone, Copy)]
enum Format {
    Cast,
    /// Each pixel of art is so many across.
    Gif(#[cfg_attr(not(feature = "window"), expect(dead_code))] u8),
}

impl Format {
    fn of(path: &Path, scale: Option<u8>) -> Result<Self, Problem> {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        match ending.to_ascii_lowercase().as_str() {
            "cast" if scale.is_some() => Err(Problem::new(Text::new(
                "a .cast has no --scale",
                ".cast에는 --scale을 쓸 수 없습니다",
            ))),
            "cast" => Ok(Self::Cast),
            "gif" => Ok(Self::Gif(scale.unwrap_or(2))),
            _ => Err(Problem::new(Text::new(
                "the file's name must end in .cast or .gif",
                "파일 이름은 .cast 또는 .gif로 끝나야 합니다",
            ))),
        }
    }

    /// A file is made in memory, so that an interrupted export leaves nothing behind.
    fn most_minutes(self) -> u64 {
        match self {
            Self::Cast => 120,
            Self::Gif(_) => 15,
        }
    }

    #[cfg_attr(feature = "window", expect(clippy::unnecessary_wraps))]
    fn encoder(self, film: &Film, lang: Lang, looks: Looks) -> Result<Box<dyn Encoder>, Failure> {
        match self {
            Self::Cast => Ok(Box::new(cast::Cast::new(film, lang, looks))),
            #[cfg(feature = "window")]
            Self::Gif(scale) => Ok(Box::new(gif::Gif::new(looks, scale))),
            #[cfg(not(feature = "window"))]
            Self::Gif(_) => Err(Failure::Cause(Text::new(
                "a GIF needs the feature \"window\", which this oraksil was built without; a .cast does not",
                "GIF에는 \"window\" 기능이 필요한데 이 oraksil은 그 기능 없이 빌드되었습니다 (.cast는 만들 수 있습니다)",
            ))),
        }
    }
}

/// An export as the command line describes it.
pub(crate) struct Export {
    path: PathBuf,
    format: Format,
    from: Millis,
    to: Option<Millis>,
    speed: Speed,
}

pub(crate) fn arguments(words: Words) -> [Arg; 5] {
    let export = Text::new(
        "Show no screen; write a .cast (asciicast) or .gif file",
        "화면 없이 .cast(asciicast) 또는 .gif 파일로 내보냅니다",
    );
    let from = Text::new(
        "Export from this time of the replay, such as 90 or 1:30",
        "리플레이의 이 시각부터 내보냅니다 (예: 90, 1:30)",
    );
    let to = Text::new("Export up to this time", "이 시각까지 내보냅니다");
    let speed = Text::new(
        "Export at 0.25, 0.5, 1, 2, 4, 8 or 16 times the speed",
        "0.25, 0.5, 1, 2, 4, 8, 16배속 중 하나로 내보냅니다",
    );
    let scale = Text::new(
        "The size of a GIF, from 1 to 4 (default: 2)",
        "GIF의 크기, 1부터 4까지 (기본: 2)",
    );
    let export = words.option("export", "OUT", &export).value_parser(value_parser!(PathBuf));
    [
        export,
        words.option("from", "TIME", &from),
        words.option("to", "TIME", &to),
        words.option("speed", "X", &speed),
        words.option("scale", "N", &scale),
    ]
}

impl Export {
    /// What the [`arguments`] ask for, if any is given.
    pub(crate) fn asked(given: &ArgMatches) -> Result<Option<Self>, Failure> {
        let Some(path) = given.get_one::<PathBuf>("export").cloned() else {
            let stray =
                ["from", "to", "speed", "scale"].into_iter().find(|name| given.contains_id(name));
            return stray.map_or(Ok(None), |name| {
                Err(Failure::Usage(text!(
                    "--{name} is only for --export",
                    "--{name} 옵션은 --export와 함께 써야 합니다"
                )))
            });
        };
        if let Some(name) = ["check", "window"].into_iter().find(|name| given.get_flag(name)) {
            return Err(Failure::Usage(text!(
                "--export cannot be used with --{name}",
                "--export와 --{name} 옵션은 함께 쓸 수 없습니다"
            )));
        }
        let scale = value(given, "scale", |word| Problem::number(word, 1..=4))?;
        let format = Format::of(&path, scale).map_err(|problem| wrong_value("export", &problem))?;
        let from = value(given, "from", time)?.unwrap_or_default();
        let to = value(given, "to", time)?;
        if to.is_some_and(|to| to <= from) {
            let cause = Text::new("it must be later than --from", "--from보다 뒤여야 합니다");
            return Err(wrong_value("to", &Problem::new(cause)));
        }
        let speed = value(given, "speed", str::parse)?.unwrap_or(Speed::NORMAL);
        Ok(Some(Self { path, format, from, to, speed }))
    }

    pub(crate) fn run(
        &self,
        source: &Path,
        cabinets: &[Cabinet],
        lang: Lang,
        looks: Looks,
    ) -> Result<(), Failure> {
        let replay = files::read_replay(source, cabinets)?;
        files::keep_apart(source, "export", Some(&self.path))?;
        let mut film = self.film(replay).map_err(|problem| Failure::in_file(source, &problem))?;
        let mut encoder = self.format.encoder(&film, lang, looks)?;
        let output = Recorder::open(&self.path)?;

        let (mut progress, interval) = (Progress::new(film.length(), lang), encoder.interval());
        let (mut frame, mut time) = (Frame::default(), Millis::ZERO);
        loop {
            frame.reset(Frame::LEAST_SIZE);
            frame.set_looks(looks);
            let wake = film.draw(time, &mut frame, lang);
            encoder.add(time, &frame);
            progress.reach(time);
            if time >= film.length() {
                let bytes = encoder.finish(time + interval);
                output.write(&bytes)?;
                let (path, kib) = (self.path.display(), bytes.len().div_ceil(1024));
                progress.finish(&format!("{path}: {}, {kib} KiB", film.length().clock()));
                return Ok(());
            }
            let next = match wake {
                Wake::EveryFrame => time,
                Wake::At(next) => next.min(film.length()),
                Wake::Never => film.length(),
            };
            time = (next - Millis(1)).max(time).next_multiple(interval);
        }
    }

    fn film(&self, replay: Replay) -> Result<Film, Problem> {
        if self.from > replay.length() {
            let length = replay.length().stopwatch();
            return Err(Problem::new(text!(
                "--from is past the end of the replay, which is at {length}",
                "--from이 리플레이의 끝({length})보다 뒤입니다"
            )));
        }
        let film = Film::new(replay, self.from..self.to.unwrap_or(Millis(u64::MAX)), self.speed);
        let (most, length) = (self.format.most_minutes(), film.length().clock());
        if film.length() > Millis::seconds(most * 60) {
            return Err(Problem::new(text!(
                "the export would last {length}, and the limit is {most} minutes: use --from, --to or --speed",
                "내보낼 길이가 {length}인데 한도는 {most}분입니다: --from, --to, --speed로 줄여 주세요"
            )));
        }
        Ok(film)
    }
}

fn value<T>(
    given: &ArgMatches,
    name: &str,
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Result<Option<T>, Failure> {
    let value = given.get_one::<String>(name).map(|word| read(word));
    value.transpose().map_err(|problem| wrong_value(name, &problem))
}

/// Seconds, or minutes and seconds, with or without a fraction.
fn time(word: &str) -> Result<Millis, Problem> {
    let (minutes, seconds) = word.trim().split_once(':').unwrap_or(("0", word.trim()));
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.0..1e12).contains(seconds));
    let parts = minutes.parse().ok().zip(seconds);
    parts
        .map(|(minutes, seconds)| {
            Millis::seconds(60) * minutes + Millis((seconds * 1000.0).round() as u64)
        })
        .ok_or_else(|| {
            let word = quote(word);
            Problem::new(text!(
                "{word} is not a time such as 90, 1:30 or 1:30.5",
                "90, 1:30, 1:30.5 같은 시각이 아닙니다: {word}"
            ))
        })
}
