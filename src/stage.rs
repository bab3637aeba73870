//! Putting the arcade on a front end.

use std::hash::{BuildHasher, RandomState};

use oraksil_arcade::Arcade;
use oraksil_engine::{Cabinet, Key, Lang, Replay, Seed, Size, Text, text};
use oraksil_terminal::{Ending, Terminal};

use crate::cli::GameRequest;
use crate::failure::{Failure, harmless};
use crate::headless;
use crate::recorder::Recorder;

/// Where and how the arcade is shown.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub(crate) front_end: FrontEnd,
    pub(crate) lang: Lang,
}

#[derive(Clone, Copy)]
pub(crate) enum FrontEnd {
    Terminal,
    TerminalWithSound,
    Window,
}

impl Stage {
    pub(crate) fn menu(self, cabinets: Vec<Cabinet>) -> Result<(), Failure> {
        self.show(self.arcade(cabinets)?, None)
    }

    pub(crate) fn watch(self, cabinets: Vec<Cabinet>, replay: Replay) -> Result<(), Failure> {
        let size = replay.playable().window_size();
        self.show(self.arcade(cabinets)?.watching(replay), size)
    }

    pub(crate) fn play(self, cabinets: Vec<Cabinet>, game: &GameRequest) -> Result<(), Failure> {
        let arcade = self.arcade(cabinets)?.playing(&game.mode, game.seed);
        let size = game.mode.window_size();
        let Some(path) = &game.record else { return self.show(arcade, size) };
        let (record, writer) = Recorder::open(path)?.in_background();
        let shown = self.show(arcade.with_recorder(record), size);
        writer.join().expect("writing a file does not panic").and(shown)
    }

    fn arcade(self, cabinets: Vec<Cabinet>) -> Result<Arcade, Failure> {
        // The standard library keys each hash map from the system's source of chance.
        let mut arcade = Arcade::new(cabinets, self.lang, Seed(RandomState::new().hash_one(())));
        if matches!(self.front_end, FrontEnd::Window) {
            arcade = arcade.with_key_help(Key::F(11), Text::new("Full screen", "전체 화면"));
        }
        match self.front_end {
            FrontEnd::TerminalWithSound if cfg!(not(feature = "sound")) => Err(left_out("sound")),
            #[cfg(feature = "sound")]
            FrontEnd::TerminalWithSound | FrontEnd::Window => {
                Ok(arcade.with_speaker(oraksil_sound::Sound::new()))
            }
            _ => Ok(arcade),
        }
    }

    fn show(self, mut arcade: Arcade, window_size: Option<Size>) -> Result<(), Failure> {
        let shown = match self.front_end {
            FrontEnd::Window => in_window(&mut arcade, window_size),
            FrontEnd::Terminal | FrontEnd::TerminalWithSound => in_terminal(&mut arcade),
        };
        let keepsake = arcade.close();
        shown?;
        keepsake.map_or(Ok(()), |line| headless::print(harmless(&line)))
    }
}

fn in_terminal(arcade: &mut Arcade) -> Result<(), Failure> {
    ended(Terminal::open()?.run(arcade)?)
}

pub(crate) fn ended(ending: Ending) -> Result<(), Failure> {
    match ending {
        Ending::Signal(number) => Err(Failure::Signal(number)),
        _ => Ok(()),
    }
}

#[cfg(feature = "window")]
fn in_window(arcade: &mut Arcade, size: Option<Size>) -> Result<(), Failure> {
    let mut options = oraksil_window::Options::default();
    options.title = "오락실 oraksil".into();
    options.size = size;
    oraksil_window::run(arcade, options).map_err(|error| Failure::Cause(error.text().clone()))
}

#[cfg(not(feature = "window"))]
fn in_window(_: &mut Arcade, _: Option<Size>) -> Result<(), Failure> {
    Err(left_out("window"))
}

fn left_out(feature: &str) -> Failure {
    Failure::Cause(text!(
        "this oraksil was built without the feature \"{feature}\"",
        "이 oraksil은 \"{feature}\" 기능 없이 빌드되었습니다"
    ))
}
