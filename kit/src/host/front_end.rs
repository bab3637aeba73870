//! Putting the arcade on a front end.

use std::env;
use std::hash::{BuildHasher, RandomState};

use oraksil_arcade::{Arcade, Home, Settings};
use oraksil_engine::{Cabinet, Key, Lang, Seed, Size, Text, text};
use oraksil_terminal::{Charset, Ending, Look, Terminal};

use super::Failure;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FrontEnd {
    #[default]
    Terminal,
    Window,
}

impl FrontEnd {
    /// The system's language, if it can be shown here.
    pub fn system_lang(self) -> Lang {
        // These are the locale on Linux. Elsewhere `sys_locale` asks the system and ignores them.
        let variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let set = variables.filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty());
        let locale = set.or_else(sys_locale::get_locale).unwrap_or_default();
        let code = locale.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_korean = code.eq_ignore_ascii_case("ko");
        let shows_hangul = || self == Self::Window || Look::from_env().charset == Charset::Unicode;
        if is_korean && shows_hangul() { Lang::Korean } else { Lang::English }
    }

    /// The settings as they apply here.
    pub fn settings(self, settings: Settings) -> Settings {
        if self == Self::Window { settings.in_window() } else { settings }
    }

    /// An arcade with a speaker, which lacks only its [settings](Self::settings).
    pub fn arcade(self, cabinets: Vec<Cabinet>, system_lang: Lang, home: Option<Home>) -> Arcade {
        // The standard library keys each hash map from the system's source of chance.
        let chance = Seed(RandomState::new().hash_one(()));
        let arcade = Arcade::new(cabinets, system_lang, chance).with_home(home);
        #[cfg(feature = "sound")]
        let arcade = arcade.with_speaker(oraksil_sound::Sound::new());
        match self {
            Self::Terminal => arcade,
            Self::Window => arcade.with_key_help(Key::F(11), Text::new("Full screen", "전체 화면")),
        }
    }

    /// Runs the arcade until the player leaves. The title and the size are for a window.
    pub fn run(self, arcade: &mut Arcade, title: &str, size: Option<Size>) -> Result<(), Failure> {
        match self {
            Self::Terminal => ended(Terminal::open()?.run(arcade)?),
            Self::Window => in_window(arcade, title, size),
        }
    }
}

pub fn ended(ending: Ending) -> Result<(), Failure> {
    match ending {
        Ending::Signal(number) => Err(Failure::Signal(number)),
        _ => Ok(()),
    }
}

#[cfg(feature = "window")]
fn in_window(arcade: &mut Arcade, title: &str, size: Option<Size>) -> Result<(), Failure> {
    let mut options = oraksil_window::Options::default();
    options.title = title.into();
    options.size = size;
    oraksil_window::run(arcade, options).map_err(|error| Failure::Cause(error.text().clone()))
}

#[cfg(not(feature = "window"))]
fn in_window(_: &mut Arcade, _: &str, _: Option<Size>) -> Result<(), Failure> {
    Err(left_out("window"))
}

pub fn left_out(feature: &str) -> Failure {
    Failure::Cause(text!(
        "this oraksil was built without the feature \"{feature}\"",
        "이 oraksil은 \"{feature}\" 기능 없이 빌드되었습니다"
    ))
}
