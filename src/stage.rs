//! Putting the arcade on a front end.

use std::hash::{BuildHasher, RandomState};

use oraksil_arcade::{Arcade, Settings};
use oraksil_engine::{Cabinet, Key, Lang, Replay, Seed, Size, Text, text};
use oraksil_terminal::{Ending, Terminal};

use crate::cli::{GameRequest, Start, wrong_value};
use crate::failure::{Failure, complain, harmless};
use crate::headless;
use crate::player::Player;
use crate::recorder::Recorder;

/// Where and how the arcade is shown.
pub(crate) struct Stage {
    pub(crate) front_end: FrontEnd,
    /// Settings that flags override, as names and values.
    pub(crate) overrides: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FrontEnd {
    Terminal,
    Window,
}

impl Stage {
    pub(crate) fn menu(&self, cabinets: Vec<Cabinet>, player: Player) -> Result<(), Failure> {
        let lang = player.lang;
        self.show(self.arcade(cabinets, player)?, None, lang)
    }

    pub(crate) fn watch(
        &self,
        cabinets: Vec<Cabinet>,
        player: Player,
        replay: Replay,
    ) -> Result<(), Failure> {
        let (lang, size) = (player.lang, replay.playable().window_size());
        self.show(self.arcade(cabinets, player)?.watching(replay), size, lang)
    }

    pub(crate) fn play(
        &self,
        cabinets: Vec<Cabinet>,
        player: Player,
        game: &GameRequest,
    ) -> Result<(), Failure> {
        let (lang, size) = (player.lang, game.mode.window_size());
        let arcade = self.arcade(cabinets, player)?;
        let arcade = match game.start {
            Start::Anyhow => arcade.playing(&game.mode, None),
            Start::Seed(seed) => arcade.playing(&game.mode, Some(seed)),
            Start::Daily => arcade.playing_daily(&game.mode),
        };
        let Some(path) = &game.record else { return self.show(arcade, size, lang) };
        let (record, writer) = Recorder::open(path)?.in_background();
        let shown = self.show(arcade.with_recorder(record), size, lang);
        writer.join().expect("writing a file does not panic").and(shown)
    }

    /// The player's settings, with what the flags say.
    pub(crate) fn settings(&self, mut settings: Settings) -> Result<Settings, Failure> {
        if self.front_end == FrontEnd::Window {
            settings = settings.in_window();
        }
        for (name, value) in &self.overrides {
            if cfg!(not(feature = "sound")) && (*name, value.as_str()) == ("sound", "on") {
                return Err(left_out("sound"));
            }
            settings
                .set_for_this_run(name, value)
                .map_err(|problem| wrong_value(name, &problem))?;
        }
        Ok(settings)
    }

    fn arcade(&self, cabinets: Vec<Cabinet>, player: Player) -> Result<Arcade, Failure> {
        // The standard library keys each hash map from the system's source of chance.
        let chance = Seed(RandomState::new().hash_one(()));
        let mut arcade = Arcade::new(cabinets, player.system_lang, chance).with_home(player.home);
        if self.front_end == FrontEnd::Window {
            arcade = arcade.with_key_help(Key::F(11), Text::new("Full screen", "전체 화면"));
        }
        #[cfg(feature = "sound")]
        let arcade = arcade.with_speaker(oraksil_sound::Sound::new());
        Ok(arcade.with_settings(self.settings(player.settings?)?))
    }

    fn show(
        &self,
        mut arcade: Arcade,
        window_size: Option<Size>,
        lang: Lang,
    ) -> Result<(), Failure> {
        let shown = match self.front_end {
            FrontEnd::Window => in_window(&mut arcade, window_size),
            FrontEnd::Terminal => in_terminal(&mut arcade),
        };
        arcade.finish().iter().for_each(|trouble| complain(trouble, lang));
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
